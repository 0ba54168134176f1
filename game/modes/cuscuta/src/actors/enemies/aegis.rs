//! The Aegis: it keeps its shield to one player, and only the other can hurt it, from behind.

use tandem_core::geometry::Vector;
use tandem_core::scene::ThreatShape;
use tandem_core::tables;
use tandem_core::tuning::{Degrees, DegreesPerSecond};

use super::{Enemy, EnemyDef, EnemyStats, Swipe};
use crate::{actors::Blow, layout::Terrain};

tables!(Aegis {
    stats: EnemyStats,
    swipe: Swipe,
    shield_degrees: Degrees,
    turn_degrees_per_second: DegreesPerSecond,
});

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
