//! Where the list of waves had got to in a saved game.

use serde::{Deserialize, Serialize};

use crate::{
    Altair,
    model::Capacity,
    waves::{Assault, Tide},
};
use tandem_core::{Party, Ticks};

/// More than any endless game survives.
const MOST_WAVES: u16 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SavedTide {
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

impl Altair {
    pub(super) fn saved_tide(&self) -> SavedTide {
        match self.tide {
            Tide::Countdown { ends, .. } => SavedTide::Countdown { ticks_left: ends.since(self.now).0 },
            Tide::Landing { wave, landed, next_at } => SavedTide::Landing {
                party: self.party_met_by(&wave).unwrap_or(self.party),
                landed,
                ticks_to_next: next_at.since(self.now).0,
            },
            Tide::Over => SavedTide::Over,
        }
    }

    pub(super) fn restore_tide(&mut self, wave: u16, saved: SavedTide) {
        self.pass_waves(wave.min(self.last_wave()));
        match (saved, &mut self.tide) {
            (SavedTide::Countdown { ticks_left }, Tide::Countdown { next, ends }) => {
                *ends = self.now + next.countdown.min(Ticks(ticks_left));
            }
            (SavedTide::Landing { party, landed, ticks_to_next }, _) => {
                if let Some(wave) = Assault::numbered(self.record.wave(), &self.map.0, party) {
                    let next_at = self.now + wave.gap.min(Ticks(ticks_to_next));
                    self.tide = Tide::Landing { wave, landed: landed.min(wave.count), next_at };
                }
            }
            _ => {}
        }
    }

    /// It leaves at least one wave to fight.
    pub(super) fn restore_countdown_after(&mut self, waves: u16) {
        self.pass_waves(waves.min(self.last_wave() - 1));
    }

    fn last_wave(&self) -> u16 {
        self.map.0.endless_growth_percent.map_or(self.map.0.waves.len() as u16, |_| MOST_WAVES)
    }

    /// Enters them in the record with nothing known of them, and begins the countdown to the next.
    fn pass_waves(&mut self, count: u16) {
        for _ in 0..count {
            self.record.open_wave(Capacity::Unbounded, 0);
        }
        let next = self.coming().next();
        self.tide = Tide::before(next, self.now);
    }
}
