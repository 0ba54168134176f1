//! Directions.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use super::{Bearing, Distance, Vector};

/// A direction in 65,536ths of a turn, clockwise on the screen from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Angle(pub u16);

const TURN: u64 = 1 << u16::BITS;

impl Angle {
    /// What [`Angle::sin`] and [`Angle::cos`] give for one.
    pub const UNIT: i32 = 1 << 14;

    /// The direction this many degrees clockwise from the right.
    #[inline]
    pub const fn degrees(degrees: i32) -> Self {
        Self((degrees as i64 * TURN as i64 / 360) as u16)
    }

    /// The direction of (`x`, `y`), to a tenth of a degree.
    #[inline]
    pub fn of(x: i32, y: i32) -> Self {
        Bearing::of(Vector { x, y }).angle()
    }

    /// In parts of [`UNIT`](Self::UNIT).
    #[inline]
    pub fn sin(self) -> i32 {
        Vector::polar(self, Distance(Self::UNIT)).y
    }

    /// In parts of [`UNIT`](Self::UNIT).
    #[inline]
    pub fn cos(self) -> i32 {
        Vector::polar(self, Distance(Self::UNIT)).x
    }

    /// The size of the shorter turn between the two.
    #[inline]
    pub fn gap_to(self, other: Self) -> Self {
        Self((other - self).0.cast_signed().unsigned_abs())
    }

    /// `count` directions spread evenly over `spread`, round this one.
    #[inline]
    pub fn fan(self, spread: Self, count: u16) -> impl Iterator<Item = Self> {
        let (spread, count) = (i32::from(spread.0), i32::from(count));
        (0..count)
            .map(move |index| self + Self((spread * (2 * index + 1 - count) / (2 * count - 2).max(1)) as u16))
    }

    /// This direction turned the shorter way towards `target`, by at most `limit`.
    #[inline]
    pub fn turned_towards(self, target: Self, limit: Self) -> Self {
        let limit = i32::from(limit.0);
        self + Self(i32::from((target - self).0.cast_signed()).clamp(-limit, limit) as u16)
    }
}

impl Add for Angle {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Angle {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sines_match_the_known_ones() {
        let sines = [0, 90, 180, 270].map(|degrees| Angle::degrees(degrees).sin());
        assert_eq!(sines, [0, Angle::UNIT, 0, -Angle::UNIT]);
        assert!((Angle::degrees(30).sin() - Angle::UNIT / 2).abs() <= 4);
    }

    #[test]
    fn a_direction_survives_the_trip_through_a_vector() {
        for angle in (0..=u16::MAX).step_by(37).map(Angle) {
            assert!(Angle::of(angle.cos(), angle.sin()).gap_to(angle) <= Angle(20), "{angle:?}");
        }
    }

    #[test]
    fn turning_takes_the_shorter_way_and_does_not_overshoot() {
        let turn = |limit| Angle::degrees(45).turned_towards(Angle::degrees(315), Angle::degrees(limit));
        assert_eq!((turn(45), turn(135)), (Angle(0), Angle::degrees(315)));
    }
}
