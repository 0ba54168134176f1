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

fn first_block(from: Vector, to: Vector, blocks: impl Fn(Tile) -> bool) -> Option<Crossing> {
    let (mut tile, last) = (from.tile(), to.tile());
    let (across, down) = (Crossing::new(from.x, to.x), Crossing::new(from.y, to.y));
    // Which edge comes first is a comparison of two fractions, cross-multiplied to stay exact.
    let mut lead = across.edge * down.span - down.edge * across.span;
    let (per_column, per_row) = (TILE * down.span, -TILE * across.span);
    for _ in 0..tile.steps_to(last) {
        // No branch predictor can foresee a slanting line's steps, and each enemy casts one on every tick.
        // Through a corner it changes rows first, unless it is in the last row.
        let sideways = lead < i64::from(tile.y == last.y);
        tile = tile.shifted(
            select_unpredictable(sideways, across.sign, 0),
            select_unpredictable(sideways, 0, down.sign),
        );
        lead = lead.wrapping_add(select_unpredictable(sideways, per_column, per_row));
        if blocks(tile) {
            let passed = tile - from.tile();
            return Some(if sideways { across.nth(passed.x) } else { down.nth(passed.y) });
        }
    }
    None
}

/// Where a ray meets an edge of a tile, along one axis.
#[derive(Clone, Copy)]
struct Crossing {
    sign: i32,
    /// From the ray's start to its end.
    span: i64,
    /// From the ray's start to the edge.
    edge: i64,
}

impl Crossing {
    /// The first.
    #[inline]
    fn new(from: i32, to: i32) -> Self {
        let into_tile = from.rem_euclid(Distance::TILE.0);
        let edge = select_unpredictable(to > from, Distance::TILE.0 - into_tile, into_tile);
        let sign = select_unpredictable(to > from, 1, -1);
        Self { sign, span: to.abs_diff(from).into(), edge: edge.into() }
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
    fn a_ray_cannot_slip_between_walls_that_meet_at_a_corner() {
        assert!(cast((0, 0), (3, 3), &[(1, 2), (2, 1)]).is_some());
    }
}
