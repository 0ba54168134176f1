//! The Ear: blind. One noise turns it, a second sets it on you, and it screams at the place.

use tandem_core::{geometry::Vector, scene::ThreatShape, tables, tuning::Tiles};

use super::{Enemy, EnemyDef, EnemyStats, Plan, Planner, Strike, Surroundings, Swipe};
use crate::{cues::CueKind, layout::Terrain};

tables!(Ear { stats: EnemyStats, swipe: Swipe, hearing_percent: i32, scream_noise_tiles: Tiles });

impl EnemyDef for Ear {
    fn advice(&self) -> &'static str {
        "An Ear is blind. Crouch and you can walk right past it, and a decoy will lead it anywhere."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn strike(&self) -> Strike {
        Strike::Loud(CueKind::Scream, self.scream_noise_tiles)
    }

    fn planner(&self) -> Option<&dyn Planner> {
        Some(self)
    }

    fn hearing_percent(&self) -> Option<i32> {
        Some(self.hearing_percent)
    }
}

impl Planner for Ear {
    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan {
        let attack = &self.stats.attack;
        // Once for each noise, so that someone who keeps still is let be.
        let screamed_at = enemy.rested_at.since(attack.recover_ticks + attack.cooldown_ticks);
        let heard = enemy.trail().filter(|trail| {
            trail.at >= screamed_at
                && trail.position.is_within(attack.range_pixels.distance(), enemy.position)
                && around.terrain.is_in_sight(enemy.position, trail.position)
        });
        heard.map_or(Plan::Routine, Plan::Attack)
    }
}
