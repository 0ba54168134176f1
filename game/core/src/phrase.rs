//! What a player can say without typing.

use serde::{Deserialize, Serialize};

use crate::{Ticks, geometry::Vector};

/// One of the wheel's phrases, or a bot's answer to one. Each mode has its own words for it.
///
/// Replays store it, so its variants keep their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    /// Go to the place that I point at.
    GoHere,
    /// Stay where you are.
    Wait,
    /// Leave this one to me.
    Mine,
    /// Do not spend what can run out.
    Save,
    /// Come and help me.
    Help,
    /// Do as you think best again.
    GoOn,
    /// Well done.
    Thanks,
    /// My fault.
    Sorry,
    /// A bot will do as it is asked.
    Agreed,
    /// A bot cannot, or is on the other side.
    Refused,
    /// A bot's answer to thanks or an apology.
    Welcome,
}

impl Phrase {
    /// Every one, with those of the wheel first.
    pub const ALL: [Self; 11] = {
        use Phrase::*;
        [GoHere, Wait, Mine, Save, Help, GoOn, Thanks, Sorry, Agreed, Refused, Welcome]
    };
    /// Clockwise round the wheel, from the top.
    pub const WHEEL: [Self; 8] = *Self::ALL.first_chunk().unwrap();
    /// One that follows a player's last sooner than this is not said.
    pub const INTERVAL: Ticks = Ticks(30);

    /// Whether it is about a place.
    pub fn points(self) -> bool {
        matches!(self, Self::GoHere | Self::Mine | Self::Help)
    }
}

/// A phrase that has been said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Remark {
    /// What was said.
    pub phrase: Phrase,
    /// What it [points](Phrase::points) at.
    pub place: Option<Vector>,
    /// When, on the clock that runs on in a pause. It is the same however often a rollback replays it.
    pub tick: Ticks,
}
