//! A tower's numbers at each grade, and the upgrades that lead from one to the next.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

use super::TowerKind;
use crate::hull::SHIP;
use crate::tuning::{Centitiles, positive, table};

table!(HITS: HitTuning = hits);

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
    #[serde(deserialize_with = "positive")]
    pub(crate) damage: u32,
    #[serde(deserialize_with = "positive")]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Branch {
    First,
    Second,
}

impl Branch {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];
}

/// How far a tower has been upgraded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grade {
    Base,
    Once(Branch),
    Twice(Branch),
}

impl Grade {
    pub(crate) fn upgrades(self) -> usize {
        match self {
            Self::Base => 0,
            Self::Once(_) => 1,
            Self::Twice(_) => 2,
        }
    }

    pub(crate) fn branch(self) -> Option<Branch> {
        if let Self::Once(branch) | Self::Twice(branch) = self { Some(branch) } else { None }
    }

    /// The grade after an upgrade along `branch` and its price, if that branch is open.
    pub(crate) fn next(self, branch: Branch) -> Option<(Self, u32)> {
        let next = match self {
            Self::Base => Self::Once(branch),
            Self::Once(chosen) if chosen == branch => Self::Twice(branch),
            _ => return None,
        };
        Some((next, SHIP.upgrade_scrap[self.upgrades()]))
    }

    pub(crate) fn weapon(self, kind: TowerKind) -> &'static Weapon {
        match self {
            Self::Base => &kind.tuning().base,
            Self::Once(branch) => &kind.tuning().branches[branch as usize][0],
            Self::Twice(branch) => &kind.tuning().branches[branch as usize][1],
        }
    }
}
