//! The bow: drawn while the button is held, silent, and its arrows are picked up again.

use tandem_core::{tables, tuning::PixelsPerSecond};

use super::{Attack, Opening, Round, Shot, WeaponDef, WeaponStats};
use crate::{cues::CueKind, items::Supply};

tables!(Bow { stats: WeaponStats, arrow_pixels_per_second: PixelsPerSecond });

impl WeaponDef for Bow {
    fn text(&self) -> (&'static str, &'static str) {
        ("Bow", "Silent. Hold to draw. Arrows are picked up again.")
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Arrows)
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn opening(&self) -> Option<Opening> {
        Some(Opening::Cue(CueKind::BowDraw))
    }

    fn attack(&self, _chain: u8) -> Attack {
        Attack::Shot(Shot::single(CueKind::BowShot, Round::Arrow, self.arrow_pixels_per_second))
    }
}
