//! The three floors, the way from one to the next, and the trials that a floor can set a pair.

use crate::tuning::table;
use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::tuning::Pixels;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Laboratory,
    Cisterns,
    Roots,
}

impl Level {
    pub(crate) const ALL: [Self; 3] = [Self::Laboratory, Self::Cisterns, Self::Roots];

    /// The floor with this number, counted from 1.
    pub(crate) fn numbered(number: u32) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)? as usize).copied()
    }

    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn below(self) -> Option<Self> {
        Self::numbered(u32::from(self.number()) + 1)
    }

    pub(crate) fn name(self) -> &'static str {
        ["The Laboratory", "The Cisterns", "The Roots"][self as usize]
    }

    pub(crate) fn tileset(self) -> &'static str {
        ["cuscuta/laboratory", "cuscuta/cisterns", "cuscuta/roots"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Trial {
    /// Two plates, far apart, are stood on at once.
    Plates,
    /// One holds the vault's gate open from a plate, while the other winds the lever inside.
    Winch,
    /// One draws the Aegis's shield, and the other strikes its back.
    Bait,
    /// An arc joins the two players, who hold it across four knots.
    Arc,
}

impl Trial {
    pub(crate) const ALL: [Self; 4] = [Self::Plates, Self::Winch, Self::Bait, Self::Arc];

    /// How many parts it has on the floor: two plates, a plate and a lever, none, or four knots.
    pub(crate) fn parts(self) -> usize {
        [2, 2, 0, 4][self as usize]
    }
}

table!(DESCENT: DescentTuning = descent {
    reach_pixels: Pixels,
    hold_ticks: Ticks,
    fade_ticks: Ticks,
    healed_half_hearts: u8,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Passage {
    /// On the floor that the game began on.
    Began,
    /// The picture fades for longer than any rollback, so a floor is never seen and then taken back.
    Leaving(Ticks),
    Arrived(Ticks),
}

impl Passage {
    pub(crate) fn is_leaving(&self) -> bool {
        matches!(self, Self::Leaving(_))
    }
}
