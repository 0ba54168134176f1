//! A room's fixtures: its lamps, its lockers, its bell and its floor's traps.

use tandem_core::geometry::{Tile, TileRect};

use super::{Draft, ROOM};
use crate::actors::EnemyKind;
use crate::layout::{Cell, FixtureKind, Role};

/// How many steps a trap keeps from doors, guards' posts and other traps.
const TRAP_BERTH: u32 = 3;

impl Draft {
    pub(super) fn install_fixtures(&mut self) {
        let (area, habitat) = (self.room.area, self.level.habitat());
        let mut spots = self.free_tiles();
        for _ in 0..(area.width * area.height / habitat.floor_tiles_per_lamp).max(1) {
            self.fit(FixtureKind::Lamp, &mut spots, |draft, tile| {
                area.grown(-2).contains(tile).then(|| draft.steps_from(FixtureKind::Lamp, tile))
            });
        }
        if self.room.guards.iter().any(|guard| guard.kind == EnemyKind::Crier) {
            // As far from the criers as can be, so that the race to it can be won.
            self.fit(FixtureKind::Bell, &mut spots, |draft, tile| {
                let criers = draft.room.guards.iter().filter(|guard| guard.kind == EnemyKind::Crier);
                criers.map(|crier| crier.beat[0].steps_to(tile)).min().filter(|_| draft.is_under_wall(tile))
            });
        }
        if matches!(self.plot.role, Role::Start | Role::Side) {
            return;
        }
        for _ in 0..self.room.shared.blend(ROOM.lockers) {
            self.fit(FixtureKind::Locker, &mut spots, |draft, tile| {
                draft.is_under_wall(tile).then(|| draft.steps_from(FixtureKind::Locker, tile))
            });
        }
        for _ in 0..area.width * area.height / habitat.floor_tiles_per_trap {
            let Some(&trap) = self.random.pick(&habitat.traps) else { return };
            self.fit(trap, &mut spots, |draft, tile| {
                let is_clear = draft.steps_from_doors(tile) > TRAP_BERTH
                    && draft.room.fixtures.iter().all(|&(_, other)| other.steps_to(tile) >= TRAP_BERTH);
                is_clear.then_some(0)
            });
        }
    }

    /// Puts a fixture on the spot that scores highest, if any has a score.
    fn fit(&mut self, kind: FixtureKind, spots: &mut Vec<Tile>, score: impl Fn(&Self, Tile) -> Option<u32>) {
        let scored = spots.iter().enumerate().filter_map(|(index, &tile)| Some((score(self, tile)?, index)));
        if let Some((_, index)) = scored.max() {
            let tile = spots.swap_remove(index);
            self.reserve(TileRect::spanning(tile, tile));
            self.room.fixtures.push((kind, tile));
        }
    }

    /// To the nearest of a kind, and at most the room's height.
    fn steps_from(&self, kind: FixtureKind, tile: Tile) -> u32 {
        let placed = self.room.fixtures.iter().filter(|fixture| fixture.0 == kind);
        placed.map(|fixture| fixture.1.steps_to(tile)).fold(self.room.area.height as u32, u32::min)
    }

    /// Whether a wall shows its face just above a tile.
    fn is_under_wall(&self, tile: Tile) -> bool {
        self.room.terrain.at(tile - Tile::new(0, 1)) == Cell::Wall
    }
}
