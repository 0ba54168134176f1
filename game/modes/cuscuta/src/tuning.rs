//! The designer's numbers, and the units that they are written in.

use serde::{Deserialize, Serialize};
use tandem_core::{asset_file, assets::Asset};

use super::{
    boss, carnage, descent, doors, enemies, fixtures, floor, gadgets, kit, levels, light, loot, mutations,
    noise, pacing, patches, player, pods, room, teamwork, weapons,
};
pub(crate) use tandem_core::tuning::{Degrees, DegreesPerSecond, Pixels, PixelsPerSecond, Tiles};

/// All of `assets/tuning/cuscuta.toml`. Each table is declared beside the rules that read it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) carnage: carnage::Tuning,
    pub(crate) levels: levels::Tuning,
    pub(crate) descent: descent::Tuning,
    pub(crate) pacing: pacing::Tuning,
    pub(crate) kits: kit::Tuning,
    pub(crate) mutations: mutations::Tuning,
    pub(crate) fixtures: fixtures::Tuning,
    pub(crate) patches: patches::Tuning,
    pub(crate) light: light::Tuning,
    pub(crate) floor: floor::Tuning,
    pub(crate) room: room::Tuning,
    pub(crate) doors: doors::Tuning,
    pub(crate) player: player::Tuning,
    pub(crate) rescue: player::rescue::Tuning,
    pub(crate) takedowns: player::takedowns::Tuning,
    pub(crate) noise: noise::Tuning,
    pub(crate) aim: weapons::aim::Tuning,
    pub(crate) weapons: weapons::Armoury,
    pub(crate) gadgets: gadgets::Tuning,
    pub(crate) loot: loot::Tuning,
    pub(crate) senses: enemies::senses::Tuning,
    pub(crate) tactics: enemies::tactics::Tuning,
    pub(crate) enemies: enemies::Bestiary,
    pub(crate) pods: pods::Tuning,
    pub(crate) teamwork: teamwork::Tuning,
    pub(crate) boss: boss::Tuning,
}

pub(crate) fn tuning() -> &'static Tuning {
    static TUNING: Asset<Tuning> = Asset::new(|| asset_file!("tuning/cuscuta.toml").parse());
    &TUNING
}
