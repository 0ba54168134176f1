//! Our websocket to the signaling server.
//!
//! matchbox's own client hides that somebody has entered the room, reports a partner's dropped websocket as a
//! dropped link, retries a refusal for six seconds, and cannot come back to a room without dropping its links.

use futures::SinkExt;
use futures::channel::mpsc::{self, Receiver, Sender};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::ice::IceSource;
use super::platform::{Task, stay_in_room};
use crate::link::Purpose;
use crate::printable::printable;
use crate::{Failure, RoomRequest};

pub(super) const MAX_SIGNAL_BYTES: usize = 64 * 1024;
pub(super) const QUEUE_LENGTH: usize = 64;
const MAX_SENTENCE_CHARS: usize = 200;

/// What two peers tell each other through the server, spelled as matchbox's own clients spell it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Signal {
    /// A session description.
    Offer(String),
    Answer(String),
    /// An `RTCIceCandidateInit` as JSON, or `null` after the last.
    IceCandidate(String),
}

pub(super) enum RoomEvent {
    Peer(PeerEvent<Signal>),
    /// Part of a tunnel, from this peer.
    Frame(PeerId, Vec<u8>),
    Pong,
    Lost(Failure),
}

impl RoomEvent {
    /// A binary message begins with a peer's id: the receiver's on the way to the server, and the sender's from it.
    pub(super) fn of_binary(message: &[u8]) -> Option<Self> {
        let (&sender, frame) = message.split_first_chunk()?;
        Some(Self::Frame(PeerId(Uuid::from_bytes(sender)), frame.to_vec()))
    }
}

/// What is on its way to the server.
#[derive(Debug)]
pub(super) enum Outgoing {
    Ping,
    Text(String),
    Binary(Vec<u8>),
}

/// Dropping it leaves the room.
pub(super) struct RoomClient {
    pub(super) events: Receiver<RoomEvent>,
    pub(super) sender: RoomSender,
    _task: Task,
}

/// A way to send to the server. A signal that it has no room for is lost, and a later attempt makes up for it.
#[derive(Clone, Debug)]
pub(super) struct RoomSender(Sender<Outgoing>);

impl RoomSender {
    pub(super) fn new() -> (Self, Receiver<Outgoing>) {
        let (sender, to_send) = mpsc::channel(QUEUE_LENGTH);
        (Self(sender), to_send)
    }

    /// Returns whether there was room for it.
    pub(super) fn send_frame(&mut self, receiver: PeerId, frame: &[u8]) -> bool {
        self.0.try_send(Outgoing::Binary([receiver.0.as_bytes(), frame].concat())).is_ok()
    }

    pub(super) fn ping(&mut self) {
        self.0.try_send(Outgoing::Ping).ok();
    }

    pub(super) fn signal(&mut self, receiver: PeerId, data: Signal) {
        let json = serde_json::to_string(&PeerRequest::Signal { receiver, data }).expect("it is plain data");
        self.0.try_send(Outgoing::Text(json)).ok();
    }
}

impl RoomClient {
    pub(super) fn enter(request: RoomRequest, ice: IceSource) -> Self {
        let (mut event_sender, events) = mpsc::channel(QUEUE_LENGTH);
        let (sender, to_send) = RoomSender::new();
        let task = Task::spawn(async move {
            let Err(failure) = stay_in_room(&request, &ice, &mut event_sender, to_send).await;
            event_sender.send(RoomEvent::Lost(failure)).await.ok();
        });
        Self { events, sender, _task: task }
    }
}

impl RoomRequest {
    /// The websocket's address. It holds the token, so it is for the server alone.
    pub(super) fn url(&self) -> String {
        let role = match self.purpose {
            Purpose::Host if self.is_for_gallery => "broadcast",
            Purpose::Join if self.is_for_gallery => "watch",
            Purpose::Host => "host",
            Purpose::Join => "join",
            Purpose::Return => "return",
        };
        let vacate = if self.vacate { "&vacate=true" } else { "" };
        let guest = self.guest.map(|guest| format!("&guest={guest}")).unwrap_or_default();
        let gallery = self.gallery.map(|code| format!("&gallery={code}")).unwrap_or_default();
        format!("{}?role={role}&seat={}{vacate}{guest}{gallery}", self.invitation, self.token.0.simple())
    }

    /// What it means that the server has answered with this HTTP status.
    pub(super) fn refused(&self, status: u16, sentence: &str) -> Failure {
        let (server, code) = (self.invitation.server.to_string(), self.invitation.code);
        match status {
            404 if self.purpose == Purpose::Join && !self.is_for_gallery => {
                Failure::NoSuchRoom { server, code }
            }
            409 => Failure::RoomFull { code },
            _ => Failure::ServerRefused { server, status, sentence: printable(sentence, MAX_SENTENCE_CHARS) },
        }
    }

    pub(super) fn unreachable(&self, cause: &str) -> Failure {
        let server = self.invitation.server.to_string();
        Failure::ServerUnreachable { server, cause: printable(cause, MAX_SENTENCE_CHARS) }
    }
}
