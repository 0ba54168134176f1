//! The Hulk: it plods on through any blow, and its slam brings the rest of the room to look.

use serde::{Deserialize, Serialize};

use super::{Character, Enemy, Stats};
use crate::{
    Cuscuta,
    cues::CueKind,
    terrain::Terrain,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    Ticks,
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
    fn advice(&self) -> &'static str {
        "No blow stops a Hulk's slam, but it is slow and nearly blind. One knife from behind will do."
    }

    fn stats(&self) -> &Stats {
        &self.stats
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
            let spot = game.land_attack(enemy, CueKind::Slam);
            game.make_noise(spot, self.slam_noise_tiles.distance());
        }
    }
}
