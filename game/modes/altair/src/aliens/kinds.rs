//! The one list of aliens, and of the specials that a kind's `[aliens.NAME]` table can give it.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

use super::{Alien, Aliens, shield::Shield, shriek::Shriek, split::Split};
use crate::cues::Cues;
use crate::hull::WeakSpot;
use crate::towers::{TowerKind, Towers};
use crate::tuning::{kinds, positive};

// The order is that of saved maps, so a new kind goes at the end.
kinds!(AlienKind { Crawler, Skitter, Ram, Bloat, Mite, Warden, Leaper, Matriarch }, AlienTuning = aliens);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct AlienTuning {
    pub(crate) label: String,
    pub(crate) look: String,
    pub(crate) hint: String,
    pub(crate) target: WeakSpot,
    pub(crate) weakness: Option<TowerKind>,
    #[serde(deserialize_with = "positive")]
    pub(crate) health: u32,
    #[serde(deserialize_with = "positive")]
    pub(crate) speed_centitiles_per_second: i16,
    pub(crate) bite_life: u32,
    pub(crate) gap_ms: u32,
    #[serde(default)]
    pub(crate) boss: bool,
    #[serde(default)]
    pub(crate) leaps: u8,
    pub(crate) split: Option<Split>,
    pub(crate) shield: Option<Shield>,
    pub(crate) shriek: Option<Shriek>,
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
