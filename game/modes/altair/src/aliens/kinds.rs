//! The one list of aliens, and of the specials that a kind's `[aliens.NAME]` table can give it.

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, tables, tuning::positive};

use super::{Alien, Aliens, shield::Shield, shriek::Shriek, split::Split};
use crate::cues::Cues;
use crate::hull::WeakSpot;
use crate::towers::{TowerKind, Towers};
use crate::tuning::kinds;

// The order is that of saved maps, so a new kind goes at the end.
kinds!(AlienKind { Crawler, Skitter, Ram, Bloat, Mite, Warden, Leaper, Matriarch }, AlienTuning = aliens);

tables! {
    AlienTuning {
        label: String,
        look: String,
        hint: String,
        target: WeakSpot,
        weakness: Option<TowerKind>,
        #[serde(deserialize_with = "positive")]
        health: u32,
        #[serde(deserialize_with = "positive")]
        speed_centitiles_per_second: i16,
        bite_life: u32,
        gap_ms: u32,
        #[serde(default)]
        boss: bool,
        #[serde(default)]
        leaps: u8,
        split: Option<Split>,
        shield: Option<Shield>,
        shriek: Option<Shriek>,
    }
}

impl AlienTuning {
    /// Leaps and shields are not among them, being part of walking and of taking a hit.
    #[inline]
    pub(crate) fn for_each_special(&self, mut act: impl FnMut(&dyn Special)) {
        self.split.iter().for_each(|it| act(it));
        self.shriek.iter().for_each(|it| act(it));
    }
}

/// Something that an alien does of its own accord. The type that implements it is its tuning.
pub(crate) trait Special {
    /// After each tick's walking.
    fn on_tick(&self, _alien: &mut Alien, _towers: &mut Towers, _cues: &mut Cues, _now: Ticks) {}
    /// Once it has been taken out of the living.
    fn on_death(&self, _alien: &Alien, _aliens: &mut Aliens, _cues: &mut Cues) {}
}
