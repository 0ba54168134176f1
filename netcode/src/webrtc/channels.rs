//! One line: a matchbox socket that is shown a single peer, and a server that never fails.

use std::future::pending;
use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures::StreamExt;
use futures::channel::mpsc::{self, Receiver, Sender};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    ChannelConfig, PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig, SignalingError,
    Signaller, SignallerBuilder, WebRtcSocket,
};
use uuid::Uuid;

use super::room::Voice;
use super::task::Task;
use crate::{Channel, Handshake, Line, LinkEvent, LinkPath};

/// In the order in which they are added to the socket.
const CHANNELS: [Channel; 2] = [Channel::Reliable, Channel::Unreliable];
/// Nothing here needs a packet twice, but SCTP pays more to give one up than to send it again. Until the partner has
/// heard of it, each acknowledgement draws a FORWARD-TSN, and each of those an acknowledgement. With no retries that
/// comes to seven times the traffic on a long, lossy link. It is unordered, so a retry holds nothing back.
const UNRELIABLE: ChannelConfig = ChannelConfig { ordered: false, max_retransmits: Some(3) };
/// An offer or an answer, and more candidates than any machine has.
const MAX_WAITING_SIGNALS: usize = 128;

/// Dropping it closes the channels.
pub(super) struct Channels {
    peer: PeerId,
    socket: WebRtcSocket,
    signals: Sender<PeerEvent>,
    handshake: Transcript,
    is_open: bool,
    _message_loop: Task,
}

impl Channels {
    /// It offers if it is first shown the peer's arrival, and answers if it is first shown an offer.
    pub(super) fn new(peer: PeerId, voice: Voice, ice: RtcIceServerConfig) -> Self {
        let (signals, incoming) = mpsc::channel(MAX_WAITING_SIGNALS);
        let handshake = Transcript::default();
        let switchboard = Switchboard { voice, incoming, handshake: handshake.clone() };
        let (socket, message_loop) = WebRtcSocket::builder("")
            .signaller_builder(Arc::new(Handover(Mutex::new(Some(switchboard)))))
            .signaling_keep_alive_interval(None)
            .ice_server(ice)
            .add_reliable_channel()
            .add_channel(UNRELIABLE)
            .build();
        let mut channels = Self {
            peer,
            socket,
            signals,
            handshake,
            is_open: false,
            _message_loop: Task::spawn(message_loop),
        };
        channels.show(PeerEvent::IdAssigned(PeerId(Uuid::nil())));
        channels
    }

    pub(super) fn show(&mut self, event: PeerEvent) {
        if let PeerEvent::Signal { data, .. } = &event
            && !self.is_open
        {
            self.handshake.lock().theirs += description(data);
        }
        self.signals.try_send(event).ok();
    }

    /// What has happened, such that packets come after `Connected` and before `Closed`.
    ///
    /// It uses only those methods of the socket that do not panic once the message loop has ended.
    pub(super) fn gather(&mut self, line: Line) -> Vec<LinkEvent> {
        let changes =
            self.socket.try_update_peers().unwrap_or_else(|_| vec![(self.peer, PeerState::Disconnected)]);
        let has_become = |wanted| changes.iter().any(|(_, state)| *state == wanted);
        let connected = || LinkEvent::Connected(line, mem::take(&mut self.handshake.lock()));
        let mut events = Vec::from_iter(has_become(PeerState::Connected).then(connected));
        self.is_open |= has_become(PeerState::Connected);
        for (index, channel) in CHANNELS.into_iter().enumerate().filter(|_| self.is_open) {
            let packets = self.socket.channel_mut(index).receive();
            events
                .extend(packets.iter().map(|(_, packet)| LinkEvent::Packet(line, channel, packet.to_vec())));
        }
        events.extend(has_become(PeerState::Disconnected).then_some(LinkEvent::Closed(line)));
        events
    }

    pub(super) fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        // This fails only when the message loop has ended, which `gather` reports.
        self.socket.channel_mut(usize::from(channel == CHANNELS[1])).try_send(packet.into(), self.peer).ok();
    }

    pub(super) fn path(&self) -> Option<LinkPath> {
        Some(if self.socket.is_relayed(self.peer)? { LinkPath::Relay } else { LinkPath::Direct })
    }
}

/// Every description that passes counts, so a peer cannot have one signed and another used.
#[derive(Clone, Debug, Default)]
struct Transcript(Arc<Mutex<Handshake>>);

impl Transcript {
    fn lock(&self) -> MutexGuard<'_, Handshake> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn description(signal: &PeerSignal) -> &str {
    match signal {
        PeerSignal::Offer(description) | PeerSignal::Answer(description) => description,
        PeerSignal::IceCandidate(_) => "",
    }
}

/// Stands where matchbox expects a server. matchbox panics if that goes away during a handshake.
#[derive(Debug)]
struct Switchboard {
    voice: Voice,
    incoming: Receiver<PeerEvent>,
    handshake: Transcript,
}

#[async_trait]
impl Signaller for Switchboard {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        if let PeerRequest::Signal { data, .. } = &request {
            self.handshake.lock().ours += description(data);
        }
        self.voice.request(&request);
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        match self.incoming.next().await {
            Some(event) => Ok(event),
            None => pending().await,
        }
    }
}

#[derive(Debug)]
struct Handover(Mutex<Option<Switchboard>>);

#[async_trait]
impl SignallerBuilder for Handover {
    async fn new_signaller(&self, _: Option<u16>, _: String) -> Result<Box<dyn Signaller>, SignalingError> {
        let switchboard = self.0.lock().ok().and_then(|mut only| only.take());
        Ok(Box::new(switchboard.ok_or(SignalingError::StreamExhausted)?))
    }
}
