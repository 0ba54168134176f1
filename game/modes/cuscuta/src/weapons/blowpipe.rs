//! The blowpipe: a silent dart that harms nothing, and puts its mark to sleep with no memory of you.

use serde::{Deserialize, Serialize};

use super::{Arm, Stats};
use crate::{Cuscuta, blows::Blow, cues::CueKind, loot::Supply, missiles::Round, tuning::PixelsPerSecond};
use tandem_core::Ticks;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Blowpipe {
    stats: Stats,
    dart_pixels_per_second: PixelsPerSecond,
    sleep_ticks: Ticks,
}

impl Arm for Blowpipe {
    fn look(&self) -> &'static str {
        "cuscuta/blowpipe"
    }

    fn words(&self) -> (&'static str, &'static str) {
        ("Blowpipe", "A silent dart. Its mark sleeps, and forgets you.")
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn ammunition(&self) -> Option<Supply> {
        Some(Supply::Darts)
    }

    fn release(&self, game: &mut Cuscuta, blow: Blow, _chain: u8) {
        let reach = self.stats.reach_pixels.distance();
        game.cue(CueKind::DartShot, game.players[blow.by].spot());
        game.shoot(Round::Dart, Blow { daze: self.sleep_ticks, ..blow }, self.dart_pixels_per_second, reach);
    }
}
