//! Which room each player is in, and what leaving it by another door earns.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    carnage::Deed,
    floor::{Role, RoomId},
    news::Notice,
    record::Count,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Distance, Vector},
};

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

impl Cuscuta {
    pub(crate) fn follow_visit(&mut self, seat: PlayerId) {
        let (position, visit) = (self.players[seat].position, self.players[seat].visit);
        let room = self.floor.plot_at(position.tile()).map(|plot| plot.id);
        if room == visit.map(|visit| visit.room) {
            return;
        }
        self.players[seat].visit = room.map(|room| Visit { room, since: self.tick, entrance: position });
        if let Some(visit) = visit
            && !visit.entrance.is_within(SAME_DOOR, position)
            && matches!(self.floor.role_of(visit.room), Some(Role::Main | Role::Teamwork))
            && self.players[seat].is_standing()
        {
            self.cross(seat, visit.room);
        }
    }

    fn cross(&mut self, seat: PlayerId, room: RoomId) {
        self.bring_back(seat.partner());
        if self.players[seat].crossed_rooms.insert(room) {
            self.count_up(seat, Count::Crossings, 1);
            self.pacing.note_progress();
        }
        if self.players[seat].spent_rooms.insert(room) {
            self.credit(seat, Deed::UnseenCrossing);
            self.announce(Notice::CrossedUnseen(seat));
            self.events.push(Event::RoomCrossedUnseen { player: seat, room });
        }
    }

    /// The start room is a truce: nobody in it can be seen or hurt, or can hurt anything.
    pub(crate) fn is_sheltered(&self, seat: PlayerId) -> bool {
        self.players[seat].visit.is_some_and(|visit| self.floor.role_of(visit.room) == Some(Role::Start))
    }
}
