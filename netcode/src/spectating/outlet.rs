//! The stream to one spectator: their place in the log, and what they have yet to acknowledge.
//!
//! It holds one message at most, and a window of packets. So a link's own queues stay short, however slow the reader.

use std::collections::VecDeque;
use std::time::Duration;

use uuid::Uuid;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::feed::Log;
use super::wire::{Info, Message, Nonce, Packet};
use crate::ConnectionId;
use crate::protocol::codec::{self, FRAGMENT_BYTES};

const WINDOW_PACKETS: usize = 32;
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
const ACK_TIMEOUT: Duration = Duration::from_secs(10);
/// For somebody whose websocket has closed, and who has said nothing since.
const ACK_TIMEOUT_AFTER_LEAVING: Duration = Duration::from_secs(3);
/// What was on its way as they left arrives within this.
const STRAGGLING_TIME: Duration = Duration::from_secs(1);
/// How often one spectator can be sent a snapshot for falling behind or out of sync.
const RESYNC_INTERVAL: Duration = Duration::from_secs(2);
/// Several times the acknowledgements of a snapshot at full speed.
const MAX_PACKETS_A_SECOND: u32 = 100;
/// A batch is shorter, and so does not wait behind other spectators' snapshots.
const BULK_BYTES: usize = FRAGMENT_BYTES / 2;

#[derive(Clone, Copy)]
enum Cursor {
    At(u32),
    /// Waiting for a snapshot from no sooner than this entry.
    Lost(u32),
}

struct InFlight {
    tag: Nonce,
    sent_at: Duration,
    /// How many bytes of the stream lead up to its end.
    offset: u64,
}

pub(super) struct Outlet {
    pub(super) connection: ConnectionId,
    cursor: Cursor,
    may_resync_at: Duration,
    /// The last that was put into the stream, and where it ends there.
    info: Option<(Info, u64)>,
    unsent: VecDeque<u8>,
    sent_bytes: u64,
    acknowledged_bytes: u64,
    in_flight: VecDeque<InFlight>,
    /// Hashed for each tag, and raised.
    secret: u128,
    heartbeat_at: Duration,
    pub(super) left_room_at: Option<Duration>,
    /// The second that packets are being counted in, and their count.
    received: (u64, u32),
}

impl Outlet {
    pub(super) fn new(connection: ConnectionId, next_entry: Option<u32>) -> Self {
        Self {
            connection,
            cursor: next_entry.map_or(Cursor::Lost(0), Cursor::At),
            may_resync_at: Duration::ZERO,
            info: None,
            unsent: VecDeque::new(),
            sent_bytes: 0,
            acknowledged_bytes: 0,
            in_flight: VecDeque::new(),
            secret: Uuid::new_v4().as_u128(),
            heartbeat_at: Duration::ZERO,
            left_room_at: None,
            received: (0, 0),
        }
    }

    /// Counts a packet of theirs, and returns whether it is one too many.
    pub(super) fn is_flooded(&mut self, now: Duration) -> bool {
        self.left_room_at.take_if(|left_at| now > *left_at + STRAGGLING_TIME);
        let (second, count) = self.received;
        self.received = (now.as_secs(), if second == now.as_secs() { count + 1 } else { 1 });
        self.received.1 > MAX_PACKETS_A_SECOND
    }

    pub(super) fn acknowledge(&mut self, tag: Nonce) {
        if let Some(index) = self.in_flight.iter().position(|packet| packet.tag == tag) {
            self.acknowledged_bytes = self.in_flight[index].offset;
            self.in_flight.drain(..=index);
        }
    }

    pub(super) fn resync(&mut self) {
        if let Cursor::At(entry) = self.cursor {
            self.cursor = Cursor::Lost(entry);
        }
    }

    pub(super) fn has_timed_out(&self, now: Duration) -> bool {
        self.in_flight.front().is_some_and(|oldest| now > oldest.sent_at + ACK_TIMEOUT)
            || self.left_room_at.is_some_and(|left_at| now > left_at + ACK_TIMEOUT_AFTER_LEAVING)
    }

    /// Whether it could take a snapshot now, and the log has none for it.
    pub(super) fn lacks_keyframe(&self, log: &Log, now: Duration) -> bool {
        let is_ready = now >= self.may_resync_at && self.unsent.len() < FRAGMENT_BYTES;
        matches!(self.cursor, Cursor::Lost(from) if is_ready && log.keyframe(from, now).is_none())
    }

    pub(super) fn has_sent_all(&self, log: &Log) -> bool {
        self.unsent.is_empty() && matches!(self.cursor, Cursor::At(entry) if entry == log.end())
    }

    pub(super) fn has_delivered(&self, info: &Info) -> bool {
        self.info.as_ref().is_some_and(|(sent, offset)| sent == info && self.acknowledged_bytes >= *offset)
    }

    /// The next packet, if one is due and the window has room. Without `has_bandwidth` it is only ever a short one.
    pub(super) fn next_packet(
        &mut self,
        log: &Log,
        info: &Info,
        has_bandwidth: bool,
        now: Duration,
    ) -> Option<Vec<u8>> {
        while self.unsent.len() < FRAGMENT_BYTES && self.refill(log, info, now).is_some() {}
        let length = self.unsent.len().min(FRAGMENT_BYTES);
        let length = if has_bandwidth || length < BULK_BYTES { length } else { 0 };
        if self.in_flight.len() == WINDOW_PACKETS || (length == 0 && now < self.heartbeat_at) {
            return None;
        }
        (self.secret, self.heartbeat_at) = (self.secret.wrapping_add(1), now + HEARTBEAT_INTERVAL);
        self.sent_bytes += length as u64;
        let tag = (xxh3_64_with_seed(&self.secret.to_le_bytes(), self.sent_bytes) as u32).to_le_bytes();
        self.in_flight.push_back(InFlight { tag, sent_at: now, offset: self.sent_bytes });
        Some(codec::encode(&Packet::Data { tag, bytes: self.unsent.drain(..length).collect() }))
    }

    /// Puts one more message into the stream, if there is one.
    fn refill(&mut self, log: &Log, info: &Info, now: Duration) -> Option<()> {
        if self.info.as_ref().is_none_or(|(sent, _)| sent != info) {
            self.unsent.extend(Message::<u8>::Info(info.clone()).framed());
            self.info = Some((info.clone(), self.sent_bytes + self.unsent.len() as u64));
            return Some(());
        }
        let (message, next_entry) = match self.cursor {
            Cursor::At(entry) if entry == log.end() => return None,
            Cursor::At(entry) => {
                let Some(message) = log.entry(entry) else {
                    self.resync();
                    return Some(());
                };
                (message, entry + 1)
            }
            Cursor::Lost(from) => {
                let keyframe = log.keyframe(from, now).filter(|_| now >= self.may_resync_at)?;
                self.may_resync_at = now + RESYNC_INTERVAL;
                keyframe
            }
        };
        self.unsent.extend(message);
        self.cursor = Cursor::At(next_entry);
        Some(())
    }
}
