//! Who is where during one tick, so that a tower looks only at the aliens on the tiles round it.

use super::{
    aliens::Alien,
    tile_set::{SLOTS, TileSet, slot},
};
use tandem_core::geometry::{Distance, Vector};

const NOBODY: u16 = u16::MAX;

/// The aliens' places in their list, chained tile by tile. It is built each tick and is no part of the state.
pub(crate) struct Crowd {
    occupied: TileSet,
    first: [u16; SLOTS],
    /// Each alien's position, and the next alien on its tile.
    links: Vec<(Vector, u16)>,
    pub(crate) widest_shield: Option<Distance>,
}

impl Crowd {
    pub(crate) fn of(aliens: &[Alien]) -> Self {
        let links = Vec::with_capacity(aliens.len());
        let mut crowd =
            Self { occupied: TileSet::default(), first: [NOBODY; SLOTS], links, widest_shield: None };
        for (index, alien) in aliens.iter().enumerate() {
            let position = alien.position();
            let next = std::mem::replace(&mut crowd.first[slot(position.tile()).unwrap_or(0)], index as u16);
            crowd.links.push((position, next));
            crowd.occupied.insert(position.tile());
            if let Some(shield) = &alien.kind.tuning().shield {
                crowd.widest_shield = crowd.widest_shield.max(Some(shield.radius_centitiles.distance()));
            }
        }
        crowd
    }

    pub(crate) fn position(&self, index: usize) -> Vector {
        self.links[index].0
    }

    /// Offers each alien within `reach` of `centre` to `go_on`, for as long as that says yes.
    pub(crate) fn search(&self, centre: Vector, reach: Distance, mut go_on: impl FnMut(usize) -> bool) {
        let corner = Vector { x: reach.0, y: reach.0 };
        let mut searching = true;
        self.occupied.visit_between((centre - corner).tile(), (centre + corner).tile(), |tile| {
            let mut index = slot(tile).map_or(NOBODY, |slot| self.first[slot]);
            while searching && let Some(&(position, next)) = self.links.get(usize::from(index)) {
                searching = !centre.is_within(reach, position) || go_on(index.into());
                index = next;
            }
        });
    }

    pub(crate) fn near(&self, centre: Vector, reach: Distance) -> Vec<usize> {
        let mut found = Vec::new();
        self.search(centre, reach, |index| {
            found.push(index);
            true
        });
        found
    }
}
