//! The latest checkpoint of each run that a profile has yet to win.

use rusqlite::{Connection, Row};
use tandem_sim::{Checkpoint, Game, Party, PlayerId, Setup};

use super::{ProfileId, Profiles, require_profile};
use crate::error::Cause;
use crate::{MatchIdentity, StoreError, unix_seconds};

/// Of a checkpoint's JSON. It rises only for a change that an older reader would misread.
const FORMAT: u32 = 1;
/// Far more than a checkpoint with the largest custom map.
const MOST_CHECKPOINT_BYTES: usize = 1 << 20;

/// Tells a checkpoint from every other that its database has ever had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SavedRunId(i64);

/// A run that can be resumed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedRun {
    /// What to delete it by.
    pub id: SavedRunId,
    /// When it was saved, in seconds since 1970.
    pub saved: u64,
    /// Where it has got to, or why this release cannot resume it.
    pub checkpoint: Result<Checkpoint, StoreError>,
}

/// What tells a match's own saved runs from those of other games on the same seed.
pub(super) struct Lineage {
    match_id: String,
    setup: Setup,
    seat: PlayerId,
}

impl Lineage {
    pub(super) fn of(identity: &MatchIdentity, game: &Game) -> Self {
        Self { match_id: identity.match_id.clone(), setup: game.setup().clone(), seat: identity.viewer }
    }
}

impl Profiles {
    /// A profile's saved runs, newest first.
    pub fn saved_runs(&self, id: ProfileId) -> Result<Vec<SavedRun>, StoreError> {
        let saved_run = |row: &Row| {
            let checkpoint = checkpoint_of(row).map_err(|cause| cause.at(&self.path));
            Ok(SavedRun { id: SavedRunId(row.get("id")?), saved: row.get("saved")?, checkpoint })
        };
        self.read(|database| {
            let mut query =
                database.prepare("SELECT * FROM saved_runs WHERE profile = ? ORDER BY id DESC")?;
            Ok(query.query_map([id.0], saved_run)?.collect::<Result<_, _>>()?)
        })
    }

    /// Deletes one.
    pub fn delete_saved_run(&self, id: SavedRunId) -> Result<(), StoreError> {
        self.write(|database| {
            Ok(database.execute("DELETE FROM saved_runs WHERE id = ?", [id.0]).map(drop)?)
        })
    }

    /// Stores a checkpoint in place of the one that its match last saved, or was resumed from.
    pub(super) fn save_run(
        &self,
        id: ProfileId,
        lineage: &Lineage,
        checkpoint: &Checkpoint,
    ) -> Result<(), StoreError> {
        let json = serde_json::to_string(checkpoint).expect("it is plain data");
        self.write(|database| {
            forget(database, id, lineage)?;
            let insert = "INSERT INTO saved_runs (profile, match_id, run, saved, format, checkpoint)
                SELECT id, ?, ?, ?, ?, ? FROM profiles WHERE id = ?";
            let values = (&lineage.match_id, lineage.setup.run_key(), unix_seconds(), FORMAT, json, id.0);
            require_profile(database.execute(insert, values)?)
        })
    }
}

/// Deletes a match's own saved runs. One that cannot be read goes only when the player says so.
pub(super) fn forget(database: &Connection, id: ProfileId, lineage: &Lineage) -> Result<(), Cause> {
    let id_if_ours = |row: &Row| {
        let is_of_this_match = row.get::<_, String>("match_id")? == lineage.match_id;
        let is_ours = checkpoint_of(row)
            .is_ok_and(|saved| is_of_this_match || saved.is_resumed_by(&lineage.setup, lineage.seat));
        is_ours.then(|| row.get::<_, i64>("id")).transpose()
    };
    let mut query = database.prepare("SELECT * FROM saved_runs WHERE profile = ? AND run = ?")?;
    let ids: Vec<_> =
        query.query_map((id.0, lineage.setup.run_key()), id_if_ours)?.collect::<Result<_, _>>()?;
    for id in ids.into_iter().flatten() {
        database.execute("DELETE FROM saved_runs WHERE id = ?", [id])?;
    }
    Ok(())
}

fn checkpoint_of(row: &Row) -> Result<Checkpoint, Cause> {
    let unusable = |why: &dyn ToString| {
        Cause::Unreadable(format!("a saved run is damaged, or from a newer version ({})", why.to_string()))
    };
    let format: u32 = row.get("format")?;
    if format > FORMAT {
        return Err(Cause::Newer(format!(
            "a saved run's format is {format}, and this one reads up to {FORMAT}"
        )));
    }
    let json = row.get_ref("checkpoint")?.as_bytes().map_err(Cause::damaged)?;
    if json.len() > MOST_CHECKPOINT_BYTES {
        return Err(unusable(&"it is over 1 MiB"));
    }
    let checkpoint: Checkpoint = serde_json::from_slice(json).map_err(|error| unusable(&error))?;
    // So that whatever a menu offers can be played.
    Game::new(&checkpoint.setup(Party::Pair)).map_err(|error| unusable(&error))?;
    Ok(checkpoint)
}
