//! The tables of tuning files, and the units that they are written in.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::Ticks;
use crate::geometry::{Angle, Distance};

/// Declares a struct for each table, with its keys as fields that the whole crate may read. A misspelt key is an error.
#[macro_export]
macro_rules! tables {
    ($($(#[$outer:meta])* $table:ident $(<$each:ident>)? { $($(#[$inner:meta])* $key:ident: $value:ty),+ $(,)? })+) => {$(
        $(#[$outer])*
        #[derive(Debug, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $table $(<$each>)? { $($(#[$inner])* pub(crate) $key: $value),+ }
    )+};
}

/// Reads a number that the rules divide by, or could not go on without.
pub fn positive<'de, T: Deserialize<'de> + Default + Ord, D: Deserializer<'de>>(
    key: D,
) -> Result<T, D::Error> {
    let number = T::deserialize(key)?;
    if number > T::default() { Ok(number) } else { Err(D::Error::custom("it has to be more than 0")) }
}

/// A length in pixels.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pixels(i32);

impl Pixels {
    /// As the rules count it.
    #[inline]
    pub fn distance(self) -> Distance {
        Distance::pixels(self.0)
    }
}

/// A length in tiles.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tiles(i32);

impl Tiles {
    /// As the rules count it.
    #[inline]
    pub fn distance(self) -> Distance {
        Distance::tiles(self.0)
    }
}

/// A speed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PixelsPerSecond(i32);

impl PixelsPerSecond {
    /// As the rules count it.
    #[inline]
    pub fn per_tick(self) -> Distance {
        Distance::pixels(self.0) / Ticks::PER_SECOND as i32
    }
}

/// An angle.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Degrees(i32);

impl Degrees {
    /// As the rules count it.
    #[inline]
    pub fn angle(self) -> Angle {
        Angle::degrees(self.0)
    }
}

/// A rate of turning.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct DegreesPerSecond(i32);

impl DegreesPerSecond {
    /// As the rules count it.
    #[inline]
    pub fn per_tick(self) -> Angle {
        Angle((self.0 * (1 << u16::BITS) / 360 / Ticks::PER_SECOND as i32) as u16)
    }
}
