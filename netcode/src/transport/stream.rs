//! The control messages between two partners: once and in order, whichever connection they travel on.
//!
//! Each connection's reliable channel already gives that. This adds what it takes to move between two: each fragment
//! is kept until a pong counts it as received, and those that are still kept are sent again on the new connection.
//! The same counts show a path that lets pings through and no fragments.

use std::collections::VecDeque;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::protocol::codec::{self, Fragment, Reassembler};
use crate::protocol::{Progress, Segment, StreamId};

/// SCTP has sent a fragment three times by then.
const CLOG_TIMEOUT: Duration = Duration::from_millis(3500);
/// Two of the longest message.
const MAX_UNACKNOWLEDGED: usize = 2 * codec::MAX_CONTROL_BYTES / codec::FRAGMENT_BYTES;

#[derive(Default)]
pub(super) struct Stream {
    id: StreamId,
    acknowledged: u32,
    unacknowledged: VecDeque<Vec<u8>>,
    received: u32,
    /// The number of the next fragment on the connection, once the partner has said.
    next_arriving: Option<u32>,
    reassembler: Reassembler,
    /// Outward and inward.
    backlogs: [Backlog; 2],
}

/// Fragments that one end has sent and the other has yet to receive.
#[derive(Clone, Copy, Default)]
struct Backlog {
    /// How many had been received, and since when that has been fewer than were sent.
    stuck_at: Option<(u32, Duration)>,
    is_clogged: bool,
}

impl Stream {
    pub(super) fn new(id: StreamId) -> Self {
        Self { id, ..Self::default() }
    }

    pub(super) fn progress(&self) -> Progress {
        let sent = self.acknowledged + self.unacknowledged.len() as u32;
        Progress { stream: self.id, sent, received: self.received }
    }

    /// The packets that carry a message.
    pub(super) fn send(&mut self, message: &impl Serialize) -> Vec<Vec<u8>> {
        let packets = codec::to_fragments(message);
        self.unacknowledged.extend(packets.clone());
        packets
    }

    /// The first packets for a new connection. Nothing is taken from that until the partner has sent theirs.
    pub(super) fn move_on(&mut self) -> Vec<Vec<u8>> {
        self.next_arriving = None;
        let resume = codec::encode(&Segment::Resume { stream: self.id, first_fragment: self.acknowledged });
        [resume].into_iter().chain(self.unacknowledged.clone()).collect()
    }

    /// Takes the number of the next fragment that the connection will bring.
    pub(super) fn resume_at(&mut self, first_fragment: u32) {
        self.next_arriving = Some(first_fragment);
    }

    /// Gives the message that a fragment completes. One that the last connection has brought already is dropped.
    pub(super) fn receive<T: DeserializeOwned>(&mut self, fragment: Fragment) -> Option<T> {
        let number = self.next_arriving?;
        self.next_arriving = Some(number.checked_add(1)?);
        if number != self.received {
            return None;
        }
        self.received += 1;
        self.reassembler.add(fragment)
    }

    /// Takes the partner's counts. `is_after_silence` says that nothing at all has been getting through.
    pub(super) fn acknowledge(&mut self, theirs: Progress, is_after_silence: bool, now: Duration) {
        let ours = self.progress();
        let arrived = theirs.received.clamp(self.acknowledged, ours.sent);
        self.unacknowledged.drain(..(arrived - self.acknowledged) as usize);
        self.acknowledged = arrived;
        if is_after_silence {
            self.backlogs = Default::default();
        }
        self.backlogs[0].update(arrived, ours.sent, now);
        self.backlogs[1].update(ours.received, theirs.sent, now);
    }

    /// Whether the partner makes us send, and acknowledges nothing.
    pub(super) fn is_overfull(&self) -> bool {
        self.unacknowledged.len() > MAX_UNACKNOWLEDGED
    }

    /// Whether a message has begun to arrive.
    pub(super) fn is_midway(&self) -> bool {
        self.reassembler.is_midway()
    }

    /// Whether pongs keep coming while a fragment, in either direction, does not.
    pub(super) fn is_clogged(&self) -> bool {
        self.backlogs.iter().any(|backlog| backlog.is_clogged)
    }
}

impl Backlog {
    fn update(&mut self, received: u32, sent: u32, now: Duration) {
        let unchanged = self.stuck_at.filter(|&(before, _)| before == received);
        self.stuck_at = (received < sent).then(|| unchanged.unwrap_or((received, now)));
        self.is_clogged = self.stuck_at.is_some_and(|(_, since)| now >= since + CLOG_TIMEOUT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deliver(packets: &[Vec<u8>], to: &mut Stream) -> Vec<String> {
        let mut take = |packet: &Vec<u8>| match codec::decode(packet)? {
            Segment::Fragment(fragment) => to.receive(fragment),
            Segment::Resume { first_fragment, .. } => (to.resume_at(first_fragment), None).1,
            _ => None,
        };
        packets.iter().filter_map(&mut take).collect()
    }

    #[test]
    fn a_move_at_any_fragment_loses_and_repeats_nothing_however_late_the_acknowledgement() {
        let messages = ["a".to_owned(), "b".repeat(2000), "c".to_owned()];
        for (acknowledged, arrived) in (0..=6).flat_map(|arrived| (0..=arrived).map(move |it| (it, arrived)))
        {
            let (mut sender, mut receiver) = (Stream::default(), Stream::default());
            let old = Vec::from_iter(messages.iter().flat_map(|message| sender.send(message)));
            receiver.resume_at(0);
            let mut got = deliver(&old[..acknowledged], &mut receiver);
            sender.acknowledge(receiver.progress(), false, Duration::ZERO);
            got.extend(deliver(&old[acknowledged..arrived], &mut receiver));
            receiver.move_on();
            got.extend(deliver(&sender.move_on(), &mut receiver));
            assert_eq!(got, messages, "{acknowledged} of {arrived}");
        }
    }
}
