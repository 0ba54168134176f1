//! The maul: raised while the button is held. It ignores shields, dazes anything and smashes crates.

use tandem_core::{Ticks, tables, tuning::Degrees};

use super::{Attack, Swing, WeaponDef, WeaponStats};
use crate::cues::CueKind;

tables!(Maul { stats: WeaponStats, spread_degrees: Degrees, daze_ticks: Ticks });

impl WeaponDef for Maul {
    fn text(&self) -> (&'static str, &'static str) {
        ("Maul", "Hold to raise. Ignores shields, dazes anything, smashes crates.")
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn attack(&self, _chain: u8) -> Attack {
        let swing = Swing::plain(CueKind::Smash, self.stats.arc(self.spread_degrees));
        Attack::Swing(Swing { daze: self.daze_ticks, smashes: true, ..swing })
    }
}
