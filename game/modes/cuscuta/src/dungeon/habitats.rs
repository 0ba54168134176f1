//! What grows on each floor.

use tandem_core::{Random, scene::Percent, tables, tuning::positive};

use super::blueprint::Shape;
use crate::actors::{BossKind, EnemyKind, Family};
use crate::items::Item;
use crate::layout::{FixtureKind, Level};
use crate::tuning::{filled, table};

table!(LEVELS: LevelsTuning = levels {
    laboratory: Habitat,
    cisterns: Habitat,
    roots: Habitat,
});

tables! {
    /// What a floor's rooms are made from. A name that stands twice in a list is twice as likely.
    Habitat {
        boss: BossKind,
        #[serde(deserialize_with = "filled")]
        watchers: Vec<EnemyKind>,
        #[serde(deserialize_with = "filled")]
        brutes: Vec<EnemyKind>,
        shapes: Vec<Shape>,
        traps: Vec<FixtureKind>,
        #[serde(deserialize_with = "positive")]
        floor_tiles_per_trap: i32,
        #[serde(deserialize_with = "positive")]
        floor_tiles_per_lamp: i32,
        acid_percent: i32,
        darkness_percent: Percent,
        at_start: Vec<Item>,
    }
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
