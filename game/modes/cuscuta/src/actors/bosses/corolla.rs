//! The Corolla: the vine's blind flower.
//!
//! It strikes at the last thing that it heard and not at the players, so a decoy or a broken lamp takes its blows.
//! In silence it closes again, and whoever creeps up can pluck a petal.

use tandem_core::{Ticks, tables};

use super::{BOSS, Boss, kinds::BossStats};

tables!(CorollaTuning { stats: BossStats, memory_ticks: Ticks });

impl Boss {
    pub(crate) fn has_lost_its_prey(&self, now: Ticks) -> bool {
        self.heard.is_none_or(|(_, at)| now.since(at) >= BOSS.corolla.memory_ticks)
    }

    /// One tick of going under the ground, to come up at its goal as its wind-up ends.
    pub(crate) fn burrow(&mut self) {
        let left = self.state_length().unwrap_or_default().since(self.age);
        self.position += (self.goal - self.position) / left.0.max(1) as i32;
    }
}
