//! The four directions in which a robot can step.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Tile};

/// In the order of [`Tile::neighbours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(crate) fn of(self, square: Tile) -> Tile {
        square.neighbours()[self as usize]
    }

    /// Where `route` leads from `square`.
    pub(crate) fn end_of(route: &[Self], square: Tile) -> Tile {
        route.iter().fold(square, |square, direction| direction.of(square))
    }

    pub(crate) fn angle(self) -> Angle {
        Angle::degrees(90 * self as i32)
    }

    /// The directions in which a stick or two keys lean, the nearest first: two on a diagonal, and otherwise one.
    pub(crate) fn within(heading: Option<Angle>) -> Vec<Self> {
        let Some(heading) = heading else { return Vec::new() };
        let gap = |direction: &Self| direction.angle().gap_to(heading);
        let mut directions: Vec<_> =
            Self::ALL.into_iter().filter(|direction| gap(direction) < Angle::degrees(60)).collect();
        directions.sort_by_key(gap);
        directions
    }
}
