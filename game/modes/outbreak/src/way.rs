//! The four ways that a robot can step.

use serde::{Deserialize, Serialize};

use tandem_core::geometry::{Angle, Tile};

/// In the order of [`Tile::neighbours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Way {
    Right,
    Down,
    Left,
    Up,
}

impl Way {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(crate) fn of(self, square: Tile) -> Tile {
        square.neighbours()[self as usize]
    }

    pub(crate) fn angle(self) -> Angle {
        Angle::degrees(90 * self as i32)
    }

    /// The ways that a stick or two keys lean, the nearest first: two on a diagonal, and otherwise one.
    pub(crate) fn within(heading: Option<Angle>) -> Vec<Self> {
        let Some(heading) = heading else { return Vec::new() };
        let gap = |way: &Self| way.angle().gap_to(heading);
        let mut ways: Vec<_> = Self::ALL.into_iter().filter(|way| gap(way) < Angle::degrees(60)).collect();
        ways.sort_by_key(gap);
        ways
    }
}
