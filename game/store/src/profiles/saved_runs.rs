//! Listing a profile's saved runs, and loading one.

use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rusqlite::{OptionalExtension, Row};
use tandem_sim::{Checkpoint, Game, Party, PlayerId, RULES_VERSION, SavePoint, Ticks, tuning_hash};

use super::{ProfileId, Profiles};
use crate::StoreError;
use crate::error::{Cause, printable};

/// Of a checkpoint's JSON. It rises only for a change that an older reader would misread.
pub(super) const FORMAT: u32 = 1;
/// More than a checkpoint of the most crowded custom map.
const MOST_CHECKPOINT_BYTES: usize = 1 << 20;
/// As much as a partner can be sent.
const MOST_SNAPSHOT_BYTES: usize = 8 << 20;
const MOST_PLACE_CHARS: usize = 40;

/// Tells a save from every other that its database has ever had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedRunId(i64);

/// A run that can be resumed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedRun {
    /// What to load or delete it by.
    pub id: SavedRunId,
    /// When it was saved, in seconds since 1970.
    pub saved: u64,
    /// How long it had been played for, if the save says.
    pub played: Option<Ticks>,
    /// Where it would go on from, in a few words. There are none for one that cannot be read.
    pub place: String,
    /// Which of its two forms this release would resume.
    pub precision: Precision,
    /// What it is a run of, or why this release cannot resume it.
    pub checkpoint: Result<Checkpoint, StoreError>,
}

/// What a saved run goes on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// Its snapshot: the very tick.
    Exact,
    /// Its checkpoint, since its snapshot is for other rules.
    OtherRules,
    /// Its checkpoint, which is all that it has.
    CheckpointOnly,
}

/// A saved run as a game to play on.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LoadedRun {
    /// Whoever saved it is in the first seat.
    pub game: Game,
    /// Which save it is, so that the match that goes on from it can replace it.
    pub point: SavePoint,
    /// What a defeat could go back to from its earlier sittings, oldest first.
    pub retries: Vec<Checkpoint>,
    /// Why it goes on from the checkpoint, if it has a snapshot.
    pub warning: Option<StoreError>,
}

impl Profiles {
    /// A profile's saved runs, newest first.
    pub fn saved_runs(&self, id: ProfileId) -> Result<Vec<SavedRun>, StoreError> {
        let saved_run = |row: &Row| {
            let (precision, checkpoint) = (precision_of(row)?, checkpoint_of(row, "checkpoint"));
            let exact_place =
                row.get::<_, Option<String>>("place")?.filter(|_| precision == Precision::Exact);
            let place = exact_place.or_else(|| checkpoint.as_ref().ok().map(Checkpoint::place));
            Ok(SavedRun {
                id: SavedRunId(row.get("id")?),
                saved: row.get("saved")?,
                played: played_of(row)?,
                place: printable(&place.unwrap_or_default(), MOST_PLACE_CHARS),
                precision,
                checkpoint: checkpoint.map_err(|cause| cause.at(&self.path)),
            })
        };
        self.read(|database| {
            let mut query = database.prepare(
                "SELECT id, saved, played, place, rules_version, tuning_hash, format, checkpoint
                FROM saved_runs WHERE profile = ? ORDER BY id DESC",
            )?;
            Ok(query.query_map([id.0], saved_run)?.collect::<Result<_, _>>()?)
        })
    }

    /// The game of a saved run, for this party. The save stays until that game replaces it.
    pub fn load_run(&self, id: SavedRunId, party: Party) -> Result<LoadedRun, StoreError> {
        self.read(|database| {
            let load = |row: &Row| Ok(self.load(row, party));
            let found = database.query_row("SELECT * FROM saved_runs WHERE id = ?", [id.0], load);
            found.optional()?.unwrap_or(Err(Cause::Refused(
                "Another copy of the game has continued or deleted that run.".into(),
            )))
        })
    }

    fn load(&self, row: &Row, party: Party) -> Result<LoadedRun, Cause> {
        let checkpoint = checkpoint_of(row, "checkpoint")?;
        let place = checkpoint.place();
        let from_checkpoint = || Game::new(&checkpoint.setup(party)).map_err(Cause::damaged);
        let instead = format!("so the run goes on from its checkpoint ({place})");
        let (game, warning) = match precision_of(row)? {
            Precision::CheckpointOnly => (from_checkpoint()?, None),
            Precision::OtherRules => (
                from_checkpoint()?,
                Some(Cause::Refused(format!("The rules have changed since it was saved, {instead}."))),
            ),
            Precision::Exact => match snapshot_of(row) {
                Some((game, seat)) if game.can_resume_as(seat, party) => (game.resumed(seat, party), None),
                Some(_) => {
                    return Err(Cause::Refused(
                        "You are down and need a partner to get up. Go on with a bot or a friend.".into(),
                    ));
                }
                None => (from_checkpoint()?, Some(Cause::Damaged(format!("a snapshot is lost, {instead}")))),
            },
        };
        let played = played_of(row)?.unwrap_or_default();
        let point = SavePoint { match_id: row.get("match_id")?, place, played, is_retry: false };
        let retries =
            ["earlier_retry", "retry"].into_iter().filter_map(|it| checkpoint_of(row, it).ok()).collect();
        Ok(LoadedRun { game, point, retries, warning: warning.map(|cause| cause.at(&self.path)) })
    }

    /// Deletes one.
    pub fn delete_saved_run(&self, id: SavedRunId) -> Result<(), StoreError> {
        self.write(|database| Ok(database.execute("DELETE FROM saved_runs WHERE id = ?", [id.0])?)).map(drop)
    }
}

pub(super) fn played_of(row: &Row) -> rusqlite::Result<Option<Ticks>> {
    Ok(row.get::<_, Option<u32>>("played")?.map(Ticks))
}

pub(super) fn precision_of(row: &Row) -> rusqlite::Result<Precision> {
    let rules: (Option<u32>, Option<i64>) = (row.get("rules_version")?, row.get("tuning_hash")?);
    Ok(match rules {
        (None, _) => Precision::CheckpointOnly,
        rules if rules == (Some(RULES_VERSION), Some(tuning_hash().cast_signed())) => Precision::Exact,
        _ => Precision::OtherRules,
    })
}

/// SQLite has no checksums, and a flipped bit would make another game that could be played.
fn snapshot_of(row: &Row) -> Option<(Game, PlayerId)> {
    let deflated = row.get_ref("snapshot").ok()?.as_blob().ok()?;
    let game = Game::from_bytes(&decompress_to_vec_with_limit(deflated, MOST_SNAPSHOT_BYTES).ok()?).ok()?;
    let seat = *game.setup().party.seats().get(row.get::<_, usize>("seat").ok()?)?;
    (row.get("checksum") == Ok(game.checksum().cast_signed())).then_some((game, seat))
}

pub(super) fn checkpoint_of(row: &Row, column: &str) -> Result<Checkpoint, Cause> {
    let unusable = |why: &dyn ToString| {
        Cause::Unreadable(format!("a saved run is damaged, or from a newer version ({})", why.to_string()))
    };
    let format: u32 = row.get("format")?;
    if format > FORMAT {
        return Err(Cause::newer("a saved run's format", format, FORMAT));
    }
    let json = row.get_ref(column)?.as_bytes().map_err(Cause::damaged)?;
    if json.len() > MOST_CHECKPOINT_BYTES {
        return Err(unusable(&"it is over 1 MiB"));
    }
    let checkpoint: Checkpoint = serde_json::from_slice(json).map_err(|error| unusable(&error))?;
    // So that whatever a menu offers can be played.
    checkpoint.setup(Party::Pair).check().map_err(|error| unusable(&error))?;
    Ok(checkpoint)
}
