//! The `balance` command.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;
use clap::Args;
use tandem_native::GameArgs;
use tandem_sim::{Bots, Game, Setup, Ticks};

use crate::bots::{BotNames, played_by};
use crate::output::Output;
use crate::totals::{MINUTE, Totals};

const AN_HOUR: u32 = 60 * MINUTE;

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub(crate) struct Balance {
    #[command(flatten)]
    game: GameArgs,
    /// One bot to play alone, or two to play together
    #[arg(long, value_name = "A[,B]")]
    bots: BotNames,
    /// The seeds to play: 0..100 is a hundred, up to 99, and 1..=100 includes its end
    #[arg(long, value_name = "FROM..TO", value_parser = read_seeds, conflicts_with = "seed")]
    seeds: Range<u64>,
    /// A game that is not decided by this tick is unfinished
    #[arg(long, value_name = "N", default_value_t = AN_HOUR)]
    ticks: u32,
}

impl Balance {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        let setup = played_by(&self.bots.first, &self.game)?.setup(self.bots.party());
        let progress = output.start_progress("games", Some(self.seeds.end - self.seeds.start));
        let (seeds, totals) = (Mutex::new(self.seeds.clone()), Mutex::new(Totals::default()));
        let next_seed = || seeds.lock().unwrap_or_else(PoisonError::into_inner).next();
        let work = || -> Result<()> {
            while let Some(seed) = next_seed() {
                let game = self.play(&Setup { seed, ..setup.clone() })?;
                totals.lock().unwrap_or_else(PoisonError::into_inner).add(&game);
                progress.inc(1);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|it| it.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })?;
        let averages = totals.into_inner().unwrap_or_else(PoisonError::into_inner).averaged();
        output.result(&averages, &averages)
    }

    /// The same game as `run` plays, without the second copy and the session that a match needs.
    fn play(&self, setup: &Setup) -> Result<Game> {
        let BotNames { first, second } = &self.bots;
        let mut game = Game::new(setup)?;
        let mut bots = Bots::named(setup, [first, second.as_ref().unwrap_or(first)])?;
        while game.outcome().is_none() && game.tick() < Ticks(self.ticks) {
            bots.step(&mut game);
        }
        Ok(game)
    }
}

fn read_seeds(text: &str) -> Result<Range<u64>, String> {
    let read = |number: &str| number.trim().parse::<u64>().map_err(|error| format!("{number:?}: {error}"));
    let (from, to) = text.split_once("..").ok_or("write it as FROM..TO, like 0..100")?;
    let end = match to.strip_prefix('=') {
        Some(last) => read(last)?.checked_add(1).ok_or("the last seed is too large")?,
        None => read(to)?,
    };
    Some(read(from)?..end).filter(|seeds| !seeds.is_empty()).ok_or("there is no seed in that range".into())
}
