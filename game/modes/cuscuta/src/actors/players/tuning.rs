//! The numbers of a player's body, of going down and of takedowns.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::tuning::{Degrees, Pixels, PixelsPerSecond, Tiles};

use crate::tuning::table;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PlayerTuning {
    pub(crate) half_hearts: u8,
    pub(crate) radius_pixels: Pixels,
    pub(super) crouch_pixels_per_second: PixelsPerSecond,
    pub(super) walk_pixels_per_second: PixelsPerSecond,
    pub(super) sprint_pixels_per_second: PixelsPerSecond,
    pub(crate) corner_help_pixels: Pixels,
    pub(crate) buffer_ticks: Ticks,
    pub(super) roll_ticks: Ticks,
    pub(super) roll_invulnerable_ticks: Ticks,
    pub(super) roll_start_pixels_per_second: PixelsPerSecond,
    pub(super) roll_end_pixels_per_second: PixelsPerSecond,
    pub(crate) hit_invulnerable_ticks: Ticks,
    pub(crate) hit_stop_ticks: Ticks,
    pub(super) hit_stagger_ticks: Ticks,
    pub(crate) hit_knock_pixels: Pixels,
    pub(super) dispose_ticks: Ticks,
    pub(crate) ping_ticks: Ticks,
    pub(crate) ping_tiles: Tiles,
}

table!(PLAYER: PlayerTuning = player);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RescueTuning {
    pub(crate) crawl_ticks: Ticks,
    pub(super) crawl_pixels_per_second: PixelsPerSecond,
    pub(crate) revive_ticks: Ticks,
    pub(crate) reach_pixels: Pixels,
    pub(crate) revived_half_hearts: u8,
    pub(crate) revived_invulnerable_ticks: Ticks,
    pub(crate) lone_revives: u8,
}

table!(RESCUE: RescueTuning = rescue);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TakedownsTuning {
    pub(crate) reach_pixels: Pixels,
    pub(crate) behind_from_degrees: Degrees,
    pub(crate) from_locker_pixels: Pixels,
}

table!(TAKEDOWNS: TakedownsTuning = takedowns);
