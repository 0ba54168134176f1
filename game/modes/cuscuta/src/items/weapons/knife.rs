//! The knife: quick silent stabs, and from behind a takedown.

use serde::{Deserialize, Serialize};
use tandem_core::tuning::Degrees;

use super::def::{Attack, Opening, Swing, WeaponDef, WeaponStats};
use crate::cues::CueKind;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Knife {
    pub(super) stats: WeaponStats,
    spread_degrees: Degrees,
}

impl WeaponDef for Knife {
    fn text(&self) -> (&'static str, &'static str) {
        ("Knife", "Quick and silent. From behind it is a takedown.")
    }

    fn opening(&self) -> Option<Opening> {
        Some(Opening::Takedown)
    }

    fn attack(&self, _chain: u8) -> Attack {
        Attack::Swing(Swing::plain(CueKind::Stab, self.stats.arc(self.spread_degrees)))
    }
}
