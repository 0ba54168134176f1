//! The Haustorium: a rooted heart with one eye, fed by four taps.
//!
//! Until it sees someone its eye sweeps the arena, and every tap cut meanwhile costs it dearly, though it turns to
//! look.

use serde::{Deserialize, Serialize};

use super::{Boss, ByPhase, Mood, Stats};
use crate::{
    Cuscuta, Event,
    cues::{CueKind, Part, Spot},
    news::Notice,
    tuning,
    tuning::{DegreesPerSecond, Pixels},
};
use tandem_core::{PlayerId, Random, Ticks, geometry::Vector};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) stats: Stats,
    sweep_degrees_per_second: ByPhase<DegreesPerSecond>,
    tap_reach_pixels: Pixels,
    unseen_cut_percent: u32,
    seen_cut_percent: u32,
    taps_regrown: u8,
    drink_every_ticks: Ticks,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tap {
    pub(crate) position: Vector,
    pub(crate) is_cut: bool,
}

impl Boss {
    /// The uncut tap within reach of `position`.
    pub(crate) fn tap_near(&self, position: Vector) -> Option<Vector> {
        let reach = tuning().boss.haustorium.tap_reach_pixels.distance();
        self.uncut_taps().find(|tap| tap.is_within(reach, position)).filter(|_| self.health > 0)
    }

    pub(crate) fn uncut_taps(&self) -> impl Iterator<Item = Vector> {
        self.taps.iter().filter(|tap| !tap.is_cut).map(|tap| tap.position)
    }

    pub(super) fn sweep(&mut self) {
        if !self.turn_to_sore_spot() {
            self.facing =
                self.facing + self.for_phase(&tuning().boss.haustorium.sweep_degrees_per_second).per_tick();
        }
    }

    /// While it is awake it drinks through its taps, though never back into an earlier phase.
    pub(super) fn drink(&mut self, now: Ticks) {
        if now.0.is_multiple_of(tuning().boss.haustorium.drink_every_ticks.0) {
            self.health = (self.health + self.uncut_taps().count() as u32).min(self.health_at(self.phase));
        }
    }

    pub(super) fn regrow_taps(&mut self, random: &mut Random) {
        let mut cut: Vec<&mut Tap> = self.taps.iter_mut().filter(|tap| tap.is_cut).collect();
        random.shuffle(&mut cut);
        cut.into_iter().take(tuning().boss.haustorium.taps_regrown.into()).for_each(|tap| tap.is_cut = false);
    }
}

impl Cuscuta {
    pub(crate) fn cut_tap(&mut self, seat: PlayerId, position: Vector) {
        self.with_boss(|game, boss| {
            let Some(index) = boss.taps.iter().position(|tap| tap.position == position) else { return };
            let (tuning, unseen) = (&tuning().boss.haustorium, !boss.is_awake());
            boss.taps[index].is_cut = true;
            boss.sore_spot = Some(position);
            game.cue(CueKind::TapCut, Spot::at(Part::Tap.of(boss.room, index), position));
            game.events.push(Event::TapCut { player: seat, unseen });
            if unseen {
                game.announce(Notice::TapCutUnseen);
            }
            let percent = if unseen { tuning.unseen_cut_percent } else { tuning.seen_cut_percent };
            game.drain(boss, boss.full_health * percent / 100);
            if boss.mood == Mood::Dormant && boss.uncut_taps().next().is_none() {
                game.rouse(boss);
            }
        });
    }
}
