//! One client's websocket, from its seat in a room until it leaves or is dropped.

use std::convert::Infallible;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest};
use tokio::sync::mpsc::Receiver;
use tokio::sync::watch;
use tokio::time::{Instant, interval_at, timeout};

use crate::rooms::Seat;

const PINGS_PER_TIMEOUT: u32 = 3;

/// Why a connection ended.
#[derive(Debug, thiserror::Error)]
enum Departure {
    #[error("it closed the connection")]
    Closed,
    #[error("it stopped answering")]
    Silent,
    #[error("it stopped reading")]
    Stuck,
    #[error("it sent more than its partner would read")]
    Flooding,
    #[error("the server is stopping")]
    ServerStopping,
    #[error(transparent)]
    Broken(#[from] axum::Error),
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket,
    pub(crate) seat: Seat,
    pub(crate) events: Receiver<String>,
    pub(crate) idle_timeout: Duration,
    pub(crate) stopping: watch::Receiver<()>,
}

impl Client {
    pub(crate) async fn attend(mut self) {
        tracing::info!(peer = %self.seat.id, "entered a room");
        let Err(cause) = self.converse().await;
        tracing::info!(peer = %self.seat.id, %cause, "left");
        if matches!(cause, Departure::ServerStopping) {
            self.send(Message::Close(None)).await.ok();
        }
    }

    async fn converse(&mut self) -> Result<Infallible, Departure> {
        let mut heard_at = Instant::now();
        let ping_interval = self.idle_timeout / PINGS_PER_TIMEOUT;
        let mut pings = interval_at(heard_at + ping_interval, ping_interval);
        loop {
            tokio::select! {
                message = self.socket.recv() => {
                    heard_at = Instant::now();
                    if let Message::Text(text) = message.ok_or(Departure::Closed)?? {
                        self.forward(&text).await?;
                    }
                }
                Some(event) = self.events.recv() => self.send(Message::text(event)).await?,
                _ = pings.tick() => {
                    if heard_at.elapsed() >= self.idle_timeout {
                        return Err(Departure::Silent);
                    }
                    self.send(Message::Ping(Default::default())).await?;
                }
                _ = self.stopping.changed() => return Err(Departure::ServerStopping),
            }
        }
    }

    /// Passes a signal to the partner. A keep-alive, garbage, or a signal for anyone else does nothing.
    async fn forward(&mut self, text: &str) -> Result<(), Departure> {
        if let Ok(JsonPeerRequest::Signal { receiver, data }) = text.parse()
            && let Some(outbox) = self.seat.outbox_of(receiver)
        {
            let signal = JsonPeerEvent::Signal { sender: self.seat.id, data }.to_string();
            timeout(self.idle_timeout, outbox.send(signal)).await.map_err(|_| Departure::Flooding)?.ok();
        }
        Ok(())
    }

    async fn send(&mut self, message: Message) -> Result<(), Departure> {
        Ok(timeout(self.idle_timeout, self.socket.send(message)).await.map_err(|_| Departure::Stuck)??)
    }
}
