//! The three floors: what each is called, and what grows on it.

use serde::{Deserialize, Serialize};

use super::{
    boss::BossKind,
    enemies::{Family, Kind},
    fixtures::FixtureKind,
    loot::Item,
    room::Shape,
    tuning,
};
use tandem_core::{Random, scene::Percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Level {
    Laboratory,
    Cisterns,
    Roots,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    laboratory: Habitat,
    cisterns: Habitat,
    roots: Habitat,
}

/// What a floor's rooms are made from. A name that stands twice in a list is twice as likely.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Habitat {
    pub(crate) boss: BossKind,
    watchers: Vec<Kind>,
    brutes: Vec<Kind>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) traps: Vec<FixtureKind>,
    pub(crate) floor_tiles_per_trap: i32,
    pub(crate) floor_tiles_per_lamp: i32,
    pub(crate) acid_percent: i32,
    pub(crate) darkness_percent: Percent,
    pub(crate) at_start: Vec<Item>,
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

    pub(crate) fn habitat(self) -> &'static Habitat {
        let levels = &tuning().levels;
        [&levels.laboratory, &levels.cisterns, &levels.roots][self as usize]
    }

    pub(crate) fn is_dark(self) -> bool {
        self.habitat().darkness_percent > Percent(0)
    }

    /// One of the enemies of a family that live here.
    pub(crate) fn breed(self, family: Family, random: &mut Random) -> Kind {
        let lots = if family == Family::Brute { &self.habitat().brutes } else { &self.habitat().watchers };
        *random.pick(lots).expect("each floor has enemies of both families")
    }
}
