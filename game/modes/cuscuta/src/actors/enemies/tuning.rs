//! The numbers that every kind of enemy has, and those that all share.

use serde::{Deserialize, Serialize};
use tandem_core::scene::Percent;
use tandem_core::tuning::{Degrees, DegreesPerSecond, Pixels, PixelsPerSecond, Tiles, positive};
use tandem_core::{Ticks, tables};

use crate::tuning::table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Family {
    /// Punishes stealth.
    Watcher,
    /// Punishes carnage.
    Brute,
}

tables!(EnemyStats {
    family: Family,
    health_points: u16,
    radius_pixels: Pixels,
    patrol_pixels_per_second: PixelsPerSecond,
    hunt_pixels_per_second: PixelsPerSecond,
    beat_tiles: i32,
    rest_ticks: Ticks,
    sight_tiles: Tiles,
    sight_degrees: Degrees,
    memory_ticks: Ticks,
    call_tiles: Tiles,
    stagger_ticks: Ticks,
    takedown_ticks: Ticks,
    attack: AttackStats,
});

tables!(AttackStats {
    half_hearts: u8,
    range_pixels: Pixels,
    wind_up_ticks: Ticks,
    strike_ticks: Ticks,
    recover_ticks: Ticks,
    cooldown_ticks: Ticks,
});

table!(SENSES: SensesTuning = senses {
    suspicion_ticks: u8,
    close_tiles: Tiles,
    curious_from_percent: Percent,
    #[serde(deserialize_with = "positive")]
    crouched_sight_percent: i32,
    shadow_sight_percent: i32,
    hunting_sight_percent: i32,
    growth_sight_pixels: Pixels,
    tracking_ticks: Ticks,
    startle_ticks: Ticks,
    curious_ticks: Ticks,
    call_delay_ticks: Ticks,
    relay_delay_ticks: Ticks,
    fresh_news_ticks: Ticks,
    body_alarm_tiles: Tiles,
});

table!(TACTICS: TacticsTuning = tactics {
    stand_off_pixels: Pixels,
    waiting_pixels: Pixels,
    touch_half_hearts: u8,
    hatch_ticks: Ticks,
    dying_ticks: Ticks,
    search_tiles: i32,
    search_move_every_ticks: Ticks,
    search_speed_percent: i32,
    aiming_percent: u32,
    hunting_turn_degrees_per_second: DegreesPerSecond,
    calm_turn_degrees_per_second: DegreesPerSecond,
    madness_ticks: Ticks,
    madness_tiles: Tiles,
    madness_points: u16,
    madness_every_ticks: Ticks,
    awake_tiles: [i32; 2],
});
