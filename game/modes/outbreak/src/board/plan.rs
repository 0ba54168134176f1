//! What a robot has decided, and why it may be standing still.

use serde::{Deserialize, Serialize};
use tandem_core::{Difficulty, Ticks};

use super::RobotId;
use crate::city::Direction;
use crate::tuning::{pressure, tuning};

/// How many steps ahead a plan goes.
pub(crate) const LOOKAHEAD: usize = 8;

/// What a robot has decided. It gets as far along it as the turn allows, and then decides again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub(crate) route: Vec<Direction>,
    pub(crate) dashes: bool,
    pub(crate) throws: bool,
    /// Whom it is after.
    pub(crate) target: Option<RobotId>,
    /// It is being marched out of the Safe Zone, whoever steers it.
    pub(crate) is_forced: bool,
}

/// Why a robot stands still. Checkpoints store it, so its variants keep their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Cause {
    /// The first zombie, at the start.
    Waking,
    Overheated,
    /// Its tag was dodged.
    Fallen,
    /// A thing was thrown at it.
    Struck,
    Feeding,
    /// It has just been infected.
    Turning,
    /// The medic, at a cure or a meal.
    Working,
}

impl Cause {
    pub(crate) fn turns(self, difficulty: Difficulty) -> u8 {
        let (zombies, pressure) = (&tuning().zombies, pressure(difficulty));
        let (turns, extra) = match self {
            Self::Waking => (zombies.waking_turns, pressure.extra_waking_turns),
            Self::Overheated => (zombies.overheated_turns, pressure.extra_rest_turns),
            Self::Fallen => (zombies.fallen_turns, pressure.extra_rest_turns),
            Self::Struck => (zombies.struck_turns, pressure.extra_rest_turns),
            Self::Feeding => (zombies.feeding_turns, 0),
            Self::Turning => (zombies.turning_turns, pressure.extra_turning_turns),
            Self::Working => (tuning().medic.working_turns, 0),
        };
        turns.saturating_add(extra)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Halt {
    pub(crate) cause: Cause,
    pub(crate) since: Ticks,
    /// This one included.
    pub(crate) turns_left: u8,
}
