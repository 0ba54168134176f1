//! The scattergun: a fan of pellets that is ruin up close, and a kick that throws you clear.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{
    Cuscuta,
    blows::Blow,
    cues::CueKind,
    loot::Supply,
    missiles::Round,
    tuning::{Degrees, Pixels, PixelsPerSecond},
};
use tandem_core::geometry::Angle;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scattergun {
    stats: Stats,
    pellets: u16,
    fan_degrees: Degrees,
    pellet_pixels_per_second: PixelsPerSecond,
    recoil_pixels: Pixels,
}

impl Arm for Scattergun {
    fn look(&self) -> &'static str {
        "cuscuta/scattergun"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Scattergun", "Five pellets for one bullet: ruin up close, and a hard kick.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Bullets)
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        let (from, reach) = (game.players[blow.by].spot(), self.stats.reach_pixels.distance());
        game.cue(CueKind::Scatter, from);
        for direction in from.facing.fan(self.fan_degrees.angle(), self.pellets) {
            game.shoot(Round::Pellet, Blow { direction, ..blow }, self.pellet_pixels_per_second, reach);
        }
        game.players[blow.by].recoil.knock(from.facing + Angle::degrees(180), self.recoil_pixels.distance());
    }
}
