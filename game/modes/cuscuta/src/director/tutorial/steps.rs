//! What the tutorial asks for, step by step.

use serde::{Deserialize, Serialize};
use tandem_core::Party;

use crate::layout::RoomId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Step {
    Walk,
    Attack,
    ReadBar,
    Roll,
    Drink,
    UseAbility,
    Sprint,
    Crouch,
    Cross,
    TakeDown,
    LeaveBody,
    ThrowDecoy,
    SlipBy,
    Provoke,
    Hide,
    LieLow,
    GrowRoom,
    Rampage,
    GrowAgain,
    Finish,
    Ping,
    Twin,
    Revive,
    HandOver,
    GoToTrial,
    Trial,
    Done,
}

/// The steps of each room. The last of a room's is to go on to the next. Those that take two come last, so that a
/// lone player's course is the start of a pair's, and one floor serves whoever comes or goes.
const BY_ROOM: [&[Step]; 11] = {
    use Step::*;
    [
        &[Walk],
        &[Attack, ReadBar],
        &[Roll, Drink, UseAbility, Sprint],
        &[Crouch, Cross],
        &[TakeDown, LeaveBody],
        &[ThrowDecoy, SlipBy],
        &[Provoke, Hide, LieLow, GrowRoom],
        &[Rampage, GrowAgain],
        &[Finish],
        &[Ping, Twin, Revive, HandOver, GoToTrial],
        &[Trial, Done],
    ]
};

impl Step {
    pub(super) fn rooms(party: Party) -> u8 {
        1 + if party == Party::Solo { Self::Finish } else { Self::Done }.room().0
    }

    pub(crate) fn room(self) -> RoomId {
        RoomId(BY_ROOM.iter().take_while(|steps| !steps.contains(&self)).count() as u8)
    }

    pub(crate) fn next(self, party: Party) -> Self {
        let is_next = |&step: &Self| step > self && (party == Party::Pair || !step.takes_two());
        BY_ROOM.into_iter().flatten().copied().find(is_next).unwrap_or(self)
    }

    pub(super) fn takes_two(self) -> bool {
        Self::Finish < self && self < Self::Done
    }

    /// Whether the door out of its room will open.
    pub(crate) fn leads_on(self) -> bool {
        self.next(Party::Pair).room() != self.room()
    }

    /// Whether being spotted means trying the room again.
    pub(crate) fn is_stealthy(self) -> bool {
        use Step::*;
        matches!(self, Crouch | Cross | TakeDown | ThrowDecoy | SlipBy | Ping | Twin)
    }

    /// With fewer than this left, the room's guards grow back.
    pub(super) fn guards_needed(self) -> usize {
        use Step::*;
        match self {
            Twin => 2,
            Attack | Crouch | TakeDown | ThrowDecoy | Provoke | Rampage => 1,
            _ => 0,
        }
    }
}
