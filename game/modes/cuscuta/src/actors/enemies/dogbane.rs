//! The Dogbane: sent after those who stall. It follows scent, which only smoke or a locker breaks.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::ThreatShape;

use super::def::{EnemyDef, Footwork, Plan, Surroundings, Swipe};
use super::enemy::Enemy;
use super::mind::{Mind, Trail};
use super::tuning::EnemyStats;
use crate::{actors::players::Player, layout::Terrain};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Dogbane {
    pub(super) stats: EnemyStats,
    swipe: Swipe,
    sniff_every_ticks: Ticks,
}

impl EnemyDef for Dogbane {
    fn advice(&self) -> &'static str {
        "The Dogbane comes for those who stall. Open a new room, and it goes to ground."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn footwork(&self, _gap: Distance, _range: Distance) -> Footwork {
        Footwork::Close
    }

    fn can_be_surprised(&self) -> bool {
        false
    }

    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan {
        if enemy.has_turn(around.now, self.sniff_every_ticks.0)
            && enemy.trail().is_none_or(|trail| trail.at < around.now)
        {
            let has_scent = |player: &&Player| {
                !player.is_in_locker()
                    && !around.players.is_sheltered(around.floor, player.seat)
                    && !(around.is_in_smoke)(player.position)
            };
            let scented = around.players.standing().filter(has_scent);
            let nearest = scented.min_by_key(|player| player.position.distance_to(enemy.position));
            if let Some(player) = nearest {
                // A trail of this very tick would mean that it sees them.
                let trail =
                    Trail { quarry: player.seat, position: player.position, at: around.now.since(Ticks(1)) };
                enemy.resolve(Mind::Hunting { trail, calls_at: None });
            }
        }
        Plan::Routine
    }
}
