//! The way through a room grown at high carnage on which no guard can see a crouching player.

use tandem_core::geometry::{Distance, Tile, TileRect, find_path};

use super::{Draft, ROOM};
use crate::actors::{Guard, SENSES};
use crate::layout::{Cell, Role};

/// How many steps along a wall are worth one across open floor.
const OPEN_FLOOR_COST: u32 = 4;

impl Draft {
    /// Joins every door to the first along the walls, and keeps those tiles clear.
    pub(super) fn reserve_unseen_way(&mut self) -> Vec<Tile> {
        let is_crossed = matches!(self.plot.role, Role::Main | Role::Teamwork);
        if !is_crossed || self.room.shared < ROOM.unseen_way_from_bar {
            return Vec::new();
        }
        let terrain = &self.room.terrain;
        let cost = |tile: Tile| {
            let is_by_wall = TileRect::around(tile, 1).tiles().any(|near| terrain.is_solid(near));
            (!terrain.is_solid(tile)).then_some(if is_by_wall { 1 } else { OPEN_FLOOR_COST })
        };
        let mut way: Vec<Tile> = Vec::new();
        for doorstep in self.doorways.iter().map(|doorway| doorway.stepped(1).corner) {
            let branch = find_path(self.plot.area, &way, |tile| tile.steps_to(doorstep), cost);
            way.extend(branch.unwrap_or_else(|| vec![doorstep]));
        }
        way.iter().for_each(|&tile| self.reserve(TileRect::spanning(tile, tile)));
        way
    }

    /// Sows tall growth wherever a guard could see the way from any point of its beat.
    pub(super) fn screen_unseen_way(&mut self, way: &[Tile]) {
        for &tile in way {
            if self.room.guards.iter().any(|guard| overlooks(guard, tile)) {
                self.room.terrain.set(tile, Cell::Growth);
            }
        }
    }
}

fn overlooks(guard: &Guard, tile: Tile) -> bool {
    let sight = guard.kind.stats().sight_tiles.distance().percent(SENSES.crouched_sight_percent);
    let mut beat = TileRect::spanning(guard.beat[0], guard.beat[1]).tiles();
    beat.any(|post| post.centre().is_within(sight + Distance::TILE, tile.centre()))
}
