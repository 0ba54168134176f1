//! The numbers that every kind of enemy has, and those that all share.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::scene::Percent;
use tandem_core::tuning::{Degrees, DegreesPerSecond, Pixels, PixelsPerSecond, Tiles};

use crate::tuning::table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Family {
    /// Punishes stealth.
    Watcher,
    /// Punishes carnage.
    Brute,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EnemyStats {
    pub(crate) family: Family,
    pub(crate) health_points: u16,
    pub(crate) radius_pixels: Pixels,
    pub(super) patrol_pixels_per_second: PixelsPerSecond,
    pub(crate) hunt_pixels_per_second: PixelsPerSecond,
    pub(crate) beat_tiles: i32,
    pub(super) rest_ticks: Ticks,
    pub(crate) sight_tiles: Tiles,
    pub(super) sight_degrees: Degrees,
    pub(crate) memory_ticks: Ticks,
    pub(crate) call_tiles: Tiles,
    pub(crate) stagger_ticks: Ticks,
    pub(crate) takedown_ticks: Ticks,
    pub(crate) attack: AttackStats,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AttackStats {
    pub(crate) half_hearts: u8,
    pub(crate) range_pixels: Pixels,
    pub(crate) wind_up_ticks: Ticks,
    pub(super) strike_ticks: Ticks,
    pub(super) recover_ticks: Ticks,
    pub(crate) cooldown_ticks: Ticks,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SensesTuning {
    pub(crate) suspicion_ticks: u8,
    pub(crate) close_tiles: Tiles,
    pub(crate) curious_from_percent: Percent,
    pub(crate) crouched_sight_percent: i32,
    pub(super) shadow_sight_percent: i32,
    pub(super) hunting_sight_percent: i32,
    pub(crate) growth_sight_pixels: Pixels,
    pub(crate) tracking_ticks: Ticks,
    pub(crate) startle_ticks: Ticks,
    pub(crate) curious_ticks: Ticks,
    pub(crate) call_delay_ticks: Ticks,
    pub(crate) relay_delay_ticks: Ticks,
    pub(crate) fresh_news_ticks: Ticks,
    pub(crate) body_alarm_tiles: Tiles,
}

table!(SENSES: SensesTuning = senses);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TacticsTuning {
    pub(crate) most_attackers: u8,
    pub(crate) touch_half_hearts: u8,
    pub(super) hatch_ticks: Ticks,
    pub(crate) dying_ticks: Ticks,
    pub(super) search_tiles: i32,
    pub(super) search_move_every_ticks: Ticks,
    pub(super) search_speed_percent: i32,
    pub(crate) aiming_percent: u32,
    pub(crate) hunting_turn_degrees_per_second: DegreesPerSecond,
    pub(super) calm_turn_degrees_per_second: DegreesPerSecond,
    pub(crate) madness_ticks: Ticks,
    pub(crate) madness_tiles: Tiles,
    pub(crate) madness_points: u16,
    pub(crate) madness_every_ticks: Ticks,
    pub(crate) awake_tiles: [i32; 2],
}

table!(TACTICS: TacticsTuning = tactics);
