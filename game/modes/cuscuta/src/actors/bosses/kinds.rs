//! The three bosses, and their numbers.

use serde::{Deserialize, Serialize};
use tandem_core::tuning::{Degrees, DegreesPerSecond, Pixels, Tiles};
use tandem_core::{Difficulty, Party, Ticks, tables};

use super::corolla::CorollaTuning;
use super::haustorium::HaustoriumTuning;
use super::moves::MovesTuning;
use super::nepenthes::NepenthesTuning;
use super::{ByPhase, Move};
use crate::difficulty::pressure;
use crate::tuning::table;

table!(BOSS: BossTuning = boss {
    pair_health_percent: u32,
    radius_pixels: Pixels,
    swing_degrees_per_second: DegreesPerSecond,
    roar_ticks: Ticks,
    dazed_ticks: Ticks,
    dying_ticks: Ticks,
    tap_cut_ticks: Ticks,
    ambush_ticks: Ticks,
    ambush_reach_pixels: Pixels,
    most_brood: [u8; 2],
    attacks: MovesTuning,
    haustorium: HaustoriumTuning,
    nepenthes: NepenthesTuning,
    corolla: CorollaTuning,
});

tables!(BossStats {
    health_points: u32,
    sight_tiles: Tiles,
    sight_degrees: Degrees,
    hearing_percent: i32,
    blinded_ticks: Ticks,
    ambushes_per_phase: u8,
    ambush_percent: u32,
    recover_ticks: ByPhase<Ticks>,
    hatch_every_ticks: ByPhase<Ticks>,
    moves: ByPhase<Vec<Move>>,
});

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

    pub(super) fn full_health(self, party: Party, difficulty: Difficulty) -> u32 {
        let percent = if party == Party::Pair { BOSS.pair_health_percent } else { 100 };
        (self.stats().health_points * percent / 100 * pressure(difficulty).boss_health_percent / 100).max(1)
    }

    pub(crate) fn stats(self) -> &'static BossStats {
        [&BOSS.haustorium.stats, &BOSS.nepenthes.stats, &BOSS.corolla.stats][self as usize]
    }
}
