//! A tower's numbers at each grade, and the upgrades that lead from one to the next.

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, assets::Asset, tables, tuning::positive};

use super::TowerKind;
use crate::hull::SHIP;
use crate::tuning::{Centitiles, TUNING_FILE};

pub(crate) static HITS: Asset<HitTuning> = Asset::new(|| TUNING_FILE.table("hits"));

tables! {
    HitTuning {
        weakness_damage_percent: u32,
        chilled_speed_percent: i16,
        boss_ability_percent: u32,
        #[serde(deserialize_with = "positive")]
        surged_fire_rate_percent: u8,
        rail_half_width_centitiles: Centitiles,
    }
    TowerTuning {
        turn_degrees_per_second: i32,
        base: Weapon,
        /// Each has two levels. A player is offered two of the three.
        branches: [[Weapon; 2]; 3],
    }
    /// A tower at one level of one branch.
    Weapon {
        label: String,
        look: String,
        hint: String,
        #[serde(deserialize_with = "positive")]
        damage: u32,
        #[serde(deserialize_with = "positive")]
        reload_ticks: Ticks,
        range_centitiles: Centitiles,
        usual_hits_percent: u32,
        #[serde(default)]
        blast_centitiles: Centitiles,
        #[serde(default)]
        flight_ticks: Ticks,
        #[serde(default)]
        chill_ticks: u16,
        #[serde(default)]
        hold_ticks: u16,
        #[serde(default)]
        damage_permille_of_health: u16,
        #[serde(default)]
        breaks_shields: bool,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Branch {
    First,
    Second,
    /// Bought with stars, to be offered in place of one of the others.
    Third,
}

impl Branch {
    /// The two that a player can be offered. The one that stays keeps its slot.
    pub(crate) const PAIRS: [[Self; 2]; 3] =
        [[Self::First, Self::Second], [Self::First, Self::Third], [Self::Third, Self::Second]];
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
