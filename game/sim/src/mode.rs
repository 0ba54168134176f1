//! A mode's name, written and read.

use std::{fmt, str::FromStr};

use crate::Mode;

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A name that is no mode's.
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no mode {0:?}: choose from {names}", names = Mode::ALL.iter().map(|mode| mode.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownMode(String);

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Self, UnknownMode> {
        let mode = Self::ALL.iter().find(|mode| mode.name().eq_ignore_ascii_case(name));
        mode.copied().ok_or_else(|| UnknownMode(name.to_owned()))
    }
}
