//! The queue of games that can be ranked. It has its own copy of each one's inputs, since replays are pruned.

use std::path::Path;

use rusqlite::{Connection, OptionalExtension, Row};
use tandem_sim::{Game, Party, Ticks};

use super::{ProfileId, Profiles};
use crate::error::Cause;
use crate::storage::{Access, Storage};
use crate::{Listing, ReplayLibrary, Run, StoreError};

/// Past this, runs wait in their replays, so that the database keeps its room for saves.
const MOST_QUEUED_BYTES: u32 = 16 << 20;
/// How long a run's replay is looked for. Another copy of the game may still be writing it.
const LONGEST_SEARCH_SECONDS: u64 = 24 * 60 * 60;
const LONGEST_RUN: Ticks = Ticks(24 * 60 * 60 * Ticks::PER_SECOND);
const NOT_FROM_ITS_START: &str = "it was not played in one go from its start";

/// A game in the queue.
#[derive(Clone, Debug)]
pub struct UnsentRun {
    game: i64,
    match_id: String,
    seat: usize,
    finished: u64,
}

/// A profile's queue.
#[derive(Default)]
#[non_exhaustive]
pub struct UnsentRuns {
    /// Those whose replays have yet to be copied.
    pub uncopied: Vec<UnsentRun>,
    /// The oldest of the rest, with its replay.
    pub next: Option<(UnsentRun, Vec<u8>)>,
    /// How many those are.
    pub ready: u32,
}

/// What a search of the replays has found for a run.
#[derive(Clone)]
pub enum RunCopy {
    /// Its replay, without scenes.
    File(Vec<u8>),
    /// Why no server would rank it, to follow "because".
    Unranked(&'static str),
    /// Its replay is gone, or was never whole.
    Gone,
}

/// Why no board would take a decided game, to follow "because", as far as the game itself tells.
pub fn why_unranked(game: &Game) -> Option<&'static str> {
    let setup = game.setup();
    let reasons = [
        (setup.is_tutorial || setup.is_practice || setup.pinned_carnage.is_some(), "it was practice"),
        (game.had_bot(), "a bot played in it"),
        (game.was_assisted(), "it was assisted or slowed"),
        (setup.map.is_some(), "a map of one's own has no board"),
        (setup.progress.is_some(), NOT_FROM_ITS_START),
        (game.score().is_none(), "it has no score"),
    ];
    reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
}

impl UnsentRuns {
    pub(super) fn of(database: &Connection, profile: ProfileId) -> rusqlite::Result<Self> {
        let query = |columns, file| {
            format!(
                "SELECT {columns} FROM unsent_runs JOIN games ON id = game WHERE profile = ? AND file {file}"
            )
        };
        let run = |row: &Row| {
            let (game, match_id) = (row.get("game")?, row.get("match_id")?);
            Ok(UnsentRun { game, match_id, seat: row.get("seat")?, finished: row.get("finished")? })
        };
        let with_file = |row: &Row| Ok((run(row)?, row.get("file")?));
        let mut uncopied = database.prepare(&query("*", "IS NULL"))?;
        Ok(Self {
            uncopied: uncopied.query_map([profile.0], run)?.collect::<Result<_, _>>()?,
            next: database
                .query_row(&query("*", "NOT NULL ORDER BY game"), [profile.0], with_file)
                .optional()?,
            ready: database.query_row(&query("count(*)", "NOT NULL"), [profile.0], |row| row.get(0))?,
        })
    }
}

impl Profiles {
    /// Puts a run's replay into the queue, or takes out a run that has none to send.
    pub fn settle_run(&self, run: &UnsentRun, copy: &RunCopy) -> Result<(), StoreError> {
        let RunCopy::File(file) = copy else { return self.remove_run(run) };
        let update = "UPDATE unsent_runs SET file = ?1
            WHERE game = ?2 AND (SELECT total(length(file)) FROM unsent_runs) + length(?1) <= ?3";
        self.write(|database| Ok(database.execute(update, (file, run.game, MOST_QUEUED_BYTES)).map(drop)?))
    }

    /// Takes a run out of the queue.
    pub fn remove_run(&self, run: &UnsentRun) -> Result<(), StoreError> {
        let delete = "DELETE FROM unsent_runs WHERE game = ?";
        self.write(|database| Ok(database.execute(delete, [run.game]).map(drop)?))
    }
}

/// Looks for the replays of `runs`. Those that may yet turn up are left out.
pub(crate) fn copy_runs(
    storage: &dyn Storage,
    library: &ReplayLibrary,
    runs: &[UnsentRun],
) -> Vec<(UnsentRun, RunCopy)> {
    let Ok(listings) = library.list() else { return Vec::new() };
    let copy_of = |run: &UnsentRun| {
        // Both players may share the folder.
        let is_its = |listing: &&Listing| {
            listing.info.as_ref().is_ok_and(|info| {
                (info.match_id(), info.viewer.index()) == (&*run.match_id, run.seat)
                    && info.is_whole
                    && info.outcome.is_some()
            })
        };
        let is_overdue = storage.now().as_secs().abs_diff(run.finished) > LONGEST_SEARCH_SECONDS;
        let found = listings.iter().find(is_its).and_then(|listing| copy(storage, &listing.file).ok());
        Some((run.clone(), found.or(is_overdue.then_some(RunCopy::Gone))?))
    };
    runs.iter().filter_map(copy_of).collect()
}

fn copy(storage: &dyn Storage, path: &Path) -> Result<RunCopy, Cause> {
    let mut whole = Vec::new();
    storage.open(path, Access::Read)?.read_to_end(&mut whole)?;
    let read = Run::without_scenes(&whole).and_then(|file| Ok((Run::read(&file, LONGEST_RUN)?, file)));
    Ok(match read {
        // The partner's replay may have what a reconnect has left out of this one.
        Ok((run, file)) if run.start().is_some() || run.info().party == Party::Pair => RunCopy::File(file),
        Ok(_) => RunCopy::Unranked(NOT_FROM_ITS_START),
        Err(_) => RunCopy::Unranked("its replay is damaged, or was made under other rules"),
    })
}
