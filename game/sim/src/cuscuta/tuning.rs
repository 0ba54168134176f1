//! The designer's numbers, and the units that they are written in.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    boss, carnage, descent, doors, enemies, fixtures, floor, gadgets, kit, levels, light, loot, mutations,
    noise, pacing, patches, player, pods, room, teamwork, weapons,
};
pub(super) use crate::tuning::{Degrees, DegreesPerSecond, Pixels, PixelsPerSecond, Tiles};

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
