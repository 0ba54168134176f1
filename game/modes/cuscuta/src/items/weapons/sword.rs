//! The sword: a wide, loud arc that cuts seeds out of the air, with a finisher at the end of a chain.

use std::num::NonZeroU8;

use tandem_core::tables;
use tandem_core::tuning::{Degrees, Pixels};

use super::{Attack, Finisher, Opening, Swing, WeaponDef, WeaponStats};
use crate::cues::CueKind;

tables!(Sword {
    stats: WeaponStats,
    spread_degrees: Degrees,
    lunge_pixels: Pixels,
    chain_swings: NonZeroU8,
    finisher_extra_points: u16,
    finisher_knock_percent: i32,
});

impl WeaponDef for Sword {
    fn text(&self) -> (&'static str, &'static str) {
        ("Sword", "A wide, loud arc that cuts seeds down. Every third swing is heavy.")
    }

    fn opening(&self) -> Option<Opening> {
        Some(Opening::Lunge { length: self.lunge_pixels, spread: self.spread_degrees })
    }

    fn attack(&self, chain: u8) -> Attack {
        let swing = Swing::plain(CueKind::Swing, self.stats.arc(self.spread_degrees));
        let (extra_points, knock_percent) = (self.finisher_extra_points, self.finisher_knock_percent);
        let is_last = chain % self.chain_swings == self.chain_swings.get() - 1;
        let finisher = is_last.then_some(Finisher { extra_points, knock_percent });
        Attack::Swing(Swing { finisher, parries: true, ..swing })
    }
}
