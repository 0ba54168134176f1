//! The Crier: at the sight of you, or of a body, it runs for its room's bell.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::{Ticks, tables};

use super::{Act, Enemy, EnemyDef, EnemyStats, Footwork, Gap, Plan, Planner, Surroundings, Swipe};
use crate::layout::{Fixture, FixtureKind, Floor, Terrain};

tables!(Crier { stats: EnemyStats, swipe: Swipe, ring_ticks: Ticks });

/// The index of the bell that it is making for.
fn bell_for(enemy: &Enemy, now: Ticks, floor: &Floor, fixtures: &[Fixture]) -> Option<usize> {
    let home = floor.plots.get(enemy.home.index()).filter(|_| enemy.trail().is_some() || enemy.is_wary)?;
    fixtures.iter().position(|bell| {
        bell.kind == FixtureKind::Bell && bell.is_intact(now) && home.area.contains(bell.position.tile())
    })
}

impl EnemyDef for Crier {
    fn advice(&self) -> &'static str {
        "A Crier runs for the bell. Kill it first, or cut the bell before it sees you."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn footwork(&self, _gap: Gap, _range: Distance) -> Footwork {
        Footwork::Close
    }

    fn planner(&self) -> Option<&dyn Planner> {
        Some(self)
    }

    fn badge(&self, enemy: &Enemy, now: Ticks, floor: &Floor, fixtures: &[Fixture]) -> Option<&'static str> {
        bell_for(enemy, now, floor, fixtures).map(|_| "badge/bell")
    }
}

impl Planner for Crier {
    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan {
        let &Surroundings { now, floor, terrain, fixtures, .. } = around;
        let Some(bell) = bell_for(enemy, now, floor, fixtures) else { return Plan::Routine };
        let speed = self.stats.hunt_pixels_per_second.per_tick();
        let is_there = enemy.walk_to_and(
            enemy.kind.physique(),
            now,
            terrain,
            fixtures[bell].position,
            speed,
            Act::Working,
        );
        if is_there && enemy.age >= self.ring_ticks { Plan::RingBell(bell) } else { Plan::Busy }
    }
}
