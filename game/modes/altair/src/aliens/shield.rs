//! The warden's shield, which covers every alien near it but itself.

use tandem_core::{geometry::Distance, tables, tuning::positive};

use super::Alien;
use crate::hull::SpatialGrid;
use crate::tuning::Centitiles;

tables! {
    Shield {
        radius_centitiles: Centitiles,
        #[serde(deserialize_with = "positive")]
        damage_percent: u32,
    }
}

/// Where the aliens and their shields are. It is built each tick and is no part of the state.
pub(crate) struct AlienIndex {
    pub(crate) grid: SpatialGrid,
    widest_shield: Option<Distance>,
}

impl AlienIndex {
    pub(crate) fn of(aliens: &[Alien]) -> Self {
        let mut index = Self { grid: SpatialGrid::with_capacity(aliens.len()), widest_shield: None };
        for alien in aliens {
            index.grid.push(alien.position());
            if let Some(shield) = &alien.kind.tuning().shield {
                index.widest_shield = index.widest_shield.max(Some(shield.radius_centitiles.distance()));
            }
        }
        index
    }

    /// The share of a hit that gets through to the alien at `index`, if another shields it.
    pub(crate) fn shield_over(&self, index: usize, aliens: &[Alien]) -> Option<u32> {
        let mut damage_percent = None;
        let position = self.grid.position(index);
        // One shield is as good as several, so the search ends at the first, however dense the pack.
        self.grid.search(position, self.widest_shield?, |other| {
            let shield = aliens[other].kind.tuning().shield.as_ref().filter(|shield| {
                other != index
                    && aliens[other].health > 0
                    && position.is_within(shield.radius_centitiles.distance(), self.grid.position(other))
            });
            damage_percent = damage_percent.or(shield.map(|shield| shield.damage_percent));
            damage_percent.is_none()
        });
        damage_percent
    }
}
