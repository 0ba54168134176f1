//! The Thorn: it passes for tall growth, and springs at whoever comes by upright.

use serde::{Deserialize, Serialize};
use tandem_core::{geometry::Vector, scene::ThreatShape};

use super::def::{EnemyDef, Swipe};
use super::enemy::Enemy;
use super::tuning::EnemyStats;
use crate::layout::Terrain;

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Thorn {
    pub(super) stats: EnemyStats,
    swipe: Swipe,
}

impl EnemyDef for Thorn {
    fn advice(&self) -> &'static str {
        "A Thorn passes for growth. It misses whoever crouches, and a noise flushes it out."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn lurks(&self) -> bool {
        true
    }
}
