//! What grows on each floor.

use serde::{Deserialize, Serialize};
use tandem_core::{Random, scene::Percent};

use super::blueprint::Shape;
use crate::actors::{BossKind, EnemyKind, Family};
use crate::items::Item;
use crate::layout::{FixtureKind, Level};
use crate::tuning::table;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelsTuning {
    laboratory: Habitat,
    cisterns: Habitat,
    roots: Habitat,
}

table!(LEVELS: LevelsTuning = levels);

/// What a floor's rooms are made from. A name that stands twice in a list is twice as likely.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Habitat {
    pub(crate) boss: BossKind,
    watchers: Vec<EnemyKind>,
    brutes: Vec<EnemyKind>,
    pub(super) shapes: Vec<Shape>,
    pub(super) traps: Vec<FixtureKind>,
    pub(super) floor_tiles_per_trap: i32,
    pub(super) floor_tiles_per_lamp: i32,
    pub(crate) acid_percent: i32,
    pub(crate) darkness_percent: Percent,
    pub(super) at_start: Vec<Item>,
}

impl Level {
    pub(crate) fn habitat(self) -> &'static Habitat {
        let levels = &*LEVELS;
        [&levels.laboratory, &levels.cisterns, &levels.roots][self as usize]
    }

    pub(crate) fn is_dark(self) -> bool {
        self.habitat().darkness_percent > Percent(0)
    }

    /// One of the enemies of a family that live here.
    pub(crate) fn breed(self, family: Family, random: &mut Random) -> EnemyKind {
        let lots = if family == Family::Brute { &self.habitat().brutes } else { &self.habitat().watchers };
        *random.pick(lots).expect("each floor has enemies of both families")
    }
}
