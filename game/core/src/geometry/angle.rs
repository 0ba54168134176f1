//! Directions, with trigonometry in integers.

use std::hint::select_unpredictable;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A direction in 65,536ths of a turn, clockwise on the screen from the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Angle(pub u16);

const TURN: u64 = 1 << u16::BITS;
const QUARTER: u32 = 1 << (u16::BITS - 2);

/// The sine of each angle of the first quarter. Whatever moves needs two on every tick.
static SINES: [u16; QUARTER as usize + 1] = {
    let (mut sines, mut x) = ([0; QUARTER as usize + 1], 0);
    while x <= QUARTER {
        // An odd polynomial of degree five, exact at both ends of the quarter and within 0.0002 between.
        let square = x * x / QUARTER;
        sines[x as usize] =
            (x * (25_728 - square * (10_520 - square * 1_176 / QUARTER) / QUARTER) / QUARTER) as u16;
        x += 1;
    }
    sines
};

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
        let (across, down) = (x.unsigned_abs(), y.unsigned_abs());
        let in_eighth = Self(arctangent(across.min(down).into(), across.max(down).into()) as u16);
        let in_quarter = select_unpredictable(down <= across, in_eighth, Self::degrees(90) - in_eighth);
        let in_half = select_unpredictable(x < 0, Self::degrees(180) - in_quarter, in_quarter);
        select_unpredictable(y < 0, Self(0) - in_half, in_half)
    }

    /// In parts of [`UNIT`](Self::UNIT).
    #[inline]
    pub fn sin(self) -> i32 {
        let in_half = u32::from(self.0) % (2 * QUARTER);
        let size = i32::from(SINES[in_half.min(2 * QUARTER - in_half) as usize]);
        select_unpredictable(u32::from(self.0) < 2 * QUARTER, size, -size)
    }

    /// In parts of [`UNIT`](Self::UNIT).
    #[inline]
    pub fn cos(self) -> i32 {
        (self + Self::degrees(90)).sin()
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

/// The angle of a slope of at most one: the line through both ends, plus a fitted bulge.
#[inline]
fn arctangent(rise: u64, run: u64) -> u64 {
    // Saying that it is at most one lets the compiler drop the overflow checks below.
    let slope = (rise * TURN).checked_div(run).unwrap_or(0).min(TURN);
    slope / 8 + slope * (TURN - slope) / TURN * (2_552 + 692 * slope / TURN) / TURN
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
