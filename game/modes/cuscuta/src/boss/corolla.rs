//! The Corolla: the vine's blind flower.
//!
//! It strikes at the last thing that it heard and not at the players, so a decoy or a broken lamp takes its blows.
//! In silence it closes again, and whoever creeps up can pluck a petal.

use serde::{Deserialize, Serialize};

use super::{Boss, Mood, Stats};
use crate::{Cuscuta, cues::CueKind, news::Notice, tuning};
use tandem_core::Ticks;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) stats: Stats,
    memory_ticks: Ticks,
}

impl Boss {
    pub(super) fn has_lost_its_prey(&self, now: Ticks) -> bool {
        self.heard.is_none_or(|(_, at)| now.since(at) >= tuning().boss.corolla.memory_ticks)
    }

    /// One tick of going under the ground, to come up at its goal as its wind-up ends.
    pub(super) fn burrow(&mut self) {
        let left = self.mood_length().unwrap_or_default().since(self.age);
        self.position += (self.goal - self.position) / left.0.max(1) as i32;
    }
}

impl Cuscuta {
    pub(super) fn listen_for_prey(&mut self, boss: &mut Boss) {
        if !self.is_shut_in() {
            boss.heard = None;
        } else if !boss.has_lost_its_prey(self.tick) {
            self.rouse(boss);
        }
    }

    pub(super) fn close_up(&mut self, boss: &mut Boss) {
        boss.begin(Mood::Dormant);
        self.cue(CueKind::LostInterest, boss.spot());
        self.announce(Notice::BossClosed);
    }
}
