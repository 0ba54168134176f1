//! The gun: instant, heavy, and heard by the whole room.

use tandem_core::tables;
use tandem_core::tuning::{Pixels, PixelsPerSecond};

use super::{Attack, Round, Shot, WeaponDef, WeaponStats};
use crate::{cues::CueKind, items::Supply};

tables!(Gun { stats: WeaponStats, bullet_pixels_per_second: PixelsPerSecond, recoil_pixels: Pixels });

impl WeaponDef for Gun {
    fn text(&self) -> (&'static str, &'static str) {
        ("Gun", "Instant and heavy, and the whole room hears it.")
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Bullets)
    }

    fn attack(&self, _chain: u8) -> Attack {
        let bullet = Shot::single(CueKind::Gunshot, Round::Bullet, self.bullet_pixels_per_second);
        Attack::Shot(Shot { recoil: Some(self.recoil_pixels), ..bullet })
    }
}
