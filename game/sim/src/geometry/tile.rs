//! Tiles, and rectangles of them.

use serde::{Deserialize, Serialize};

use super::{Distance, Vector};

/// One square of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Tile {
    /// The tile in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Its middle.
    pub fn centre(self) -> Vector {
        let middle = |index| (Distance::tiles(index) + Distance::TILE / 2).0;
        Vector { x: middle(self.x), y: middle(self.y) }
    }

    /// The four that share a side with it: right, below, left and above.
    pub fn neighbours(self) -> [Self; 4] {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| self + Self::new(x, y))
    }
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileRect {
    /// Its top left tile.
    pub corner: Tile,
    /// How many columns it has.
    pub width: i32,
    /// How many rows it has.
    pub height: i32,
}

impl TileRect {
    /// Whether `tile` is one of its tiles.
    pub fn contains(self, tile: Tile) -> bool {
        let offset = tile - self.corner;
        (0..self.width).contains(&offset.x) && (0..self.height).contains(&offset.y)
    }

    /// Its tiles, in reading order.
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| self.corner + Tile::new(x, y)))
    }
}
