//! Our websocket to the signaling server.
//!
//! matchbox's own client hides that somebody has entered the room, reports a partner's dropped websocket as a
//! dropped link, retries a refusal for six seconds, and cannot come back to a room without dropping its links.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::time::Duration;

use async_net::TcpStream;
use async_tungstenite::smol::client_async_tls_with_config;
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::channel::mpsc::{self, Receiver, Sender};
use futures::future::{Either, select, select_ok};
use futures::{FutureExt, SinkExt, StreamExt};
use futures_timer::Delay;
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use serde::{Deserialize, Serialize};
use tracing::instrument::WithSubscriber;
use tracing::subscriber::NoSubscriber;
use url::Url;

use super::ice::IceSource;
use super::task::Task;
use crate::link::Purpose;
use crate::printable::printable;
use crate::{Failure, RoomRequest};

const MAX_SIGNAL_BYTES: usize = 64 * 1024;
const QUEUE_LENGTH: usize = 64;
/// TCP waits twice as long after each lost packet, and would notice late that a cut has healed.
const REDIAL_INTERVAL: Duration = Duration::from_secs(1);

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
    Pong,
    Lost(Failure),
}

/// Dropping it leaves the room.
pub(super) struct RoomClient {
    pub(super) events: Receiver<RoomEvent>,
    pub(super) sender: RoomSender,
    _task: Task,
}

/// A way to send to the server. What it has no room for is lost, and a later attempt makes up for it.
#[derive(Clone, Debug)]
pub(super) struct RoomSender(Sender<Message>);

impl RoomSender {
    pub(super) fn ping(&mut self) {
        self.0.try_send(Message::Ping(Default::default())).ok();
    }

    pub(super) fn signal(&mut self, receiver: PeerId, data: Signal) {
        let json = serde_json::to_string(&PeerRequest::Signal { receiver, data }).expect("it is plain data");
        self.0.try_send(Message::text(json)).ok();
    }
}

impl RoomClient {
    pub(super) fn enter(request: RoomRequest, ice: IceSource) -> Self {
        let (mut event_sender, events) = mpsc::channel(QUEUE_LENGTH);
        let (sender, to_send) = mpsc::channel(QUEUE_LENGTH);
        let task = Task::spawn(async move {
            let Err(error) = run(&request, &ice, &mut event_sender, to_send).await;
            event_sender.send(RoomEvent::Lost(failure_of(&request, error))).await.ok();
        });
        Self { events, sender: RoomSender(sender), _task: task }
    }
}

async fn run(
    request: &RoomRequest,
    ice: &IceSource,
    event_sender: &mut Sender<RoomEvent>,
    mut to_send: Receiver<Message>,
) -> Result<Infallible, Error> {
    let (url, limit) = (url_of(request), Some(MAX_SIGNAL_BYTES));
    let stream = dial(&url).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    // tungstenite would log the request, and the token with it.
    let handshake =
        client_async_tls_with_config(url, stream, Some(config)).with_subscriber(NoSubscriber::new());
    let (mut websocket, _) = handshake.await?;
    ice.refresh(&request.invitation.server);
    loop {
        let event = futures::select! {
            message = to_send.select_next_some() => websocket.send(message).await.map(|()| None)?,
            message = websocket.next().fuse() => match message.ok_or(Error::ConnectionClosed)?? {
                Message::Text(text) => serde_json::from_str(&text).ok().map(RoomEvent::Peer),
                Message::Pong(_) => Some(RoomEvent::Pong),
                _ => None,
            },
        };
        if let Some(event) = event {
            event_sender.send(event).await.map_err(io::Error::other)?;
        }
    }
}

/// The websocket's address. It holds the token, so it is for the server alone.
fn url_of(request: &RoomRequest) -> String {
    let role = match request.purpose {
        Purpose::Host => "host",
        Purpose::Join => "join",
        Purpose::Return => "return",
    };
    let vacate = if request.vacate { "&vacate=true" } else { "" };
    let guest = request.guest.map(|guest| format!("&guest={guest}")).unwrap_or_default();
    format!("{}?role={role}&seat={}{vacate}{guest}", request.invitation, request.token.0.simple())
}

/// Tries all of the server's addresses, again and again, until one accepts or all refuse.
async fn dial(url: &str) -> io::Result<TcpStream> {
    let addresses = Url::parse(url).map_err(io::Error::other)?.socket_addrs(|| None)?;
    loop {
        let attempts = select_ok(addresses.iter().map(|address| TcpStream::connect(*address).boxed()));
        if let Either::Left((outcome, _)) = select(attempts, pin!(Delay::new(REDIAL_INTERVAL))).await {
            return outcome.map(|(stream, _)| stream);
        }
    }
}

fn failure_of(request: &RoomRequest, error: Error) -> Failure {
    let (server, code) = (request.invitation.server.to_string(), request.invitation.code);
    match error {
        Error::Http(response) => match response.status().as_u16() {
            404 if request.purpose == Purpose::Join => Failure::NoSuchRoom { server, code },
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
