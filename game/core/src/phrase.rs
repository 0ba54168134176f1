//! What a player can say without typing.

use serde::{Deserialize, Serialize};

/// One of the wheel's phrases. Each mode has its own words for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    /// Go to the place that I point at.
    GoHere,
    /// Stay where you are.
    Wait,
    /// Leave this one to me.
    Mine,
    /// Do not spend what we share.
    Save,
    /// Come and help me.
    Help,
    /// Do as you think best again.
    GoOn,
    /// Well done.
    Thanks,
    /// My fault.
    Sorry,
}

impl Phrase {
    /// Clockwise round the wheel, from the top.
    pub const ALL: [Self; 8] =
        [Self::GoHere, Self::Wait, Self::Mine, Self::Save, Self::Help, Self::GoOn, Self::Thanks, Self::Sorry];
}
