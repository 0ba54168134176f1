//! The Hulk: it plods on through any blow, and its slam brings the rest of the room to look.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tables;
use tandem_core::tuning::{Pixels, Tiles};

use super::{Enemy, EnemyDef, EnemyStats, Strike};
use crate::{cues::CueKind, layout::Terrain};

tables!(Hulk { stats: EnemyStats, slam_pixels: Pixels, slam_ahead_pixels: Pixels, slam_noise_tiles: Tiles });

impl EnemyDef for Hulk {
    fn advice(&self) -> &'static str {
        "No blow stops a Hulk's slam, but it is slow and nearly blind. One knife from behind will do."
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let ahead =
            terrain.reach(enemy.position, enemy.facing, self.slam_ahead_pixels.distance()) - Distance::PIXEL;
        let radius = self.slam_pixels.distance();
        (enemy.position + Vector::polar(enemy.facing, ahead), ThreatShape::Disc { radius })
    }

    fn strike(&self) -> Strike {
        Strike::Loud(CueKind::Slam, self.slam_noise_tiles)
    }
}
