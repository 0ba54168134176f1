//! The designer's numbers, and the units that they are written in.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    boss, carnage, descent, doors, enemies, fixtures, floor, gadgets, kit, levels, light, loot, mutations,
    noise, pacing, patches, player, pods, room, teamwork, weapons,
};
use crate::{
    Ticks,
    geometry::{Angle, Distance},
};

/// All of `assets/tuning/cuscuta.toml`. Each table is declared beside the rules that read it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(super) carnage: carnage::Tuning,
    pub(super) levels: levels::Tuning,
    pub(super) descent: descent::Tuning,
    pub(super) pacing: pacing::Tuning,
    pub(super) kits: kit::Tuning,
    pub(super) mutations: mutations::Tuning,
    pub(super) fixtures: fixtures::Tuning,
    pub(super) patches: patches::Tuning,
    pub(super) light: light::Tuning,
    pub(super) floor: floor::Tuning,
    pub(super) room: room::Tuning,
    pub(super) doors: doors::Tuning,
    pub(super) player: player::Tuning,
    pub(super) rescue: player::rescue::Tuning,
    pub(super) takedowns: player::takedowns::Tuning,
    pub(super) noise: noise::Tuning,
    pub(super) aim: weapons::aim::Tuning,
    pub(super) weapons: weapons::Armoury,
    pub(super) gadgets: gadgets::Tuning,
    pub(super) loot: loot::Tuning,
    pub(super) senses: enemies::senses::Tuning,
    pub(super) tactics: enemies::tactics::Tuning,
    pub(super) enemies: enemies::Bestiary,
    pub(super) pods: pods::Tuning,
    pub(super) teamwork: teamwork::Tuning,
    pub(super) boss: boss::Tuning,
}

pub(crate) fn tuning() -> &'static Tuning {
    static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
        crate::tuning::parse("cuscuta.toml", include_str!("../../../../assets/tuning/cuscuta.toml"))
    });
    &TUNING
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Pixels(i32);

impl Pixels {
    pub(super) fn distance(self) -> Distance {
        Distance::pixels(self.0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Tiles(i32);

impl Tiles {
    pub(super) fn distance(self) -> Distance {
        Distance::tiles(self.0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct PixelsPerSecond(i32);

impl PixelsPerSecond {
    pub(super) fn per_tick(self) -> Distance {
        Distance::pixels(self.0) / Ticks::PER_SECOND as i32
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Degrees(i32);

impl Degrees {
    pub(super) fn angle(self) -> Angle {
        Angle::degrees(self.0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct DegreesPerSecond(i32);

impl DegreesPerSecond {
    pub(super) fn per_tick(self) -> Angle {
        Angle((self.0 * (1 << u16::BITS) / 360 / Ticks::PER_SECOND as i32) as u16)
    }
}
