//! The Hulk: it plods on through any blow, and its slam brings the rest of the room to look.

use serde::{Deserialize, Serialize};

use super::{Billing, Character, Enemy, Footwork, Stats};
use crate::{
    Ticks,
    cuscuta::{
        Cuscuta,
        blows::Culprit,
        cues::{CueKind, Spot},
        terrain::Terrain,
        tuning::{Pixels, Tiles},
    },
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Hulk {
    stats: Stats,
    slam_pixels: Pixels,
    slam_ahead_pixels: Pixels,
    slam_noise_tiles: Tiles,
}

impl Character for Hulk {
    fn billing(&self) -> Billing {
        Billing {
            name: "Hulk",
            look: "cuscuta/hulk",
            advice: "No blow stops a Hulk's slam, but it is slow and nearly blind. One knife from behind will do.",
        }
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn footwork(&self, gap: Distance) -> Footwork {
        if gap > self.stats.attack.range_pixels.distance() * 2 / 3 { Footwork::Close } else { Footwork::Hold }
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let ahead =
            terrain.reach(enemy.position, enemy.facing, self.slam_ahead_pixels.distance()) - Distance::PIXEL;
        (
            enemy.position + Vector::polar(enemy.facing, ahead),
            ThreatShape::Disc { radius: self.slam_pixels.distance() },
        )
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        if enemy.age == Ticks::ZERO {
            let slam = enemy.threat(&game.terrain);
            let spot = Spot { position: slam.position, ..enemy.spot() };
            game.cue_reaching(CueKind::Slam, spot, self.slam_pixels.distance());
            game.land(&slam, self.stats.attack.half_hearts, Culprit::Enemy(enemy.kind));
            game.make_noise(spot, self.slam_noise_tiles.distance());
        }
    }
}
