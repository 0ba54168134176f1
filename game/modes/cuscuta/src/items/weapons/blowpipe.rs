//! The blowpipe: a silent dart that harms nothing, and puts its mark to sleep with no memory of you.

use tandem_core::{Ticks, tables, tuning::PixelsPerSecond};

use super::{Attack, Round, Shot, WeaponDef, WeaponStats};
use crate::{cues::CueKind, items::Supply};

tables!(Blowpipe { stats: WeaponStats, dart_pixels_per_second: PixelsPerSecond, sleep_ticks: Ticks });

impl WeaponDef for Blowpipe {
    fn text(&self) -> (&'static str, &'static str) {
        ("Blowpipe", "A silent dart. Its mark sleeps, and forgets you.")
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Darts)
    }

    fn attack(&self, _chain: u8) -> Attack {
        let dart = Shot::single(CueKind::DartShot, Round::Dart, self.dart_pixels_per_second);
        Attack::Shot(Shot { daze: self.sleep_ticks, ..dart })
    }
}
