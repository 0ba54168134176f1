//! The `run` command.

use std::fmt::{self, Display};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use tandem_match::{DataFolder, Driver, LocalSession, Match, MatchSettings, Phase, Tick};
use tandem_native::{GameArgs, Shutdown, Summary};
use tandem_sim::Ticks;

use crate::bots::{Bots, played_by};
use crate::output::Output;
use crate::resume::Resume;
use crate::storage_args::{self, StorageArgs};

#[derive(Args)]
pub(crate) struct Run {
    // Before `game`, whose parser takes its values away.
    #[command(flatten)]
    resume: Resume,
    #[command(flatten)]
    game: GameArgs,
    /// One bot to play alone, or two to play together
    #[arg(long, value_name = "A[,B]")]
    bots: Bots,
    /// Stop at this tick, if the game is not decided sooner
    #[arg(long, value_name = "N")]
    ticks: Option<u32>,
    /// Roll back and replay on every tick, and stop if a tick comes out differently
    #[arg(long)]
    sync_test: bool,
    /// Print each confirmed event as a line of JSON
    #[arg(long)]
    events: bool,
    #[command(flatten)]
    storage: StorageArgs,
}

/// A summary, and where the match began: at 0, unless it was resumed.
#[derive(Serialize)]
struct RunSummary {
    #[serde(flatten)]
    game: Summary,
    first_tick: Ticks,
}

impl Display for RunSummary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.first_tick {
            Ticks::ZERO => self.game.fmt(formatter),
            Ticks(tick) => write!(formatter, "{}, resumed at tick {tick}", self.game),
        }
    }
}

impl Run {
    pub(crate) fn execute(self, data: &DataFolder, output: &Output) -> Result<()> {
        let (party, controllers, tick_limit) =
            (self.bots.party(), self.bots.controllers(), self.ticks.map(Tick));
        let session = if self.sync_test { LocalSession::SyncTest } else { LocalSession::Plain };
        let options = played_by(&self.bots.names()[0], &self.game)?;
        let saved = self.resume.load(&options, party, &self.storage, data, output)?;
        let first_tick = saved.as_ref().map_or(Ticks::ZERO, |run| run.game.tick());
        let mut game = match saved {
            Some(run) => Match::resume_locally(run, tick_limit, controllers, session)?,
            None => {
                Match::local(MatchSettings { setup: options.setup(party), tick_limit }, controllers, session)?
            }
        };
        let shutdown = Shutdown::listen()?;
        self.storage.apply_to(&mut game, data);
        let summary = self.play(&mut game, &shutdown, output);
        storage_args::close(game, &shutdown, output)?;
        Ok(output.result(&RunSummary { game: summary?, first_tick })?)
    }

    fn play(&self, game: &mut Match, shutdown: &Shutdown, output: &Output) -> Result<Summary> {
        output.progress("ticks", self.ticks.map(u64::from));
        let mut driver = Driver::default();
        loop {
            ensure!(!shutdown.is_requested(), "Interrupted.");
            game.wait_for_recorder();
            // A local match has no deadlines, so its clock can stand still.
            output.frame(game, &mut driver, Duration::ZERO, 1, self.events)?;
            while let Some(notice) = game.take_notice() {
                output.warning(notice);
            }
            let status = game.status();
            if let Phase::Failed(failure) = status.phase {
                return Err(failure.into());
            }
            if let Some(finished) = status.finished {
                return Ok(Summary::of(&finished.state));
            }
        }
    }
}
