//! The Aegis: it keeps its shield to one player, and only the other can hurt it, from behind.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::Vector;
use tandem_core::scene::ThreatShape;
use tandem_core::tuning::{Degrees, DegreesPerSecond};

use super::def::{EnemyDef, Swipe};
use super::enemy::Enemy;
use super::tuning::EnemyStats;
use crate::{actors::blows::Blow, layout::Terrain};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Aegis {
    pub(super) stats: EnemyStats,
    swipe: Swipe,
    shield_degrees: Degrees,
    turn_degrees_per_second: DegreesPerSecond,
}

impl EnemyDef for Aegis {
    fn advice(&self) -> &'static str {
        "The Aegis faces one of you. The other strikes its back, and then you change places."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn blocks(&self, enemy: &Enemy, blow: &Blow) -> bool {
        let is_baited = enemy.is_hunting() && enemy.trail().is_some_and(|trail| trail.quarry != blow.by);
        !is_baited || !blow.is_direct() || enemy.meets_head_on(blow, self.shield_degrees.angle())
    }

    fn turn_rate(&self) -> Option<DegreesPerSecond> {
        Some(self.turn_degrees_per_second)
    }

    fn is_unwavering(&self) -> bool {
        true
    }
}
