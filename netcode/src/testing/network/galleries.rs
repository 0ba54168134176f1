//! Spectators on the network in memory. Each machine has a second link, to a gallery, beside the one to a room.
//!
//! Those links draw their own random numbers, so that the players' packets fare the same with spectators as without.

use std::time::Duration;

use super::{MACHINES, MemoryLink, Network, World, unreachable};
use crate::link::Purpose;
use crate::testing::server::Member;
use crate::ticket::Secret;
use crate::{ConnectionId, Failure, Link, LinkEvent, RoomCode, RoomRequest};

/// Somebody in a gallery.
struct Visit {
    code: RoomCode,
    token: Secret,
    is_host: bool,
    /// With `None` they have left, and are remembered.
    member: Option<Member>,
}

#[derive(Default)]
pub(crate) struct Galleries {
    visits: Vec<Visit>,
    pub(crate) rng: fastrand::Rng,
    /// What each machine's line adds to the one-way time and to the loss.
    lines: [(Duration, f64); MACHINES],
    /// All that hosts have sent to spectators, if the world is recording.
    pub(crate) sent: Vec<Vec<u8>>,
}

impl Galleries {
    pub(super) fn forget(&mut self) {
        self.visits.clear();
    }

    /// Returns whether that member was still there.
    pub(super) fn leave(&mut self, member: Member) -> bool {
        self.visits.iter_mut().any(|visit| visit.member.take_if(|it| *it == member).is_some())
    }

    /// What is added on a connection between these two links.
    pub(super) fn line_between(&self, links: [usize; 2]) -> (Duration, f64) {
        let [one, other] =
            links.map(|link| link.checked_sub(MACHINES).map(|it| self.lines[it]).unwrap_or_default());
        (one.0 + other.0, one.1 + other.1)
    }
}

/// Whether a server tells either of two links about the other. In a gallery, one has to be the host's.
pub(super) fn can_meet(links: [usize; 2]) -> bool {
    let [first, last] = [links[0].min(links[1]), links[0].max(links[1])];
    last < MACHINES || first == MACHINES
}

impl World {
    pub(super) fn admit_to_gallery(&mut self, link: usize, request: &RoomRequest) -> Result<(), Failure> {
        let (code, token, is_host) =
            (request.invitation.code, request.token, request.purpose == Purpose::Host);
        let elsewhere = self.server.as_ref().ok_or_else(unreachable)?.gallery_of(code);
        let here = || self.galleries.visits.iter().filter(|visit| visit.code == code);
        let others = Vec::from_iter(here().filter(|it| it.is_host != is_host).filter_map(|it| it.member));
        if !is_host && others.is_empty() && here().all(|visit| visit.token != token) {
            let (status, sentence) = elsewhere.map_or((404, String::new()), |code| (303, code.to_string()));
            return Err(Failure::ServerRefused {
                server: request.invitation.server.to_string(),
                status,
                sentence,
            });
        }
        let stale =
            self.galleries.visits.extract_if(.., |visit| visit.token == token).filter_map(|it| it.member);
        Vec::from_iter(stale).into_iter().for_each(|stale| self.announce_departure(stale));
        let member = Member { machine: link, number: self.number() };
        self.galleries.visits.push(Visit { code, token, is_host, member: Some(member) });
        self.machines[link].member = Some(member);
        self.notify(link, 4, LinkEvent::RoomAnswered);
        for other in others {
            let ((host, visitor), id) =
                (if is_host { (member, other) } else { (other, member) }, self.number());
            if self.machines[host.machine].member == Some(host) {
                self.machines[host.machine].peers.push((visitor, ConnectionId(id)));
                self.notify(host.machine, 4, LinkEvent::Arrived(ConnectionId(id)));
            }
        }
        Ok(())
    }
}

impl Network {
    /// A link on `machine` for a room or for a gallery. When it first enters one, it ends the last link of that kind.
    pub fn link_to_either(&self, machine: usize) -> impl Link + use<> {
        MemoryLink { network: self.clone(), machine, number: None }
    }

    /// Makes the line of a spectator on `machine` worse than the rest of the network, by this round trip and loss.
    pub fn worsen_spectators_line(&self, machine: usize, round_trip: Duration, loss: f64) {
        self.world().galleries.lines[machine] = (round_trip / 2, loss);
    }
}
