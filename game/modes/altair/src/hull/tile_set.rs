//! Sets of a hull's tiles, one bit each.

use std::array;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::Tile;

const COLUMNS: usize = u16::BITS as usize;
const ROWS: usize = 20;

/// The length of a table with an entry for every tile of the largest hull.
pub(crate) const SLOTS: usize = COLUMNS * ROWS;

/// A tile's place in such a table.
pub(crate) fn slot(tile: Tile) -> Option<usize> {
    let (x, y) = (tile.x as usize, tile.y as usize);
    (x < COLUMNS && y < ROWS).then(|| y * COLUMNS + x)
}

/// Some of the tiles of a hull. Tiles beyond the largest hull are never in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TileSet([u16; ROWS]);

impl TileSet {
    pub(crate) fn contains(&self, tile: Tile) -> bool {
        slot(tile).is_some_and(|slot| self.0[slot / COLUMNS] >> (slot % COLUMNS) & 1 == 1)
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn insert(&mut self, tile: Tile) {
        if let Some(slot) = slot(tile) {
            self.0[slot / COLUMNS] |= 1 << (slot % COLUMNS);
        }
    }

    pub(crate) fn with(mut self, tile: Tile) -> Self {
        self.insert(tile);
        self
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] | other.0[y]))
    }

    pub(crate) fn without(self, other: Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    /// The tiles of `among` that share a side with one of these.
    pub(crate) fn neighbours(self, among: Self) -> Self {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        Self(array::from_fn(|y| {
            (row(y) << 1 | row(y) >> 1 | row(y.wrapping_sub(1)) | row(y + 1)) & among.0[y]
        }))
    }

    /// Visits its tiles in the rectangle with these corners, in reading order. Empty rows cost one test each.
    pub(crate) fn visit_between(&self, first: Tile, last: Tile, mut visit: impl FnMut(Tile)) {
        let from_column = |x: i32| u32::MAX << x.clamp(0, COLUMNS as i32);
        let columns = from_column(first.x) & !from_column(last.x + 1);
        for y in first.y.max(0)..(last.y + 1).min(ROWS as i32) {
            let mut row = u32::from(self.0[y as usize]) & columns;
            while row != 0 {
                visit(Tile::new(row.trailing_zeros() as i32, y));
                row &= row - 1;
            }
        }
    }

    /// In reading order.
    pub(crate) fn tiles(&self) -> Vec<Tile> {
        let mut tiles = Vec::new();
        self.visit(|tile| tiles.push(tile));
        tiles
    }

    pub(crate) fn visit(&self, visit: impl FnMut(Tile)) {
        self.visit_between(Tile::default(), Tile::new(COLUMNS as i32, ROWS as i32), visit);
    }
}

impl From<Tile> for TileSet {
    fn from(tile: Tile) -> Self {
        Self::default().with(tile)
    }
}

impl FromIterator<Tile> for TileSet {
    fn from_iter<Tiles: IntoIterator<Item = Tile>>(tiles: Tiles) -> Self {
        tiles.into_iter().fold(Self::default(), Self::with)
    }
}
