//! The kinds of obstacle and of power-up that a map asks for.

use serde::{Deserialize, Serialize};

use crate::tuning::{EachObstacle, Harm, tuning};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ObstacleKind {
    Tent,
    Gate,
    Bench,
    EmergencyLamp,
    LampPost,
    Bin,
    Tree,
}

impl ObstacleKind {
    /// Those with the fewest places to stand come first, and get their pick.
    pub(crate) const ALL: [Self; 7] =
        [Self::Tent, Self::Gate, Self::Bench, Self::EmergencyLamp, Self::LampPost, Self::Bin, Self::Tree];

    pub(crate) fn among<T>(self, each: &EachObstacle<T>) -> &T {
        match self {
            Self::Tent => &each.tent,
            Self::Gate => &each.gate,
            Self::Bench => &each.bench,
            Self::EmergencyLamp => &each.emergency_lamp,
            Self::LampPost => &each.lamp_post,
            Self::Bin => &each.bin,
            Self::Tree => &each.tree,
        }
    }

    pub(crate) fn harm(self) -> &'static Harm {
        self.among(&tuning().obstacles)
    }
}

/// Something for the buggy to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PowerUp {
    /// To throw from the back.
    Computers,
    /// Speed, for a while.
    Turbo,
    /// The cop cannot see the buggy, for a while.
    Stealth,
    /// Nothing harms the buggy, for a while.
    Immunity,
    /// Mends some damage.
    Health,
}

impl PowerUp {
    /// The name of its look, and of its picture.
    pub fn look(self) -> &'static str {
        match self {
            Self::Computers => "racers/computers",
            Self::Turbo => "racers/turbo",
            Self::Stealth => "racers/stealth",
            Self::Immunity => "racers/immunity",
            Self::Health => "racers/health",
        }
    }
}
