//! The Nepenthes: a pitcher of acid on legs.
//!
//! Dormant, it prowls round its arena with its back open to a blade. Awake, it follows the nearest player and
//! charges, and a wall that it meets stuns it.

use serde::{Deserialize, Serialize};

use super::{Boss, ByPhase, Mood, Move, Stats};
use crate::{
    Cuscuta,
    blows::Culprit,
    cues::CueKind,
    patches::PatchKind,
    terrain::Terrain,
    tuning,
    tuning::{Pixels, PixelsPerSecond},
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Distance, Vector, slide},
    scene::{Percent, Threat, ThreatShape},
};

/// How far round its circle it looks ahead.
const STRIDE: Angle = Angle::degrees(30);

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    pub(super) stats: Stats,
    prowl_pixels: Pixels,
    prowl_pixels_per_second: PixelsPerSecond,
    walk_pixels_per_second: ByPhase<PixelsPerSecond>,
    charge_pixels_per_second: PixelsPerSecond,
    spills_from_phase: u8,
    spill_every_ticks: Ticks,
    pub(super) stunned_ticks: Ticks,
    pub(super) stunned_times: u32,
}

impl Boss {
    /// It stops to look at what it hears, and otherwise walks its round.
    pub(super) fn prowl(&mut self, terrain: &Terrain) {
        let tuning = &tuning().boss.nepenthes;
        if !self.turn_to_sore_spot() {
            let goal = self.home
                + Vector::polar(self.home.angle_to(self.position) + STRIDE, tuning.prowl_pixels.distance());
            let heading = self.walk(goal, tuning.prowl_pixels_per_second, terrain);
            self.facing =
                self.facing.turned_towards(heading, super::tuning().boss.swing_degrees_per_second.per_tick());
        }
    }

    pub(super) fn close_on(&mut self, prey: Vector, terrain: &Terrain) {
        if !self.position.is_within(tuning().boss.radius_pixels.distance() * 2, prey) {
            self.walk(prey, *self.for_phase(&tuning().boss.nepenthes.walk_pixels_per_second), terrain);
        }
    }

    /// Takes a step towards `goal`, and says which way that was.
    fn walk(&mut self, goal: Vector, speed: PixelsPerSecond, terrain: &Terrain) -> Angle {
        let heading = self.position.angle_to(terrain.waypoint(self.position, goal).unwrap_or(goal));
        let step = Vector::polar(heading, speed.per_tick());
        self.position = slide(self.position, step, Terrain::CLEARANCE, |tile| terrain.is_solid(tile));
        heading
    }

    /// The ground that its charge would sweep in so many ticks.
    pub(super) fn charge_lane(&self, ticks: Ticks, terrain: &Terrain) -> ThreatShape {
        let (speed, radius) = (
            tuning().boss.nepenthes.charge_pixels_per_second.per_tick(),
            tuning().boss.radius_pixels.distance(),
        );
        ThreatShape::Lane {
            length: terrain.reach(self.position, self.facing, speed * ticks.0 as i32 + radius),
            width: radius * 2,
        }
    }
}

impl Cuscuta {
    /// One tick of its charge.
    pub(super) fn charge(&mut self, boss: &mut Boss) {
        let (tuning, radius) = (&tuning().boss.nepenthes, tuning().boss.radius_pixels.distance());
        let (speed, shape) =
            (tuning.charge_pixels_per_second.per_tick(), boss.charge_lane(Ticks(1), &self.terrain));
        let swept = Threat { position: boss.position, facing: boss.facing, shape, progress: Percent(100) };
        self.land(&swept, Move::Charge.timing().half_hearts, Culprit::Boss);
        if boss.age == Ticks::ZERO {
            self.cue_reaching(CueKind::Charge, boss.spot(), radius);
        }
        if boss.phase + 1 >= tuning.spills_from_phase && boss.age.0.is_multiple_of(tuning.spill_every_ticks.0)
        {
            self.spill(PatchKind::Acid(Culprit::Boss), boss.spot());
        }
        if self.terrain.reach(boss.position, boss.facing, speed + radius) + Distance::PIXEL < speed + radius {
            boss.begin(Mood::Stunned);
            self.cue_reaching(CueKind::Slam, boss.spot(), radius * 2);
        } else {
            boss.position += Vector::polar(boss.facing, speed);
        }
    }
}
