//! The carnage bars, and the perks at their ends.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use tandem_core::{scene::Percent, snapshot::bounded};

use crate::tuning::table;

table!(CARNAGE: CarnageTuning = carnage {
    start_bar: Carnage,
    loud_kill_bar: i32,
    brood_kill_bar: i32,
    spotted_bar: i32,
    silent_kill_bar: i32,
    unseen_crossing_bar: i32,
    twin_takedown_bar: i32,
    covered_kill_bar: i32,
    ghost_up_to_bar: Carnage,
    ghost_crouch_speed_percent: i32,
    ghost_noise_percent: i32,
    butcher_from_bar: Carnage,
    butcher_extra_points: u16,
    butcher_kills_per_half_heart: NonZeroU8,
});

/// A bar, from 0 for pure stealth to 100 for pure carnage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Carnage(#[serde(deserialize_with = "bounded::<100, _, _>")] u8);

/// Which third of its length a bar is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Third {
    Stealth,
    #[default]
    Middle,
    Carnage,
}

/// What a player's own bar grants near one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Perk {
    /// Quieter, and faster in a crouch.
    Ghost,
    /// Harder hits, and health from kills.
    Butcher,
}

impl Carnage {
    pub(crate) fn new(value: i32) -> Self {
        Self(value.clamp(0, 100) as u8)
    }

    /// The average weighted towards carnage, or a lone player's own bar.
    pub(crate) fn shared(one: Self, other: Option<Self>) -> Self {
        let other = other.unwrap_or(one);
        Self::new((2 * i32::from(one.max(other).0) + i32::from(one.min(other).0)) / 3)
    }

    /// The value at this bar of something given at 0, 50 and 100, to the nearest whole number.
    pub(crate) fn blend(self, [low, middle, high]: [i32; 3]) -> i32 {
        let from_middle = i32::from(self.0) - 50;
        let end = if from_middle < 0 { low } else { high };
        (middle * (50 - from_middle.abs()) + end * from_middle.abs() + 25) / 50
    }

    pub(crate) fn moved(self, change: i32) -> Self {
        Self::new(i32::from(self.0) + change)
    }

    pub(crate) fn third(self) -> Third {
        match self.0 {
            0..34 => Third::Stealth,
            34..67 => Third::Middle,
            _ => Third::Carnage,
        }
    }

    pub(crate) fn percent(self) -> Percent {
        Percent(self.0)
    }

    pub(crate) fn perk(self) -> Option<Perk> {
        let ghost = (self <= CARNAGE.ghost_up_to_bar).then_some(Perk::Ghost);
        ghost.or((self >= CARNAGE.butcher_from_bar).then_some(Perk::Butcher))
    }
}
