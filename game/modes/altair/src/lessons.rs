//! How far a tutorial has got, as the state keeps it.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Step {
    #[default]
    FollowRoutes,
    Build,
    Maze,
    Rush,
    Watch,
    Upgrade,
    Move,
    Sketch,
    Ability,
    Combo,
    Hold,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Tutorial {
    pub(crate) step: Step,
    /// By seat.
    pub(crate) has_done: [bool; 2],
    /// When the first of them did it.
    pub(crate) waiting_since: Ticks,
}
