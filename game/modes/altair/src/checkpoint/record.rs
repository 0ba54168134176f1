//! The history of a saved game, for its result screen and the profile.

use serde::{Deserialize, Deserializer, Serialize};

use super::MOST_IN_A_GAME;
use crate::Altair;
use crate::record::{Capacity, LeakRecord, MOST_LEAKS_KEPT, Record, WaveRecord};
use crate::towers::TowerKind;

/// More than the result's chart has pixels for. It bounds the checkpoint of an endless game.
const MOST_WAVES_KEPT: usize = 400;
/// Both are past what any game comes to, and leave a snapshot room to go on counting.
const MOST_IN_A_WAVE: u32 = 1 << 13;
const MOST_DAMAGE: u64 = 1 << 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedRecord {
    /// The latest waves, up to the one that last began to land.
    waves: Vec<SavedWave>,
    kills: u32,
    /// By kind of tower.
    #[serde(deserialize_with = "zero_padded")]
    damage: [u64; TowerKind::COUNT],
    #[serde(default)]
    leaks: Vec<LeakRecord>,
}

/// A checkpoint from before a kind of tower was added lists no damage for it.
fn zero_padded<'de, D: Deserializer<'de>>(list: D) -> Result<[u64; TowerKind::COUNT], D::Error> {
    if !list.is_human_readable() {
        return Deserialize::deserialize(list);
    }
    let listed = Vec::deserialize(list)?;
    Ok(std::array::from_fn(|kind| listed.get(kind).copied().unwrap_or(0)))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedWave {
    /// None is any number.
    capacity: Option<u32>,
    spare_scrap: u32,
    purchases: u32,
    kills: u32,
    leaks: u32,
    walked_percent: u32,
}

impl SavedRecord {
    pub(super) fn of(record: &Record) -> Self {
        let kept = &record.waves[record.waves.len().saturating_sub(MOST_WAVES_KEPT)..];
        let (waves, leaks) = (kept.iter().map(SavedWave::of).collect(), record.leaks.clone());
        Self { waves, kills: record.kills, damage: record.damage, leaks }
    }
}

impl SavedWave {
    fn of(wave: &WaveRecord) -> Self {
        let WaveRecord { predicted, spare_scrap, purchases, kills, leaks, walked_percent } = *wave;
        Self { capacity: predicted.aliens(), spare_scrap, purchases, kills, leaks, walked_percent }
    }

    fn restored(&self) -> WaveRecord {
        let [purchases, kills, leaks] =
            [self.purchases, self.kills, self.leaks].map(|count| count.min(MOST_IN_A_WAVE));
        WaveRecord {
            predicted: self.capacity.map_or(Capacity::Unbounded, Capacity::Aliens),
            spare_scrap: self.spare_scrap,
            purchases,
            kills,
            leaks,
            walked_percent: self.walked_percent.min(100 * (kills + leaks)),
        }
    }
}

/// Fills in the waves that the record already lists.
pub(super) fn restore(game: &mut Altair, saved: &SavedRecord) {
    for (wave, saved) in game.record.waves.iter_mut().rev().zip(saved.waves.iter().rev()) {
        *wave = saved.restored();
    }
    game.record.leaks = saved.leaks.iter().copied().take(MOST_LEAKS_KEPT).collect();
    game.record.kills = saved.kills.min(MOST_IN_A_GAME);
    game.record.damage = saved.damage.map(|dealt| dealt.min(MOST_DAMAGE));
}
