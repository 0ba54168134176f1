//! The Wisp: a lantern on a long beat. Its light strips your shadow, and it follows to keep you lit.

use serde::{Deserialize, Serialize};

use super::{Character, Enemy, Footwork, Stats};
use crate::{
    Cuscuta,
    blows::Culprit,
    cues::CueKind,
    missiles::Payload,
    terrain::Terrain,
    tuning::{PixelsPerSecond, Tiles},
};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Wisp {
    stats: Stats,
    lantern_tiles: Tiles,
    call_every_ticks: Ticks,
    seed_pixels_per_second: PixelsPerSecond,
}

impl Character for Wisp {
    fn advice(&self) -> &'static str {
        "A Wisp lights you up for everything else. Let it pass, or put it out from the dark."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let length =
            terrain.reach(enemy.position, enemy.facing, self.stats.attack.range_pixels.distance() * 2);
        (enemy.position, ThreatShape::Lane { length, width: Terrain::CLEARANCE * 2 })
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        if enemy.age == Ticks::ZERO {
            let seed =
                Payload::Seed { half_hearts: self.stats.attack.half_hearts, by: Culprit::Enemy(enemy.kind) };
            game.cue(CueKind::Spit, enemy.spot());
            game.launch(
                seed,
                enemy.spot(),
                self.seed_pixels_per_second,
                self.stats.attack.range_pixels.distance() * 2,
            );
        }
    }

    fn footwork(&self, gap: Distance) -> Footwork {
        if gap > self.lantern_tiles.distance() * 3 / 4 { Footwork::Close } else { Footwork::Circle }
    }

    fn calls_every(&self) -> Option<Ticks> {
        Some(self.call_every_ticks)
    }

    fn lantern(&self) -> Option<Tiles> {
        Some(self.lantern_tiles)
    }
}
