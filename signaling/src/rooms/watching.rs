//! Who is in which gallery. Its code is no room's, and leads to no seat.

use std::collections::hash_map;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Message;
use matchbox_protocol::PeerId;
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::{self, Receiver};
use uuid::Uuid;

use super::gallery::{Gallery, PLACES};
use super::{Member, QUEUED_NOTICES, Rooms};
use crate::address::Address;
use crate::refusal::Refusal;
use crate::room::{Outgoing, SignalingRoom};
use crate::room_request::{Code, Purpose, RoomRequest};

/// Twice what a host sends ahead of a spectator's acknowledgements.
const QUEUED_FOR_A_VISITOR: usize = 64;
/// A spectator sends only a hello and acknowledgements.
const MAX_VISITORS_PACKET_BYTES: usize = 1024;

impl Rooms {
    /// As [`enter`](Self::enter), for the roles `broadcast` and `watch`.
    pub(super) fn enter_gallery(
        self: &Arc<Self>,
        code: Code,
        request: RoomRequest,
        address: Address,
        may_have_tunnel: bool,
    ) -> Result<(Member, Receiver<Outgoing>), Refusal> {
        let (now, token, is_host) = (Instant::now(), request.seat, request.role == Purpose::Broadcast);
        let rooms_gallery = self.lock().get(&code).and_then(SignalingRoom::gallery);
        let mut galleries = self.lock_galleries();
        let is_known = galleries.get(&code).is_some_and(|gallery| gallery.knows(token));
        if !is_known && self.guesses.check_key(&address).is_err() {
            return Err(Refusal::TooManyGuesses);
        }
        if is_host && !token.is_some_and(|token| token.spells(&code)) {
            return Err(Refusal::NotTheHost);
        }
        let gallery = match galleries.entry(code.clone()) {
            hash_map::Entry::Occupied(gallery) => gallery.into_mut(),
            hash_map::Entry::Vacant(place) if is_host => {
                place.insert(Gallery::new(token, self.quota.admit(address, Refusal::TooManyRooms)?, now))
            }
            hash_map::Entry::Vacant(_) => {
                return Err(rooms_gallery.map_or(Refusal::NothingToWatch, Refusal::WatchElsewhere));
            }
        };
        let for_the_host = (usize::from(self.limits.max_queued_signals) + QUEUED_NOTICES) * PLACES;
        let (outbox, outgoing) = mpsc::channel(if is_host { for_the_host } else { QUEUED_FOR_A_VISITOR });
        let id = PeerId(Uuid::new_v4());
        if is_host {
            gallery.admit_host(token, id, outbox)?;
            gallery.may_have_tunnel = may_have_tunnel;
        } else {
            gallery.admit_visitor(token, id, outbox, now)?;
        }
        Ok((Member { rooms: Arc::clone(self), code, is_in_gallery: true, id, address }, outgoing))
    }

    /// Drops those whose host has been away for long enough, with whoever is waiting there.
    pub(super) fn sweep_galleries(&self, now: Instant) {
        self.lock_galleries().retain(|_, gallery| {
            gallery.tunnel.take_if(|tunnel| self.tunnels.is_idle(tunnel, now));
            gallery.host().is_some() || now < gallery.host_left_at + self.limits.empty_room_lifetime()
        });
    }
}

impl Member {
    pub(super) fn forward_in_gallery(
        &self,
        to: PeerId,
        signal: Message,
        credit: OwnedSemaphorePermit,
    ) -> bool {
        let mut galleries = self.rooms.lock_galleries();
        let gallery = galleries.get_mut(&self.code).filter(|gallery| gallery.links(self.id, to));
        gallery.map(|gallery| gallery.send(to, signal, Some(credit))).is_some()
    }

    /// Only the host's packets use up the tunnel's rate, so that no visitor can slow the others. A visitor's count as
    /// messages.
    pub(super) fn carry_in_gallery(
        &self,
        to: PeerId,
        packet: Vec<u8>,
        credit: OwnedSemaphorePermit,
    ) -> Result<Option<Duration>, Refusal> {
        let (tunnels, now, mut galleries) =
            (&self.rooms.tunnels, Instant::now(), self.rooms.lock_galleries());
        let Some(gallery) = galleries.get_mut(&self.code) else { return Ok(None) };
        if gallery.host() != Some(self.id) {
            let is_carried = gallery.tunnel.is_some() && packet.len() <= MAX_VISITORS_PACKET_BYTES;
            if is_carried && gallery.links(self.id, to) {
                gallery.send(to, Message::binary(packet), Some(credit));
            }
            return Ok(None);
        }
        // One for a visitor who has just gone is charged like any other, and so cannot get the host dropped.
        let tunnel = tunnels.of(&mut gallery.tunnel, gallery.may_have_tunnel, self.address, now)?;
        let wait = tunnels.charge(tunnel, packet.len(), now);
        if gallery.links(self.id, to) {
            gallery.note_need(to, now);
            gallery.send(to, Message::binary(packet), None);
        }
        Ok(Some(wait))
    }
}
