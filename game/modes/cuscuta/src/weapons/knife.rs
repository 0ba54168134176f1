//! The knife: quick silent stabs, and from behind a takedown.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{Cuscuta, blows::Blow, cues::CueKind, tuning::Degrees};
use tandem_core::PlayerId;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Knife {
    stats: Stats,
    spread_degrees: Degrees,
}

impl Arm for Knife {
    fn look(&self) -> &'static str {
        "cuscuta/knife"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Knife", "Quick and silent. From behind it is a takedown.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn ready(&self, game: &mut Cuscuta, seat: PlayerId) {
        if let Some(victim) = game.takedown_victim(seat) {
            game.start_takedown(seat, victim);
        }
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        game.cue_reaching(CueKind::Stab, game.players[blow.by].spot(), self.stats.reach_pixels.distance());
        game.cut(&game.arc_of(blow.by, &self.stats, self.spread_degrees.angle()), blow);
    }
}
