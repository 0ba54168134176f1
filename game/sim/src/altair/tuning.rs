//! The designer's numbers, as `assets/tuning/altair.toml` gives them.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{aliens::AlienKind, hull::WeakSpot, towers::TowerKind};
use crate::{Ticks, geometry::Distance};

pub(super) fn tuning() -> &'static Tuning {
    static TUNING: LazyLock<Tuning> = LazyLock::new(|| {
        crate::tuning::parse("altair.toml", include_str!("../../../../assets/tuning/altair.toml"))
    });
    &TUNING
}

/// Hundredths of a tile.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Centitiles(pub(super) i32);

impl Centitiles {
    pub(super) fn distance(self) -> Distance {
        Distance::TILE * self.0 / 100
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) ship: ShipTuning,
    pub(super) crews: CrewTuning,
    pub(super) waves: WaveTuning,
    pub(super) hits: HitTuning,
    pub(super) overload: AbilityTuning,
    pub(super) clamp: AbilityTuning,
    #[serde(deserialize_with = "one_for_each_tower")]
    pub(super) towers: Vec<TowerTuning>,
    #[serde(deserialize_with = "one_for_each_alien")]
    pub(super) aliens: Vec<AlienTuning>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShipTuning {
    pub(super) spot_life: u32,
    pub(super) star_life_percent: [u32; 3],
    pub(super) starting_scrap: u32,
    pub(super) tower_scrap: u32,
    pub(super) upgrade_scrap: [u32; 2],
    pub(super) refund_percent: u32,
    pub(super) bag_towers_of_each_kind: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CrewTuning {
    pub(super) build_ticks: Ticks,
    pub(super) move_ticks: Ticks,
    pub(super) shortest_rebuild_ticks: Ticks,
    pub(super) upgrade_ticks: Ticks,
    pub(super) free_detours: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WaveTuning {
    pub(super) first_countdown_seconds: u32,
    pub(super) countdown_seconds: u32,
    pub(super) bounty_scrap: u32,
    pub(super) rush_scrap_per_minute: u32,
    pub(super) pair_count_percent: u32,
    pub(super) previewed_waves: u16,
    pub(super) fast_forward_times: u32,
    pub(super) drop_ticks: u16,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HitTuning {
    pub(super) weakness_damage_percent: u32,
    pub(super) chilled_speed_percent: i16,
    pub(super) boss_ability_percent: u32,
    pub(super) rail_half_width_centitiles: Centitiles,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AbilityTuning {
    pub(super) label: String,
    pub(super) look: String,
    pub(super) cooldown_ticks: Ticks,
    pub(super) radius_centitiles: Centitiles,
    #[serde(default)]
    pub(super) damage_percent_of_health: u32,
    #[serde(default)]
    pub(super) hold_ticks: u16,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct TowerTuning {
    pub(super) turn_degrees_per_second: i32,
    pub(super) base: Weapon,
    /// Two branches of two levels.
    pub(super) branches: [[Weapon; 2]; 2],
}

/// A tower at one level of one branch.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Weapon {
    pub(super) label: String,
    pub(super) look: String,
    pub(super) hint: String,
    pub(super) damage: u32,
    pub(super) reload_ticks: Ticks,
    pub(super) range_centitiles: Centitiles,
    pub(super) usual_hits_percent: u32,
    #[serde(default)]
    pub(super) blast_centitiles: Centitiles,
    #[serde(default)]
    pub(super) flight_ticks: Ticks,
    #[serde(default)]
    pub(super) chill_ticks: u16,
    #[serde(default)]
    pub(super) breaks_shields: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AlienTuning {
    pub(super) label: String,
    pub(super) look: String,
    pub(super) hint: String,
    pub(super) target: WeakSpot,
    pub(super) weakness: Option<TowerKind>,
    pub(super) health: u32,
    pub(super) speed_centitiles_per_second: i16,
    pub(super) bite_life: u32,
    pub(super) gap_ms: u32,
    #[serde(default)]
    pub(super) boss: bool,
    #[serde(default)]
    pub(super) leaps: u8,
    pub(super) split: Option<Split>,
    pub(super) shield: Option<Shield>,
    pub(super) shriek: Option<Shriek>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Split {
    pub(super) into: AlienKind,
    pub(super) count: u16,
    pub(super) gap_ticks: u16,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shield {
    pub(super) radius_centitiles: Centitiles,
    pub(super) damage_percent: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Shriek {
    pub(super) every_ticks: Ticks,
    pub(super) wind_up_ticks: Ticks,
    pub(super) radius_centitiles: Centitiles,
    pub(super) jam_ticks: Ticks,
}

fn one_for_each_tower<'de, D: Deserializer<'de>>(tables: D) -> Result<Vec<TowerTuning>, D::Error> {
    in_order_of(&TowerKind::ALL, tables)
}

fn one_for_each_alien<'de, D: Deserializer<'de>>(tables: D) -> Result<Vec<AlienTuning>, D::Error> {
    in_order_of(&AlienKind::ALL, tables)
}

/// Turns tables named by kind into a list that a kind indexes, which is cheap enough for every alien's tick.
fn in_order_of<'de, Kind, Entry, D>(kinds: &[Kind], tables: D) -> Result<Vec<Entry>, D::Error>
where
    Kind: Deserialize<'de> + Ord + std::fmt::Debug,
    Entry: Deserialize<'de>,
    D: Deserializer<'de>,
{
    let mut tables = BTreeMap::<Kind, Entry>::deserialize(tables)?;
    let entry = |kind| tables.remove(kind).ok_or_else(|| D::Error::custom(format!("{kind:?} has no table")));
    kinds.iter().map(entry).collect()
}
