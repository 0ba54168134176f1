//! The blowpipe: a silent dart that harms nothing, and puts its mark to sleep with no memory of you.

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, tuning::PixelsPerSecond};

use super::def::{Attack, Round, Shot, WeaponDef, WeaponStats};
use crate::{cues::CueKind, items::belt::Supply};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Blowpipe {
    pub(super) stats: WeaponStats,
    dart_pixels_per_second: PixelsPerSecond,
    sleep_ticks: Ticks,
}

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
