//! The latest searches for a way from tile to tile.
//!
//! A rollback plays the same ticks again with slightly other inputs, so many of its searches have just been made.
//! A way depends on its ends and the ground alone, so no game can tell whether it was remembered.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use tandem_core::geometry::Tile;

/// When there are this many, all are forgotten. A crowd that is called out makes some hundreds in a rollback's ticks.
const MOST_REMEMBERED: usize = 1024;

/// Its tiles, both ends included, if there is one.
pub(super) type Route = Option<Arc<[Tile]>>;

/// By their ends.
#[derive(Debug, Default)]
pub(super) struct Routes(Mutex<BTreeMap<[Tile; 2], Route>>);

impl Routes {
    pub(super) fn get_or_find(&self, ends: [Tile; 2], find: impl FnOnce() -> Route) -> Route {
        let mut routes = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if routes.len() == MOST_REMEMBERED {
            routes.clear();
        }
        routes.entry(ends).or_insert_with(find).clone()
    }
}

#[cfg(test)]
mod tests {
    use tandem_core::Random;
    use tandem_core::geometry::TileRect;

    use crate::layout::{Cell, Terrain};

    #[test]
    fn a_waypoint_is_the_same_whatever_is_remembered_while_the_ground_changes() {
        let (area, mut random) = (TileRect::around(Default::default(), 3), Random::stream(0, "test", 0));
        let (mut terrain, tiles) = (Terrain::void(area), area.tiles().collect::<Vec<_>>());
        terrain.fill(area, Cell::Floor);
        for _ in 0..100 {
            let tile = *random.pick(&tiles).unwrap();
            terrain.set(tile, if random.chance(70) { Cell::Floor } else { Cell::Pillar });
            // A clone remembers nothing.
            for [from, goal] in
                tiles.iter().step_by(8).flat_map(|from| tiles.iter().step_by(6).map(move |goal| [from, goal]))
            {
                let (from, goal) = (from.centre(), goal.centre());
                let expected = terrain.clone().waypoint(from, goal);
                assert_eq!([(); 2].map(|()| terrain.waypoint(from, goal)), [expected; 2]);
            }
        }
    }
}
