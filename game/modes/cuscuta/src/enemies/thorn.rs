//! The Thorn: it passes for tall growth, and springs at whoever comes by upright.

use serde::{Deserialize, Serialize};

use super::{Character, Enemy, Stats, tactics::Swipe};
use crate::terrain::Terrain;
use tandem_core::{geometry::Vector, scene::ThreatShape};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Thorn {
    stats: Stats,
    swipe: Swipe,
}

impl Character for Thorn {
    fn advice(&self) -> &'static str {
        "A Thorn passes for growth. It misses whoever crouches, and a noise flushes it out."
    }

    fn stats(&self) -> &Stats {
        &self.stats
    }

    fn threat(&self, enemy: &Enemy, _terrain: &Terrain) -> (Vector, ThreatShape) {
        self.swipe.arc(enemy)
    }

    fn lurks(&self) -> bool {
        true
    }
}
