//! How many steps lie between squares, worked out once for each city.

use std::collections::VecDeque;

use tandem_core::geometry::{Grid, Tile};

use super::BOUNDS;
use crate::city;

/// The distance between squares with no way between them.
pub(super) const NO_WAY: u8 = u8::MAX;

/// For each square, how many steps it is to every other.
pub(crate) struct Distances(Vec<Grid<u8>>);

impl Distances {
    pub(super) fn across(is_open: impl Fn(Tile) -> bool) -> Self {
        Self(BOUNDS.tiles().map(|start| steps_from([start], &is_open)).collect())
    }

    pub(crate) fn between(&self, from: Tile, to: Tile) -> u32 {
        self.0[(from.y * BOUNDS.width + from.x) as usize].get(to).unwrap_or(NO_WAY).into()
    }
}

pub(super) fn steps_from(starts: impl IntoIterator<Item = Tile>, is_open: impl Fn(Tile) -> bool) -> Grid<u8> {
    let mut steps = city::grid(NO_WAY);
    let mut open: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    while let Some((square, count)) = open.pop_front() {
        if steps.get(square) == Some(NO_WAY) && is_open(square) {
            steps.set(square, count);
            open.extend(square.neighbours().map(|next| (next, count + 1)));
        }
    }
    steps
}
