//! What grows on each floor.

use tandem_core::{Difficulty, Random, scene::Percent, tables, tuning::positive};

use super::blueprint::Shape;
use crate::actors::{BossKind, EnemyKind, Family};
use crate::difficulty::pressure;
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
        /// The order in which a gentle opening brings them in.
        #[serde(default)]
        brings_in: Vec<EnemyKind>,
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
}

/// What can live in one room.
#[derive(Clone, Copy)]
pub(crate) struct Niche {
    habitat: &'static Habitat,
    /// How many of the habitat's kinds have been brought in, while some are held back.
    kinds: Option<usize>,
    /// Of the enemies and pods that the bar calls for.
    pub(crate) share_percent: i32,
}

impl Niche {
    /// That of a room so many hallways from the start.
    pub(crate) fn at(level: Level, depth: u8, difficulty: Difficulty) -> Self {
        let (habitat, pressure, depth) = (level.habitat(), pressure(difficulty), usize::from(depth.max(1)));
        let is_gentle = !habitat.brings_in.is_empty() && !pressure.opening_percent.is_empty();
        let opening = pressure.opening_percent.get(depth - 1).filter(|_| is_gentle).unwrap_or(&100);
        let kinds = (is_gentle && depth < habitat.brings_in.len()).then_some(depth);
        Self { habitat, kinds, share_percent: pressure.enemies_percent * opening / 100 }
    }

    /// One of a family, or the first kind of all while that family is held back.
    pub(crate) fn breed(self, family: Family, random: &mut Random) -> EnemyKind {
        let Habitat { brutes, watchers, brings_in, .. } = self.habitat;
        let mut lots = if family == Family::Brute { brutes } else { watchers }.clone();
        lots.retain(|kind| self.kinds.is_none_or(|kinds| brings_in[..kinds].contains(kind)));
        *random.pick(&lots).or(brings_in.first()).expect("each floor has enemies of both families")
    }
}
