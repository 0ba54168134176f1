//! The designer's report: wave by wave, what the formula predicts beside what happened.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{Altair, aliens::AlienKind, map::Wave, record::WaveRecord};

/// Sums up games on one map, wave by wave. It serialises as a list of rows.
#[derive(Clone, Debug, Default)]
pub struct WaveTable(Vec<(Wave, Vec<WaveRecord>)>);

#[derive(Serialize)]
pub(crate) struct Row {
    pub(crate) wave: u16,
    pub(crate) alien: AlienKind,
    pub(crate) count: u32,
    pub(crate) health: u32,
    pub(crate) games: u32,
    /// The median of the predictions. None is any number.
    pub(crate) capacity: Option<u32>,
    pub(crate) leaks_per_100_games: u32,
    pub(crate) walked_percent: u32,
    pub(crate) spare_scrap: u32,
    pub(crate) purchases_per_100_games: u32,
}

impl WaveTable {
    /// Counts a game as far as it got.
    pub fn add(&mut self, game: &Altair) {
        let past = (1..=game.record.wave()).map_while(|number| game.map.wave(number, game.party));
        self.0.extend(past.skip(self.0.len()).map(|wave| (wave, Vec::new())));
        for ((_, records), record) in self.0.iter_mut().zip(&game.record.waves) {
            records.insert(records.partition_point(|other| other.predicted < record.predicted), *record);
        }
    }

    /// Whether no game reached a wave.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = Row> {
        self.0.iter().map(|(wave, records)| {
            let mean = |value: fn(&WaveRecord) -> u32| {
                (records.iter().map(value).map(u64::from).sum::<u64>() / records.len() as u64) as u32
            };
            Row {
                wave: wave.number,
                alien: wave.alien,
                count: wave.count,
                health: wave.health(),
                games: records.len() as u32,
                capacity: records[records.len() / 2].predicted.aliens(),
                leaks_per_100_games: mean(|record| record.leaks * 100),
                walked_percent: super::mean_walked(records),
                spare_scrap: mean(|record| record.spare_scrap),
                purchases_per_100_games: mean(|record| record.purchases * 100),
            }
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
                row.capacity.map_or("any".to_owned(), |count| count.to_string()),
                decimal(row.leaks_per_100_games),
                row.walked_percent,
                row.spare_scrap,
                decimal(row.purchases_per_100_games),
                row.games,
            )
        })
    }
}
