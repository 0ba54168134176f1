//! What `run`, `host` and `join` share: playing a match's frames, printing its ticks, storing it and leaving it.

use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use anyhow::{Result, ensure};
use clap::Args;
use tandem_match::{DataFolder, Driver, Frontend, Match, ProfileChoice};
use tandem_native::{Shutdown, wait_for_partings};
use tandem_sim::Game;

use crate::output::Output;

/// Between ticks the network is read this often, so that a ping measures the link and not our sleep.
pub(crate) const POLL_INTERVAL: Duration = Duration::from_millis(4);

// Without these, a bot's match leaves nothing behind but its result.
#[derive(Args)]
pub(crate) struct RunnerArgs {
    /// Print each confirmed event as a line of JSON
    #[arg(long)]
    pub(crate) events: bool,
    /// Write a replay to this file; later matches go beside it
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Save the match, and count its result, in this profile, which is made if there is none
    #[arg(long, value_name = "NAME")]
    pub(crate) profile: Option<ProfileChoice>,
}

impl RunnerArgs {
    /// Has `play` play the match. However that ends, the match is then left, and its files and goodbye are finished.
    pub(crate) fn run<T>(
        &self,
        mut game: Match,
        data: &DataFolder,
        output: &Output,
        play: impl FnOnce(&mut Runner) -> Result<T>,
    ) -> Result<T> {
        let shutdown = Shutdown::listen()?;
        self.record.iter().for_each(|file| game.record_to(data, file.clone()));
        self.profile.iter().for_each(|whose| game.count_for(data, whose.clone()));
        let printer = TickPrinter::new(output, self.events);
        let mut runner = Runner { game, driver: Driver::default(), shutdown: &shutdown, printer };
        let outcome = play(&mut runner);
        let parting = if shutdown.is_requested() { runner.game.interrupt() } else { runner.game.leave() };
        wait_for_partings([parting], |notice| output.warning(notice));
        // The program may end here, without dropping it.
        output.progress.finish_and_clear();
        shutdown.finish()?;
        outcome
    }
}

pub(crate) struct Runner<'a> {
    pub(crate) game: Match,
    driver: Driver,
    shutdown: &'a Shutdown,
    printer: TickPrinter<'a>,
}

impl Runner<'_> {
    /// Fails once the program has been told to end, or cannot print.
    pub(crate) fn frame(&mut self, now: Duration, ticks: u32) -> Result<()> {
        ensure!(!self.shutdown.is_requested(), "Interrupted.");
        self.game.frame(&mut self.driver, now, ticks, &mut self.printer);
        Ok(self.printer.check()?)
    }

    /// Blocks until any watchers have the rest of the game, or for five seconds. The match's clock `began` then.
    pub(crate) fn dismiss_watchers(&mut self, began: Instant) {
        while !self.shutdown.is_requested() && !self.game.dismiss_watchers() {
            thread::sleep(POLL_INTERVAL);
            self.game.frame(&mut self.driver, began.elapsed(), 0, &mut ());
        }
    }
}

/// Shows each confirmed tick as progress, and with `events` as what happened in it.
pub(crate) struct TickPrinter<'a> {
    output: &'a Output,
    events: bool,
    printed: io::Result<()>,
}

impl Frontend for TickPrinter<'_> {
    fn confirmed(&mut self, game: &Game) {
        self.print(game);
    }
}

impl<'a> TickPrinter<'a> {
    pub(crate) fn new(output: &'a Output, events: bool) -> Self {
        Self { output, events, printed: Ok(()) }
    }

    /// Fails if a line could not be printed since the last time.
    pub(crate) fn check(&mut self) -> io::Result<()> {
        mem::replace(&mut self.printed, Ok(()))
    }

    pub(crate) fn print(&mut self, game: &Game) {
        self.output.progress.set_position(game.tick().0.into());
        if self.events && self.printed.is_ok() {
            self.printed = game.events().iter().try_for_each(|event| self.output.line(event));
        }
    }
}
