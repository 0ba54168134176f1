//! Cover, acid and pools, set so that they cut no part of the room off.

use tandem_core::geometry::{Tile, TileRect};

use super::{Draft, ROOM};
use crate::layout::{Cell, Role};

/// What a piece is made of, and its width and height.
type Piece = (Cell, i32, i32);

/// A room is furnished from one of these, so that it reads as a place with a purpose.
const SUITES: [&[Piece]; 4] = [
    &[(Cell::Tank, 2, 2), (Cell::Tank, 1, 1), (Cell::Tank, 3, 1), (Cell::Desk, 2, 1)],
    &[(Cell::Desk, 4, 1), (Cell::Desk, 3, 1), (Cell::Desk, 1, 3), (Cell::Tank, 1, 1)],
    &[(Cell::Crate, 2, 2), (Cell::Crate, 3, 2), (Cell::Crate, 1, 2), (Cell::Pillar, 1, 1)],
    &[(Cell::Pillar, 1, 1), (Cell::Pillar, 2, 2), (Cell::Desk, 3, 1), (Cell::Crate, 2, 1)],
];
const CHANNELS: &[Piece] = &[(Cell::Acid, 5, 1), (Cell::Acid, 1, 4), (Cell::Acid, 3, 1), (Cell::Acid, 2, 2)];

impl Draft {
    pub(super) fn furnish(&mut self) {
        let percent = match self.plot.role {
            Role::Boss => ROOM.arena_cover_percent,
            _ => self.room.shared.blend(ROOM.cover_percent),
        };
        let (tiles, acid_percent) =
            (self.room.area.width * self.room.area.height, self.level.habitat().acid_percent);
        let wanted = tiles * percent / 100;
        let solid = wanted * (100 - ROOM.growth_share_percent) / 100;
        if matches!(self.plot.role, Role::Main | Role::Teamwork) && acid_percent > 0 {
            self.set_out_pieces(CHANNELS, tiles * acid_percent / 100);
        }
        let suite = self.random.pick(&SUITES).copied().unwrap_or_default();
        self.set_out_pieces(suite, solid.min(wanted - self.room.count(Cell::is_cover)));
        self.spread(Cell::Growth, wanted - self.room.count(Cell::is_cover));
        for _ in 0..self.random.within(0..=ROOM.most_pools) {
            let tiles = self.random.within(4..=9);
            self.spread(Cell::Pool, tiles);
        }
    }

    /// Pieces come in mirrored pairs where both fit, which makes a room look built and not strewn.
    fn set_out_pieces(&mut self, suite: &[Piece], mut tiles_left: i32) {
        for corner in self.free_tiles() {
            let Some(&(cell, width, height)) = self.random.pick(suite) else { return };
            let piece = TileRect { corner, width, height };
            for piece in [piece, self.mirrored(piece)] {
                if width * height > tiles_left || !self.fits(piece) {
                    break;
                }
                self.room.terrain.fill(piece, cell);
                tiles_left -= width * height;
            }
        }
    }

    /// Whether a piece touches no other, and one can still walk round it from any side to any other.
    fn fits(&self, piece: TileRect) -> bool {
        if !piece.tiles().all(|tile| self.is_free(tile)) {
            return false;
        }
        let (near, far) = (piece.grown(1).corner, piece.grown(1).far_corner());
        let rim = (near.x..far.x)
            .map(|x| Tile::new(x, near.y))
            .chain((near.y..far.y).map(|y| Tile::new(far.x, y)))
            .chain((near.x + 1..=far.x).rev().map(|x| Tile::new(x, far.y)))
            .chain((near.y + 1..=far.y).rev().map(|y| Tile::new(near.x, y)))
            .map(|tile| self.room.terrain.at(tile));
        let changes =
            rim.clone().zip(rim.clone().cycle().skip(1)).filter(|(a, b)| a.is_obstacle() != b.is_obstacle());
        rim.clone().all(|cell| cell == Cell::Wall || !cell.is_obstacle()) && changes.count() <= 2
    }

    /// Covers this many free tiles in rounded patches.
    fn spread(&mut self, cell: Cell, mut tiles_left: i32) {
        for seed in self.free_tiles() {
            if tiles_left <= 0 {
                return;
            }
            let (width, height) = (self.random.within(2..=3), self.random.within(2..=3));
            let patch = TileRect { corner: seed, width, height };
            for tile in patch.tiles().chain(seed.neighbours()) {
                if tiles_left > 0 && self.is_free(tile) {
                    self.room.terrain.set(tile, cell);
                    tiles_left -= 1;
                }
            }
        }
    }
}
