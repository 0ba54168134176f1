//! The two seats, and how many of them are taken.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerId {
    /// The host, or whoever plays alone.
    One,
    /// The partner.
    Two,
}

impl PlayerId {
    /// Both seats, in the order of the inputs that [`Rules::step`](crate::Rules::step) takes.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// This seat's place in a pair.
    #[inline]
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other seat.
    #[inline]
    pub fn partner(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// Becomes the other seat.
    #[inline]
    pub fn swap(&mut self) {
        *self = self.partner();
    }
}

impl<T> Index<PlayerId> for [T; 2] {
    type Output = T;

    fn index(&self, seat: PlayerId) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<PlayerId> for [T; 2] {
    fn index_mut(&mut self, seat: PlayerId) -> &mut T {
        &mut self[seat.index()]
    }
}

/// How many seats are taken, by people or by bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    /// Only [`PlayerId::One`]. The second input is ignored.
    Solo,
    /// Both seats.
    Pair,
}

impl Party {
    /// The seats that are taken.
    #[inline]
    pub fn seats(self) -> &'static [PlayerId] {
        match self {
            Self::Solo => &PlayerId::BOTH[..1],
            Self::Pair => &PlayerId::BOTH,
        }
    }
}
