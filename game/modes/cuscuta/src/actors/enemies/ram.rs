//! The Ram: it charges the length of a room, through its own kin, and knocks itself out on a wall.

use tandem_core::{Ticks, geometry::Vector, scene::ThreatShape, tables};

use super::{Enemy, EnemyDef, EnemyStats, Lunge, Strike};
use crate::layout::Terrain;

tables!(Ram { stats: EnemyStats, lunge: Lunge, trample_points: u16, daze_ticks: Ticks });

impl EnemyDef for Ram {
    fn advice(&self) -> &'static str {
        "A Ram cannot stop. Stand before a wall or its kin, step aside, and take it down while it reels."
    }

    fn threat(&self, enemy: &Enemy, terrain: &Terrain) -> (Vector, ThreatShape) {
        self.lunge.lane(enemy, terrain)
    }

    fn strike(&self) -> Strike {
        Strike::Charge { lunge: self.lunge, trample_points: self.trample_points, daze: self.daze_ticks }
    }
}
