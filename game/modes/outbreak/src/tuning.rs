//! The designer's numbers, as `assets/tuning/outbreak.toml` gives and explains them.

use serde::{Deserialize, Serialize};
use tandem_core::{asset_file, assets::Asset};

use tandem_core::Ticks;

pub(crate) fn tuning() -> &'static Tuning {
    static TUNING: Asset<Tuning> = Asset::new(|| asset_file!("tuning/outbreak.toml").parse());
    &TUNING
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) turns: Turns,
    pub(crate) robots: Robots,
    pub(crate) zombies: Zombies,
    pub(crate) medic: Medic,
    pub(crate) things: Things,
    pub(crate) safe_zone: SafeZone,
    pub(crate) hands: Hands,
    pub(crate) minds: Minds,
    pub(crate) score: Score,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Turns {
    pub(crate) ticks: Ticks,
    pub(crate) opening: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Robots {
    pub(crate) survivors: u8,
    pub(crate) speed: [u8; 2],
    pub(crate) dodge: [u8; 2],
    pub(crate) dashes: u8,
    pub(crate) grace_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Zombies {
    pub(crate) dashes: u8,
    pub(crate) touch_pixels: i32,
    pub(crate) heat: u8,
    pub(crate) cooling: u8,
    pub(crate) waking_turns: u8,
    pub(crate) overheated_turns: u8,
    pub(crate) fallen_turns: u8,
    pub(crate) struck_turns: u8,
    pub(crate) feeding_turns: u8,
    pub(crate) turning_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Medic {
    pub(crate) hit_points: u8,
    pub(crate) meal: u8,
    pub(crate) reach_pixels: i32,
    pub(crate) working_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Things {
    pub(crate) fewer_than_robots: u8,
    pub(crate) threshold: u8,
    pub(crate) throw_squares: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SafeZone {
    pub(crate) stay_turns: u8,
    pub(crate) away_turns: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hands {
    pub(crate) buffer_ticks: Ticks,
    pub(crate) repeat_ticks: Ticks,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Minds {
    pub(crate) fear: u32,
    pub(crate) daring_dodge: u8,
    pub(crate) shielded: u32,
    pub(crate) shared: u32,
    pub(crate) empty_handed: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Score {
    pub(crate) delivery: u32,
    pub(crate) cure: u32,
    pub(crate) infection: u32,
    pub(crate) hit: u32,
    pub(crate) win: u32,
}
