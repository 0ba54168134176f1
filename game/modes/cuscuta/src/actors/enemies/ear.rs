//! The Ear: blind. One noise turns it, a second sets it on you, and it screams at the place.

use serde::{Deserialize, Serialize};
use tandem_core::{geometry::Vector, scene::ThreatShape, tuning::Tiles};

use super::def::{EnemyDef, Plan, Strike, Surroundings, Swipe};
use super::enemy::Enemy;
use super::tuning::EnemyStats;
use crate::{cues::CueKind, layout::Terrain};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Ear {
    pub(super) stats: EnemyStats,
    swipe: Swipe,
    hearing_percent: i32,
    scream_noise_tiles: Tiles,
}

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

    fn plan(&self, enemy: &mut Enemy, around: &Surroundings) -> Plan {
        let range = self.stats.attack.range_pixels.distance();
        let heard = enemy.trail().filter(|trail| {
            // Once for each noise, so that someone who keeps still is let be.
            trail.at
                >= enemy.rested_at.since(self.stats.attack.recover_ticks + self.stats.attack.cooldown_ticks)
                && trail.position.is_within(range, enemy.position)
                && around.terrain.is_in_sight(enemy.position, trail.position)
        });
        heard.map_or(Plan::Routine, Plan::Attack)
    }

    fn hearing_percent(&self) -> Option<i32> {
        Some(self.hearing_percent)
    }
}
