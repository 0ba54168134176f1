//! The designer's numbers, as `assets/tuning/outbreak.toml` gives and explains them.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::Ticks;

pub(super) fn tuning() -> &'static Tuning {
    static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
        crate::tuning::parse("outbreak.toml", include_str!("../../../../assets/tuning/outbreak.toml"))
    });
    &TUNING
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) turns: Turns,
    pub(super) robots: Robots,
    pub(super) zombies: Zombies,
    pub(super) medic: Medic,
    pub(super) things: Things,
    pub(super) safe_zone: SafeZone,
    pub(super) hands: Hands,
    pub(super) minds: Minds,
    pub(super) score: Score,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Turns {
    pub(super) ticks: Ticks,
    pub(super) opening: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Robots {
    pub(super) survivors: u8,
    pub(super) speed: [u8; 2],
    pub(super) dodge: [u8; 2],
    pub(super) dashes: u8,
    pub(super) grace_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Zombies {
    pub(super) dashes: u8,
    pub(super) touch_pixels: i32,
    pub(super) heat: u8,
    pub(super) cooling: u8,
    pub(super) waking_turns: u8,
    pub(super) overheated_turns: u8,
    pub(super) fallen_turns: u8,
    pub(super) struck_turns: u8,
    pub(super) feeding_turns: u8,
    pub(super) turning_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Medic {
    pub(super) hit_points: u8,
    pub(super) meal: u8,
    pub(super) reach_pixels: i32,
    pub(super) working_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Things {
    pub(super) fewer_than_robots: u8,
    pub(super) threshold: u8,
    pub(super) throw_squares: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SafeZone {
    pub(super) stay_turns: u8,
    pub(super) away_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hands {
    pub(super) buffer_ticks: Ticks,
    pub(super) repeat_ticks: Ticks,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Minds {
    pub(super) fear: u32,
    pub(super) daring_dodge: u8,
    pub(super) shielded: u32,
    pub(super) shared: u32,
    pub(super) empty_handed: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Score {
    pub(super) delivery: u32,
    pub(super) cure: u32,
    pub(super) infection: u32,
    pub(super) hit: u32,
    pub(super) win: u32,
}
