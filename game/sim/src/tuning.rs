//! Reads the tuning files that are compiled in, in the units that they are written in.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Ticks,
    geometry::{Angle, Distance},
};

/// Parses one of the files under `assets/tuning`.
///
/// # Panics
///
/// If the file is wrong. It is part of the binary, so the tests meet that before any player can.
pub(crate) fn parse<T: DeserializeOwned>(file: &str, text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|error| panic!("assets/tuning/{file}: {error}"))
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pixels(i32);

impl Pixels {
    pub(crate) fn distance(self) -> Distance {
        Distance::pixels(self.0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tiles(i32);

impl Tiles {
    pub(crate) fn distance(self) -> Distance {
        Distance::tiles(self.0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct PixelsPerSecond(i32);

impl PixelsPerSecond {
    pub(crate) fn per_tick(self) -> Distance {
        Distance::pixels(self.0) / Ticks::PER_SECOND as i32
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Degrees(i32);

impl Degrees {
    pub(crate) fn angle(self) -> Angle {
        Angle::degrees(self.0)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct DegreesPerSecond(i32);

impl DegreesPerSecond {
    pub(crate) fn per_tick(self) -> Angle {
        Angle((self.0 * (1 << u16::BITS) / 360 / Ticks::PER_SECOND as i32) as u16)
    }
}
