//! The Lash: fast and fragile. It circles just out of reach, lunges along a line, and is then spent.

use serde::{Deserialize, Serialize};

use super::{Billing, Character, Enemy, Footwork, Stats};
use crate::{
    Ticks,
    cuscuta::{
        Cuscuta,
        blows::Culprit,
        cues::CueKind,
        terrain::Terrain,
        tuning::{Pixels, PixelsPerSecond},
    },
    geometry::{Distance, Vector},
    scene::{Threat, ThreatShape},
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lash {
    stats: Stats,
    lunge_pixels_per_second: PixelsPerSecond,
    lunge_width_pixels: Pixels,
    circle_pixels: Pixels,
}

impl Character for Lash {
    fn billing(&self) -> Billing {
        Billing {
            name: "Lash",
            look: "cuscuta/lash",
            advice: "A Lash lunges along the line it shows. Step off it, and strike while it lies spent.",
        }
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn footwork(&self, gap: Distance) -> Footwork {
        match self.circle_pixels.distance() {
            circle if gap > circle => Footwork::Close,
            circle if gap < circle * 2 / 3 => Footwork::Retreat,
            _ => Footwork::Circle,
        }
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        let lunge = self.lunge_pixels_per_second.per_tick() * self.stats.attack.strike_ticks.0 as i32;
        let length = terrain.reach(enemy.position, enemy.facing, lunge);
        (enemy.position, ThreatShape::Lane { length, width: self.lunge_width_pixels.distance() })
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        let (speed, width) = (self.lunge_pixels_per_second.per_tick(), self.lunge_width_pixels.distance());
        if enemy.age == Ticks::ZERO {
            game.cue_reaching(CueKind::Strike, enemy.spot(), width);
        }
        // It stops at a wall, since sliding along one would take it off the line that it showed.
        let clear = game.terrain.reach(enemy.position, enemy.facing, speed + enemy.radius()) - enemy.radius();
        let length = clear.max(Distance::ZERO);
        let swept = Threat { shape: ThreatShape::Lane { length, width }, ..enemy.threat(&game.terrain) };
        game.land(&swept, self.stats.attack.half_hearts, Culprit::Enemy(enemy.kind));
        enemy.shift(Vector::polar(enemy.facing, length), &game.terrain);
    }
}
