//! Where a player is, and has been.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Vector};
use tandem_core::{PlayerId, Ticks};

use super::{Player, Players};
use crate::layout::{Floor, Role, RoomId};

/// Leaving a room further than this from where one came in is leaving by another door.
const SAME_DOOR: Distance = Distance::tiles(3);

/// A player's stay in one plot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub(crate) room: RoomId,
    pub(crate) since: Ticks,
    entrance: Vector,
}

/// Some of a floor's rooms.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct RoomSet(u32);

impl RoomSet {
    /// Adds a room, and says whether it is new.
    pub(crate) fn insert(&mut self, room: RoomId) -> bool {
        let before = self.0;
        self.0 |= 1_u32.unbounded_shl(room.0.into());
        self.0 != before
    }
}

impl Player {
    /// They have been seen, so the room that they are in cannot be crossed unseen.
    pub(crate) fn blow_cover(&mut self) {
        if let Some(visit) = self.visit {
            self.spent_rooms.insert(visit.room);
        }
    }

    /// Notes which room they are in, and returns the one that they have just crossed, if they have.
    pub(crate) fn follow_visit(&mut self, now: Ticks, floor: &Floor) -> Option<RoomId> {
        let (position, before) = (self.position, self.visit);
        let room = floor.plot_at(position.tile()).map(|plot| plot.id);
        if room == before.map(|visit| visit.room) {
            return None;
        }
        self.visit = room.map(|room| Visit { room, since: now, entrance: position });
        let left =
            before.filter(|visit| self.is_standing() && !visit.entrance.is_within(SAME_DOOR, position))?;
        matches!(floor.role_of(left.room), Some(Role::Main | Role::Teamwork)).then_some(left.room)
    }
}

impl Players {
    /// The start room is a truce: nobody in it can be seen or hurt, or can hurt anything. So is sitting out.
    pub(crate) fn is_sheltered(&self, floor: &Floor, seat: PlayerId) -> bool {
        self[seat].is_sitting_out
            || self[seat].visit.is_some_and(|visit| floor.role_of(visit.room) == Some(Role::Start))
    }

    pub(crate) fn is_occupied(&self, locker: Vector) -> bool {
        self.iter().any(|player| player.is_in_locker() && player.position == locker)
    }
}
