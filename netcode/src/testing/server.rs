//! One room of a signaling server, as far as a lifecycle can tell.

use super::HOST;
use crate::link::Purpose;
use crate::ticket::{Secret, TokenDigest};
use crate::{Failure, RoomCode, RoomRequest};

/// Somebody in the room. Whoever enters anew is somebody else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub(super) machine: usize,
    pub(super) number: u32,
}

struct Seat {
    owner: Secret,
    is_hosts: bool,
    guest: Option<TokenDigest>,
    gallery: Option<RoomCode>,
    member: Option<Member>,
}

#[derive(Default)]
pub(crate) struct Server {
    /// The room is forgotten when its host opens another.
    code: Option<RoomCode>,
    /// A stock matchbox server holds no seats, and lets everybody in.
    pub(super) is_stock: bool,
    seats: Vec<Seat>,
}

impl Server {
    pub(crate) fn stock() -> Self {
        Self { is_stock: true, ..Self::default() }
    }

    pub(super) fn members(&self) -> impl Iterator<Item = Member> {
        self.seats.iter().filter_map(|seat| seat.member)
    }

    /// Where the host of this room has said that spectators go.
    pub(super) fn gallery_of(&self, room: RoomCode) -> Option<RoomCode> {
        self.seats.iter().find_map(|seat| seat.gallery).filter(|_| self.code == Some(room))
    }

    /// Returns the members that this one evicts. The room's code is that of whoever enters from the host's machine.
    pub(super) fn enter(&mut self, request: &RoomRequest, member: Member) -> Result<Vec<Member>, Failure> {
        let (before, is_hosts) = (Vec::from_iter(self.members()), member.machine == HOST);
        let (server, code) = (request.invitation.server.to_string(), request.invitation.code);
        match self.code.filter(|&open| open != code) {
            Some(_) if is_hosts => self.seats.clear(),
            Some(_) => return Err(Failure::NoSuchRoom { server, code }),
            None => {}
        }
        self.code = self.code.filter(|_| !is_hosts).or(is_hosts.then_some(code));
        if !self.is_stock {
            self.free_a_seat(request, is_hosts)?;
        }
        let guest = request.guest.filter(|_| is_hosts);
        self.seats.push(Seat {
            owner: request.token,
            is_hosts,
            guest,
            gallery: request.gallery,
            member: Some(member),
        });
        Ok(before.into_iter().filter(|old| self.members().all(|member| member != *old)).collect())
    }

    fn free_a_seat(&mut self, request: &RoomRequest, is_host: bool) -> Result<(), Failure> {
        if let Some(own) = self.seats.iter().position(|seat| seat.owner == request.token) {
            self.seats.remove(own);
            self.seats.retain(|seat| !request.vacate || seat.member.is_some());
            return Ok(());
        }
        let (server, code) = (request.invitation.server.to_string(), request.invitation.code);
        if request.purpose == Purpose::Join && self.members().next().is_none() {
            return Err(Failure::NoSuchRoom { server, code });
        }
        if is_host && self.seats.len() == 2 {
            self.seats.retain(|seat| request.guest == Some(TokenDigest::of(seat.owner)));
        } else if self.seats.iter().any(|seat| seat.guest == Some(TokenDigest::of(request.token))) {
            self.seats.retain(|seat| seat.is_hosts);
        }
        if self.seats.len() == 2 { Err(Failure::RoomFull { code }) } else { Ok(()) }
    }

    /// Returns whether that member was still in the room.
    pub(super) fn leave(&mut self, member: Member) -> bool {
        self.seats.iter_mut().any(|seat| seat.member.take_if(|seated| *seated == member).is_some())
    }
}
