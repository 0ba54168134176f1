//! One room of a signaling server, as far as a lifecycle can tell.

use crate::link::Purpose;
use crate::{Failure, RoomRequest, SeatToken};

/// One entry into the room. Whoever enters anew is somebody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(super) machine: usize,
    pub(super) number: u32,
}

#[derive(Default)]
pub(crate) struct Server {
    /// A stock matchbox server holds no seats, and lets everybody in.
    is_stock: bool,
    seats: Vec<(SeatToken, Option<Visit>)>,
}

impl Server {
    pub(crate) fn stock() -> Self {
        Self { is_stock: true, seats: Vec::new() }
    }

    pub(super) fn visits(&self) -> impl Iterator<Item = Visit> {
        self.seats.iter().filter_map(|(_, visit)| *visit)
    }

    /// Returns the stale visit that this one evicts, if any.
    pub(super) fn enter(&mut self, entry: &RoomRequest, visit: Visit) -> Result<Option<Visit>, Failure> {
        let owns_seat = !self.is_stock && self.seats.iter().any(|(token, _)| *token == entry.token);
        let (server, code) = (entry.invitation.server.to_string(), entry.invitation.code);
        if owns_seat {
            self.seats.retain(|(token, visit)| !entry.vacate || *token == entry.token || visit.is_some());
            let seat = self.seats.iter_mut().find(|(token, _)| *token == entry.token);
            return Ok(seat.and_then(|(_, stale)| stale.replace(visit)));
        }
        if !self.is_stock && entry.purpose == Purpose::Join && self.visits().next().is_none() {
            return Err(Failure::NoSuchRoom { server, code });
        }
        if !self.is_stock && self.seats.len() == 2 {
            return Err(Failure::RoomFull { code });
        }
        self.seats.push((entry.token, Some(visit)));
        Ok(None)
    }

    /// Returns whether that visit was still in the room.
    pub(super) fn leave(&mut self, visit: Visit) -> bool {
        self.seats.iter_mut().any(|(_, seated)| seated.take_if(|seated| *seated == visit).is_some())
    }
}
