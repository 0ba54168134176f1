//! The Bulwark: its shield turns every blow from the front, but it is slow to come round.

use tandem_core::geometry::Vector;
use tandem_core::scene::ThreatShape;
use tandem_core::tables;
use tandem_core::tuning::{Degrees, DegreesPerSecond};

use super::{Enemy, EnemyDef, EnemyStats, Swipe};
use crate::{actors::Blow, layout::Terrain};

tables!(Bulwark {
    stats: EnemyStats,
    swipe: Swipe,
    shield_degrees: Degrees,
    turn_degrees_per_second: DegreesPerSecond,
});

impl EnemyDef for Bulwark {
    fn advice(&self) -> &'static str {
        "Blows glance off a Bulwark's shield. Roll past it and strike its back, or bring fire or a maul."
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn blocks(&self, enemy: &Enemy, blow: &Blow) -> bool {
        !blow.pierces && !enemy.is_dazed() && enemy.meets_head_on(blow, self.shield_degrees.angle())
    }

    fn turn_rate(&self) -> Option<DegreesPerSecond> {
        Some(self.turn_degrees_per_second)
    }
}
