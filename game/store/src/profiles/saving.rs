//! Writing what a match has come to: its save while it is undecided, and then its result.

use miniz_oxide::deflate::compress_to_vec;
use rusqlite::{Connection, Row};
use tandem_sim::{Checkpoint, Game, Outcome, PlayerId, RULES_VERSION, SavePoint, Ticks, tuning_hash};

use super::retries::Retries;
use super::saved_runs::{FORMAT, Precision, checkpoint_of, played_of, precision_of};
use super::scorekeeper::AUTOSAVE_INTERVAL;
use super::{ProfileId, Profiles, career, require_profile};
use crate::error::Cause;
use crate::{MatchIdentity, StoreError};

const COMPRESSION_LEVEL: u8 = 3;
/// How far a guest's copy of a save can be ahead of the host's: a crash leaves the host with an autosave, and the
/// guest notices some seconds later. One that is further has been played on, and is a run of its own.
const MOST_LEAD: Ticks = Ticks(2 * AUTOSAVE_INTERVAL.0);

/// A match, and the save that it goes on from.
pub(super) struct Lineage {
    pub(super) identity: MatchIdentity,
    pub(super) resumes: Option<SavePoint>,
}

/// A save that a match has made or goes on from, and so replaces.
struct Superseded {
    id: i64,
    retries: Retries,
}

impl Profiles {
    /// Saves an undecided game, or counts a decided one. A match has one save or one result however often it is
    /// stored, and the last counts: the recovery from a desync can take a result back.
    pub(super) fn store_game(&self, id: ProfileId, lineage: &Lineage, game: &Game) -> Result<(), StoreError> {
        let Lineage { identity, .. } = lineage;
        let now = self.storage.now().as_secs();
        self.write(|database| {
            let profiles = "SELECT count(*) FROM profiles WHERE id = ?";
            require_profile(database.query_row(profiles, [id.0], |row| row.get(0))?)?;
            let mut retries = Retries::default();
            for save in superseded(database, id, lineage)? {
                database.execute("DELETE FROM saved_runs WHERE id = ?", [save.id])?;
                retries = save.retries;
            }
            if let Some(checkpoint) = game.checkpoint(identity.viewer) {
                career::remove_game(database, id, &identity.match_id)?;
                let retries = retries.on_reaching(game, &checkpoint);
                let save = insert(database, id, identity, &checkpoint, game.played(), &retries, now)?;
                return add_snapshot(database, save, game, identity.viewer);
            }
            // Somebody who only watched has no result.
            let Some(tally) = game.tally(identity.viewer) else { return Ok(()) };
            career::add_tally(database, id, identity, game, &tally, retries.counted_game().as_ref(), now)?;
            if tally.outcome == Outcome::Lost
                && let Some((checkpoint, played, retries)) = retries.after_defeat(game.played())
            {
                insert(database, id, identity, &checkpoint, played, &retries, now)?;
            }
            Ok(())
        })
    }
}

/// Oldest first. One that cannot be read is not among them: it goes only when the player says so.
fn superseded(database: &Connection, id: ProfileId, lineage: &Lineage) -> Result<Vec<Superseded>, Cause> {
    let Lineage { identity, resumes } = lineage;
    let if_superseded = |row: &Row| {
        let Ok(checkpoint) = checkpoint_of(row, "checkpoint") else { return Ok(None) };
        let played = played_of(row)?;
        let is_resumed = |from: &SavePoint| match played {
            Some(played) if played <= from.played => true,
            _ => from.place == checkpoint.place() && played.unwrap_or_default() <= from.played + MOST_LEAD,
        };
        if row.get::<_, String>("match_id")? != identity.match_id && !resumes.as_ref().is_some_and(is_resumed)
        {
            return Ok(None);
        }
        let read = |column| checkpoint_of(row, column).ok();
        let has_snapshot = precision_of(row)? != Precision::CheckpointOnly;
        let latest = if has_snapshot { read("retry") } else { Some(checkpoint) };
        let retries = Retries { latest, earlier: read("earlier_retry"), counted: read("counted") };
        Ok(Some(Superseded { id: row.get("id")?, retries }))
    };
    let mut query =
        database.prepare("SELECT * FROM saved_runs WHERE profile = ? AND match_id IN (?, ?) ORDER BY id")?;
    let key = (id.0, &identity.match_id, resumes.as_ref().map(|from| &from.match_id));
    let saves: Vec<_> = query.query_map(key, if_superseded)?.collect::<Result<_, _>>()?;
    Ok(saves.into_iter().flatten().collect())
}

fn insert(
    database: &Connection,
    id: ProfileId,
    identity: &MatchIdentity,
    checkpoint: &Checkpoint,
    played: Ticks,
    Retries { latest, earlier, counted }: &Retries,
    now: u64,
) -> Result<i64, Cause> {
    let json = |checkpoint| serde_json::to_string(checkpoint).expect("it is plain data");
    let [retry, earlier, counted] = [latest, earlier, counted].map(|it| it.as_ref().map(json));
    let insert = "INSERT INTO saved_runs
        (profile, match_id, saved, played, format, checkpoint, retry, earlier_retry, counted)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
    let values = (id.0, &identity.match_id, now, played.0, FORMAT, json(checkpoint), retry, earlier, counted);
    Ok(database.query_row(insert, values, |row| row.get(0))?)
}

fn add_snapshot(database: &Connection, save: i64, game: &Game, seat: PlayerId) -> Result<(), Cause> {
    let update = "UPDATE saved_runs
        SET snapshot = ?, rules_version = ?, tuning_hash = ?, checksum = ?, seat = ?, place = ? WHERE id = ?";
    let values = (
        compress_to_vec(&game.to_bytes(), COMPRESSION_LEVEL),
        RULES_VERSION,
        tuning_hash().cast_signed(),
        game.checksum().cast_signed(),
        seat.index(),
        game.place(),
        save,
    );
    Ok(database.execute(update, values).map(drop)?)
}
