//! Where the list of waves had got to in a saved game.

use serde::{Deserialize, Serialize};
use tandem_core::{Party, Ticks};

use crate::{Altair, record::Capacity, waves::WavePhase};

/// More than any endless game survives.
const MOST_WAVES: u16 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedPhase {
    Countdown {
        ticks_left: u32,
    },
    Landing {
        /// The party that the wave began to land on, which decides its size.
        party: Party,
        landed: u32,
        ticks_to_next: u32,
    },
    Over,
}

impl SavedPhase {
    pub(super) fn of(game: &Altair) -> Self {
        match game.waves {
            WavePhase::Countdown { ends, .. } => Self::Countdown { ticks_left: ends.since(game.now).0 },
            WavePhase::Landing { wave, landed, next_at } => Self::Landing {
                party: game.map.party_met_by(&wave).unwrap_or(game.party),
                landed,
                ticks_to_next: next_at.since(game.now).0,
            },
            WavePhase::Over => Self::Over,
        }
    }
}

pub(super) fn restore(game: &mut Altair, wave: u16, saved: SavedPhase) {
    pass_waves(game, wave.min(game.map.wave_count().unwrap_or(MOST_WAVES)));
    match (saved, &mut game.waves) {
        (SavedPhase::Countdown { ticks_left }, WavePhase::Countdown { next, ends }) => {
            *ends = game.now + next.countdown.min(Ticks(ticks_left));
        }
        (SavedPhase::Landing { party, landed, ticks_to_next }, _) => {
            if let Some(wave) = game.map.wave(game.record.wave(), party) {
                let next_at = game.now + wave.gap.min(Ticks(ticks_to_next));
                game.waves = WavePhase::Landing { wave, landed: landed.min(wave.count), next_at };
            }
        }
        _ => {}
    }
}

/// It leaves at least one wave to fight.
pub(super) fn restore_countdown_after(game: &mut Altair, waves: u16) {
    pass_waves(game, waves.min(game.map.wave_count().unwrap_or(MOST_WAVES) - 1));
}

/// Enters them in the record with nothing known of them, and begins the countdown to the next.
fn pass_waves(game: &mut Altair, count: u16) {
    for _ in 0..count {
        game.record.open_wave(Capacity::Unbounded, 0);
    }
    let next = game.coming().next();
    game.waves = WavePhase::before(next, game.now);
}
