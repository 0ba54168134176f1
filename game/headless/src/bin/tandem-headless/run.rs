//! The `run` command.

use std::fmt::{self, Display};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Args;
use serde::Serialize;
use tandem_headless::{DataFolder, Match, MatchArgs, Shutdown, Summary, Unattended};
use tandem_netcode::{LocalSession, MatchSettings, Phase, Tick};
use tandem_sim::Ticks;

use crate::keeping::{self, Keeping};
use crate::line_up::LineUp;
use crate::output::Output;
use crate::resume::Resume;

#[derive(Args)]
pub(crate) struct Run {
    // Before `game`, whose parser takes its values away.
    #[command(flatten)]
    resume: Resume,
    #[command(flatten)]
    game: MatchArgs,
    /// One bot to play alone, or two to play together
    #[arg(long, value_name = "A[,B]")]
    bots: LineUp,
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
    keeping: Keeping,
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
        let saved = self.resume.load(&self.game, party, &self.keeping, data, output)?;
        let first_tick = saved.as_ref().map_or(Ticks::ZERO, |run| run.game.tick());
        let mut unattended = Unattended::new(match saved {
            Some(run) => Match::resume_locally(run, tick_limit, controllers, session)?,
            None => {
                let setup = self.game.played_by(&self.bots.names()[0]).setup(party)?;
                Match::local(MatchSettings { setup, tick_limit }, controllers, session)?
            }
        });
        let shutdown = Shutdown::listen()?;
        self.keeping.apply_to(&mut unattended.current, data);
        let summary = self.play(&mut unattended, &shutdown, output);
        keeping::close(unattended.current, &shutdown, output)?;
        Ok(output.result(&RunSummary { game: summary?, first_tick })?)
    }

    fn play(&self, unattended: &mut Unattended, shutdown: &Shutdown, output: &Output) -> Result<Summary> {
        let progress = output.progress("ticks", self.ticks.map(u64::from));
        loop {
            ensure!(!shutdown.is_requested(), "Interrupted.");
            let mut printed = Ok(());
            unattended.current.wait_for_recorder();
            // A local match has no deadlines, so its clock can stand still.
            unattended.frame(Duration::ZERO, 1, |game| {
                progress.set_position(game.tick().0.into());
                if self.events && printed.is_ok() {
                    printed = output.events(game);
                }
            });
            printed?;
            while let Some(notice) = unattended.current.take_notice() {
                output.warning(notice);
            }
            let status = unattended.current.status();
            if let Phase::Failed(failure) = status.phase {
                return Err(failure.into());
            }
            if let Some(finished) = status.finished {
                return Ok(Summary::of(&finished.state));
            }
        }
    }
}
