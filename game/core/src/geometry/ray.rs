//! Sight lines across tiles.

use std::hint::select_unpredictable;

use super::{Distance, Tile, Vector};

const TILE: i64 = Distance::TILE.0 as i64;

/// How far the line from `from` to `to` gets before it enters a tile that `blocks`, or `None` if it arrives.
///
/// The tile that it starts in never blocks. Sight, shots, and the light that the client draws all use
/// this, so what a player sees agrees with what the rules decide.
pub fn cast_ray(from: Vector, to: Vector, blocks: impl Fn(Tile) -> bool) -> Option<Distance> {
    let Crossing { edge, span, .. } = first_block(from, to, blocks)?;
    Some(Distance((i64::from((to - from).length().0) * edge / span) as i32))
}

/// Whether [`cast_ray`] arrives. It takes no square root.
pub fn is_unblocked(from: Vector, to: Vector, blocks: impl Fn(Tile) -> bool) -> bool {
    first_block(from, to, blocks).is_none()
}

/// The tiles that the line enters before the one that it ends in, as indices into a map with `width` tiles to a row.
/// They are those of [`cast_ray`], at less than half the cost.
#[inline]
pub fn indices_between(from: Vector, to: Vector, width: usize) -> impl Iterator<Item = usize> {
    let (first, [across, down]) = (from.tile(), Crossing::first(from, to));
    let index_of = |x: i32, y: i32| (y as usize).wrapping_mul(width).wrapping_add(x as usize);
    let (mut index, per_column, per_row) =
        (index_of(first.x, first.y), index_of(across.sign, 0), index_of(0, down.sign));
    steps_before_last(from, to).map(move |sideways| {
        index = index.wrapping_add(select_unpredictable(sideways, per_column, per_row));
        index
    })
}

fn first_block(from: Vector, to: Vector, blocks: impl Fn(Tile) -> bool) -> Option<Crossing> {
    let (first, last, [across, down]) = (from.tile(), to.tile(), Crossing::first(from, to));
    let into = |tile: Tile, sideways| {
        if sideways { across.nth(tile.x - first.x) } else { down.nth(tile.y - first.y) }
    };
    let mut tile = first;
    for sideways in steps_before_last(from, to) {
        tile = tile.shifted(
            select_unpredictable(sideways, across.sign, 0),
            select_unpredictable(sideways, 0, down.sign),
        );
        if blocks(tile) {
            return Some(into(tile, sideways));
        }
    }
    (tile != last && blocks(last)).then(|| into(last, tile.y == last.y))
}

/// For each step from tile to tile, whether it changes columns. Through a corner a line changes rows first, which would
/// be wrong for a last step that ends on one.
#[inline]
fn steps_before_last(from: Vector, to: Vector) -> impl Iterator<Item = bool> {
    let [across, down] = Crossing::first(from, to);
    // Which edge comes first is a comparison of two fractions, cross-multiplied to stay exact. A level line never
    // leaves its row, even along its edge.
    let mut lead = across.edge * down.span - down.edge * across.span - i64::from(down.span == 0);
    let (per_column, per_row) = (TILE * down.span, -TILE * across.span);
    (1..across.tiles.wrapping_add(down.tiles)).map(move |_| {
        let sideways = lead < 0;
        // No branch predictor can foresee a slanting line's steps, and each enemy casts one on every tick.
        lead = lead.wrapping_add(select_unpredictable(sideways, per_column, per_row));
        sideways
    })
}

/// Where a ray meets an edge of a tile, along one axis.
#[derive(Clone, Copy)]
struct Crossing {
    sign: i32,
    /// How many edges the ray crosses in all.
    tiles: u32,
    /// From the ray's start to its end.
    span: i64,
    /// From the ray's start to the edge.
    edge: i64,
}

impl Crossing {
    /// The first across, and the first down.
    #[inline]
    fn first(from: Vector, to: Vector) -> [Self; 2] {
        [(from.x, to.x), (from.y, to.y)].map(|(from, to)| {
            // Flipping its bits mirrors a line that does not go forwards, and keeps its tiles whole.
            let mirror = i32::from(to > from) - 1;
            let [from, to] = [from ^ mirror, to ^ mirror];
            let edge = Distance::TILE.0 - from.rem_euclid(Distance::TILE.0) + mirror;
            let tiles = (to >> TILE.ilog2()).wrapping_sub(from >> TILE.ilog2()).cast_unsigned();
            Self {
                sign: mirror | 1,
                tiles,
                span: to.wrapping_sub(from).cast_unsigned().into(),
                edge: edge.into(),
            }
        })
    }

    /// The one that leads into the tile that lies so many from the start.
    #[inline]
    fn nth(self, tiles: i32) -> Self {
        Self { edge: self.edge + TILE * i64::from(tiles.abs() - 1), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cast(from: (i32, i32), to: (i32, i32), walls: &[(i32, i32)]) -> Option<Distance> {
        let centre = |(x, y)| Tile::new(x, y).centre();
        cast_ray(centre(from), centre(to), |tile| walls.contains(&(tile.x, tile.y)))
    }

    #[test]
    fn a_ray_stops_at_the_near_face_of_a_wall() {
        assert_eq!(cast((0, 0), (5, 0), &[(3, 0)]), Some(Distance::pixels(40)));
        assert_eq!(cast((0, 5), (0, 0), &[(0, 3)]), Some(Distance::pixels(24)));
    }

    #[test]
    fn a_ray_passes_what_is_beside_it_behind_it_or_under_it() {
        assert_eq!(cast((0, 0), (5, 1), &[(0, 0), (1, 1), (4, 0), (6, 1)]), None);
    }

    #[test]
    fn a_ray_between_edges_and_corners_ends_in_the_tile_of_its_end() {
        let places = (-2..=3).flat_map(|x| (-2..=3).map(move |y| Vector { x, y } * (Distance::TILE.0 / 2)));
        for from in places.clone() {
            for to in places.clone().filter(|to| to.tile() != from.tile()) {
                assert!(!is_unblocked(from, to, |tile| tile == to.tile()), "{from:?} to {to:?}");
            }
        }
    }

    #[test]
    fn the_indices_are_those_of_the_tiles_that_a_ray_enters() {
        let along = (0..8).map(|halves| halves * Distance::TILE.0 / 2).chain([1, 4_095, 9_000]);
        let places = along.clone().flat_map(|x| along.clone().map(move |y| Vector { x, y }));
        for from in places.clone() {
            for to in places.clone() {
                let tiles =
                    indices_between(from, to, 4).map(|index| Tile::new(index as i32 % 4, index as i32 / 4));
                let way: Vec<_> = [from.tile()].into_iter().chain(tiles).chain([to.tile()]).collect();
                assert!(way.windows(2).all(|step| step[0].steps_to(step[1]) <= 1), "{from:?} to {to:?}");
                assert!(is_unblocked(from, to, |tile| !way.contains(&tile)), "{from:?} to {to:?}");
            }
        }
    }

    #[test]
    fn a_ray_cannot_slip_between_walls_that_meet_at_a_corner() {
        assert!(cast((0, 0), (3, 3), &[(1, 2), (2, 1)]).is_some());
    }
}
