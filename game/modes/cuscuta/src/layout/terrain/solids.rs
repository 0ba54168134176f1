//! The solid tiles, in tables that answer what a crowd asks on every tick: can I see there, and can I stand there?
//!
//! The tables have room for 256 tiles each way from the origin, so that a byte can index them with no check. They vouch
//! for nothing beyond that, which floors do not reach.

use tandem_core::geometry::{Distance, Tile, Vector, indices_between};

use super::Terrain;

const SIDE: usize = 1 << u8::BITS;
const TILE: u32 = Distance::TILE.0.cast_unsigned();

/// Which are solid of a tile and the three that share its bottom right corner: a bit for each, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Quad(u8);

impl Quad {
    const OPEN: Self = Self(0);
    const SOLID: Self = Self(0b1111);

    /// Whether its first tile is solid, or one that something reaches into from there.
    #[inline(always)]
    fn is_met(self, reaches_right: bool, reaches_down: bool) -> bool {
        let reached =
            [[0b0001, 0b0011], [0b0101, 0b1111]][usize::from(reaches_down)][usize::from(reaches_right)];
        self.0 & reached != 0
    }

    #[inline(always)]
    fn starts_solid(self) -> bool {
        self.is_met(false, false)
    }
}

#[derive(Debug)]
pub(super) struct Solids {
    /// A summed-area table: for each point where tiles meet, how many solid ones lie above it and to its left. It has
    /// only the terrain's own rows, which start with `first_row`.
    counts: Vec<[u32; SIDE + 1]>,
    first_row: usize,
    /// In reading order.
    quads: Box<[Quad; SIDE * SIDE]>,
}

/// The column and the row of each point, if the tables have room for all of them.
#[inline(always)]
fn places<const N: usize>(points: [Vector; N]) -> Option<[[usize; 2]; N]> {
    let bits = points.iter().fold(0, |bits, point| bits | point.x | point.y);
    let place = |along: i32| usize::from((along.cast_unsigned() / TILE) as u8);
    (bits.cast_unsigned() < SIDE as u32 * TILE).then(|| points.map(|point| [place(point.x), place(point.y)]))
}

/// A point moved as far right as down. An overflow leaves it beyond the tables, so it needs no check.
#[inline(always)]
fn shifted(x: i32, y: i32, by: i32) -> Vector {
    Vector { x: x.wrapping_add(by), y: y.wrapping_add(by) }
}

impl Solids {
    #[cold]
    pub(super) fn of(terrain: &Terrain) -> Self {
        let (first, last) = (terrain.bounds().corner, terrain.bounds().far_corner());
        let within = |first: i32, last: i32| {
            let [start, end] = [first, last + 1].map(|along| along.clamp(0, SIDE as i32) as usize);
            start..end
        };
        let (columns, rows) = (within(first.x, last.x), within(first.y, last.y));
        let mut quads = vec![Quad::SOLID; SIDE * SIDE];
        let mut counts = vec![[0; SIDE + 1]];
        for y in rows.clone() {
            let (row, mut below, mut in_row) = (&mut quads[y * SIDE..][..SIDE], counts[counts.len() - 1], 0);
            let solid = |x: usize, y: usize| u8::from(terrain.is_solid(Tile::new(x as i32, y as i32)));
            let column = |x| solid(x, y) | solid(x, y + 1) << 2;
            columns.clone().fold(column(columns.start), |left, x| {
                let right = column(x + 1);
                row[x] = Quad(left | right << 1);
                right
            });
            for (count, quad) in below[1..].iter_mut().zip(row) {
                in_row += u32::from(quad.starts_solid());
                *count += in_row;
            }
            counts.push(below);
        }
        Self { counts, first_row: rows.start, quads: quads.try_into().expect("there is one for each tile") }
    }

    /// Whether a tile is one, if the tables have room for it.
    #[inline(always)]
    pub(super) fn has(&self, tile: Tile) -> Option<bool> {
        let (x, y) = (u8::try_from(tile.x).ok()?, u8::try_from(tile.y).ok()?);
        Some(self.quads[usize::from(y) * SIDE + usize::from(x)].starts_solid())
    }

    /// Whether the square that reaches `margin` from a point is sure to have none. That has to be under half a tile.
    #[inline(always)]
    pub(super) fn are_none_near(&self, point: Vector, margin: Distance) -> bool {
        let first = shifted(point.x, point.y, -margin.0);
        let Some([[x, y]]) = places([first]) else { return false };
        let reaches_on = |along: i32| along.cast_unsigned() % TILE >= TILE - 2 * margin.0.cast_unsigned();
        let quad = self.quads[y * SIDE + x];
        quad == Quad::OPEN || !quad.is_met(reaches_on(first.x), reaches_on(first.y))
    }

    /// Whether there is sure to be none within `margin` of the rectangle between two points.
    #[inline(always)]
    pub(super) fn are_none_between(&self, one: Vector, other: Vector, margin: Distance) -> bool {
        let first = shifted(one.x.min(other.x), one.y.min(other.y), -margin.0);
        let last = shifted(one.x.max(other.x), one.y.max(other.y), margin.0);
        let Some([[left, top], [right, bottom]]) = places([first, last]) else { return false };
        let above = |row: usize| {
            self.counts
                .get(row.wrapping_sub(self.first_row))
                .map(|counts| counts[right + 1].wrapping_sub(counts[left]))
        };
        matches!((above(top), above(bottom + 1)), (Some(before), Some(after)) if before == after)
    }

    /// Whether a line enters none, if the tables have room for it.
    #[inline(always)]
    pub(super) fn are_none_along(&self, from: Vector, to: Vector) -> Option<bool> {
        let [first, last] = places([from, to])?.map(|[x, y]| y * SIDE + x);
        let is_open = |index: usize| !self.quads[index % (SIDE * SIDE)].starts_solid();
        Some(indices_between(from, to, SIDE).all(is_open) && (is_open(last) || first == last))
    }
}

#[cfg(test)]
mod tests {
    use tandem_core::Random;
    use tandem_core::geometry::{Angle, Distance, TileRect, Vector, is_unblocked, slide};

    use super::*;
    use crate::layout::Cell;

    /// One that the tables have room for, and one over each of their ends.
    const AREAS: [TileRect; 3] = [area(4, 2), area(-3, -2), area(250, 252)];

    const fn area(x: i32, y: i32) -> TileRect {
        TileRect { corner: Tile::new(x, y), width: 9, height: 7 }
    }

    fn cluttered(area: TileRect, random: &mut Random) -> Terrain {
        let mut terrain = Terrain::void(area);
        area.tiles().filter(|_| random.chance(88)).for_each(|tile| terrain.set(tile, Cell::Floor));
        terrain
    }

    #[test]
    fn the_table_finds_what_looking_at_every_tile_does() {
        let terrain = cluttered(AREAS[0], &mut Random::stream(0, "test", 0));
        let solids = Solids::of(&terrain);
        for first in AREAS[0].grown(1).tiles() {
            for last in AREAS[0].grown(1).tiles().filter(|last| last.x >= first.x && last.y >= first.y) {
                let is_open = TileRect::spanning(first, last).tiles().all(|tile| !terrain.is_solid(tile));
                let found = solids.are_none_between(first.centre(), last.centre(), Distance::ZERO);
                assert_eq!(found, is_open, "{first:?} to {last:?}");
            }
        }
    }

    #[test]
    fn it_changes_no_sight_line_and_no_step_while_the_ground_changes() {
        let mut random = Random::stream(1, "test", 0);
        let mut terrains = AREAS.map(|area| cluttered(area, &mut random));
        // Near whole pixels, since edges and corners are where the two could differ.
        let offset = |random: &mut Random, pixels: i32| {
            let [x, y] =
                [(); 2].map(|()| Distance::pixels(random.within(-pixels..=pixels)).0 + random.within(-1..=1));
            Vector { x, y }
        };
        for round in 0..30_000 {
            let terrain = &mut terrains[round % AREAS.len()];
            let from = terrain.bounds().middle() + offset(&mut random, 80);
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
            if random.chance(10) {
                terrain.set(to.tile(), if random.chance(88) { Cell::Floor } else { Cell::Pillar });
            }
        }
    }
}
