//! The Wisp: a lantern on a long beat. Its light strips your shadow, and it follows to keep you lit.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tuning::{PixelsPerSecond, Tiles};
use tandem_core::{Ticks, tables};

use super::{Enemy, EnemyDef, EnemyStats, Footwork, Gap, Strike};
use crate::layout::Terrain;

tables!(Wisp {
    stats: EnemyStats,
    lantern_tiles: Tiles,
    call_every_ticks: Ticks,
    seed_pixels_per_second: PixelsPerSecond,
});

impl EnemyDef for Wisp {
    fn advice(&self) -> &'static str {
        "A Wisp lights you up for everything else. Let it pass, or put it out from the dark."
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let range = self.stats.attack.range_pixels.distance() * 2;
        let length = terrain.reach(enemy.position, enemy.facing, range);
        (enemy.position, ThreatShape::Lane { length, width: Terrain::CLEARANCE * 2 })
    }

    fn strike(&self) -> Strike {
        let (speed, range) = (self.seed_pixels_per_second, self.stats.attack.range_pixels.distance() * 2);
        Strike::Seeds { count: 1, fan: Angle::default(), speed, range }
    }

    fn footwork(&self, gap: Gap, _range: Distance) -> Footwork {
        if gap > self.lantern_tiles.distance() * 3 / 4 { Footwork::Close } else { Footwork::Circle }
    }

    fn calls_every(&self) -> Option<Ticks> {
        Some(self.call_every_ticks)
    }

    fn lantern(&self) -> Option<Tiles> {
        Some(self.lantern_tiles)
    }
}
