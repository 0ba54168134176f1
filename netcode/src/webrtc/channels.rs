//! One line, as the game's thread sees it: queues to and from a peer connection on a thread of its own.

use futures::channel::mpsc::{self, Sender, UnboundedReceiver, UnboundedSender};
use matchbox_protocol::PeerId;

use super::IceServers;
use super::peer_connection::{Report, Wiring};
use super::room::Voice;
use super::signal::Signal;
use super::task::Task;
use crate::{Channel, ConnectionId, LinkEvent, LinkPath};

/// An answer, and more candidates than any machine has.
const MAX_WAITING_SIGNALS: usize = 128;

/// Dropping it closes the channels.
pub(super) struct Channels {
    signals: Sender<Signal>,
    packets: UnboundedSender<(Channel, Vec<u8>)>,
    reports: UnboundedReceiver<Report>,
    path: Option<LinkPath>,
    _task: Task,
}

impl Channels {
    /// Answers the peer's `offer`, or with none makes one.
    pub(super) fn new(peer: PeerId, voice: Voice, ice: IceServers, offer: Option<String>) -> Self {
        let (signals, their_signals) = mpsc::channel(MAX_WAITING_SIGNALS);
        let ((packets, our_packets), (tell, reports)) = (mpsc::unbounded(), mpsc::unbounded());
        let task = Task::spawn(async move {
            let wiring = Wiring { peer, voice, their_signals, our_packets, tell };
            if let Err(error) = wiring.run(ice, offer).await {
                tracing::info!(%error, "a line has broken");
            }
        });
        Self { signals, packets, reports, path: None, _task: task }
    }

    pub(super) fn show(&mut self, signal: Signal) {
        self.signals.try_send(signal).ok();
    }

    /// What has happened, such that packets come after `Connected` and before `Closed`.
    pub(super) fn gather(&mut self, line: ConnectionId) -> Vec<LinkEvent> {
        let mut events = Vec::new();
        loop {
            match self.reports.try_recv() {
                Ok(Report::Open(handshake)) => events.push(LinkEvent::Connected(line, handshake)),
                Ok(Report::Packet(channel, packet)) => events.push(LinkEvent::Packet(line, channel, packet)),
                Ok(Report::Path(path)) => self.path = Some(path),
                Err(error) => {
                    events.extend(error.is_closed().then_some(LinkEvent::Closed(line)));
                    return events;
                }
            }
        }
    }

    pub(super) fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        // This fails only when the connection has ended, which `gather` reports.
        self.packets.unbounded_send((channel, packet)).ok();
    }

    pub(super) fn path(&self) -> Option<LinkPath> {
        self.path
    }
}
