//! The pike: a long thrust through a whole line, whose tip rewards keeping your distance.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{Cuscuta, blows::Blow, cues::CueKind, tuning::Pixels};
use tandem_core::{
    geometry::Angle,
    scene::{Threat, ThreatShape},
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pike {
    stats: Stats,
    width_pixels: Pixels,
    tip_from_pixels: Pixels,
    tip_times: u16,
}

impl Arm for Pike {
    fn look(&self) -> &'static str {
        "cuscuta/pike"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Pike", "A long thrust through a whole line. The tip does double.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        let (from, length) = (game.players[blow.by].spot(), self.stats.reach_pixels.distance());
        let shape = ThreatShape::Lane { length, width: self.width_pixels.distance() };
        game.cue_reaching(CueKind::Thrust, from, length);
        game.cut_with(
            &Threat { shape, ..game.arc_of(blow.by, &self.stats, Angle::default()) },
            blow,
            |position| {
                let is_on_shaft = from.position.is_within(self.tip_from_pixels.distance(), position);
                blow.points * if is_on_shaft { 1 } else { self.tip_times }
            },
        );
    }
}
