//! Who is in which room.

mod gallery;
mod watching;

use std::collections::{HashMap, hash_map};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use axum::extract::ws::Message;
use governor::{DefaultKeyedRateLimiter, RateLimiter};
use matchbox_protocol::{JsonPeerEvent, PeerId};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::{self, Receiver};
use uuid::Uuid;

use self::gallery::Gallery;
use crate::address::Address;
use crate::limits::Limits;
use crate::quota::Quota;
use crate::refusal::Refusal;
use crate::room::{Outgoing, SignalingRoom};
use crate::room_request::{Code, Purpose, RoomRequest};
use crate::tunnel::Tunnels;

/// What a queue holds beyond a partner's signals: notices of arrivals and departures.
const QUEUED_NOTICES: usize = 16;

pub(crate) struct Rooms {
    limits: Limits,
    by_code: Mutex<HashMap<Code, SignalingRoom>>,
    galleries: Mutex<HashMap<Code, Gallery>>,
    quota: Arc<Quota>,
    guesses: DefaultKeyedRateLimiter<Address>,
    pub(crate) tunnels: Tunnels,
}

impl Rooms {
    pub(crate) fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            limits,
            by_code: Mutex::default(),
            galleries: Mutex::default(),
            quota: Quota::new(limits.max_rooms, limits.max_rooms_per_address),
            guesses: RateLimiter::keyed(governor::Quota::per_minute(limits.max_guesses_per_minute)),
            tunnels: Tunnels::new(limits),
        })
    }

    /// Takes a seat, and tells whoever has the other. The receiver has what is to be sent to the newcomer.
    pub(crate) fn enter(
        self: &Arc<Self>,
        code: Code,
        request: RoomRequest,
        address: Address,
        may_have_tunnel: bool,
    ) -> Result<(Member, Receiver<Outgoing>), Refusal> {
        if matches!(request.role, Purpose::Broadcast | Purpose::Watch) {
            return self.enter_gallery(code, request, address, may_have_tunnel);
        }
        let now = Instant::now();
        let mut rooms = self.lock();
        let own_seat = rooms.get(&code).and_then(|room| room.seat_of(request.seat));
        // Any other answer would tell a guesser whether the room exists, so hits are charged like misses.
        if own_seat.is_none() && self.guesses.check_key(&address).is_err() {
            return Err(Refusal::TooManyGuesses);
        }
        let room = match rooms.entry(code.clone()) {
            hash_map::Entry::Occupied(room) => room.into_mut(),
            hash_map::Entry::Vacant(_) if request.role == Purpose::Join => return Err(Refusal::NoSuchRoom),
            hash_map::Entry::Vacant(place) => {
                place.insert(SignalingRoom::new(self.quota.admit(address, Refusal::TooManyRooms)?, now))
            }
        };
        let id = PeerId(Uuid::new_v4());
        let (outbox, outgoing) = mpsc::channel(usize::from(self.limits.max_queued_signals) + QUEUED_NOTICES);
        room.admit(request, request.seat.is_some_and(|token| token.owns(&code)), id, outbox)?;
        room.may_have_tunnel |= may_have_tunnel;
        Ok((Member { rooms: Arc::clone(self), code, is_in_gallery: false, id, address }, outgoing))
    }

    /// Drops the rooms that have held their seats long enough, and the tunnels that are not in use.
    pub(crate) fn sweep(&self, now: Instant) {
        let lifetime = self.limits.empty_room_lifetime();
        self.lock().retain(|_, room| {
            room.tunnel.take_if(|tunnel| self.tunnels.is_idle(tunnel, now));
            room.occupants().count() > 0 || now < room.last_left_at + lifetime
        });
        self.sweep_galleries(now);
        self.guesses.retain_recent();
    }

    pub(crate) fn count(&self) -> u32 {
        self.quota.total()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, SignalingRoom>> {
        self.by_code.lock().expect("no holder panics")
    }

    fn lock_galleries(&self) -> MutexGuard<'_, HashMap<Code, Gallery>> {
        self.galleries.lock().expect("no holder panics")
    }
}

/// One connection's stay in a room or a gallery. It ends when it is dropped, however the connection ends.
pub(crate) struct Member {
    rooms: Arc<Rooms>,
    code: Code,
    is_in_gallery: bool,
    pub(crate) id: PeerId,
    pub(crate) address: Address,
}

impl Member {
    /// Queues a signal, and returns true, only if this client and `to` are the two in its room.
    pub(crate) fn forward(&self, to: PeerId, signal: &JsonPeerEvent, credit: OwnedSemaphorePermit) -> bool {
        let signal = Message::text(signal.to_string());
        if self.is_in_gallery {
            return self.forward_in_gallery(to, signal, credit);
        }
        let mut rooms = self.rooms.lock();
        let room = rooms.get_mut(&self.code).filter(|room| room.are_partners(self.id, to));
        room.map(|room| room.send(to, signal, Some(credit))).is_some()
    }

    /// The same for a tunnel's packet. If it was queued, this gives how long to wait before reading the next.
    ///
    /// Both ways it begins with the other end's id.
    pub(crate) fn carry(
        &self,
        packet: &[u8],
        credit: OwnedSemaphorePermit,
    ) -> Result<Option<Duration>, Refusal> {
        let Some((&to, payload)) = packet.split_first_chunk() else { return Ok(None) };
        let (to, tunnels, now) = (PeerId(Uuid::from_bytes(to)), &self.rooms.tunnels, Instant::now());
        let packet = [self.id.0.as_bytes(), payload].concat();
        if self.is_in_gallery {
            return self.carry_in_gallery(to, packet, credit);
        }
        let mut rooms = self.rooms.lock();
        let Some(room) = rooms.get_mut(&self.code).filter(|room| room.are_partners(self.id, to)) else {
            return Ok(None);
        };
        let tunnel = tunnels.of(&mut room.tunnel, room.may_have_tunnel, self.address, now)?;
        let wait = tunnels.charge(tunnel, packet.len(), now);
        room.send(to, Message::binary(packet), Some(credit));
        Ok(Some(wait))
    }
}

impl Drop for Member {
    fn drop(&mut self) {
        if self.is_in_gallery {
            self.rooms.lock_galleries().get_mut(&self.code).into_iter().for_each(|it| it.evict(self.id));
            return;
        }
        let mut rooms = self.rooms.lock();
        let Some(room) = rooms.get_mut(&self.code) else { return };
        room.evict(self.id);
        if room.is_vacant() {
            rooms.remove(&self.code);
        }
    }
}
