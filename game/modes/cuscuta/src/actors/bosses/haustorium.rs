//! The Haustorium: a rooted heart with one eye, fed by four taps.
//!
//! Until it sees someone its eye sweeps the arena, and every tap cut meanwhile costs it dearly, though it turns to
//! look.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::Vector;
use tandem_core::tuning::{DegreesPerSecond, Pixels};
use tandem_core::{Random, Ticks, tables};

use super::{BOSS, Boss, ByPhase, kinds::BossStats};

tables!(HaustoriumTuning {
    stats: BossStats,
    sweep_degrees_per_second: ByPhase<DegreesPerSecond>,
    tap_reach_pixels: Pixels,
    unseen_cut_percent: u32,
    seen_cut_percent: u32,
    taps_regrown: u8,
    drink_every_ticks: Ticks,
});

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tap {
    pub(crate) position: Vector,
    pub(crate) is_cut: bool,
}

impl Boss {
    /// The uncut tap within reach of `position`.
    pub(crate) fn tap_near(&self, position: Vector) -> Option<Vector> {
        let reach = BOSS.haustorium.tap_reach_pixels.distance();
        self.uncut_taps().find(|tap| tap.is_within(reach, position)).filter(|_| self.health > 0)
    }

    pub(crate) fn uncut_taps(&self) -> impl Iterator<Item = Vector> {
        self.taps.iter().filter(|tap| !tap.is_cut).map(|tap| tap.position)
    }

    pub(crate) fn sweep(&mut self) {
        if !self.turn_to_sore_spot() {
            self.facing = self.facing + self.for_phase(&BOSS.haustorium.sweep_degrees_per_second).per_tick();
        }
    }

    /// While it is awake it drinks through its taps, though never back into an earlier phase.
    pub(crate) fn drink(&mut self, now: Ticks) {
        if now.0.is_multiple_of(BOSS.haustorium.drink_every_ticks.0) {
            self.health = (self.health + self.uncut_taps().count() as u32).min(self.health_at(self.phase));
        }
    }

    pub(crate) fn regrow_taps(&mut self, random: &mut Random) {
        let mut cut: Vec<&mut Tap> = self.taps.iter_mut().filter(|tap| tap.is_cut).collect();
        random.shuffle(&mut cut);
        cut.into_iter().take(BOSS.haustorium.taps_regrown.into()).for_each(|tap| tap.is_cut = false);
    }
}
