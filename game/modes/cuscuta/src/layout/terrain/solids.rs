//! A summed-area table of the solid tiles, which says from four numbers whether a rectangle has any.

use tandem_core::geometry::Tile;

use super::Terrain;

#[derive(Clone, Debug)]
pub(super) struct Solids {
    corner: Tile,
    width: u32,
    height: u32,
    /// For each point where tiles meet, in reading order, how many solid ones lie above it and to its left.
    counts: Vec<u32>,
}

impl Solids {
    #[cold]
    pub(super) fn of(terrain: &Terrain) -> Self {
        let bounds = terrain.bounds();
        let (width, height) = (bounds.width.cast_unsigned(), bounds.height.cast_unsigned());
        let stride = width as usize + 1;
        let mut counts = vec![0; stride * (height as usize + 1)];
        for y in 0..bounds.height {
            let (above, below) = counts[y as usize * stride..].split_at_mut(stride);
            let mut in_row = 0;
            for (x, (count, above)) in (0..).zip(below[1..].iter_mut().zip(&above[1..])) {
                in_row += u32::from(terrain.cells.get(Tile::new(x, y)).is_none_or(|cell| cell.is_solid()));
                *count = above + in_row;
            }
        }
        Self { corner: bounds.corner, width, height, counts }
    }

    /// Whether the rectangle with this top left and this bottom right tile has none. Beyond the terrain all is solid.
    #[inline(always)]
    pub(super) fn are_none_between(&self, first: Tile, last: Tile) -> bool {
        // A column or a row before the corner becomes one that is far beyond the end.
        let [left, right] = [first.x, last.x].map(|x| x.wrapping_sub(self.corner.x).cast_unsigned());
        let [top, bottom] = [first.y, last.y].map(|y| y.wrapping_sub(self.corner.y).cast_unsigned());
        if left > right || right >= self.width || top > bottom || bottom >= self.height {
            return false;
        }
        let above = |row: usize| {
            let start = row * (self.width as usize + 1);
            self.counts[start + right as usize + 1].wrapping_sub(self.counts[start + left as usize])
        };
        above(top as usize) == above(bottom as usize + 1)
    }
}

#[cfg(test)]
mod tests {
    use tandem_core::Random;
    use tandem_core::geometry::{Angle, Distance, TileRect, Vector, is_unblocked, slide};

    use super::*;
    use crate::layout::Cell;

    const AREA: TileRect = TileRect { corner: Tile::new(-3, 2), width: 9, height: 7 };

    fn cluttered(random: &mut Random) -> Terrain {
        let mut terrain = Terrain::void(AREA);
        AREA.tiles().filter(|_| random.chance(88)).for_each(|tile| terrain.set(tile, Cell::Floor));
        terrain
    }

    #[test]
    fn the_table_finds_what_looking_at_every_tile_does() {
        let terrain = cluttered(&mut Random::stream(0, "test", 0));
        let solids = Solids::of(&terrain);
        for first in AREA.grown(1).tiles() {
            for last in AREA.grown(1).tiles().filter(|last| last.x >= first.x && last.y >= first.y) {
                let is_open = TileRect::spanning(first, last).tiles().all(|tile| !terrain.is_solid(tile));
                assert_eq!(solids.are_none_between(first, last), is_open, "{first:?} to {last:?}");
            }
        }
    }

    #[test]
    fn it_changes_no_sight_line_and_no_step_while_the_ground_changes() {
        let mut random = Random::stream(1, "test", 0);
        let mut terrain = cluttered(&mut random);
        // Near whole pixels, since edges and corners are where the two could differ.
        let offset = |random: &mut Random, pixels: i32| {
            let [x, y] =
                [(); 2].map(|()| Distance::pixels(random.within(-pixels..=pixels)).0 + random.within(-1..=1));
            Vector { x, y }
        };
        for _ in 0..20_000 {
            let from = AREA.middle() + offset(&mut random, 80);
            let (to, step) = (from + offset(&mut random, 40), offset(&mut random, 4));
            let is_solid = |tile| terrain.is_solid(tile);
            let side = Vector::polar(from.angle_to(to) + Angle::degrees(90), Terrain::BERTH);
            let is_clear = [side, -side].iter().all(|&side| is_unblocked(from + side, to + side, is_solid));
            assert_eq!(terrain.is_in_sight(from, to), is_unblocked(from, to, is_solid), "{from:?} to {to:?}");
            assert_eq!(terrain.is_clear(from, to), is_clear, "{from:?} to {to:?}");
            assert_eq!(
                terrain.slide(from, step),
                slide(from, step, Terrain::CLEARANCE, is_solid),
                "{from:?}"
            );
            terrain.set(to.tile(), if random.chance(88) { Cell::Floor } else { Cell::Pillar });
        }
    }
}
