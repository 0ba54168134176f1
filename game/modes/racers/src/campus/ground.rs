//! What is under the wheels: each surface, and the weather on it.

use serde::{Deserialize, Serialize};

use crate::tuning::{Footing, tuning};

/// What covers a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Surface {
    Woods,
    Lawn,
    Flowers,
    Pond,
    Paving,
    Road,
    CrossingDown,
    CrossingAcross,
    StartLine,
    Hall,
    Laboratory,
    ParkedCars,
    Fountain,
}

impl Surface {
    /// Each with its sign in a map and its name in the art, in the order of the variants.
    pub(crate) const ALL: [(Self, char, &str); 13] = [
        (Self::Woods, '#', "woods"),
        (Self::Lawn, '.', "lawn"),
        (Self::Flowers, '*', "flowers"),
        (Self::Pond, '~', "pond"),
        (Self::Paving, '+', "paving"),
        (Self::Road, '=', "road"),
        (Self::CrossingDown, '|', "crossing_down"),
        (Self::CrossingAcross, '-', "crossing_across"),
        (Self::StartLine, 'S', "start_line"),
        (Self::Hall, 'H', "hall"),
        (Self::Laboratory, 'L', "laboratory"),
        (Self::ParkedCars, 'P', "parked_cars"),
        (Self::Fountain, 'F', "fountain"),
    ];

    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Woods | Self::Hall | Self::Laboratory | Self::ParkedCars | Self::Fountain)
    }

    /// Whether a driver would choose to go there.
    pub(crate) fn is_drivable(self) -> bool {
        !self.is_solid() && self != Self::Pond
    }

    pub(crate) fn is_road(self) -> bool {
        matches!(self, Self::Road | Self::CrossingDown | Self::CrossingAcross | Self::StartLine)
    }

    pub(crate) fn is_soft(self) -> bool {
        matches!(self, Self::Lawn | Self::Flowers)
    }

    pub(crate) fn footing(self) -> &'static Footing {
        let footing = &tuning().footing;
        match self {
            Self::Pond => &footing.water,
            _ if self.is_soft() => &footing.soft,
            _ => &footing.hard,
        }
    }
}

/// What each map has over it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Weather {
    /// It hinders nobody.
    Sunny,
    /// Only what lamps and headlights reach can be seen.
    Night,
    /// It takes some grip.
    Rain,
    /// It takes more.
    Snow,
}

impl Weather {
    pub(crate) fn grip_percent(self) -> i32 {
        let weather = &tuning().weather;
        match self {
            Self::Sunny => weather.sunny.grip_percent,
            Self::Night => weather.night.grip_percent,
            Self::Rain => weather.rain.grip_percent,
            Self::Snow => weather.snow.grip_percent,
        }
    }
}
