//! One connection, as the game's thread sees it: queues to and from a peer connection on a thread of its own.

use futures::channel::mpsc::{self, Sender, UnboundedReceiver, UnboundedSender};
use matchbox_protocol::PeerId;

use super::peer_connection::{ConnectionEvent, ConnectionTask};
use super::room_client::RoomSender;
use super::signal::Signal;
use super::task::Task;
use crate::{Channel, ConnectionId, IceServers, LinkEvent, LinkPath};

/// An answer, and more candidates than any machine has.
const MAX_WAITING_SIGNALS: usize = 128;

/// Dropping it closes the channels.
pub(super) struct ConnectionHandle {
    signals: Sender<Signal>,
    packets: UnboundedSender<(Channel, Vec<u8>)>,
    events: UnboundedReceiver<ConnectionEvent>,
    path: Option<LinkPath>,
    _task: Task,
}

impl ConnectionHandle {
    /// Answers the peer's `offer`, or with none makes one.
    pub(super) fn new(peer: PeerId, sender: RoomSender, ice: IceServers, offer: Option<String>) -> Self {
        let (signals, their_signals) = mpsc::channel(MAX_WAITING_SIGNALS);
        let ((packets, our_packets), (events_out, events)) = (mpsc::unbounded(), mpsc::unbounded());
        let task = Task::spawn(async move {
            let connection = ConnectionTask { peer, sender, their_signals, our_packets, events: events_out };
            if let Err(error) = connection.run(ice, offer).await {
                tracing::info!(%error, "a peer connection has broken");
            }
        });
        Self { signals, packets, events, path: None, _task: task }
    }

    pub(super) fn deliver_signal(&mut self, signal: Signal) {
        self.signals.try_send(signal).ok();
    }

    /// What has happened, such that packets come after `Connected` and before `Closed`.
    pub(super) fn poll(&mut self, id: ConnectionId) -> Vec<LinkEvent> {
        use ConnectionEvent::{Open, Packet, Path};
        let mut events = Vec::new();
        loop {
            match self.events.try_recv() {
                Ok(Open(handshake)) => events.push(LinkEvent::Connected(id, handshake)),
                Ok(Packet(channel, packet)) => events.push(LinkEvent::Packet(id, channel, packet)),
                Ok(Path(path)) => self.path = Some(path),
                Err(error) => {
                    events.extend(error.is_closed().then_some(LinkEvent::Closed(id)));
                    return events;
                }
            }
        }
    }

    pub(super) fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        // This fails only when the connection has ended, which `poll` reports.
        self.packets.unbounded_send((channel, packet)).ok();
    }

    pub(super) fn path(&self) -> Option<LinkPath> {
        self.path
    }
}
