//! What the tutorial asks for, step by step, and in what words.

use serde::{Deserialize, Serialize};

use crate::{actors::Third, layout::RoomId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Step {
    Walk,
    Attack,
    ReadBar,
    Roll,
    Drink,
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
    Done,
}

/// The steps of each room. The last of a room's is to go on to the next.
const BY_ROOM: [&[Step]; 9] = {
    use Step::*;
    [
        &[Walk],
        &[Attack, ReadBar],
        &[Roll, Drink, Sprint],
        &[Crouch, Cross],
        &[TakeDown, LeaveBody],
        &[ThrowDecoy, SlipBy],
        &[Provoke, Hide, LieLow, GrowRoom],
        &[Rampage, GrowAgain],
        &[Finish, Done],
    ]
};

impl Step {
    pub(super) const ROOMS: u8 = BY_ROOM.len() as u8;

    pub(crate) fn room(self) -> RoomId {
        RoomId(BY_ROOM.iter().take_while(|steps| !steps.contains(&self)).count() as u8)
    }

    pub(crate) fn next(self) -> Self {
        BY_ROOM.into_iter().flatten().copied().find(|&step| step > self).unwrap_or(self)
    }

    /// Whether the door out of its room will open.
    pub(super) fn leads_on(self) -> bool {
        self >= Self::Finish || self.next().room() != self.room()
    }

    /// Whether being spotted means trying the room again.
    pub(super) fn is_stealthy(self) -> bool {
        matches!(self, Self::Crouch | Self::Cross | Self::TakeDown | Self::ThrowDecoy | Self::SlipBy)
    }

    /// Whether the room's guards grow back if they all die before it is done.
    pub(super) fn needs_guards(self) -> bool {
        matches!(self, Self::Attack | Self::TakeDown | Self::ThrowDecoy | Self::Provoke | Self::Rampage)
    }

    /// `grown` is the third of the bar that its room grew from.
    pub(super) fn text(self, grown: Third) -> &'static str {
        match (self, grown) {
            (Self::Walk, _) => {
                "A vine has taken the laboratory. Move with {move}, and step up to the marked door."
            }
            (Self::Attack, _) => "Two of its Stalks have their backs to you. Cut them down with {primary}.",
            (Self::ReadBar, _) => {
                "Your carnage bar rose: loud kills and being spotted raise it. Going unseen lowers it. Walk on."
            }
            (Self::Roll, _) => "Acid! A roll takes you through danger unhurt: run at it and press {dodge}.",
            (Self::Drink, _) => "You are short of hearts. Drink your potion with {heal}.",
            (Self::Sprint, _) => "Hold {sprint} to hurry on. The rings show how far your steps are heard.",
            (Self::Crouch, _) => {
                "That cone is what the Stalk sees. Crouch with {crouch}, and creep into the tall growth."
            }
            (Self::Cross, _) => {
                "You are hidden. Stay low all the way to the door: a room crossed unseen lowers your bar."
            }
            (Self::TakeDown, _) => {
                "A Hulk is hard to fight. Crouch, creep up behind it, and take it down with {interact}."
            }
            (Self::LeaveBody, _) => "Not a sound, and your bar fell again. Go on to the next room.",
            (Self::ThrowDecoy, _) => {
                "A Lash guards the door. Keep out of its cone, and throw a decoy at the mark with {secondary}."
            }
            (Self::SlipBy, _) => {
                "It has gone to look. Slip by behind its back, and throw another if you need to."
            }
            (Self::Provoke, _) => {
                "Being spotted is not the end. Walk into this Hulk's cone, and let it see you."
            }
            (Self::Hide, _) => {
                "Run out of its sight! Then get into the locker with {interact}, or crouch in the growth."
            }
            (Self::LieLow, _) => "The ghost is where it last saw you. Stay hidden until it gives up.",
            (Self::GrowRoom, _) => {
                "The next room does not exist yet. It will grow from your bar as you step up to its door."
            }
            (Self::Rampage, Third::Stealth) => {
                "You hid, so it grew eyes: too many to sneak past, but frail. Kill loudly until your bar is high!"
            }
            (Self::Rampage, _) => {
                "The vine has yet to get your measure. Show it: kill loudly until your bar is high!"
            }
            (Self::GrowAgain, _) => {
                "It has tasted blood. Step up to the next door, and see what it grows from that."
            }
            (Self::Finish, Third::Carnage) => {
                "You killed, so it grew brutes: deadly, but half blind. Crouch along the wall to the way out."
            }
            (Self::Finish, _) => {
                "Your bar fell again, so it grew a bit of everything. Get to the way out as you like."
            }
            (Self::Done, _) => "Every room grows against your habit. Keep the vine guessing.",
        }
    }
}
