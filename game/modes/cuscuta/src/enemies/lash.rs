//! The Lash: fast and fragile. It circles just out of reach, lunges along a line, and is then spent.

use serde::{Deserialize, Serialize};

use super::{Character, Enemy, Footwork, Stats, lunges::Lunge};
use crate::{Cuscuta, cues::CueKind, terrain::Terrain, tuning::Pixels};
use tandem_core::{
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lash {
    stats: Stats,
    lunge: Lunge,
    circle_pixels: Pixels,
}

impl Character for Lash {
    fn advice(&self) -> &'static str {
        "A Lash lunges along the line it shows. Step off it, and strike while it lies spent."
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
        self.lunge.lane(enemy, terrain)
    }

    fn strike(&self, enemy: &mut Enemy, game: &mut Cuscuta) {
        game.lunge(enemy, &self.lunge, CueKind::Strike);
    }
}
