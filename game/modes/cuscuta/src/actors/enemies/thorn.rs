//! The Thorn: it passes for tall growth, and springs at whoever comes by upright.

use tandem_core::{geometry::Vector, scene::ThreatShape, tables};

use super::{Enemy, EnemyDef, EnemyStats, Swipe};
use crate::layout::Terrain;

tables!(Thorn { stats: EnemyStats, swipe: Swipe });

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
