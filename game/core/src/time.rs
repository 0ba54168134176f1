//! Time, which the rules count in ticks.

use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

use crate::snapshot::bounded;

/// Fifty days.
const LONGEST_TICKS: i64 = 1 << 28;

/// A length of time, or a moment counted from the start of the match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticks(#[serde(deserialize_with = "bounded::<LONGEST_TICKS, _, _>")] pub u32);

impl Ticks {
    /// How many ticks make a second.
    pub const PER_SECOND: u32 = 60;
    /// No time at all.
    pub const ZERO: Self = Self(0);
    /// The most that a checkpoint is believed to have been played for, which leaves the clock weeks to run.
    pub const MOST_RESUMED: Self = Self(LONGEST_TICKS as u32 / 2);

    /// The time since `earlier`, or zero if that is still to come.
    #[inline]
    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }

    /// Whole seconds, rounded down.
    #[inline]
    pub fn seconds(self) -> u32 {
        self.0 / Self::PER_SECOND
    }

    /// As `7:05`, or `1:07:05` from an hour on.
    pub fn clock(self) -> String {
        let (minutes, seconds) = (self.seconds() / 60, self.seconds() % 60);
        match minutes / 60 {
            0 => format!("{minutes}:{seconds:02}"),
            hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
        }
    }
}

impl Add for Ticks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Ticks {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_shows_hours_only_when_there_are_some() {
        let clocks = [5, 425, 4025].map(|seconds| Ticks(seconds * Ticks::PER_SECOND).clock());
        assert_eq!(clocks, ["0:05", "7:05", "1:07:05"]);
    }
}
