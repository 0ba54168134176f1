//! What one tile can be, and what that does.

use serde::{Deserialize, Serialize};
use tandem_core::{assets::Asset, tables, tuning::positive};

use super::WeakSpot;
use crate::tuning::TUNING_FILE;

pub(crate) static DECK: Asset<DeckTuning> = Asset::new(|| TUNING_FILE.table("deck"));

tables! {
    DeckTuning {
        #[serde(deserialize_with = "positive")]
        powered_fire_rate_percent: u8,
        #[serde(deserialize_with = "positive")]
        coolant_speed_percent: u8,
    }
}

/// Which waves a door is open for. The even ones come down on the second landing, if there is one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Parity {
    #[default]
    Odd,
    Even,
}

impl Parity {
    pub(crate) const BOTH: [Self; 2] = [Self::Odd, Self::Even];

    pub(crate) fn of_wave(number: u16) -> Self {
        if number.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Odd { Self::Even } else { Self::Odd }
    }
}

/// What one tile is. Saved maps have these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Terrain {
    Space,
    Deck,
    Machinery,
    Grating,
    Landing,
    Spot(WeakSpot),
    Door(Parity),
    SecondLanding,
    /// Deck on which a tower fires faster.
    Powered,
    /// Slows whatever wades through it.
    Coolant,
    /// No tower aims at an alien in it, though a beam or a blast that was meant for another still hits.
    Steam,
}

impl Terrain {
    /// Each with its mark in a map's file.
    pub(crate) const MARKS: [(char, Self); 14] = [
        ('.', Self::Deck),
        ('#', Self::Machinery),
        ('=', Self::Grating),
        ('L', Self::Landing),
        ('E', Self::Spot(WeakSpot::Engines)),
        ('A', Self::Spot(WeakSpot::Airlock)),
        ('B', Self::Spot(WeakSpot::Bridge)),
        ('S', Self::SecondLanding),
        ('1', Self::Door(Parity::Odd)),
        ('2', Self::Door(Parity::Even)),
        ('+', Self::Powered),
        ('~', Self::Coolant),
        ('*', Self::Steam),
        (' ', Self::Space),
    ];

    pub(crate) fn takes_a_tower(self) -> bool {
        matches!(self, Self::Deck | Self::Powered)
    }

    /// Whether any alien may cross it. A weak spot is only for those who go for it.
    pub(crate) fn is_floor(self, parity: Parity) -> bool {
        match self {
            Self::Space | Self::Machinery | Self::Spot(_) => false,
            Self::Door(open_for) => open_for == parity,
            _ => true,
        }
    }

    #[inline]
    pub(crate) fn speed_percent(self) -> u32 {
        if self == Self::Coolant { DECK.coolant_speed_percent.into() } else { 100 }
    }

    #[inline]
    pub(crate) fn fire_rate_percent(self) -> u32 {
        if self == Self::Powered { DECK.powered_fire_rate_percent.into() } else { 100 }
    }
}
