//! The Dogbane: sent after those who stall. It follows scent, which only smoke or a locker breaks.

use serde::{Deserialize, Serialize};

use super::{Character, Enemy, Footwork, Mind, Stats, mind::Trail, tactics::Swipe};
use crate::{Cuscuta, patches::PatchKind, player::Player, terrain::Terrain};
use tandem_core::{
    Ticks,
    geometry::{Distance, Vector},
    scene::ThreatShape,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Dogbane {
    stats: Stats,
    swipe: Swipe,
    sniff_every_ticks: Ticks,
}

impl Character for Dogbane {
    fn advice(&self) -> &'static str {
        "The Dogbane comes for those who stall. Open a new room, and it goes to ground."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn footwork(&self, _gap: Distance) -> Footwork {
        Footwork::Close
    }

    fn can_be_surprised(&self) -> bool {
        false
    }

    fn scheme(&self, enemy: &mut Enemy, game: &mut Cuscuta) -> bool {
        if enemy.has_turn(game.tick, self.sniff_every_ticks.0)
            && enemy.trail().is_none_or(|trail| trail.at < game.tick)
        {
            let has_scent = |player: &&Player| {
                !player.is_in_locker()
                    && !game.is_sheltered(player.seat)
                    && game.patches_at(player.position).all(|patch| patch != PatchKind::Smoke)
            };
            let nearest = game
                .players
                .standing()
                .filter(has_scent)
                .min_by_key(|player| player.position.distance_to(enemy.position));
            if let Some(player) = nearest {
                // A trail of this very tick would mean that it sees them.
                let trail =
                    Trail { quarry: player.seat, position: player.position, at: game.tick.since(Ticks(1)) };
                enemy.resolve(Mind::Hunting { trail, calls_at: None });
            }
        }
        false
    }
}
