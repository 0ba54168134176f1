//! The bow: drawn while the button is held, silent, and its arrows are picked up again.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{Cuscuta, blows::Blow, cues::CueKind, loot::Supply, missiles::Round, tuning::PixelsPerSecond};
use tandem_core::PlayerId;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Bow {
    stats: Stats,
    arrow_pixels_per_second: PixelsPerSecond,
}

impl Arm for Bow {
    fn look(&self) -> &'static str {
        "cuscuta/bow"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Bow", "Silent. Hold to draw. Arrows are picked up again.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Arrows)
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn ready(&self, game: &mut Cuscuta, seat: PlayerId) {
        game.cue(CueKind::BowDraw, game.players[seat].spot());
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        let (from, reach) = (game.players[blow.by].spot(), self.stats.reach_pixels.distance());
        game.cue(CueKind::BowShot, from);
        game.shoot(Round::Arrow, blow, self.arrow_pixels_per_second, reach);
    }
}
