//! The three bosses, and their numbers.

use serde::{Deserialize, Serialize};
use tandem_core::tuning::{Degrees, DegreesPerSecond, Pixels, Tiles};
use tandem_core::{Party, Ticks};

use super::ByPhase;
use super::corolla::CorollaTuning;
use super::haustorium::HaustoriumTuning;
use super::moves::{Move, MovesTuning};
use super::nepenthes::NepenthesTuning;
use crate::tuning::table;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossTuning {
    pair_health_percent: u32,
    pub(crate) radius_pixels: Pixels,
    pub(super) swing_degrees_per_second: DegreesPerSecond,
    pub(super) roar_ticks: Ticks,
    pub(crate) dazed_ticks: Ticks,
    pub(crate) dying_ticks: Ticks,
    pub(crate) tap_cut_ticks: Ticks,
    pub(crate) ambush_ticks: Ticks,
    pub(super) ambush_reach_pixels: Pixels,
    pub(crate) most_brood: [u8; 2],
    pub(crate) attacks: MovesTuning,
    pub(crate) haustorium: HaustoriumTuning,
    pub(crate) nepenthes: NepenthesTuning,
    pub(super) corolla: CorollaTuning,
}

table!(BOSS: BossTuning = boss);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BossStats {
    pub(crate) health_points: u32,
    pub(super) sight_tiles: Tiles,
    pub(super) sight_degrees: Degrees,
    pub(crate) hearing_percent: i32,
    pub(super) blinded_ticks: Ticks,
    pub(crate) ambushes_per_phase: u8,
    pub(crate) ambush_percent: u32,
    pub(super) recover_ticks: ByPhase<Ticks>,
    pub(crate) hatch_every_ticks: ByPhase<Ticks>,
    pub(crate) moves: ByPhase<Vec<Move>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BossKind {
    Haustorium,
    Nepenthes,
    Corolla,
}

impl BossKind {
    pub(crate) const ALL: [Self; 3] = [Self::Haustorium, Self::Nepenthes, Self::Corolla];

    pub(crate) fn name(self) -> &'static str {
        ["Haustorium", "Nepenthes", "Corolla"][self as usize]
    }

    pub(crate) fn look(self) -> &'static str {
        ["cuscuta/haustorium", "cuscuta/nepenthes", "cuscuta/corolla"][self as usize]
    }

    pub(crate) fn killer_figure(self) -> &'static str {
        ["killed_by_haustorium", "killed_by_nepenthes", "killed_by_corolla"][self as usize]
    }

    /// What the defeat screen says of it.
    pub(crate) fn advice(self) -> &'static str {
        match self {
            Self::Haustorium => "Cut its taps while its eye is turned away, and again when it is blinded.",
            Self::Nepenthes => "Stab it from behind while it prowls, and let it charge into walls.",
            Self::Corolla => {
                "It strikes at what it hears. Crouch until it closes, then creep up and pluck it."
            }
        }
    }

    pub(super) fn full_health(self, party: Party) -> u32 {
        self.stats().health_points * if party == Party::Pair { BOSS.pair_health_percent } else { 100 } / 100
    }

    pub(crate) fn stats(self) -> &'static BossStats {
        [&BOSS.haustorium.stats, &BOSS.nepenthes.stats, &BOSS.corolla.stats][self as usize]
    }
}
