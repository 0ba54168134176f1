//! The Stalk: a weak sentry that sways its long gaze from side to side, and spits fans of seeds.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tables;
use tandem_core::tuning::{Degrees, DegreesPerSecond, PixelsPerSecond};

use super::{Enemy, EnemyDef, EnemyStats, Footwork, Gap, Strike};
use crate::layout::Terrain;

tables!(Stalk {
    stats: EnemyStats,
    seeds: u16,
    fan_degrees: Degrees,
    seed_pixels_per_second: PixelsPerSecond,
    sway_degrees_per_second: DegreesPerSecond,
});

impl Stalk {
    /// A seed flies on past its mark, so that backing straight away is no answer to it.
    fn seed_range(&self) -> Distance {
        self.stats.attack.range_pixels.distance() * 3 / 2
    }
}

impl EnemyDef for Stalk {
    fn advice(&self) -> &'static str {
        "A Stalk's seeds fly straight: roll through them, or cut them from the air with the sword."
    }

    /// One way for a quarter of its rest, back for a half, and to the middle again.
    fn keep_watch(&self, enemy: &mut Enemy) {
        let sway = self.sway_degrees_per_second.per_tick();
        let quarter = enemy.age.0 * 4 / self.stats.rest_ticks.0.max(1) % 4;
        enemy.facing = if matches!(quarter, 1 | 2) { enemy.facing - sway } else { enemy.facing + sway };
    }

    fn footwork(&self, gap: Gap, range: Distance) -> Footwork {
        if gap > range * 3 / 4 { Footwork::Close } else { Footwork::Hold }
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let radius = terrain.reach(enemy.position, enemy.facing, self.seed_range());
        (enemy.position, ThreatShape::Arc { radius, spread: self.fan_degrees.angle() })
    }

    fn strike(&self) -> Strike {
        let (fan, speed) = (self.fan_degrees.angle(), self.seed_pixels_per_second);
        Strike::Seeds { count: self.seeds, fan, speed, range: self.seed_range() }
    }
}
