//! A page's websocket to the room.
//!
//! A page can neither send a ping frame nor read the status of a refused upgrade. So it pings with a message, and asks
//! to be refused with a close frame.

use std::convert::Infallible;
use std::time::Duration;

use futures::channel::mpsc::{self, Receiver, Sender};
use futures::{SinkExt, StreamExt};
use gloo_events::EventListener;
use gloo_timers::future::sleep;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::Uint8Array;
use web_sys::wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    AbortSignal, BinaryType, CloseEvent, MessageEvent, RequestInit, RequestRedirect, Response, WebSocket,
};

use crate::webrtc::ice::{FETCH_TIMEOUT, IceSource, MAX_ANSWER_BYTES};
use crate::webrtc::room_client::{MAX_SIGNAL_BYTES, Outgoing, RoomEvent};
use crate::{Failure, IceServers, RoomRequest, ServerUrl};

const PING: &str = r#""Ping""#;
const PONG: &str = r#""Pong""#;
/// A refusal's close code is this and its HTTP status.
const REFUSAL_CODES_FROM: u16 = 4000;
/// A page cannot make the server wait, and a tunnel can spare no frame. This holds the longest control message.
const MAX_UNREAD_MESSAGES: usize = 4096;
/// A browser would queue any amount, and says nothing when it has sent some.
const MAX_UNSENT_BYTES: u32 = 64 * 1024;
const DRAIN_INTERVAL: Duration = Duration::from_millis(10);

enum Incoming {
    Text(String),
    Binary(Vec<u8>),
    Closed { code: u16, reason: String },
}

/// Dropping it closes the websocket.
struct Socket {
    websocket: WebSocket,
    _listeners: [EventListener; 2],
}

pub(in crate::webrtc) async fn stay_in_room(
    request: &RoomRequest,
    ice: &IceSource,
    event_sender: &mut Sender<RoomEvent>,
    mut to_send: Receiver<Outgoing>,
) -> Result<Infallible, Failure> {
    let (on_incoming, mut incoming) = mpsc::channel(MAX_UNREAD_MESSAGES);
    let socket = Socket::open(&format!("{}&refusal=close", request.url()), on_incoming)
        .map_err(|_| request.unreachable("a page from https:// can use only a server on wss://"))?;
    if ice.is_stale() {
        ice.refresh(fetch_ice(&request.invitation.server).await);
    }
    loop {
        let event = futures::select! {
            outgoing = to_send.select_next_some() => {
                let sent = match outgoing {
                    Outgoing::Ping => socket.websocket.send_with_str(PING),
                    Outgoing::Text(text) => socket.websocket.send_with_str(&text),
                    Outgoing::Binary(bytes) => socket.websocket.send_with_u8_array(&bytes),
                };
                sent.ok();
                while socket.websocket.buffered_amount() > MAX_UNSENT_BYTES {
                    sleep(DRAIN_INTERVAL).await;
                }
                None
            }
            incoming = incoming.select_next_some() => match incoming {
                Incoming::Text(text) if text == PONG => Some(RoomEvent::Pong),
                Incoming::Text(text) => serde_json::from_str(&text).ok().map(RoomEvent::Peer),
                Incoming::Binary(bytes) => RoomEvent::of_binary(&bytes),
                Incoming::Closed { code: code @ REFUSAL_CODES_FROM.., reason } => {
                    return Err(request.refused(code - REFUSAL_CODES_FROM, &reason));
                }
                // A page is told no more than that.
                Incoming::Closed { .. } => return Err(request.unreachable("the connection failed")),
            },
        };
        if let Some(event) = event {
            event_sender.send(event).await.ok();
        }
    }
}

impl Socket {
    fn open(url: &str, incoming: Sender<Incoming>) -> Result<Self, JsValue> {
        let websocket = WebSocket::new(url)?;
        websocket.set_binary_type(BinaryType::Arraybuffer);
        // Each sender has a place of its own in the queue, so a flood of messages cannot crowd out the close.
        let (mut messages, mut closes) = (incoming.clone(), incoming);
        let on_message = EventListener::new(&websocket, "message", move |event| {
            let data = event.unchecked_ref::<MessageEvent>().data();
            let message = match data.as_string() {
                Some(text) => (text.len() <= MAX_SIGNAL_BYTES).then_some(Incoming::Text(text)),
                None => Some(Uint8Array::new(&data).to_vec())
                    .filter(|it| it.len() <= MAX_SIGNAL_BYTES)
                    .map(Incoming::Binary),
            };
            message.map(|message| messages.try_send(message));
        });
        let on_close = EventListener::new(&websocket, "close", move |event| {
            let event: &CloseEvent = event.unchecked_ref();
            closes.try_send(Incoming::Closed { code: event.code(), reason: event.reason() }).ok();
        });
        Ok(Self { websocket, _listeners: [on_message, on_close] })
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.websocket.close().ok();
    }
}

async fn fetch_ice(server: &ServerUrl) -> Result<IceServers, JsValue> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_f64(FETCH_TIMEOUT.as_millis() as f64)));
    // A redirect would be a host that the player has not named.
    options.set_redirect(RequestRedirect::Error);
    let fetching =
        web_sys::window().ok_or("no window")?.fetch_with_str_and_init(&server.http_url("ice"), &options);
    let response: Response = JsFuture::from(fetching).await?.unchecked_into();
    let text = JsFuture::from(response.text()?).await?.as_string();
    let text = text.filter(|text| text.len() <= MAX_ANSWER_BYTES).ok_or("too long")?;
    serde_json::from_str(&text).map_err(|error| error.to_string().into())
}
