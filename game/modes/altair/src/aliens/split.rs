//! The bloat's split: smaller aliens spill out where it dies.

use tandem_core::tables;

use super::{Alien, AlienKind, Aliens, kinds::Special};
use crate::cues::{CueKind, Cues};

tables! {
    Split { into: AlienKind, count: u16, gap_ticks: u16 }
}

impl AlienKind {
    /// Whether its young, or theirs, come round to a kind that there has been already.
    pub(crate) fn splits_for_ever(self) -> bool {
        let young = |parent: &Self| Some(parent.tuning().split.as_ref()?.into);
        std::iter::successors(Some(self), young).nth(Self::COUNT).is_some()
    }
}

impl Special for Split {
    /// The young are as much tougher than their kind as the parent was, and carry no bounty of their own.
    fn on_death(&self, parent: &Alien, aliens: &mut Aliens, cues: &mut Cues) {
        let young = self.into.tuning();
        let health =
            u64::from(parent.full_health) * u64::from(young.health) / u64::from(parent.kind.tuning().health);
        for place_in_line in 0..self.count {
            aliens.spawn(Alien {
                kind: self.into,
                health: health as u32,
                full_health: health as u32,
                bounty: 0,
                still_ticks: place_in_line * self.gap_ticks,
                chilled_ticks: 0,
                leaps_left: young.leaps,
                ..*parent
            });
        }
        parent.cue(CueKind::AlienSplit, cues);
    }
}
