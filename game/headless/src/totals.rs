//! What a range of games adds up to.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::Serialize;
use tandem_sim::altair::WaveTable;
use tandem_sim::{Game, Outcome, Ticks};

pub(crate) const MINUTE: u32 = 60 * Ticks::PER_SECOND;
/// How the figures start that say what ended a run. People read them as shares of the losses.
const KILLED_BY: &str = "killed_by_";

/// The games so far.
#[derive(Default)]
pub(crate) struct Totals {
    games: u64,
    wins: u64,
    losses: u64,
    /// Of the games that were won.
    won_ticks: u64,
    /// Each game's value of each of the mode's figures.
    values: BTreeMap<&'static str, Vec<u64>>,
    wave_table: WaveTable,
}

/// What `balance` prints. A game that does not have a figure counts as 0 in its mean and its median.
#[derive(Serialize)]
pub(crate) struct Averages {
    games: u64,
    wins: u64,
    unfinished: u64,
    #[serde(flatten)]
    means: BTreeMap<&'static str, f64>,
    medians: BTreeMap<&'static str, f64>,
    rates: BTreeMap<String, f64>,
    #[serde(skip_serializing_if = "WaveTable::is_empty")]
    wave_table: WaveTable,
}

impl Totals {
    pub(crate) fn add(&mut self, game: &Game) {
        self.games += 1;
        game.state().inspect(|altair| self.wave_table.add(altair));
        if game.outcome() == Some(Outcome::Won) {
            self.wins += 1;
            self.won_ticks += u64::from(game.tick().0);
        }
        self.losses += u64::from(game.outcome() == Some(Outcome::Lost));
        let figures =
            BTreeMap::from_iter(game.balance_figures().into_iter().chain([("ticks", game.tick().0)]));
        for (name, value) in figures {
            self.values.entry(name).or_default().push(value.into());
        }
    }

    fn values(&self, figure: &str) -> &[u64] {
        self.values.get(figure).map_or(&[], Vec::as_slice)
    }

    /// One sum over another, wherever the mode has both and the second is not zero.
    fn rates(&self) -> BTreeMap<String, f64> {
        let sum = |name| self.values(name).iter().sum::<u64>();
        let lost_in_rooms = sum("half_hearts_lost") - sum("half_hearts_lost_in_arenas");
        let fractions = [
            ("minutes_per_win", self.won_ticks, self.wins * u64::from(MINUTE)),
            ("crossings_unseen_percent", 100 * sum("unseen_crossings"), sum("rooms_crossed")),
            ("detections_escaped_percent", 100 * sum("escapes"), sum("times_spotted")),
            ("half_hearts_lost_per_room", lost_in_rooms, sum("rooms_grown")),
            ("rooms_at_low_bar_percent", 100 * sum("rooms_grown_at_low_bar"), sum("rooms_grown")),
            ("rooms_at_high_bar_percent", 100 * sum("rooms_grown_at_high_bar"), sum("rooms_grown")),
            (
                "time_apart_percent",
                100 * sum("seconds_apart"),
                sum("seconds") * u64::from(self.values.contains_key("seconds_apart")),
            ),
            (
                "first_seat_kills_percent",
                100 * sum("first_seat_kills"),
                sum("loud_kills") + sum("silent_kills"),
            ),
            ("lasted_60_s_percent", 100 * sum("lasted_60_s"), self.values("lasted_60_s").len() as u64),
            ("lasted_120_s_percent", 100 * sum("lasted_120_s"), self.values("lasted_120_s").len() as u64),
        ];
        let killers = self.values.keys().filter(|name| sum(name) > 0).filter_map(|name| {
            let killer = name.strip_prefix(KILLED_BY)?;
            Some((format!("deaths_by_{killer}_percent"), 100 * sum(name), self.losses))
        });
        let fractions = fractions.into_iter().map(|(name, part, whole)| (name.to_owned(), part, whole));
        let defined = fractions.chain(killers).filter(|&(_, _, whole)| whole > 0);
        defined.map(|(name, part, whole)| (name, part as f64 / whole as f64)).collect()
    }

    pub(crate) fn averaged(self) -> Averages {
        let rates = self.rates();
        let Self { games, wins, losses, wave_table, .. } = self;
        let (mut means, mut medians) = (BTreeMap::new(), BTreeMap::new());
        for (name, mut values) in self.values {
            values.resize(games as usize, 0);
            values.sort_unstable();
            means.insert(name, values.iter().sum::<u64>() as f64 / games as f64);
            medians.insert(name, (values[(values.len() - 1) / 2] + values[values.len() / 2]) as f64 / 2.0);
        }
        Averages { games, wins, unfinished: games - wins - losses, means, medians, rates, wave_table }
    }
}

impl Display for Averages {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, wins, unfinished, means, medians, rates, wave_table } = self;
        let losses = games - wins - unfinished;
        writeln!(formatter, "{wins} of {games} won, {losses} lost, {unfinished} unfinished.")?;
        write!(formatter, "      mean     median")?;
        for (name, mean) in means.iter().filter(|(name, _)| !name.starts_with(KILLED_BY)) {
            write!(formatter, "\n{mean:>10.1} {:>10.1}  {name}", medians[name])?;
        }
        if !rates.is_empty() {
            write!(formatter, "\n\nOver all the games:")?;
        }
        rates.iter().try_for_each(|(name, rate)| write!(formatter, "\n{rate:>10.2}  {name}"))?;
        if wave_table.is_empty() { Ok(()) } else { write!(formatter, "\n\n{wave_table}") }
    }
}
