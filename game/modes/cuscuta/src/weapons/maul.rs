//! The maul: raised while the button is held. It ignores shields, dazes anything and smashes crates.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{
    Cuscuta,
    blows::Blow,
    cues::{CueKind, Spot},
    terrain::Cell,
    tuning::Degrees,
};
use tandem_core::{Ticks, geometry::Vector};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Maul {
    stats: Stats,
    spread_degrees: Degrees,
    daze_ticks: Ticks,
}

impl Arm for Maul {
    fn look(&self) -> &'static str {
        "cuscuta/maul"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Maul", "Hold to raise. Ignores shields, dazes anything, smashes crates.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        let (from, half) = (game.players[blow.by].spot(), self.stats.reach_pixels.distance() / 2);
        let head = from.position + Vector::polar(from.facing, half);
        game.cue_reaching(CueKind::Smash, Spot { position: head, ..from }, half);
        let blow = Blow { daze: self.daze_ticks, pierces: true, ..blow };
        game.cut(&game.arc_of(blow.by, &self.stats, self.spread_degrees.angle()), blow);
        game.raze(Cell::Crate, head, half);
    }
}
