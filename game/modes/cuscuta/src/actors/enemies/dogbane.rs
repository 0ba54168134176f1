//! The Dogbane: sent after those who stall. It follows scent, which only smoke or a locker breaks.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;
use tandem_core::{Ticks, tables};

use super::{Enemy, EnemyDef, EnemyStats, Footwork, Gap, Mind, Plan, Planner, Surroundings, Swipe, trail_of};
use crate::{actors::Player, layout::Terrain};

tables!(Dogbane { stats: EnemyStats, swipe: Swipe, sniff_every_ticks: Ticks });

impl EnemyDef for Dogbane {
    fn advice(&self) -> &'static str {
        "The Dogbane comes for those who stall. Open a new room, and it goes to ground."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn footwork(&self, _gap: Gap, _range: Distance) -> Footwork {
        Footwork::Close
    }

    fn can_be_surprised(&self) -> bool {
        false
    }

    fn planner(&self) -> Option<&dyn Planner> {
        Some(self)
    }
}

impl Planner for Dogbane {
    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan {
        let &Surroundings { now, floor, players, is_in_smoke, .. } = around;
        if enemy.has_turn(now, self.sniff_every_ticks.0) && enemy.trail().is_none_or(|trail| trail.at < now) {
            let has_scent = |player: &&Player| {
                !player.is_in_locker()
                    && !players.is_sheltered(floor, player.seat)
                    && !is_in_smoke(player.position)
            };
            let scented = players.standing().filter(has_scent);
            if let Some(player) = scented.min_by_key(|player| player.position.distance_to(enemy.position)) {
                // A trail of this very tick would mean that it sees them.
                let trail = trail_of(now.since(Ticks(1)), players, player.seat);
                enemy.resolve(Mind::Hunting { trail, calls_at: None });
            }
        }
        Plan::Routine
    }
}
