//! The bloat's gift: smaller aliens spill out where it dies.

use super::Alien;
use crate::{
    Altair,
    events::{CueKind, Source},
};

impl Altair {
    /// The young are as much tougher than their kind as the parent was, and carry no bounty of their own.
    pub(super) fn split(&mut self, parent: &Alien) {
        let Some(split) = &parent.kind.tuning().split else { return };
        let young = split.into.tuning();
        let health =
            u64::from(parent.full_health) * u64::from(young.health) / u64::from(parent.kind.tuning().health);
        for place_in_line in 0..split.count {
            self.aliens.push(Alien {
                id: self.next_alien.take(),
                kind: split.into,
                health: health as u32,
                full_health: health as u32,
                bounty: 0,
                still_ticks: place_in_line * split.gap_ticks,
                chilled_ticks: 0,
                leaps_left: young.leaps,
                ..*parent
            });
        }
        self.cue(CueKind::AlienSplit, Source::Alien(parent.id), parent.position());
    }
}
