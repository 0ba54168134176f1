//! The Gall: a mortar that lobs acid over cover, at you or at where you last were.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tables;
use tandem_core::tuning::{Pixels, Tiles};

use super::{Enemy, EnemyDef, EnemyStats, Footwork, Gap, Plan, Planner, Strike, Surroundings, Trail};
use crate::layout::Terrain;

tables!(Gall { stats: EnemyStats, splash_pixels: Pixels, shy_tiles: Tiles });

impl EnemyDef for Gall {
    fn advice(&self) -> &'static str {
        "A Gall shells the place where it last saw you, cover or no cover. Keep moving, and close in."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        (enemy.mark, ThreatShape::Disc { radius: self.splash_pixels.distance() })
    }

    fn strike(&self) -> Strike {
        Strike::Acid
    }

    fn footwork(&self, gap: Gap, range: Distance) -> Footwork {
        match gap {
            _ if gap < self.shy_tiles.distance() => Footwork::Retreat,
            _ if gap > range => Footwork::Close,
            _ => Footwork::Hold,
        }
    }

    fn planner(&self) -> Option<&dyn Planner> {
        Some(self)
    }
}

impl Planner for Gall {
    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan {
        let range = self.stats.attack.range_pixels.distance();
        let is_lost =
            |trail: &Trail| trail.at < around.now && trail.position.is_within(range, enemy.position);
        let trail = enemy.trail().filter(|trail| enemy.is_hunting() && is_lost(trail));
        trail.map_or(Plan::Routine, Plan::AttackOrWait)
    }
}
