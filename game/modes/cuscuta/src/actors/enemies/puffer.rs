//! The Puffer: a sac of spores that runs at you and bursts. Kill it among its kin, and they sleep.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tables;
use tandem_core::tuning::Pixels;

use super::{Enemy, EnemyDef, EnemyStats, Footwork, Gap, Strike};
use crate::layout::Terrain;

tables!(Puffer { stats: EnemyStats, burst_pixels: Pixels });

impl EnemyDef for Puffer {
    fn advice(&self) -> &'static str {
        "A Puffer bursts once it swells. Back off, or shoot it where its spores will daze its kin."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        (enemy.position, ThreatShape::Disc { radius: self.burst_pixels.distance() })
    }

    fn strike(&self) -> Strike {
        Strike::Burst
    }

    fn footwork(&self, _gap: Gap, _range: Distance) -> Footwork {
        Footwork::Close
    }

    fn bursts(&self) -> bool {
        true
    }
}
