//! The `balance` command.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::num::NonZeroUsize;
use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::Result;
use clap::Args;
use serde::Serialize;
use tandem_headless::MatchArgs;
use tandem_sim::altair::WaveTable;
use tandem_sim::{Bot, Game, Input, Outcome, PlayerId, Setup, Ticks};

use crate::line_up::LineUp;
use crate::output::Output;

const MINUTE: u32 = 60 * Ticks::PER_SECOND;
const AN_HOUR: u32 = 60 * MINUTE;
/// How the figures start that say what ended a run. People read them as shares of the losses.
const KILLED_BY: &str = "killed_by_";

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.hide(true)))]
pub(crate) struct Balance {
    #[command(flatten)]
    game: MatchArgs,
    /// One bot to play alone, or two to play together
    #[arg(long, value_name = "A[,B]")]
    bots: LineUp,
    /// The seeds to play: 0..100 is a hundred, up to 99, and 1..=100 includes its end
    #[arg(long, value_name = "FROM..TO", value_parser = read_seeds, conflicts_with = "seed")]
    seeds: Range<u64>,
    /// A game that is not decided by this tick is unfinished
    #[arg(long, value_name = "N", default_value_t = AN_HOUR)]
    ticks: u32,
}

impl Balance {
    pub(crate) fn execute(self, output: &Output) -> Result<()> {
        let setup = self.game.setup(self.bots.party())?;
        let progress = output.progress("games", Some(self.seeds.end - self.seeds.start));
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
            workers
                .into_iter()
                .try_for_each(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })?;
        Ok(output.result(&totals.into_inner().unwrap_or_else(PoisonError::into_inner).averaged())?)
    }

    /// The same game as `run` plays, without the second copy and the session that a match needs.
    fn play(&self, setup: &Setup) -> Result<Game> {
        let mut game = Game::new(setup)?;
        let seated = self.bots.names().iter().zip(PlayerId::BOTH);
        let mut bots = seated
            .map(|(name, seat)| Bot::named(setup.mode, name, setup.seed, seat))
            .collect::<Result<Vec<_>, _>>()?;
        while game.outcome().is_none() && game.tick() < Ticks(self.ticks) {
            game.step(PlayerId::BOTH.map(|seat| {
                bots.get_mut(seat.index()).map_or(Input::default(), |bot| bot.input(&game.view(seat)))
            }));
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

/// Over all the games: counts of them, and a sum or a mean of each of the mode's figures.
#[derive(Default, Serialize)]
struct Totals<Figure = u64> {
    games: u64,
    wins: u64,
    unfinished: u64,
    /// In a sum, of the games that were won.
    #[serde(skip)]
    won_ticks: u64,
    #[serde(flatten)]
    figures: BTreeMap<&'static str, Figure>,
    rates: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "WaveTable::is_empty")]
    wave_table: WaveTable,
}

impl Totals {
    fn add(&mut self, game: &Game) {
        self.games += 1;
        self.wave_table.add(game);
        if game.outcome() == Some(Outcome::Won) {
            self.wins += 1;
            self.won_ticks += u64::from(game.tick().0);
        }
        self.unfinished += u64::from(game.outcome().is_none());
        let figures: BTreeMap<_, _> = game.figures().into_iter().chain([("ticks", game.tick().0)]).collect();
        for (name, value) in figures {
            *self.figures.entry(name).or_default() += u64::from(value);
        }
    }

    /// One sum over another, wherever the mode has both and the second is not zero.
    fn rates(&self) -> BTreeMap<String, f64> {
        let sum = |name| self.figures.get(name).copied().unwrap_or(0);
        let lost_in_rooms = sum("half_hearts_lost") - sum("half_hearts_lost_in_arenas");
        let fractions = [
            ("minutes_per_win", self.won_ticks, self.wins * u64::from(MINUTE)),
            ("crossings_unseen_percent", 100 * sum("unseen_crossings"), sum("rooms_crossed")),
            ("detections_escaped_percent", 100 * sum("escapes"), sum("times_spotted")),
            ("half_hearts_lost_per_room", lost_in_rooms, sum("rooms_grown")),
            ("rooms_at_low_bar_percent", 100 * sum("rooms_grown_at_low_bar"), sum("rooms_grown")),
            ("rooms_at_high_bar_percent", 100 * sum("rooms_grown_at_high_bar"), sum("rooms_grown")),
        ];
        let killers = self.figures.iter().filter(|&(_, &deaths)| deaths > 0).filter_map(|(name, deaths)| {
            Some((
                format!("deaths_by_{}_percent", name.strip_prefix(KILLED_BY)?),
                100 * deaths,
                self.losses(),
            ))
        });
        let fractions =
            fractions.into_iter().map(|(name, part, whole)| (name.to_owned(), part, whole)).chain(killers);
        fractions
            .filter(|fraction| fraction.2 > 0)
            .map(|(name, part, whole)| (name, part as f64 / whole as f64))
            .collect()
    }

    fn averaged(self) -> Totals<f64> {
        let rates = self.rates();
        let Self { games, wins, unfinished, won_ticks, figures, wave_table, .. } = self;
        let figures = figures.into_iter().map(|(name, sum)| (name, sum as f64 / games as f64)).collect();
        Totals { games, wins, unfinished, won_ticks, figures, rates, wave_table }
    }
}

impl<Figure> Totals<Figure> {
    fn losses(&self) -> u64 {
        self.games - self.wins - self.unfinished
    }
}

impl Display for Totals<f64> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { games, wins, unfinished, figures, rates, wave_table, .. }, losses) =
            (self, self.losses());
        write!(formatter, "{wins} of {games} won, {losses} lost, {unfinished} unfinished. The mean game:")?;
        let mut means = figures.iter().filter(|(name, _)| !name.starts_with(KILLED_BY));
        means.try_for_each(|(name, mean)| write!(formatter, "\n{mean:>10.1}  {name}"))?;
        if !rates.is_empty() {
            write!(formatter, "\n\nOver all the games:")?;
        }
        rates.iter().try_for_each(|(name, rate)| write!(formatter, "\n{rate:>10.2}  {name}"))?;
        if wave_table.is_empty() { Ok(()) } else { write!(formatter, "\n\n{wave_table}") }
    }
}
