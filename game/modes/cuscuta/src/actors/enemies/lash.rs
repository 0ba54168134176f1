//! The Lash: fast and fragile. It circles just out of reach, lunges along a line, and is then spent.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tables;
use tandem_core::tuning::Pixels;

use super::{Enemy, EnemyDef, EnemyStats, Footwork, Gap, Lunge, Strike};
use crate::layout::Terrain;

tables!(Lash { stats: EnemyStats, lunge: Lunge, circle_pixels: Pixels });

impl EnemyDef for Lash {
    fn advice(&self) -> &'static str {
        "A Lash lunges along the line it shows. Step off it, and strike while it lies spent."
    }

    fn footwork(&self, gap: Gap, _range: Distance) -> Footwork {
        match self.circle_pixels.distance() {
            circle if gap > circle => Footwork::Close,
            circle if gap < circle * 2 / 3 => Footwork::Retreat,
            _ => Footwork::Circle,
        }
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        self.lunge.lane(enemy, terrain)
    }

    fn strike(&self) -> Strike {
        Strike::Lunge(self.lunge)
    }
}
