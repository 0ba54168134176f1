//! One room of a signaling server, as far as a lifecycle can tell.

use super::HOST;
use crate::identity::{Secret, TokenDigest};
use crate::link::Purpose;
use crate::{Failure, RoomRequest};

/// One entry into the room. Whoever enters anew is somebody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Visit {
    pub(super) machine: usize,
    pub(super) number: u32,
}

struct Seat {
    owner: Secret,
    is_hosts: bool,
    guest: Option<TokenDigest>,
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

    /// Returns the visits that this one evicts. The room's code is that of whoever enters from the host's machine.
    pub(super) fn enter(&mut self, entry: &RoomRequest, visit: Visit) -> Result<Vec<Visit>, Failure> {
        let (before, is_hosts) = (Vec::from_iter(self.visits()), visit.machine == HOST);
        if !self.is_stock {
            self.free_a_seat(entry, is_hosts)?;
        }
        let guest = entry.guest.filter(|_| is_hosts);
        self.seats.push(Seat { owner: entry.token, is_hosts, guest, visit: Some(visit) });
        Ok(before.into_iter().filter(|old| self.visits().all(|visit| visit != *old)).collect())
    }

    fn free_a_seat(&mut self, entry: &RoomRequest, is_host: bool) -> Result<(), Failure> {
        if let Some(own) = self.seats.iter().position(|seat| seat.owner == entry.token) {
            self.seats.remove(own);
            self.seats.retain(|seat| !entry.vacate || seat.visit.is_some());
            return Ok(());
        }
        let (server, code) = (entry.invitation.server.to_string(), entry.invitation.code);
        if entry.purpose == Purpose::Join && self.visits().next().is_none() {
            return Err(Failure::NoSuchRoom { server, code });
        }
        if is_host && self.seats.len() == 2 {
            self.seats.retain(|seat| entry.guest == Some(TokenDigest::of(seat.owner)));
        } else if self.seats.iter().any(|seat| seat.guest == Some(TokenDigest::of(entry.token))) {
            self.seats.retain(|seat| seat.is_hosts);
        }
        if self.seats.len() == 2 { Err(Failure::RoomFull { code }) } else { Ok(()) }
    }

    /// Returns whether that visit was still in the room.
    pub(super) fn leave(&mut self, visit: Visit) -> bool {
        self.seats.iter_mut().any(|seat| seat.visit.take_if(|seated| *seated == visit).is_some())
    }
}
