//! The two seats of one room: who is in them, and for whom they are held.

use std::time::Instant;

use axum::extract::ws::Message;
use matchbox_protocol::{JsonPeerEvent, PeerId};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::Sender;

use crate::quota::Permit;
use crate::refusal::Refusal;
use crate::room_request::{GalleryCode, Purpose, RoomRequest, Token};
use crate::tunnel::Tunnel;

const SEATS: usize = 2;

/// An event that waits for its client.
pub(crate) struct Outgoing {
    /// As it is sent, which is far smaller than parsed JSON can be.
    pub(crate) message: Message,
    /// The sender of a signal or a packet gets this back once that has gone out.
    _credit: Option<OwnedSemaphorePermit>,
}

impl Outgoing {
    pub(crate) fn new(message: Message, credit: Option<OwnedSemaphorePermit>) -> Self {
        Self { message, _credit: credit }
    }
}

/// Dropping one closes its client's queue, and so its websocket.
struct Occupant {
    id: PeerId,
    outbox: Sender<Outgoing>,
}

struct Seat {
    owner: Option<Token>,
    /// Whom its owner has named as the other player.
    partner: Option<Token>,
    /// Whether its owner's token also owns the room's code.
    is_hosts: bool,
    /// The digest of the token that the host has named as the guest's.
    guest: Option<Token>,
    /// Where the host says that spectators go.
    gallery: Option<GalleryCode>,
    occupant: Option<Occupant>,
}

impl Seat {
    fn occupant_id(&self) -> Option<PeerId> {
        self.occupant.as_ref().map(|occupant| occupant.id)
    }

    /// It takes only one to name the other.
    fn is_partner_of(&self, request: RoomRequest) -> bool {
        let names = |named: Option<Token>, token| named.is_some() && named == token;
        names(self.partner, request.seat) || names(request.partner, self.owner)
    }
}

pub(crate) struct SignalingRoom {
    /// Only those that are occupied or held.
    seats: Vec<Seat>,
    pub(crate) last_left_at: Instant,
    pub(crate) may_have_tunnel: bool,
    pub(crate) tunnel: Option<Tunnel>,
    _creators_permit: Permit,
}

impl SignalingRoom {
    pub(crate) fn new(creators_permit: Permit, now: Instant) -> Self {
        Self {
            seats: Vec::with_capacity(SEATS),
            last_left_at: now,
            may_have_tunnel: false,
            tunnel: None,
            _creators_permit: creators_permit,
        }
    }

    pub(crate) fn is_vacant(&self) -> bool {
        self.seats.is_empty()
    }

    /// Seats a client, and tells whoever has the other seat.
    pub(crate) fn admit(
        &mut self,
        request: RoomRequest,
        owns_code: bool,
        id: PeerId,
        outbox: Sender<Outgoing>,
    ) -> Result<(), Refusal> {
        // A second token for the same code is a coincidence or a forgery.
        let is_host = owns_code && self.seats.iter().all(|seat| !seat.is_hosts || seat.owner == request.seat);
        match self.seat_of(request.seat) {
            Some(index) => self.reclaim(index, request.vacate),
            None => self.free_a_seat(request, is_host)?,
        }
        self.announce(&JsonPeerEvent::NewPeer(id));
        self.seats.push(Seat {
            owner: request.seat,
            partner: request.partner,
            is_hosts: is_host,
            guest: request.guest.filter(|_| is_host),
            gallery: request.gallery.filter(|_| is_host),
            occupant: Some(Occupant { id, outbox }),
        });
        self.send(id, Message::text(JsonPeerEvent::IdAssigned(id).to_string()), None);
        Ok(())
    }

    pub(crate) fn gallery(&self) -> Option<GalleryCode> {
        self.seats.iter().find_map(|seat| seat.gallery)
    }

    pub(crate) fn occupants(&self) -> impl Iterator<Item = PeerId> {
        self.seats.iter().filter_map(Seat::occupant_id)
    }

    pub(crate) fn are_partners(&self, one: PeerId, other: PeerId) -> bool {
        one != other && [one, other].iter().all(|id| self.occupants().any(|it| it == *id))
    }

    pub(crate) fn seat_of(&self, token: Option<Token>) -> Option<usize> {
        token.and_then(|_| self.seats.iter().position(|seat| seat.owner == token))
    }

    /// A client whose queue overflows has stopped reading. It is evicted, so that it never just misses an event.
    pub(crate) fn send(&mut self, to: PeerId, message: Message, credit: Option<OwnedSemaphorePermit>) {
        let occupant = self.seats.iter().flat_map(|seat| &seat.occupant).find(|each| each.id == to);
        let outgoing = Outgoing::new(message, credit);
        if occupant.is_some_and(|occupant| occupant.outbox.try_send(outgoing).is_err()) {
            self.evict(to);
        }
    }

    pub(crate) fn evict(&mut self, id: PeerId) {
        let Some(seat) = self.seats.iter_mut().find(|seat| seat.occupant_id() == Some(id)) else { return };
        seat.occupant = None;
        self.seats.retain(|seat| seat.owner.is_some() || seat.occupant.is_some());
        self.last_left_at = Instant::now();
        self.announce(&JsonPeerEvent::PeerLeft(id));
    }

    /// Tells whoever is in a room that has at most one client.
    fn announce(&mut self, event: &JsonPeerEvent) {
        let listener = self.occupants().next();
        if let Some(listener) = listener {
            self.send(listener, Message::text(event.to_string()), None);
        }
    }

    /// Frees the seat of an owner who has come back, for that owner to take anew.
    fn reclaim(&mut self, index: usize, vacate: bool) {
        if let Some(stale) = self.seats.swap_remove(index).occupant {
            self.announce(&JsonPeerEvent::PeerLeft(stale.id));
        }
        if vacate {
            self.seats.retain(|seat| seat.occupant.is_some());
        }
    }

    /// Frees every other seat, whether or not its owner is connected.
    fn keep_only(&mut self, stays: impl Fn(&Seat) -> bool) {
        let evicted: Vec<_> =
            self.seats.extract_if(.., |seat| !stays(seat)).flat_map(|seat| seat.occupant).collect();
        evicted.into_iter().for_each(|occupant| self.announce(&JsonPeerEvent::PeerLeft(occupant.id)));
    }

    /// Makes sure that there is a seat for somebody who owns none. After a restart, strangers can be quicker than the
    /// players.
    fn free_a_seat(&mut self, request: RoomRequest, is_host: bool) -> Result<(), Refusal> {
        let is_named =
            |guest: Option<Token>, token: Option<Token>| guest.is_some() && guest == token.map(Token::digest);
        if is_host && self.seats.len() == SEATS {
            self.keep_only(|seat| is_named(request.guest, seat.owner));
        } else if self.seats.iter().any(|seat| is_named(seat.guest, request.seat)) {
            self.keep_only(|seat| seat.is_hosts);
        }
        match self.occupants().count() {
            0 if request.role == Purpose::Join => return Err(Refusal::NoSuchRoom),
            SEATS => return Err(Refusal::Full),
            _ => {}
        }
        if self.seats.iter().any(|seat| seat.is_partner_of(request)) {
            self.seats.retain(|seat| seat.occupant.is_some() || seat.is_hosts || seat.is_partner_of(request));
        }
        if self.seats.len() == SEATS { Err(Refusal::SeatHeld) } else { Ok(()) }
    }
}
