//! The `run` command.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use tandem_headless::{DataFolder, Match, MatchArgs, Summary, Unattended};
use tandem_netcode::{LocalSession, Phase, Terms, Tick};

use crate::keeping::Keeping;
use crate::line_up::LineUp;
use crate::output::Output;

#[derive(Args)]
pub(crate) struct Run {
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

impl Run {
    pub(crate) fn execute(self, data: &DataFolder, output: &Output) -> Result<()> {
        let setup = self.game.played_by(&self.bots.names()[0]).setup(self.bots.party())?;
        let terms = Terms { setup, tick_limit: self.ticks.map(Tick) };
        let session = if self.sync_test { LocalSession::SyncTest } else { LocalSession::Plain };
        let mut unattended = Unattended::new(Match::local(terms, self.bots.controllers(), session)?);
        self.keeping.apply_to(&mut unattended.current, data);
        let summary = self.play(&mut unattended, output);
        unattended.current.wait_until_stored();
        warn_of_notices(&mut unattended.current, output);
        unattended.current.leave().wait();
        Ok(output.result(&summary?)?)
    }

    fn play(&self, unattended: &mut Unattended, output: &Output) -> Result<Summary> {
        let progress = output.progress("ticks", self.ticks.map(u64::from));
        loop {
            let mut printed = Ok(());
            unattended.current.wait_for_recorder();
            // A local match has no deadlines, so its clock can stand still.
            unattended.frame(Duration::ZERO, 1, |game| {
                progress.inc(1);
                if self.events && printed.is_ok() {
                    printed = output.events(game);
                }
            });
            printed?;
            warn_of_notices(&mut unattended.current, output);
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

fn warn_of_notices(game: &mut Match, output: &Output) {
    while let Some(notice) = game.take_notice() {
        output.warning(notice);
    }
}
