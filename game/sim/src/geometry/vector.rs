//! Lengths and points in fixed point.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Angle, Tile, tile::FURTHEST_TILES};
use crate::snapshot::bounded;

const LONGEST: i64 = Distance::tiles(128).0 as i64;
const FURTHEST: i64 = FURTHEST_TILES * Distance::TILE.0 as i64;
const TILE_BITS: u32 = Distance::TILE.0.ilog2();

/// A length in 256ths of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Distance(#[serde(deserialize_with = "bounded::<LONGEST, _, _>")] pub i32);

impl Distance {
    /// No length at all.
    pub(crate) const ZERO: Self = Self(0);
    /// One pixel.
    pub const PIXEL: Self = Self(256);
    /// The side of a tile.
    pub const TILE: Self = Self::pixels(16);

    /// A whole number of pixels.
    pub const fn pixels(count: i32) -> Self {
        Self(count * Self::PIXEL.0)
    }

    /// A whole number of tiles.
    pub const fn tiles(count: i32) -> Self {
        Self(count * Self::TILE.0)
    }

    /// This many hundredths of it.
    pub(crate) fn percent(self, percent: i32) -> Self {
        self * percent / 100
    }
}

/// A point, or the way from one point to another, in the units of [`Distance`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Vector {
    /// To the right.
    #[serde(deserialize_with = "bounded::<FURTHEST, _, _>")]
    pub x: i32,
    /// Down.
    #[serde(deserialize_with = "bounded::<FURTHEST, _, _>")]
    pub y: i32,
}

impl Vector {
    /// The origin.
    pub const ZERO: Self = Self { x: 0, y: 0 };

    /// The way that goes `length` towards `angle`.
    #[inline]
    pub fn polar(angle: Angle, length: Distance) -> Self {
        let scale = |ratio: i32| (i64::from(ratio) * i64::from(length.0) / i64::from(Angle::UNIT)) as i32;
        Self { x: scale(angle.cos()), y: scale(angle.sin()) }
    }

    /// How long it is, rounded down.
    pub fn length(self) -> Distance {
        Distance(self.dot(self).isqrt() as i32)
    }

    /// Which way it points. The zero vector points right.
    pub(crate) fn angle(self) -> Angle {
        Angle::of(self.x, self.y)
    }

    /// The tile that it lies in.
    pub fn tile(self) -> Tile {
        // A shift rounds down as `div_euclid` does, in one instruction where that takes seven.
        Tile::new(self.x >> TILE_BITS, self.y >> TILE_BITS)
    }

    /// Whether `other` is at most `reach` away. It takes no square root.
    pub(crate) fn is_within(self, reach: Distance, other: Self) -> bool {
        self.squared_gap(other) <= i64::from(reach.0) * i64::from(reach.0)
    }

    /// Orders places as their distances do. A crowd asks this most of all, so it goes without overflow checks,
    /// which no two places on a map could fail.
    pub(crate) fn squared_gap(self, other: Self) -> i64 {
        let [x, y] = [other.x.wrapping_sub(self.x), other.y.wrapping_sub(self.y)].map(i64::from);
        (x * x).wrapping_add(y * y)
    }

    pub(crate) fn distance_to(self, other: Self) -> Distance {
        (other - self).length()
    }

    pub(crate) fn angle_to(self, other: Self) -> Angle {
        (other - self).angle()
    }

    pub(crate) fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }
}

macro_rules! arithmetic {
    ($name:ident { $($field:tt),+ }) => {
        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self { $($field: self.$field + other.$field),+ }
            }
        }
        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self { $($field: self.$field - other.$field),+ }
            }
        }
        impl Neg for $name {
            type Output = Self;
            fn neg(self) -> Self {
                Self { $($field: -self.$field),+ }
            }
        }
        impl Mul<i32> for $name {
            type Output = Self;
            fn mul(self, factor: i32) -> Self {
                Self { $($field: self.$field * factor),+ }
            }
        }
        impl Div<i32> for $name {
            type Output = Self;
            fn div(self, divisor: i32) -> Self {
                Self { $($field: self.$field / divisor),+ }
            }
        }
        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }
        impl SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

arithmetic!(Distance { 0 });
arithmetic!(Vector { x, y });
arithmetic!(Tile { x, y });

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_as_long_in_every_direction() {
        for degrees in 0..360 {
            let length = Vector::polar(Angle::degrees(degrees), Distance::TILE).length();
            assert!((Distance::TILE - length).0.abs() <= 3, "{degrees} degrees give {length:?}");
        }
    }

    #[test]
    fn a_point_left_of_the_origin_lies_in_a_negative_tile() {
        assert_eq!(Vector { x: -1, y: Distance::TILE.0 }.tile(), Tile::new(-1, 1));
    }
}
