//! A value for each tile of a map.

use serde::{Deserialize, Serialize};

use super::{Tile, TileRect};

/// A value for each tile of a rectangle whose corner is the origin.
///
/// Its height follows from its cells, so no snapshot can hold a grid that disagrees with itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    width: u16,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// A grid with `value` on every tile.
    #[inline]
    pub fn filled(width: u16, height: u16, value: T) -> Self {
        Self { width, cells: vec![value; usize::from(width) * usize::from(height)] }
    }

    /// The tiles that it covers.
    #[inline]
    pub fn bounds(&self) -> TileRect {
        let height = self.cells.len().checked_div(self.width.into()).unwrap_or(0);
        TileRect { corner: Tile::default(), width: self.width.into(), height: height as i32 }
    }

    /// The value on `tile`, if the grid reaches that far.
    #[inline]
    pub fn get(&self, tile: Tile) -> Option<T> {
        self.cells.get(self.index(tile)?).copied()
    }

    /// Puts `value` on `tile`, if the grid reaches that far.
    #[inline]
    pub fn set(&mut self, tile: Tile, value: T) {
        if let Some(cell) = self.index(tile).and_then(|index| self.cells.get_mut(index)) {
            *cell = value;
        }
    }

    /// The same shape, with each cell converted.
    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { width: self.width, cells: self.cells.iter().copied().map(convert).collect() }
    }

    #[inline]
    fn index(&self, tile: Tile) -> Option<usize> {
        // A negative column or row becomes one that is far beyond the end.
        let [x, y] = [tile.x, tile.y].map(|place| u64::from(place.cast_unsigned()));
        let width = u64::from(self.width);
        if x < width { usize::try_from(y * width + x).ok() } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_outside_do_not_wrap_into_the_next_row() {
        let mut grid = Grid::filled(3, 2, 0);
        for outside in [Tile::new(3, 0), Tile::new(-1, 1), Tile::new(0, 2)] {
            grid.set(outside, 1);
            assert_eq!(grid.get(outside), None);
        }
        assert_eq!(grid, Grid::filled(3, 2, 0));
    }
}
