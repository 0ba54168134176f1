//! Sight lines across tiles.

use super::{Distance, Tile, Vector};

/// How far the line from `from` to `to` gets before it enters a tile that `blocks`, or `None` if it arrives.
///
/// The tile that it starts in never blocks. Sight, shots, and the light that the client draws all use
/// this, so what a player sees agrees with what the rules decide.
pub fn cast_ray(from: Vector, to: Vector, blocks: impl Fn(Tile) -> bool) -> Option<Distance> {
    let Crossing { edge, span, .. } = first_block(from, to, blocks)?;
    Some(Distance((i64::from((to - from).length().0) * edge / span) as i32))
}

/// Whether [`cast_ray`] arrives. It takes no square root.
pub(crate) fn is_unblocked(from: Vector, to: Vector, blocks: impl Fn(Tile) -> bool) -> bool {
    first_block(from, to, blocks).is_none()
}

fn first_block(from: Vector, to: Vector, blocks: impl Fn(Tile) -> bool) -> Option<Crossing> {
    let (mut tile, last) = (from.tile(), to.tile());
    let mut across = Crossing::new(from.x, to.x);
    let mut down = Crossing::new(from.y, to.y);
    while tile != last {
        // Which edge comes first is a comparison of two fractions, cross-multiplied to stay exact.
        let sideways =
            tile.y == last.y || (tile.x != last.x && across.edge * down.span < down.edge * across.span);
        let crossed = if sideways {
            tile.x += across.sign;
            across.pass()
        } else {
            tile.y += down.sign;
            down.pass()
        };
        if blocks(tile) {
            return Some(crossed);
        }
    }
    None
}

/// A ray's progress along one axis.
#[derive(Clone, Copy)]
struct Crossing {
    sign: i32,
    /// From the ray's start to its end.
    span: i64,
    /// From the ray's start to the next edge of a tile.
    edge: i64,
}

impl Crossing {
    fn new(from: i32, to: i32) -> Self {
        let into_tile = from.rem_euclid(Distance::TILE.0);
        let edge = if to > from { Distance::TILE.0 - into_tile } else { into_tile };
        Self { sign: (to - from).signum(), span: to.abs_diff(from).into(), edge: edge.into() }
    }

    /// Goes on to the next edge, and gives the one that was passed.
    fn pass(&mut self) -> Self {
        std::mem::replace(self, Self { edge: self.edge + i64::from(Distance::TILE.0), ..*self })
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
    fn a_ray_cannot_slip_between_walls_that_meet_at_a_corner() {
        assert!(cast((0, 0), (3, 3), &[(1, 2), (2, 1)]).is_some());
    }
}
