//! Who is in which room.

use std::collections::{HashMap, hash_map};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Instant;

use matchbox_protocol::{JsonPeerEvent, PeerId};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::{self, Receiver};
use uuid::Uuid;

use crate::Limits;
use crate::address::Address;
use crate::census::Census;
use crate::entry::{Code, Entry, Role};
use crate::rate::Allowances;
use crate::refusal::Refusal;
use crate::room::{Letter, Room};

/// What a queue holds beyond a partner's signals: news of arrivals and departures.
const QUEUED_NOTICES: usize = 16;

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
            hash_map::Entry::Vacant(place) => {
                place.insert(Room::new(self.census.admit(address, Refusal::TooManyRooms)?, now))
            }
        };
        let id = PeerId(Uuid::new_v4());
        let (outbox, letters) = mpsc::channel(usize::from(self.limits.max_queued_signals) + QUEUED_NOTICES);
        room.admit(entry, entry.seat.is_some_and(|token| token.owns(&code)), id, outbox)?;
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
        if room.is_vacant() {
            rooms.remove(&self.code);
        }
    }
}
