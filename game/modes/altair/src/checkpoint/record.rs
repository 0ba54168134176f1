//! The history of a saved game, for its result screen and the profile.

use serde::{Deserialize, Deserializer, Serialize};
use tandem_core::{PlayerId, Ticks};

use crate::Altair;
use crate::record::{Capacity, PlayerRecord, Record, WaveRecord};
use crate::towers::TowerKind;

/// More than the result's chart has pixels for. It bounds the checkpoint of an endless game.
const MOST_WAVES_KEPT: usize = 400;
/// Both are past what any game comes to, and leave a snapshot room to go on counting.
const MOST_IN_A_WAVE: u32 = 1 << 13;
const MOST_IN_A_GAME: u32 = 1 << 24;
const MOST_DAMAGE: u64 = 1 << 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedPlayer {
    /// Until the ability is ready.
    cooldown_ticks: u32,
    towers: u32,
    upgrades: u32,
    moves: u32,
    rushes: u32,
    aliens_caught: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedRecord {
    /// The latest waves, up to the one that last began to land.
    waves: Vec<SavedWave>,
    kills: u32,
    /// By kind of tower.
    #[serde(deserialize_with = "zero_padded")]
    damage: [u64; TowerKind::COUNT],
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

impl SavedPlayer {
    pub(super) fn of(game: &Altair, seat: PlayerId) -> Self {
        let PlayerRecord { towers, upgrades, moves, rushes, aliens_caught } = game.record.players[seat];
        let cooldown_ticks = game.players.seats[seat].ability_ready.since(game.now).0;
        Self { cooldown_ticks, towers, upgrades, moves, rushes, aliens_caught }
    }
}

impl SavedRecord {
    pub(super) fn of(record: &Record) -> Self {
        let kept = &record.waves[record.waves.len().saturating_sub(MOST_WAVES_KEPT)..];
        Self { waves: kept.iter().map(SavedWave::of).collect(), kills: record.kills, damage: record.damage }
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
pub(super) fn restore(game: &mut Altair, saved: &SavedRecord, players: &[SavedPlayer; 2]) {
    for (wave, saved) in game.record.waves.iter_mut().rev().zip(saved.waves.iter().rev()) {
        *wave = saved.restored();
    }
    game.record.kills = saved.kills.min(MOST_IN_A_GAME);
    game.record.damage = saved.damage.map(|dealt| dealt.min(MOST_DAMAGE));
    for (seat, saved) in PlayerId::BOTH.into_iter().zip(players) {
        let [towers, upgrades, moves, rushes, aliens_caught] =
            [saved.towers, saved.upgrades, saved.moves, saved.rushes, saved.aliens_caught]
                .map(|count| count.min(MOST_IN_A_GAME));
        game.record.players[seat] = PlayerRecord { towers, upgrades, moves, rushes, aliens_caught };
        let cooldown = game.players.ability(seat).cooldown_ticks.min(Ticks(saved.cooldown_ticks));
        game.players.seats[seat].ability_ready = game.now + cooldown;
    }
}
