//! The numbers of a player's body, of going down and of takedowns.

use tandem_core::Ticks;
use tandem_core::tuning::{Degrees, Pixels, PixelsPerSecond, Tiles, positive};

use crate::tuning::table;

table!(PLAYER: PlayerTuning = player {
    half_hearts: u8,
    radius_pixels: Pixels,
    crouch_pixels_per_second: PixelsPerSecond,
    walk_pixels_per_second: PixelsPerSecond,
    sprint_pixels_per_second: PixelsPerSecond,
    corner_help_pixels: Pixels,
    buffer_ticks: Ticks,
    #[serde(deserialize_with = "positive")]
    roll_ticks: Ticks,
    roll_invulnerable_ticks: Ticks,
    roll_start_pixels_per_second: PixelsPerSecond,
    roll_end_pixels_per_second: PixelsPerSecond,
    hit_invulnerable_ticks: Ticks,
    hit_stop_ticks: Ticks,
    hit_stagger_ticks: Ticks,
    hit_knock_pixels: Pixels,
    dispose_ticks: Ticks,
    ping_ticks: Ticks,
    ping_tiles: Tiles,
});

table!(RESCUE: RescueTuning = rescue {
    crawl_ticks: Ticks,
    crawl_pixels_per_second: PixelsPerSecond,
    revive_ticks: Ticks,
    reach_pixels: Pixels,
    revived_half_hearts: u8,
    revived_invulnerable_ticks: Ticks,
    lone_revives: u8,
});

table!(TAKEDOWNS: TakedownsTuning = takedowns {
    reach_pixels: Pixels,
    behind_from_degrees: Degrees,
    from_locker_pixels: Pixels,
});
