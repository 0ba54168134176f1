//! The pike: a long thrust through a whole line, whose tip rewards keeping your distance.

use tandem_core::{scene::ThreatShape, tables, tuning::Pixels};

use super::{Attack, Swing, WeaponDef, WeaponStats};
use crate::cues::CueKind;

tables!(Pike { stats: WeaponStats, width_pixels: Pixels, tip_from_pixels: Pixels, tip_times: u16 });

impl WeaponDef for Pike {
    fn text(&self) -> (&'static str, &'static str) {
        ("Pike", "A long thrust through a whole line. The tip does double.")
    }

    fn attack(&self, _chain: u8) -> Attack {
        let (length, width) = (self.stats.reach_pixels.distance(), self.width_pixels.distance());
        let thrust = Swing::plain(CueKind::Thrust, ThreatShape::Lane { length, width });
        Attack::Swing(Swing { tip: Some((self.tip_from_pixels, self.tip_times)), ..thrust })
    }
}
