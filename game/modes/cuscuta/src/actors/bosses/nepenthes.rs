//! The Nepenthes: a pitcher of acid on legs.
//!
//! Dormant, it prowls round its arena with its back open to a blade. Awake, it follows the nearest player and
//! charges, and a wall that it meets stuns it.

use tandem_core::geometry::{Angle, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tuning::{Pixels, PixelsPerSecond};
use tandem_core::{Ticks, tables};

use super::{BOSS, Boss, ByPhase, kinds::BossStats};
use crate::layout::Terrain;

/// How far round its circle it looks ahead.
const STRIDE: Angle = Angle::degrees(30);

tables!(NepenthesTuning {
    stats: BossStats,
    prowl_pixels: Pixels,
    prowl_pixels_per_second: PixelsPerSecond,
    walk_pixels_per_second: ByPhase<PixelsPerSecond>,
    charge_pixels_per_second: PixelsPerSecond,
    spills_from_phase: u8,
    spill_every_ticks: Ticks,
    stunned_ticks: Ticks,
    stunned_times: u32,
});

impl Boss {
    /// It stops to look at what it hears, and otherwise walks its round.
    pub(crate) fn prowl(&mut self, terrain: &Terrain) {
        let tuning = &BOSS.nepenthes;
        if !self.turn_to_sore_spot() {
            let goal = self.home
                + Vector::polar(self.home.angle_to(self.position) + STRIDE, tuning.prowl_pixels.distance());
            let heading = self.walk(goal, tuning.prowl_pixels_per_second, terrain);
            self.facing = self.facing.turned_towards(heading, BOSS.swing_degrees_per_second.per_tick());
        }
    }

    pub(crate) fn close_on(&mut self, prey: Vector, terrain: &Terrain) {
        if !self.position.is_within(BOSS.radius_pixels.distance() * 2, prey) {
            self.walk(prey, *self.for_phase(&BOSS.nepenthes.walk_pixels_per_second), terrain);
        }
    }

    /// Takes a step towards `goal`, and says which way that was.
    fn walk(&mut self, goal: Vector, speed: PixelsPerSecond, terrain: &Terrain) -> Angle {
        let heading = self.position.angle_to(terrain.waypoint(self.position, goal).unwrap_or(goal));
        let step = Vector::polar(heading, speed.per_tick());
        self.position = terrain.slide(self.position, step);
        heading
    }

    /// The ground that its charge would sweep in so many ticks.
    pub(crate) fn charge_lane(&self, ticks: Ticks, terrain: &Terrain) -> ThreatShape {
        let (speed, radius) =
            (BOSS.nepenthes.charge_pixels_per_second.per_tick(), BOSS.radius_pixels.distance());
        let length = terrain.reach(self.position, self.facing, speed * ticks.0 as i32 + radius);
        ThreatShape::Lane { length, width: radius * 2 }
    }
}
