//! The potion, the serum, and the six gadgets that are thrown from the pocket.

use tandem_core::Ticks;
use tandem_core::tuning::{Degrees, Pixels, Tiles, positive};

use super::catalogue;
use crate::tuning::table;

table!(GADGETS: GadgetsTuning = gadgets {
    drink_ticks: Ticks,
    throw_ticks: Ticks,
    move_percent: i32,
    potion_half_hearts: u8,
    serum_ticks: Ticks,
    serum_damage_percent: u16,
    serum_speed_percent: i32,
    far_throw_tiles: Tiles,
    near_throw_tiles: Tiles,
    throw_help_degrees: Degrees,
    #[serde(deserialize_with = "positive")]
    flight_ticks: Ticks,
    arc_pixels: Pixels,
    decoy_rings: u32,
    decoy_ring_every_ticks: Ticks,
    decoy_noise_tiles: Tiles,
    mine_trigger_pixels: Pixels,
    mine_blast_pixels: Pixels,
    mine_points: u16,
    flare_pixels: Pixels,
    flare_daze_ticks: Ticks,
    flare_burn_ticks: Ticks,
    pheromone_pixels: Pixels,
});

catalogue! {
    Gadget in "cuscuta/":
    Decoy "decoy" "Decoy" "Rings where it lands, and draws enemies to look."
    SmokeBomb "smoke_bomb" "Smoke bomb" "Bursts at your feet. Nothing sees into the cloud or through it."
    Mine "mine" "Mine" "Waits at your feet for an enemy, and blows up."
    Firebomb "firebomb" "Firebomb" "Burns enemies and growth, and detonates spores."
    Flare "flare" "Flare" "Dazes everything near it, and lights the dark."
    Pheromone "pheromone" "Pheromone" "The enemy that it lands on turns on its own kind."
}
