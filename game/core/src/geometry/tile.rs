//! Tiles, and rectangles of them.

use serde::{Deserialize, Serialize};

use super::{Distance, Vector};
use crate::snapshot::bounded;

/// No map reaches this far.
pub(super) const FURTHEST_TILES: i64 = 512;

/// One square of a map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    /// The column.
    #[serde(deserialize_with = "bounded::<FURTHEST_TILES, _, _>")]
    pub x: i32,
    /// The row.
    #[serde(deserialize_with = "bounded::<FURTHEST_TILES, _, _>")]
    pub y: i32,
}

impl Tile {
    /// The tile in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Its middle.
    #[inline]
    pub fn centre(self) -> Vector {
        let middle = |index| (Distance::tiles(index) + Distance::TILE / 2).0;
        Vector { x: middle(self.x), y: middle(self.y) }
    }

    /// The sum with no overflow checks, for loops that visit every tile on their way and so stay near a map.
    #[inline]
    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self::new(self.x.wrapping_add(x), self.y.wrapping_add(y))
    }

    /// The four that share a side with it: right, below, left and above.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| self.shifted(x, y))
    }

    /// How many steps along rows and columns lie between the two.
    #[inline]
    pub fn steps_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TileRect {
    /// Its top left tile.
    pub corner: Tile,
    /// How many columns it has.
    #[serde(deserialize_with = "bounded::<FURTHEST_TILES, _, _>")]
    pub width: i32,
    /// How many rows it has.
    #[serde(deserialize_with = "bounded::<FURTHEST_TILES, _, _>")]
    pub height: i32,
}

impl TileRect {
    /// Whether `tile` is one of its tiles.
    #[inline]
    pub fn contains(self, tile: Tile) -> bool {
        let offset = tile - self.corner;
        (0..self.width).contains(&offset.x) && (0..self.height).contains(&offset.y)
    }

    /// Its tiles, in reading order.
    #[inline]
    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| self.corner + Tile::new(x, y)))
    }

    /// The smallest one that holds both tiles.
    #[inline]
    pub fn spanning(one: Tile, other: Tile) -> Self {
        let corner = Tile::new(one.x.min(other.x), one.y.min(other.y));
        Self { corner, width: (one.x - other.x).abs() + 1, height: (one.y - other.y).abs() + 1 }
    }

    /// A tile with `margin` more on every side.
    #[inline]
    pub fn around(tile: Tile, margin: i32) -> Self {
        Self::spanning(tile, tile).grown(margin)
    }

    /// Its bottom right tile.
    #[inline]
    pub fn far_corner(self) -> Tile {
        self.corner + Tile::new(self.width - 1, self.height - 1)
    }

    /// The point half way between its corners.
    #[inline]
    pub fn middle(self) -> Vector {
        (self.corner.centre() + self.far_corner().centre()) / 2
    }

    /// The same one with `margin` more tiles on every side.
    #[inline]
    pub fn grown(self, margin: i32) -> Self {
        self.centred(self.width + 2 * margin, self.height + 2 * margin)
    }

    /// One of another size round the same middle.
    #[inline]
    pub fn centred(self, width: i32, height: i32) -> Self {
        Self { corner: self.corner + Tile::new(self.width - width, self.height - height) / 2, width, height }
    }

    /// Whether the two share a tile.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let (ours, theirs) = (self.far_corner() - other.corner, other.far_corner() - self.corner);
        ours.x >= 0 && ours.y >= 0 && theirs.x >= 0 && theirs.y >= 0
    }
}
