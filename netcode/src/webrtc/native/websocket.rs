//! A native program's websocket to the room.

use std::convert::Infallible;
use std::io;
use std::pin::pin;
use std::time::Duration;

use async_net::TcpStream;
use async_tungstenite::smol::client_async_tls_with_config;
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::channel::mpsc::{Receiver, Sender};
use futures::future::{Either, select, select_ok};
use futures::{FutureExt, SinkExt, StreamExt};
use futures_timer::Delay;
use tracing::instrument::WithSubscriber;
use tracing::subscriber::NoSubscriber;
use url::Url;

use super::http::fetch_ice;
use crate::webrtc::ice::IceSource;
use crate::webrtc::room_client::{MAX_SIGNAL_BYTES, Outgoing, RoomEvent};
use crate::{Failure, RoomRequest};

/// TCP waits twice as long after each lost packet, and would notice late that a cut has healed.
const REDIAL_INTERVAL: Duration = Duration::from_secs(1);

pub(in crate::webrtc) async fn stay_in_room(
    request: &RoomRequest,
    ice: &IceSource,
    event_sender: &mut Sender<RoomEvent>,
    to_send: Receiver<Outgoing>,
) -> Result<Infallible, Failure> {
    run(request, ice, event_sender, to_send).await.map_err(|error| match error {
        Error::Http(response) => {
            let body = String::from_utf8_lossy(response.body().as_deref().unwrap_or_default());
            request.refused(response.status().as_u16(), &body)
        }
        Error::Io(error) => request.unreachable(&error.to_string()),
        error => request.unreachable(&error.to_string()),
    })
}

async fn run(
    request: &RoomRequest,
    ice: &IceSource,
    event_sender: &mut Sender<RoomEvent>,
    mut to_send: Receiver<Outgoing>,
) -> Result<Infallible, Error> {
    let (url, limit) = (request.url(), Some(MAX_SIGNAL_BYTES));
    let stream = dial(&url).await?;
    stream.set_nodelay(true)?;
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    // tungstenite would log the request, and the token with it.
    let handshake =
        client_async_tls_with_config(url, stream, Some(config)).with_subscriber(NoSubscriber::new());
    let (mut websocket, _) = handshake.await?;
    if ice.is_stale() {
        ice.refresh(fetch_ice(&request.invitation.server));
    }
    loop {
        let event = futures::select! {
            outgoing = to_send.select_next_some() => {
                let message = match outgoing {
                    Outgoing::Ping => Message::Ping(Default::default()),
                    Outgoing::Text(text) => Message::text(text),
                    Outgoing::Binary(bytes) => Message::binary(bytes),
                };
                websocket.send(message).await.map(|()| None)?
            }
            message = websocket.next().fuse() => match message.ok_or(Error::ConnectionClosed)?? {
                Message::Text(text) => serde_json::from_str(&text).ok().map(RoomEvent::Peer),
                Message::Binary(bytes) => RoomEvent::of_binary(&bytes),
                Message::Pong(_) => Some(RoomEvent::Pong),
                _ => None,
            },
        };
        if let Some(event) = event {
            event_sender.send(event).await.map_err(io::Error::other)?;
        }
    }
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
