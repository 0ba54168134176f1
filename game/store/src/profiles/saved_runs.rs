//! The latest checkpoint of each run that a profile has yet to win.

use rusqlite::{Connection, Row};
use tandem_sim::{Checkpoint, Game, Party};

use super::{ProfileId, Profiles, require_profile};
use crate::error::Cause;
use crate::{StoreError, unix_seconds};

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

    /// Stores a checkpoint in place of the last one of its run.
    pub(super) fn save_run(&self, id: ProfileId, checkpoint: &Checkpoint) -> Result<(), StoreError> {
        let run = checkpoint.setup(Party::Pair).run_key();
        let json = serde_json::to_string(checkpoint).expect("it is plain data");
        self.write(|database| {
            forget(database, id, &run)?;
            let insert = "INSERT INTO saved_runs (profile, run, saved, format, checkpoint)
                SELECT id, ?, ?, ?, ? FROM profiles WHERE id = ?";
            require_profile(database.execute(insert, (&run, unix_seconds(), FORMAT, json, id.0))?)
        })
    }
}

/// Deletes a run's checkpoint. One that cannot be read goes only when the player says so.
pub(super) fn forget(database: &Connection, id: ProfileId, run: &str) -> Result<(), Cause> {
    let mut query = database.prepare("SELECT * FROM saved_runs WHERE profile = ? AND run = ?")?;
    let stored =
        query.query_map((id.0, run), |row| Ok((row.get::<_, i64>("id")?, checkpoint_of(row).is_ok())))?;
    for (id, _) in stored.collect::<Result<Vec<_>, _>>()?.into_iter().filter(|&(_, is_readable)| is_readable)
    {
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
