//! The designer's numbers, as `assets/tuning/altair.toml` gives them.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use tandem_core::{asset_file, assets::Asset};

use super::{aliens::AlienKind, hull::WeakSpot, towers::TowerKind};
use tandem_core::{Ticks, geometry::Distance};

pub(crate) fn tuning() -> &'static Tuning {
    static TUNING: Asset<Tuning> = Asset::new(|| asset_file!("tuning/altair.toml").parse());
    &TUNING
}

/// Hundredths of a tile.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Centitiles(pub(crate) i32);

impl Centitiles {
    pub(crate) fn distance(self) -> Distance {
        Distance::TILE * self.0 / 100
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) ship: ShipTuning,
    pub(crate) crews: CrewTuning,
    pub(crate) waves: WaveTuning,
    pub(crate) hits: HitTuning,
    pub(crate) overload: AbilityTuning,
    pub(crate) clamp: AbilityTuning,
    #[serde(deserialize_with = "one_for_each_tower")]
    pub(crate) towers: Vec<TowerTuning>,
    #[serde(deserialize_with = "one_for_each_alien")]
    pub(crate) aliens: Vec<AlienTuning>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShipTuning {
    pub(crate) spot_life: u32,
    pub(crate) star_life_percent: [u32; 3],
    pub(crate) starting_scrap: u32,
    pub(crate) tower_scrap: u32,
    pub(crate) upgrade_scrap: [u32; 2],
    pub(crate) refund_percent: u32,
    pub(crate) bag_towers_of_each_kind: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct CrewTuning {
    pub(crate) build_ticks: Ticks,
    pub(crate) move_ticks: Ticks,
    pub(crate) shortest_rebuild_ticks: Ticks,
    pub(crate) upgrade_ticks: Ticks,
    pub(crate) free_detours: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WaveTuning {
    pub(crate) first_countdown_seconds: u32,
    pub(crate) countdown_seconds: u32,
    pub(crate) bounty_scrap: u32,
    pub(crate) rush_scrap_per_minute: u32,
    pub(crate) pair_count_percent: u32,
    pub(crate) previewed_waves: u16,
    pub(crate) fast_forward_times: u32,
    pub(crate) drop_ticks: u16,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct HitTuning {
    pub(crate) weakness_damage_percent: u32,
    pub(crate) chilled_speed_percent: i16,
    pub(crate) boss_ability_percent: u32,
    pub(crate) rail_half_width_centitiles: Centitiles,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AbilityTuning {
    pub(crate) label: String,
    pub(crate) look: String,
    pub(crate) cooldown_ticks: Ticks,
    pub(crate) radius_centitiles: Centitiles,
    #[serde(default)]
    pub(crate) damage_percent_of_health: u32,
    #[serde(default)]
    pub(crate) hold_ticks: u16,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TowerTuning {
    pub(crate) turn_degrees_per_second: i32,
    pub(crate) base: Weapon,
    /// Two branches of two levels.
    pub(crate) branches: [[Weapon; 2]; 2],
}

/// A tower at one level of one branch.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Weapon {
    pub(crate) label: String,
    pub(crate) look: String,
    pub(crate) hint: String,
    pub(crate) damage: u32,
    pub(crate) reload_ticks: Ticks,
    pub(crate) range_centitiles: Centitiles,
    pub(crate) usual_hits_percent: u32,
    #[serde(default)]
    pub(crate) blast_centitiles: Centitiles,
    #[serde(default)]
    pub(crate) flight_ticks: Ticks,
    #[serde(default)]
    pub(crate) chill_ticks: u16,
    #[serde(default)]
    pub(crate) breaks_shields: bool,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AlienTuning {
    pub(crate) label: String,
    pub(crate) look: String,
    pub(crate) hint: String,
    pub(crate) target: WeakSpot,
    pub(crate) weakness: Option<TowerKind>,
    pub(crate) health: u32,
    pub(crate) speed_centitiles_per_second: i16,
    pub(crate) bite_life: u32,
    pub(crate) gap_ms: u32,
    #[serde(default)]
    pub(crate) boss: bool,
    #[serde(default)]
    pub(crate) leaps: u8,
    pub(crate) split: Option<Split>,
    pub(crate) shield: Option<Shield>,
    pub(crate) shriek: Option<Shriek>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Split {
    pub(crate) into: AlienKind,
    pub(crate) count: u16,
    pub(crate) gap_ticks: u16,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shield {
    pub(crate) radius_centitiles: Centitiles,
    pub(crate) damage_percent: u32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Shriek {
    pub(crate) every_ticks: Ticks,
    pub(crate) wind_up_ticks: Ticks,
    pub(crate) radius_centitiles: Centitiles,
    pub(crate) jam_ticks: Ticks,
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
