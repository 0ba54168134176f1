//! Writing what a match has come to: its save while it is undecided, and then its result.

use miniz_oxide::deflate::compress_to_vec;
use rusqlite::{Connection, Row, params};
use tandem_sim::{Checkpoint, Game, Outcome, Party, RULES_VERSION, SavePoint, Setup, Ticks, tuning_hash};

use super::saved_runs::{FORMAT, Precision, checkpoint_of, played_of, precision_of};
use super::scorekeeper::AUTOSAVE_INTERVAL;
use super::{ProfileId, Profiles, career, require_profile};
use crate::error::Cause;
use crate::{MatchIdentity, StoreError, unix_seconds};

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
    has_snapshot: bool,
    /// What a defeat would go back to.
    retry: Option<Checkpoint>,
}

impl Profiles {
    /// Saves an undecided game, or counts a decided one. A match has one save or one result however often it is
    /// stored, and the last counts: the recovery from a desync can take a result back.
    pub(super) fn store_game(&self, id: ProfileId, lineage: &Lineage, game: &Game) -> Result<(), StoreError> {
        let Lineage { identity, .. } = lineage;
        self.write(|database| {
            let profiles = "SELECT count(*) FROM profiles WHERE id = ?";
            require_profile(database.query_row(profiles, [id.0], |row| row.get(0))?)?;
            let superseded = superseded(database, id, lineage)?;
            if let Some(tally) = game.tally(identity.viewer) {
                for save in superseded {
                    end_save(database, save, tally.outcome)?;
                }
                career::add_tally(database, id, identity, game, &tally)
            } else if let Some(checkpoint) = game.checkpoint(identity.viewer) {
                superseded.iter().try_for_each(|save| delete(database, save))?;
                career::remove_game(database, id, &identity.match_id)?;
                let earlier = superseded.into_iter().filter_map(|save| save.retry);
                let retry = retry_of(game, &checkpoint, earlier);
                insert(database, id, identity, game, &checkpoint, retry.as_ref())
            } else {
                Ok(())
            }
        })
    }
}

/// One that cannot be read is not among them: it goes only when the player says so.
fn superseded(database: &Connection, id: ProfileId, lineage: &Lineage) -> Result<Vec<Superseded>, Cause> {
    let Lineage { identity, resumes } = lineage;
    let if_superseded = |row: &Row| {
        let Ok(checkpoint) = checkpoint_of(row, "checkpoint") else { return Ok(None) };
        let played = played_of(row)?.unwrap_or_default();
        let is_resumed =
            |from: &SavePoint| from.place == checkpoint.place() && played <= from.played + MOST_LEAD;
        if row.get::<_, String>("match_id")? != identity.match_id && !resumes.as_ref().is_some_and(is_resumed)
        {
            return Ok(None);
        }
        let has_snapshot = precision_of(row)? != Precision::CheckpointOnly;
        let retry = if has_snapshot { checkpoint_of(row, "retry").ok() } else { Some(checkpoint) };
        Ok(Some(Superseded { id: row.get("id")?, has_snapshot, retry }))
    };
    let mut query = database.prepare("SELECT * FROM saved_runs WHERE profile = ? AND match_id IN (?, ?)")?;
    let key = (id.0, &identity.match_id, resumes.as_ref().map(|from| &from.match_id));
    let saves: Vec<_> = query.query_map(key, if_superseded)?.collect::<Result<_, _>>()?;
    Ok(saves.into_iter().flatten().collect())
}

/// The first checkpoint at the place where the game is. At the place where it began there is nothing to keep.
fn retry_of(
    game: &Game,
    checkpoint: &Checkpoint,
    mut earlier: impl Iterator<Item = Checkpoint>,
) -> Option<Checkpoint> {
    if !game.setup().mode.has_retries() {
        return None;
    }
    let place = checkpoint.place();
    let has_got_anywhere = |setup: &Setup| {
        setup.progress.is_some() || Game::new(setup).is_ok_and(|start| start.place() != game.place())
    };
    (earlier.find(|retry| retry.place() == place))
        .or_else(|| has_got_anywhere(game.setup()).then(|| checkpoint.clone()))
}

/// A save from the last seconds before a defeat may well be doomed, so the run goes back to its retry checkpoint.
fn end_save(database: &Connection, save: Superseded, outcome: Outcome) -> Result<(), Cause> {
    match (outcome, &save.retry) {
        (Outcome::Won, _) | (Outcome::Lost, None) => delete(database, &save),
        (Outcome::Lost, Some(_)) if !save.has_snapshot => Ok(()),
        (Outcome::Lost, Some(retry)) => {
            let played = Game::new(&retry.setup(Party::Pair)).map_err(Cause::damaged)?.played();
            let update =
                "UPDATE saved_runs SET checkpoint = retry, played = ?, retry = NULL, snapshot = NULL,
                rules_version = NULL, tuning_hash = NULL, checksum = NULL, seat = NULL, place = NULL WHERE id = ?";
            Ok(database.execute(update, (played.0, save.id)).map(drop)?)
        }
    }
}

fn delete(database: &Connection, save: &Superseded) -> Result<(), Cause> {
    Ok(database.execute("DELETE FROM saved_runs WHERE id = ?", [save.id]).map(drop)?)
}

fn insert(
    database: &Connection,
    id: ProfileId,
    identity: &MatchIdentity,
    game: &Game,
    checkpoint: &Checkpoint,
    retry: Option<&Checkpoint>,
) -> Result<(), Cause> {
    let json = |checkpoint| serde_json::to_string(checkpoint).expect("it is plain data");
    let insert = "INSERT INTO saved_runs (profile, match_id, saved, played, format, checkpoint, retry,
        snapshot, rules_version, tuning_hash, checksum, seat, place) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let values = params![
        id.0,
        identity.match_id,
        unix_seconds(),
        game.played().0,
        FORMAT,
        json(checkpoint),
        retry.map(json),
        compress_to_vec(&game.to_bytes(), COMPRESSION_LEVEL),
        RULES_VERSION,
        tuning_hash().cast_signed(),
        game.checksum().cast_signed(),
        identity.viewer.index(),
        game.place(),
    ];
    Ok(database.execute(insert, values).map(drop)?)
}
