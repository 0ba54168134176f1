//! The Mender: it stitches the dead back together, unless their bodies are gone.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::tuning::Tiles;
use tandem_core::{Ticks, tables};

use super::{Act, Enemy, EnemyDef, EnemyKind, EnemyStats, Footwork, Gap, Plan, Planner, Surroundings, Swipe};
use crate::layout::Terrain;

tables!(Mender {
    stats: EnemyStats,
    swipe: Swipe,
    search_tiles: Tiles,
    mend_ticks: Ticks,
    mended_health_percent: u16,
});

impl EnemyDef for Mender {
    fn advice(&self) -> &'static str {
        "A Mender raises the dead. Kill it first, or leave it no bodies."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn footwork(&self, gap: Gap, _range: Distance) -> Footwork {
        if gap < self.search_tiles.distance() / 2 { Footwork::Retreat } else { Footwork::Hold }
    }

    fn planner(&self) -> Option<&dyn Planner> {
        Some(self)
    }
}

impl Planner for Mender {
    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan {
        let patient = around.corpses.iter().position(|body| {
            body.position.is_within(self.search_tiles.distance(), enemy.position)
                && !matches!(body.kind, EnemyKind::Mender | EnemyKind::Dogbane | EnemyKind::Aegis)
                && around.terrain.is_clear(enemy.position, body.position)
        });
        let Some(index) = patient else { return Plan::Routine };
        enemy.mark = around.corpses[index].position;
        let thread = self.stats.attack.range_pixels.distance();
        let goal = if enemy.position.is_within(thread, enemy.mark) { enemy.position } else { enemy.mark };
        let physique = enemy.kind.physique();
        let is_there = enemy.walk_to_and(
            physique,
            around.now,
            around.terrain,
            goal,
            physique.search_speed,
            Act::Working,
        );
        if !is_there || enemy.age < self.mend_ticks {
            return Plan::Busy;
        }
        Plan::RaiseBody { index, health_percent: self.mended_health_percent }
    }
}
