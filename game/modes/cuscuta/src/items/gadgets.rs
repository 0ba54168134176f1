//! The potion, the serum, and the six gadgets that are thrown from the pocket.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::tuning::{Degrees, Pixels, Tiles};

use super::catalogue::catalogue;
use crate::tuning::table;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GadgetsTuning {
    pub(crate) drink_ticks: Ticks,
    pub(crate) throw_ticks: Ticks,
    pub(crate) move_percent: i32,
    pub(crate) potion_half_hearts: u8,
    pub(crate) serum_ticks: Ticks,
    pub(crate) serum_damage_percent: u16,
    pub(crate) serum_speed_percent: i32,
    pub(crate) far_throw_tiles: Tiles,
    pub(crate) near_throw_tiles: Tiles,
    pub(crate) throw_help_degrees: Degrees,
    pub(crate) flight_ticks: Ticks,
    pub(crate) arc_pixels: Pixels,
    pub(crate) decoy_rings: u32,
    pub(crate) decoy_ring_every_ticks: Ticks,
    pub(crate) decoy_noise_tiles: Tiles,
    pub(crate) mine_trigger_pixels: Pixels,
    pub(crate) mine_blast_pixels: Pixels,
    pub(crate) mine_points: u16,
    pub(crate) flare_pixels: Pixels,
    pub(crate) flare_daze_ticks: Ticks,
    pub(crate) flare_burn_ticks: Ticks,
    pub(crate) pheromone_pixels: Pixels,
}

table!(GADGETS: GadgetsTuning = gadgets);

catalogue! {
    Gadget in "cuscuta/":
    Decoy "decoy" "Decoy" "Rings where it lands, and draws enemies to look."
    SmokeBomb "smoke_bomb" "Smoke bomb" "Bursts at your feet. Nothing sees into the cloud or through it."
    Mine "mine" "Mine" "Waits at your feet for an enemy, and blows up."
    Firebomb "firebomb" "Firebomb" "Burns enemies and growth, and detonates spores."
    Flare "flare" "Flare" "Dazes everything near it, and lights the dark."
    Pheromone "pheromone" "Pheromone" "The enemy that it lands on turns on its own kind."
}
