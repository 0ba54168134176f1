//! Which of the aliens in its range a tower turns to.

use serde::{Deserialize, Serialize};

/// What a tower looks for once it has lost its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Targeting {
    /// The least way left to go.
    #[default]
    First,
    /// The most way left to go.
    Last,
    /// The most health left.
    Strongest,
    /// The nearest to the tower.
    Nearest,
}

impl Targeting {
    pub(crate) fn next(self) -> Self {
        match self {
            Self::First => Self::Last,
            Self::Last => Self::Strongest,
            Self::Strongest => Self::Nearest,
            Self::Nearest => Self::First,
        }
    }

    pub(crate) fn label(self) -> &'static str {
        ["First", "Last", "Strongest", "Nearest"][self as usize]
    }

    pub(crate) fn hint(self) -> &'static str {
        ["Nearest its goal", "Furthest behind", "Most life", "Closest to it"][self as usize]
    }
}
