//! One room of a signaling server, as far as a lifecycle can tell.

use crate::link::Purpose;
use crate::{Failure, RoomRequest, SeatToken};

/// One entry into the room. Whoever enters anew is somebody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(super) machine: usize,
    pub(super) number: u32,
}

struct Seat {
    owner: SeatToken,
    partner: Option<SeatToken>,
    visit: Option<Visit>,
}

#[derive(Default)]
pub(crate) struct Server {
    /// A stock matchbox server holds no seats, and lets everybody in.
    is_stock: bool,
    seats: Vec<Seat>,
}

impl Server {
    pub(crate) fn stock() -> Self {
        Self { is_stock: true, seats: Vec::new() }
    }

    pub(super) fn visits(&self) -> impl Iterator<Item = Visit> {
        self.seats.iter().filter_map(|seat| seat.visit)
    }

    /// Returns the stale visit that this one evicts, if any.
    pub(super) fn enter(&mut self, entry: &RoomRequest, visit: Visit) -> Result<Option<Visit>, Failure> {
        let evicted = if self.is_stock { None } else { self.free_a_seat(entry)? };
        self.seats.push(Seat { owner: entry.token, partner: entry.partner, visit: Some(visit) });
        Ok(evicted)
    }

    fn free_a_seat(&mut self, entry: &RoomRequest) -> Result<Option<Visit>, Failure> {
        if let Some(own) = self.seats.iter().position(|seat| seat.owner == entry.token) {
            let stale = self.seats.remove(own).visit;
            self.seats.retain(|seat| !entry.vacate || seat.visit.is_some());
            return Ok(stale);
        }
        let (server, code) = (entry.invitation.server.to_string(), entry.invitation.code);
        if entry.purpose == Purpose::Join && self.visits().next().is_none() {
            return Err(Failure::NoSuchRoom { server, code });
        }
        let is_partners =
            |seat: &Seat| seat.partner == Some(entry.token) || Some(seat.owner) == entry.partner;
        if self.seats.iter().any(is_partners) {
            self.seats.retain(|seat| is_partners(seat) || seat.visit.is_some());
        }
        if self.seats.len() == 2 { Err(Failure::RoomFull { code }) } else { Ok(None) }
    }

    /// Returns whether that visit was still in the room.
    pub(super) fn leave(&mut self, visit: Visit) -> bool {
        self.seats.iter_mut().any(|seat| seat.visit.take_if(|seated| *seated == visit).is_some())
    }
}
