//! What a range of games adds up to.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use serde::Serialize;
use tandem_sim::altair::WaveTable;
use tandem_sim::{Game, Outcome, Ticks};

pub(crate) const MINUTE: u32 = 60 * Ticks::PER_SECOND;
/// How the figures start that say what ended a run. People read them as shares of the losses.
const KILLED_BY: &str = "killed_by_";

/// Over all the games: counts of them, and a sum or a mean of each of the mode's figures.
#[derive(Default, Serialize)]
pub(crate) struct Totals<Figure = u64> {
    games: u64,
    wins: u64,
    unfinished: u64,
    /// In a sum, of the games that were won.
    #[serde(skip)]
    won_ticks: u64,
    #[serde(flatten)]
    figures: BTreeMap<&'static str, Figure>,
    /// In a sum, each game's value of each figure.
    #[serde(skip)]
    values: BTreeMap<&'static str, Vec<u32>>,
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
        self.unfinished += u64::from(game.outcome().is_none());
        let figures: BTreeMap<_, _> =
            game.balance_figures().into_iter().chain([("ticks", game.tick().0)]).collect();
        for (name, value) in figures {
            *self.figures.entry(name).or_default() += u64::from(value);
            self.values.entry(name).or_default().push(value);
        }
    }

    fn games_with(&self, figure: &str) -> u64 {
        self.values.get(figure).map_or(0, |values| values.len() as u64)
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
            ("lasted_120_s_percent", 100 * sum("lasted_120_s"), self.games_with("lasted_120_s")),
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

    pub(crate) fn averaged(self) -> Totals<f64> {
        let rates = self.rates();
        let Self { games, wins, unfinished, won_ticks, figures, values, wave_table, .. } = self;
        let figures = figures.into_iter().map(|(name, sum)| (name, sum as f64 / games as f64)).collect();
        let medians = values.into_iter().map(|(name, values)| (name, median(values, games))).collect();
        Totals {
            games,
            wins,
            unfinished,
            won_ticks,
            figures,
            values: BTreeMap::new(),
            medians,
            rates,
            wave_table,
        }
    }
}

/// As in a mean, a game that does not have the figure counts as 0.
fn median(mut values: Vec<u32>, games: u64) -> f64 {
    values.resize(games as usize, 0);
    values.sort_unstable();
    f64::midpoint(values[(values.len() - 1) / 2].into(), values[values.len() / 2].into())
}

impl<Figure> Totals<Figure> {
    fn losses(&self) -> u64 {
        self.games - self.wins - self.unfinished
    }
}

impl Display for Totals<f64> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { games, wins, unfinished, figures, medians, rates, wave_table, .. }, losses) =
            (self, self.losses());
        write!(
            formatter,
            "{wins} of {games} won, {losses} lost, {unfinished} unfinished.\n      mean     median"
        )?;
        let mut means = figures.iter().filter(|(name, _)| !name.starts_with(KILLED_BY));
        means.try_for_each(|(name, mean)| {
            write!(formatter, "\n{mean:>10.1} {:>10.1}  {name}", medians[name])
        })?;
        if !rates.is_empty() {
            write!(formatter, "\n\nOver all the games:")?;
        }
        rates.iter().try_for_each(|(name, rate)| write!(formatter, "\n{rate:>10.2}  {name}"))?;
        if wave_table.is_empty() { Ok(()) } else { write!(formatter, "\n\n{wave_table}") }
    }
}
