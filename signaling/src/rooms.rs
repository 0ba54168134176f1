//! Who is in which room. A room holds two, and exists only while somebody is in it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use matchbox_protocol::{JsonPeerEvent, PeerId};
use tokio::sync::mpsc::{self, Receiver, Sender};
use uuid::Uuid;

use crate::Limits;

const SEATS: usize = 2;
const MAX_CODE_BYTES: usize = 64;

/// Why a client cannot enter. The game shows the sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("There is no such room. Check the code, and that your friend is still hosting.")]
    NoSuchRoom,
    #[error("This room is full: it has two players already.")]
    Full,
    #[error("The server has no space for another room. Try again later.")]
    AtCapacity,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum IfMissing {
    Create,
    Refuse,
}

struct Occupant {
    id: PeerId,
    /// Events as the text that is sent, so that the limit on a message bounds their memory too.
    outbox: Sender<String>,
}

pub(crate) struct Rooms {
    limits: Limits,
    by_code: Mutex<HashMap<String, Vec<Occupant>>>,
}

impl Rooms {
    pub(crate) fn new(limits: Limits) -> Self {
        Self { limits, by_code: Mutex::default() }
    }

    /// Takes a seat, and tells whoever has the other. The receiver has what is to be sent to the newcomer.
    pub(crate) fn enter(
        self: &Arc<Self>,
        code: &str,
        if_missing: IfMissing,
    ) -> Result<(Seat, Receiver<String>), Refusal> {
        // Wider than the game's own codes, because a stock matchbox client names its rooms as it likes.
        let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
        if code.len() > MAX_CODE_BYTES || !code.bytes().all(is_allowed) {
            return Err(Refusal::NoSuchRoom);
        }
        let code = code.to_ascii_uppercase();
        let mut rooms = self.lock();
        match rooms.get(&code) {
            Some(room) if room.len() == SEATS => return Err(Refusal::Full),
            None if if_missing == IfMissing::Refuse => return Err(Refusal::NoSuchRoom),
            None if rooms.len() >= self.limits.max_rooms => return Err(Refusal::AtCapacity),
            _ => {}
        }
        let (outbox, events) = mpsc::channel(self.limits.max_queued_signals.get());
        let newcomer = Occupant { id: PeerId(Uuid::new_v4()), outbox };
        let seat = Seat { rooms: Arc::clone(self), code: code.clone(), id: newcomer.id };
        let room = rooms.entry(code).or_default();
        newcomer.tell(&JsonPeerEvent::IdAssigned(seat.id));
        room.iter().for_each(|occupant| occupant.tell(&JsonPeerEvent::NewPeer(seat.id)));
        room.push(newcomer);
        Ok((seat, events))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Vec<Occupant>>> {
        self.by_code.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Occupant {
    /// A client whose queue is full has stopped reading, and will be dropped for it.
    fn tell(&self, event: &JsonPeerEvent) {
        self.outbox.try_send(event.to_string()).ok();
    }
}

/// A place in a room, given up when it is dropped, however the connection ends.
pub(crate) struct Seat {
    rooms: Arc<Rooms>,
    code: String,
    pub(crate) id: PeerId,
}

impl Seat {
    /// The queue of `receiver`, if that is the other in this room. No signal can leave its room.
    pub(crate) fn outbox_of(&self, receiver: PeerId) -> Option<Sender<String>> {
        let rooms = self.rooms.lock();
        let partner = rooms.get(&self.code)?.iter().find(|occupant| occupant.id != self.id)?;
        (partner.id == receiver).then(|| partner.outbox.clone())
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut rooms = self.rooms.lock();
        let Some(room) = rooms.get_mut(&self.code) else { return };
        room.retain(|occupant| occupant.id != self.id);
        room.iter().for_each(|occupant| occupant.tell(&JsonPeerEvent::PeerLeft(self.id)));
        if room.is_empty() {
            rooms.remove(&self.code);
        }
    }
}
