//! A matchbox client that a test drives step by step.

use std::net::{SocketAddr, TcpStream};

use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use serde_json::json;
use tungstenite::{ClientRequestBuilder, Error, HandshakeError, Message, WebSocket};

use crate::program::{Program, dial};

pub(crate) const HOST: &str = "seat=0123456789abcdef0123456789abcdef";
pub(crate) const GUEST: &str = "seat=FEDCBA9876543210FEDCBA9876543210";
pub(crate) const STRANGER: &str = "seat=00000000000000000000000000000000";

#[derive(Debug)]
pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) id: PeerId,
}

impl Program {
    #[track_caller]
    pub(crate) fn enter(&self, room: &str) -> Client {
        Client::enter(self.address, room, "").unwrap()
    }

    /// Requires a refusal whose status and sentence begin with `start`.
    #[track_caller]
    pub(crate) fn refuses(&self, room: &str, start: &str) {
        assert_starts(&Client::enter(self.address, room, "").unwrap_err(), start);
    }

    /// A host and a guest who own their seats.
    pub(crate) fn pair(&self, room: &str) -> [Client; 2] {
        let mut host = self.enter(&format!("{room}?role=host&{HOST}"));
        let guest = self.enter(&format!("{room}?role=join&{GUEST}"));
        host.expect(JsonPeerEvent::NewPeer(guest.id));
        [host, guest]
    }
}

impl Client {
    pub(crate) fn enter(server: SocketAddr, room: &str, forwarded_for: &str) -> Result<Self, String> {
        let request = ClientRequestBuilder::new(format!("ws://{server}/{room}").parse().unwrap());
        match tungstenite::client(request.with_header("X-Forwarded-For", forwarded_for), dial(server)) {
            Ok((socket, _)) => {
                let mut client = Self { socket, id: PeerId(Default::default()) };
                let JsonPeerEvent::IdAssigned(id) = client.next_event() else { panic!("no id") };
                Ok(Self { id, ..client })
            }
            Err(HandshakeError::Failure(Error::Http(response))) => {
                let sentence = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
                Err(format!("{} {sentence}", response.status().as_u16()))
            }
            Err(error) => panic!("{error}"),
        }
    }

    pub(crate) fn next_event(&mut self) -> JsonPeerEvent {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                return text.parse().unwrap();
            }
        }
    }

    #[track_caller]
    pub(crate) fn expect(&mut self, event: JsonPeerEvent) {
        assert_eq!(self.next_event(), event);
    }

    /// Closes this one, and sees that `partner` hears of it.
    #[track_caller]
    pub(crate) fn leave(self, partner: &mut Self) {
        drop(self.socket);
        partner.expect(JsonPeerEvent::PeerLeft(self.id));
    }

    pub(crate) fn signal(&mut self, receiver: PeerId, text: &str) -> bool {
        let request = JsonPeerRequest::Signal { receiver, data: json!(text) };
        self.socket.send(Message::text(request.to_string())).is_ok()
    }

    #[track_caller]
    pub(crate) fn expect_signal(&mut self, sender: PeerId, text: &str) {
        self.expect(JsonPeerEvent::Signal { sender, data: json!(text) });
    }
}

#[track_caller]
pub(crate) fn assert_starts(text: &str, start: &str) {
    assert!(text.starts_with(start), "{text:?} should start with {start:?}");
}
