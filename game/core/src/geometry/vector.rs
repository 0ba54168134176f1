//! Lengths and points in fixed point.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

use super::{Angle, Bearing, Tile, tile::FURTHEST_TILES};
use crate::snapshot::bounded;

const LONGEST: i64 = Distance::tiles(128).0 as i64;
const FURTHEST: i64 = FURTHEST_TILES * Distance::TILE.0 as i64;
const TILE_BITS: u32 = Distance::TILE.0.ilog2();

/// A length in 256ths of a pixel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Distance(#[serde(deserialize_with = "bounded::<LONGEST, _, _>")] pub i32);

impl Distance {
    /// No length at all.
    pub const ZERO: Self = Self(0);
    /// One pixel.
    pub const PIXEL: Self = Self(256);
    /// The side of a tile.
    pub const TILE: Self = Self::pixels(16);

    /// A whole number of pixels.
    #[inline]
    pub const fn pixels(count: i32) -> Self {
        Self(count * Self::PIXEL.0)
    }

    /// A whole number of tiles.
    #[inline]
    pub const fn tiles(count: i32) -> Self {
        Self(count * Self::TILE.0)
    }

    /// This many hundredths of it.
    #[inline]
    pub fn percent(self, percent: i32) -> Self {
        self * percent / 100
    }

    /// For comparing with a [`Vector::squared_gap`].
    #[inline]
    pub fn squared(self) -> i64 {
        i64::from(self.0) * i64::from(self.0)
    }

    /// The height of a parabola that peaks at this, `part` of the way along.
    pub fn arc(self, part: i32, whole: i32) -> Self {
        let (part, whole) = (i64::from(part.min(whole)), i64::from(whole.max(1)));
        Self((i64::from(self.0) * 4 * part * (whole - part) / (whole * whole)) as i32)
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
        Bearing::from(angle).step(length)
    }

    /// How long it is, rounded down.
    #[inline]
    pub fn length(self) -> Distance {
        Distance(self.dot(self).isqrt() as i32)
    }

    /// Which way it points. The zero vector points right.
    #[inline]
    pub fn angle(self) -> Angle {
        Angle::of(self.x, self.y)
    }

    /// The tile that it lies in.
    #[inline]
    pub fn tile(self) -> Tile {
        // A shift rounds down as `div_euclid` does, in one instruction where that takes seven.
        Tile::new(self.x >> TILE_BITS, self.y >> TILE_BITS)
    }

    /// Whether `other` is at most `reach` away. It takes no square root.
    #[inline]
    pub fn is_within(self, reach: Distance, other: Self) -> bool {
        self.squared_gap(other) <= reach.squared()
    }

    /// The same as [`Vector::is_within`], and quicker for two that are nearly always further apart.
    #[inline(always)]
    pub fn is_as_near_as(self, reach: Distance, other: Self) -> bool {
        let from_left = other.x.wrapping_sub(self.x).wrapping_add(reach.0);
        from_left.cast_unsigned() <= reach.0.cast_unsigned() << 1 && self.is_within(reach, other)
    }

    /// Orders places as their distances do. A crowd asks this most of all, so it goes without overflow checks,
    /// which no two places on a map could fail.
    #[inline]
    pub fn squared_gap(self, other: Self) -> i64 {
        let [x, y] = [other.x.wrapping_sub(self.x), other.y.wrapping_sub(self.y)].map(i64::from);
        (x * x).wrapping_add(y * y)
    }

    /// In a straight line.
    #[inline]
    pub fn distance_to(self, other: Self) -> Distance {
        (other - self).length()
    }

    /// Which way `other` lies.
    #[inline]
    pub fn angle_to(self, other: Self) -> Angle {
        self.bearing_to(other).angle()
    }

    /// The same, for one that is going to take a step that way.
    #[inline(always)]
    pub fn bearing_to(self, other: Self) -> Bearing {
        Bearing::of(other - self)
    }

    /// Turned by a quarter, clockwise on the screen.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self { x: -self.y, y: self.x }
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }
}

macro_rules! arithmetic {
    ($name:ident { $($field:tt),+ }) => {
        impl Add for $name {
            type Output = Self;
            #[inline]
            fn add(self, other: Self) -> Self {
                Self { $($field: self.$field + other.$field),+ }
            }
        }
        impl Sub for $name {
            type Output = Self;
            #[inline]
            fn sub(self, other: Self) -> Self {
                Self { $($field: self.$field - other.$field),+ }
            }
        }
        impl Neg for $name {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self { $($field: -self.$field),+ }
            }
        }
        impl Mul<i32> for $name {
            type Output = Self;
            #[inline]
            fn mul(self, factor: i32) -> Self {
                Self { $($field: self.$field * factor),+ }
            }
        }
        impl Div<i32> for $name {
            type Output = Self;
            #[inline]
            fn div(self, divisor: i32) -> Self {
                Self { $($field: self.$field / divisor),+ }
            }
        }
        impl AddAssign for $name {
            #[inline]
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }
        impl SubAssign for $name {
            #[inline]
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
    fn both_tests_of_nearness_agree() {
        let from = Vector { x: 2, y: -1 };
        for to in (-9..9).flat_map(|x| (-9..9).map(move |y| Vector { x, y })) {
            for reach in (0..7).map(Distance) {
                assert_eq!(from.is_as_near_as(reach, to), from.is_within(reach, to), "{to:?}, {reach:?}");
            }
        }
    }

    #[test]
    fn a_point_left_of_the_origin_lies_in_a_negative_tile() {
        assert_eq!(Vector { x: -1, y: Distance::TILE.0 }.tile(), Tile::new(-1, 1));
    }
}
