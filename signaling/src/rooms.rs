//! Who is in which room, and for whom a seat is held.

use std::collections::{HashMap, hash_map};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use matchbox_protocol::{JsonPeerEvent, PeerId};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::{self, Receiver, Sender};
use uuid::Uuid;

use crate::Limits;
use crate::address::Address;
use crate::census::{Census, Share};
use crate::entry::{Code, Entry, Role, Token};
use crate::rate::Allowances;
use crate::refusal::Refusal;

const SEATS: usize = 2;
/// What a queue holds beyond a partner's signals: news of arrivals and departures.
const QUEUED_NOTICES: usize = 16;

/// An event that waits for its client.
pub(crate) struct Letter {
    /// As it is sent, which is far smaller than parsed JSON can be.
    pub(crate) text: String,
    /// A signal's sender gets this back once the signal has gone out.
    _credit: Option<OwnedSemaphorePermit>,
}

/// Dropping one closes its client's queue, and so its websocket.
struct Occupant {
    id: PeerId,
    outbox: Sender<Letter>,
}

struct Seat {
    owner: Option<Token>,
    /// Whom its owner has named as the other player.
    partner: Option<Token>,
    occupant: Option<Occupant>,
}

impl Seat {
    fn occupant_id(&self) -> Option<PeerId> {
        self.occupant.as_ref().map(|occupant| occupant.id)
    }

    /// It takes only one to name the other, because a guest never learns the host's token.
    fn is_partner_of(&self, entry: Entry) -> bool {
        let names = |named: Option<Token>, token| named.is_some() && named == token;
        names(self.partner, entry.seat) || names(entry.partner, self.owner)
    }
}

struct Room {
    /// Only those that are occupied or held.
    seats: Vec<Seat>,
    last_left_at: Instant,
    _creators_share: Share,
}

impl Room {
    fn occupants(&self) -> impl Iterator<Item = PeerId> {
        self.seats.iter().filter_map(Seat::occupant_id)
    }

    fn seat_of(&self, token: Option<Token>) -> Option<usize> {
        token.and_then(|_| self.seats.iter().position(|seat| seat.owner == token))
    }

    /// A client whose queue overflows has stopped reading. It is put out, so that it never just misses an event.
    fn post(&mut self, receiver: PeerId, event: &JsonPeerEvent, credit: Option<OwnedSemaphorePermit>) {
        let occupant = self.seats.iter().flat_map(|seat| &seat.occupant).find(|each| each.id == receiver);
        let letter = Letter { text: event.to_string(), _credit: credit };
        if occupant.is_some_and(|occupant| occupant.outbox.try_send(letter).is_err()) {
            self.put_out(receiver);
        }
    }

    fn put_out(&mut self, id: PeerId) {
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
            self.post(listener, event, None);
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

    /// Makes sure that there is a seat for somebody who owns none.
    fn make_way(&mut self, entry: Entry) -> Result<(), Refusal> {
        match self.occupants().count() {
            0 if entry.role == Role::Join => return Err(Refusal::NoSuchRoom),
            SEATS => return Err(Refusal::Full),
            _ => {}
        }
        // After a restart a stranger can be quicker than a player, and would else keep the seat for the room's life.
        if self.seats.iter().any(|seat| seat.is_partner_of(entry)) {
            self.seats.retain(|seat| seat.occupant.is_some() || seat.is_partner_of(entry));
        }
        if self.seats.len() == SEATS { Err(Refusal::SeatHeld) } else { Ok(()) }
    }
}

pub(crate) struct Rooms {
    limits: Limits,
    by_code: Mutex<HashMap<Code, Room>>,
    census: Arc<Census>,
    guesses: Allowances,
}

impl Rooms {
    pub(crate) fn new(limits: Limits) -> Arc<Self> {
        Arc::new(Self {
            limits,
            by_code: Mutex::default(),
            census: Census::new(limits.max_rooms, limits.max_rooms_per_address),
            guesses: Allowances::new(limits.max_guesses_per_minute),
        })
    }

    /// Takes a seat, and tells whoever has the other. The receiver has what is to be sent to the newcomer.
    pub(crate) fn enter(
        self: &Arc<Self>,
        code: Code,
        entry: Entry,
        address: Address,
    ) -> Result<(Visit, Receiver<Letter>), Refusal> {
        let now = Instant::now();
        let mut rooms = self.lock();
        let own_seat = rooms.get(&code).and_then(|room| room.seat_of(entry.seat));
        // Any other answer would tell a guesser whether the room exists, so hits are charged like misses.
        if own_seat.is_none() && !self.guesses.spend(address, now) {
            return Err(Refusal::TooManyGuesses);
        }
        let room = match rooms.entry(code.clone()) {
            hash_map::Entry::Occupied(room) => room.into_mut(),
            hash_map::Entry::Vacant(_) if entry.role == Role::Join => return Err(Refusal::NoSuchRoom),
            hash_map::Entry::Vacant(place) => place.insert(Room {
                seats: Vec::with_capacity(SEATS),
                last_left_at: now,
                _creators_share: self.census.admit(address, Refusal::TooManyRooms)?,
            }),
        };
        match own_seat {
            Some(index) => room.reclaim(index, entry.vacate),
            None => room.make_way(entry)?,
        }
        let id = PeerId(Uuid::new_v4());
        let (outbox, letters) = mpsc::channel(usize::from(self.limits.max_queued_signals) + QUEUED_NOTICES);
        room.announce(&JsonPeerEvent::NewPeer(id));
        room.seats.push(Seat {
            owner: entry.seat,
            partner: entry.partner,
            occupant: Some(Occupant { id, outbox }),
        });
        room.post(id, &JsonPeerEvent::IdAssigned(id), None);
        Ok((Visit { rooms: Arc::clone(self), code, id }, letters))
    }

    /// Drops the rooms that have held their seats long enough.
    pub(crate) fn sweep(&self, now: Instant) {
        let lifetime = self.limits.empty_room_lifetime();
        self.lock().retain(|_, room| room.occupants().count() > 0 || now < room.last_left_at + lifetime);
        self.guesses.forget_whole(now);
    }

    pub(crate) fn count(&self) -> u32 {
        self.census.in_all()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, Room>> {
        self.by_code.lock().expect("no holder panics")
    }
}

/// One connection's stay in a room. It ends when it is dropped, however the connection ends.
pub(crate) struct Visit {
    rooms: Arc<Rooms>,
    code: Code,
    pub(crate) id: PeerId,
}

impl Visit {
    /// Queues a signal, and returns true, only if this client and `receiver` are the two in its room.
    pub(crate) fn pass(
        &self,
        receiver: PeerId,
        signal: &JsonPeerEvent,
        credit: OwnedSemaphorePermit,
    ) -> bool {
        let mut rooms = self.rooms.lock();
        let is_ours = |room: &&mut Room| {
            receiver != self.id
                && [self.id, receiver].iter().all(|id| room.occupants().any(|each| each == *id))
        };
        rooms
            .get_mut(&self.code)
            .filter(is_ours)
            .map(|room| room.post(receiver, signal, Some(credit)))
            .is_some()
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        let mut rooms = self.rooms.lock();
        let Some(room) = rooms.get_mut(&self.code) else { return };
        room.put_out(self.id);
        if room.seats.is_empty() {
            rooms.remove(&self.code);
        }
    }
}
