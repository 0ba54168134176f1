//! The designer's report: wave by wave, what the formula predicts beside what happened.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{
    aliens::AlienKind,
    model::Capacity,
    record::{Record, WaveRecord},
    waves::Assault,
};
use crate::{Game, PlayerId, modes::ModeView};

/// Follows games on one map, and sums them up wave by wave. It serialises as a list of rows.
#[derive(Clone, Debug, Default)]
pub struct WaveTable {
    waves: Vec<Samples>,
    /// What was predicted for each wave so far of the game being watched.
    predicted: Vec<Capacity>,
}

/// One wave, in every game that reached it.
#[derive(Clone, Debug)]
struct Samples {
    wave: Assault,
    capacities: Vec<Capacity>,
    records: Vec<WaveRecord>,
}

#[derive(Serialize)]
struct Row {
    wave: u16,
    alien: AlienKind,
    count: u32,
    health: u32,
    games: u32,
    /// The median.
    capacity: Capacity,
    leaks_per_100_games: u32,
    walked_percent: u32,
    spare_scrap: u32,
    purchases_per_100_games: u32,
}

impl WaveTable {
    /// Looks at a game after a step. It needs to see every step, and passes over games of other modes.
    pub fn watch(&mut self, game: &Game) {
        let ModeView::Altair(view) = game.view(PlayerId::One).0 else { return };
        if usize::from(view.record().wave()) > self.predicted.len()
            && let Some((wave, capacity)) = view.forecast()
        {
            self.predicted.push(capacity);
            if self.waves.len() < self.predicted.len() {
                self.waves.push(Samples { wave, capacities: Vec::new(), records: Vec::new() });
            }
        }
    }

    /// Counts the game that was being watched, as far as it got, and makes ready for the next.
    pub fn finish(&mut self, game: &Game) {
        let ModeView::Altair(view) = game.view(PlayerId::One).0 else { return };
        let results = self.predicted.drain(..).zip(&view.record().waves);
        for (samples, (capacity, record)) in self.waves.iter_mut().zip(results) {
            samples
                .capacities
                .insert(samples.capacities.partition_point(|&other| other < capacity), capacity);
            samples.records.push(*record);
        }
    }

    /// Whether no finished game reached a wave.
    pub fn is_empty(&self) -> bool {
        self.rows().next().is_none()
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        self.waves.iter().map_while(|Samples { wave, capacities, records }| {
            let games = records.len() as u32;
            let sum = |value: fn(&WaveRecord) -> u32| records.iter().map(value).sum::<u32>();
            Some(Row {
                wave: wave.number,
                alien: wave.alien,
                count: wave.count,
                health: wave.health(),
                games,
                capacity: *capacities.get(capacities.len() / 2)?,
                leaks_per_100_games: sum(|record| record.leaks * 100) / games,
                walked_percent: Record::pressure(records),
                spare_scrap: sum(|record| record.spare_scrap) / games,
                purchases_per_100_games: sum(|record| record.purchases * 100) / games,
            })
        })
    }
}

impl Serialize for WaveTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl fmt::Display for WaveTable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimal = |hundredths: u32| format!("{}.{:02}", hundredths / 100, hundredths % 100);
        write!(formatter, "wave  alien      health  count  capacity  leaks  walked  scrap  bought  games")?;
        self.rows().try_for_each(|row| {
            write!(
                formatter,
                "\n{:>4}  {:<9}  {:>6}  {:>5}  {:>8}  {:>5}  {:>5}%  {:>5}  {:>6}  {:>5}",
                row.wave,
                row.alien.tuning().label.to_lowercase(),
                row.health,
                row.count,
                row.capacity,
                decimal(row.leaks_per_100_games),
                row.walked_percent,
                row.spare_scrap,
                decimal(row.purchases_per_100_games),
                row.games,
            )
        })
    }
}
