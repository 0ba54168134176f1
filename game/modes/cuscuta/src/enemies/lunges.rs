//! An attack that carries the attacker along a line that it has shown.

use serde::{Deserialize, Serialize};

use super::Enemy;
use crate::{
    Cuscuta,
    blows::Culprit,
    cues::CueKind,
    terrain::Terrain,
    tuning::{Pixels, PixelsPerSecond},
};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::{Threat, ThreatShape},
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lunge {
    pixels_per_second: PixelsPerSecond,
    width_pixels: Pixels,
}

impl Lunge {
    pub(super) fn lane(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let full = self.pixels_per_second.per_tick() * enemy.kind.stats().attack.strike_ticks.0 as i32;
        let length = terrain.reach(enemy.position, enemy.facing, full);
        (enemy.position, ThreatShape::Lane { length, width: self.width_pixels.distance() })
    }
}

impl Cuscuta {
    /// One tick of a lunge. Returns the ground that it swept, or nothing if it has met a wall.
    pub(super) fn lunge(&mut self, enemy: &mut Enemy, lunge: &Lunge, cue: CueKind) -> Option<Threat> {
        let (speed, width) = (lunge.pixels_per_second.per_tick(), lunge.width_pixels.distance());
        if enemy.age == Ticks::ZERO {
            self.cue_reaching(cue, enemy.spot(), width);
        }
        // It stops at a wall, since sliding along one would take it off the line that it showed.
        let clear = self.terrain.reach(enemy.position, enemy.facing, speed + enemy.radius()) - enemy.radius();
        let length = clear.max(Distance::ZERO);
        let swept = Threat { shape: ThreatShape::Lane { length, width }, ..enemy.threat(&self.terrain) };
        self.land(&swept, enemy.kind.stats().attack.half_hearts, Culprit::Enemy(enemy.kind));
        enemy.shift(Vector::polar(enemy.facing, length), &self.terrain);
        (length == speed).then_some(swept)
    }
}
