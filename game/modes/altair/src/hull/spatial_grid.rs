//! Who is where during one tick, so that a tower looks only at the aliens on the tiles round it.

use tandem_core::geometry::{Distance, Vector};

use super::{SLOTS, TileSet, slot};

const NOBODY: u16 = u16::MAX;

/// Positions, numbered as they were pushed and chained tile by tile.
pub(crate) struct SpatialGrid {
    occupied: TileSet,
    first: [u16; SLOTS],
    /// Each position, and the next one on its tile.
    links: Vec<(Vector, u16)>,
}

impl SpatialGrid {
    pub(crate) fn with_capacity(count: usize) -> Self {
        Self { occupied: TileSet::default(), first: [NOBODY; SLOTS], links: Vec::with_capacity(count) }
    }

    #[inline]
    pub(crate) fn push(&mut self, position: Vector) {
        let first = &mut self.first[slot(position.tile()).unwrap_or(0)];
        let next = std::mem::replace(first, self.links.len() as u16);
        self.links.push((position, next));
        self.occupied.insert(position.tile());
    }

    pub(crate) fn position(&self, index: usize) -> Vector {
        self.links[index].0
    }

    /// Offers each index within `reach` of `centre` to `go_on`, for as long as that says yes.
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
