//! The scattergun: a fan of pellets that is ruin up close, and a kick that throws you clear.

use tandem_core::tables;
use tandem_core::tuning::{Degrees, Pixels, PixelsPerSecond};

use super::{Attack, Round, Shot, WeaponDef, WeaponStats};
use crate::{cues::CueKind, items::Supply};

tables!(Scattergun {
    stats: WeaponStats,
    pellets: u16,
    fan_degrees: Degrees,
    pellet_pixels_per_second: PixelsPerSecond,
    recoil_pixels: Pixels,
});

impl WeaponDef for Scattergun {
    fn text(&self) -> (&'static str, &'static str) {
        ("Scattergun", "Five pellets for one bullet: ruin up close, and a hard kick.")
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Bullets)
    }

    fn attack(&self, _chain: u8) -> Attack {
        let pellet = Shot::single(CueKind::Scatter, Round::Pellet, self.pellet_pixels_per_second);
        let (count, fan) = (self.pellets, self.fan_degrees.angle());
        Attack::Shot(Shot { count, fan, recoil: Some(self.recoil_pixels), ..pellet })
    }
}
