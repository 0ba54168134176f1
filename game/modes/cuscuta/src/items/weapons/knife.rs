//! The knife: quick silent stabs, and from behind a takedown.

use tandem_core::{tables, tuning::Degrees};

use super::{Attack, Opening, Swing, WeaponDef, WeaponStats};
use crate::cues::CueKind;

tables!(Knife { stats: WeaponStats, spread_degrees: Degrees });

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
