//! The gun: instant, heavy, and heard by the whole room.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{
    Cuscuta,
    blows::Blow,
    cues::CueKind,
    loot::Supply,
    missiles::Round,
    tuning::{Pixels, PixelsPerSecond},
};
use tandem_core::geometry::Angle;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Gun {
    stats: Stats,
    bullet_pixels_per_second: PixelsPerSecond,
    recoil_pixels: Pixels,
}

impl Arm for Gun {
    fn look(&self) -> &'static str {
        "cuscuta/gun"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Gun", "Instant and heavy, and the whole room hears it.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Bullets)
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        let (from, reach) = (game.players[blow.by].spot(), self.stats.reach_pixels.distance());
        game.cue(CueKind::Gunshot, from);
        game.shoot(Round::Bullet, blow, self.bullet_pixels_per_second, reach);
        game.players[blow.by].recoil.knock(from.facing + Angle::degrees(180), self.recoil_pixels.distance());
    }
}
