//! The queues between the game and one peer connection, and what both ends of a connection have to agree on.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::channel::mpsc::{self, Receiver, Sender, UnboundedReceiver, UnboundedSender};
use futures::{StreamExt, TryFutureExt};
use matchbox_protocol::PeerId;

use super::platform::Task;
use super::room_client::{RoomSender, Signal};
use crate::{Channel, ConnectionId, IceServers, LinkEvent, LinkPath, PortForwarder};

/// How long SCTP goes on repeating an unreliable packet. The channel is unordered, so a repeat holds nothing back.
///
/// Nothing here needs a packet twice, but SCTP pays more to give one up than to send it again. Until the partner has
/// heard of it, each acknowledgement draws a FORWARD-TSN, and each of those an acknowledgement. So this is long enough
/// for a fast retransmit. It is short enough for the timeout after that to give the packet up, which a count of
/// retries would not. Each timeout cuts the congestion window to 1,188 bytes: lost packets that stay in flight come to
/// fill those, and then no input leaves for seconds.
const UNRELIABLE_LIFETIME_MS: u16 = 1200;
/// ICE can move to a better pair of candidates, and does not say so.
pub(super) const PATH_INTERVAL: Duration = Duration::from_secs(1);
/// More than any machine has.
pub(super) const MAX_CANDIDATES: usize = 128;
/// An answer, and more candidates than any machine has.
const MAX_WAITING_SIGNALS: usize = 128;

/// The game's end of the queues to a connection. Dropping it closes the channels.
pub(super) struct ConnectionHandle {
    pub(super) signals: Sender<Signal>,
    pub(super) packets: UnboundedSender<(Channel, Vec<u8>)>,
    /// `Connected`, and then packets. The queue closes when the connection does.
    pub(super) events: UnboundedReceiver<LinkEvent>,
    pub(super) path: Arc<Mutex<Option<LinkPath>>>,
    _task: Task,
}

impl ConnectionHandle {
    /// Answers the peer's `offer`, or with none makes one.
    pub(super) fn open(
        id: ConnectionId,
        peer: PeerId,
        room: RoomSender,
        ice: IceServers,
        forwarder: Option<Arc<dyn PortForwarder>>,
        offer: Option<String>,
        is_to_spectator: bool,
    ) -> Self {
        let (signals, their_signals) = mpsc::channel(MAX_WAITING_SIGNALS);
        let ((packets, our_packets), (to_game, events)) = (mpsc::unbounded(), mpsc::unbounded());
        let path = Arc::default();
        let task = ConnectionTask {
            id,
            peer,
            room,
            their_signals,
            our_packets,
            to_game,
            path: Arc::clone(&path),
            is_to_spectator,
        };
        let run = task
            .run(ice, forwarder, offer)
            .map_err(|error| tracing::info!(?error, "a peer connection has broken"));
        Self { signals, packets, events, path, _task: Task::spawn(run) }
    }
}

/// The other end of those queues.
pub(super) struct ConnectionTask {
    pub(super) id: ConnectionId,
    pub(super) peer: PeerId,
    pub(super) room: RoomSender,
    pub(super) their_signals: Receiver<Signal>,
    pub(super) our_packets: UnboundedReceiver<(Channel, Vec<u8>)>,
    pub(super) to_game: UnboundedSender<LinkEvent>,
    pub(super) path: Arc<Mutex<Option<LinkPath>>>,
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "a browser has threads of its own"))]
    pub(super) is_to_spectator: bool,
}

impl ConnectionTask {
    /// With `None`, the game has closed the connection.
    pub(super) async fn their_answer(&mut self) -> Option<String> {
        loop {
            if let Signal::Answer(answer) = self.their_signals.next().await? {
                return Some(answer);
            }
        }
    }
}

impl Channel {
    /// Its label, its number and its packets' lifetime in milliseconds. Both ends make each channel, under the same number.
    pub(super) fn negotiated(self) -> (&'static str, u16, Option<u16>) {
        match self {
            Self::Reliable => ("reliable", 0, None),
            Self::Unreliable => ("unreliable", 1, Some(UNRELIABLE_LIFETIME_MS)),
        }
    }
}
