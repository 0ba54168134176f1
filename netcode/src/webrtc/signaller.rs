//! Our side of the matchbox signaling protocol.
//!
//! matchbox's own client hides that a partner has entered the room, so nobody could time a link that never
//! forms. It reports a partner's dropped websocket as a dropped link, retries a refusal for six seconds, and
//! panics if the server goes away during a handshake. This one tells the [`Link`](crate::Link) what happens,
//! and shows matchbox one partner and a server that never fails.

use std::future::pending;
use std::time::Duration;

use async_tungstenite::WebSocketStream;
use async_tungstenite::smol::{ConnectStream, connect_async_with_config};
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::StreamExt;
use futures::channel::mpsc::UnboundedSender;
use futures_timer::Delay;
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{PeerEvent, PeerId, PeerRequest, SignalingError, Signaller, SignallerBuilder};

use crate::failure::printable;
use crate::{Failure, Invitation, LinkEvent, Role};

const MAX_SIGNAL_BYTES: usize = 64 * 1024;
/// A host shows its invitation before it has reached the server, so a quick guest can be there first.
const MISSING_ROOM_WAITS_MS: [u64; 3] = [200, 800, 2000];

#[derive(Debug)]
pub(super) struct RoomDialler {
    pub(super) invitation: Invitation,
    pub(super) role: Role,
    pub(super) events: UnboundedSender<LinkEvent>,
}

#[async_trait]
impl SignallerBuilder for RoomDialler {
    async fn new_signaller(&self, _: Option<u16>, url: String) -> Result<Box<dyn Signaller>, SignalingError> {
        match self.dial(&url).await {
            Ok(websocket) => {
                let events = self.events.clone();
                Ok(Box::new(Room { websocket: Some(websocket), events, has_id: false, partner: None }))
            }
            Err(failure) => {
                self.events.unbounded_send(LinkEvent::Failed(failure)).ok();
                pending().await
            }
        }
    }
}

impl RoomDialler {
    async fn dial(&self, url: &str) -> Result<WebSocketStream<ConnectStream>, Failure> {
        let limit = Some(MAX_SIGNAL_BYTES);
        let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
        let mut waits_ms = MISSING_ROOM_WAITS_MS.into_iter();
        loop {
            let outcome =
                connect_async_with_config(url, Some(config)).await.map_err(|error| self.explain(error));
            match (outcome, waits_ms.next()) {
                (Err(Failure::NoSuchRoom { .. }), Some(wait_ms)) => {
                    Delay::new(Duration::from_millis(wait_ms)).await
                }
                (outcome, _) => return outcome.map(|(websocket, _)| websocket),
            }
        }
    }

    fn explain(&self, error: Error) -> Failure {
        let (server, code) = (self.invitation.server.to_string(), self.invitation.code);
        match error {
            Error::Http(response) => match response.status().as_u16() {
                404 if self.role == Role::Guest => Failure::NoSuchRoom { server, code },
                409 => Failure::RoomFull { code },
                status => {
                    let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
                    Failure::ServerRefused { server, status, sentence: printable(&body, 200) }
                }
            },
            Error::Io(error) => Failure::ServerUnreachable { server, cause: error.to_string() },
            error => Failure::ServerUnreachable { server, cause: printable(&error.to_string(), 200) },
        }
    }
}

struct Room {
    /// `None` once the server has gone.
    websocket: Option<WebSocketStream<ConnectStream>>,
    events: UnboundedSender<LinkEvent>,
    has_id: bool,
    partner: Option<PeerId>,
}

#[async_trait]
impl Signaller for Room {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        let text = serde_json::to_string(&request).expect("a signal is plain data");
        if let Some(websocket) = &mut self.websocket
            && websocket.send(Message::text(text)).await.is_err()
        {
            self.lose_server();
        }
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        while let Some(websocket) = &mut self.websocket {
            match websocket.next().await {
                Some(Ok(Message::Text(text))) => {
                    if let Some(event) = serde_json::from_str(&text).ok().filter(|event| self.admit(event)) {
                        return Ok(event);
                    }
                }
                Some(Ok(_)) => {}
                Some(Err(_)) | None => self.lose_server(),
            }
        }
        pending().await
    }
}

impl Room {
    /// Tells the link what an event means, and returns whether matchbox should see it.
    fn admit(&mut self, event: &PeerEvent) -> bool {
        match *event {
            PeerEvent::IdAssigned(_) if !self.has_id => {
                self.has_id = true;
                self.tell(LinkEvent::EnteredRoom);
                true
            }
            PeerEvent::NewPeer(peer) | PeerEvent::Signal { sender: peer, .. } if self.partner.is_none() => {
                self.partner = Some(peer);
                self.tell(LinkEvent::PartnerFound);
                true
            }
            // A stock server lets any number into a room.
            PeerEvent::Signal { sender, .. } => self.partner == Some(sender),
            PeerEvent::PeerLeft(peer) if self.partner == Some(peer) => {
                self.tell(LinkEvent::PartnerLeftRoom);
                false
            }
            _ => false,
        }
    }

    fn lose_server(&mut self) {
        self.websocket = None;
        self.tell(LinkEvent::ServerLost);
    }

    fn tell(&self, event: LinkEvent) {
        self.events.unbounded_send(event).ok();
    }
}
