//! One client's websocket, from its seat in a room until it leaves or is dropped.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::{Message, WebSocket};
use governor::{Quota, RateLimiter};
use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest};
use tokio::sync::mpsc::Receiver;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{interval_at, sleep_until, timeout};

use crate::room::Outgoing;
use crate::rooms::Member;
use crate::shared::Shared;

const PINGS_PER_TIMEOUT: u32 = 3;
/// For a page, which cannot send a ping frame. matchbox's own keep-alive gets no answer, as its clients expect none.
const PING: &str = r#""Ping""#;
const PONG: &str = r#""Pong""#;

/// Why a connection ended. It displays as its name in metrics and logs.
#[derive(Debug, thiserror::Error)]
enum Departure {
    #[error("closed")]
    Closed,
    /// It was reset, broke the protocol or sent too long a message.
    #[error("broken")]
    Broken,
    /// It answered no ping.
    #[error("silent")]
    Silent,
    /// It read nothing.
    #[error("stuck")]
    Stuck,
    /// It sent too many messages.
    #[error("flooding")]
    Flooding,
    /// Its owner came back on another connection, its seat was a player's, or its queue overflowed.
    #[error("evicted")]
    Evicted,
    #[error("server_stopping")]
    ServerStopping,
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket,
    pub(crate) outgoing: Receiver<Outgoing>,
    pub(crate) shared: Arc<Shared>,
}

impl Client {
    pub(crate) async fn serve(mut self, member: Member) {
        let (peer, entered_at) = (member.id, Instant::now());
        self.shared.metrics.entries.inc();
        tracing::info!(%peer, "entered");
        let Err(departure) = self.run(&member).await;
        drop(member);
        let cause = departure.to_string();
        self.shared.metrics.departures.with_label_values(&[&cause]).inc();
        tracing::info!(%peer, cause, stayed_seconds = entered_at.elapsed().as_secs(), "left");
        if matches!(departure, Departure::Evicted | Departure::ServerStopping) {
            self.send(Message::Close(None)).await.ok();
        }
    }

    async fn run(&mut self, member: &Member) -> Result<Infallible, Departure> {
        let (limits, mut stopping) = (self.shared.config.limits, self.shared.stopping.clone());
        let credits = Arc::new(Semaphore::new(limits.max_queued_signals.into()));
        let mut received_at = Instant::now();
        let rate = RateLimiter::direct(Quota::per_minute(limits.max_messages_per_minute));
        let ping_interval = limits.idle_timeout() / PINGS_PER_TIMEOUT;
        let mut pings = interval_at((received_at + ping_interval).into(), ping_interval);
        let mut paused_until = None;
        loop {
            // A client with no credit is not read but is still written to, or two such would wait on each other.
            let next_message = async {
                if let Some(end) = paused_until {
                    sleep_until(end).await;
                }
                (Arc::clone(&credits).acquire_owned().await, self.socket.recv().await)
            };
            tokio::select! {
                            (Ok(credit), message) = next_message => {
                                let message = message.ok_or(Departure::Closed)?.map_err(|_| Departure::Broken)?;
                                received_at = Instant::now();
                                let count = || rate.check().map_err(|_| Departure::Flooding);
            match message {
                                    Message::Binary(packet) => match self.carry(member, &packet, credit) {
                                        Some(wait) => paused_until = (!wait.is_zero()).then(|| (received_at + wait).into()),
                                        None => count()?,
                                    },
                                    Message::Text(text) if text.as_str() == PING => {
                                        count()?;
                                        self.send(Message::text(PONG)).await?;
                                    }
                                    message => count().map(|()| self.forward(member, message, credit))?,
                                }
                            }
                            event = self.outgoing.recv() => {
                                let event = event.ok_or(Departure::Evicted)?;
                                self.send(event.message).await?;
                            }
                            _ = pings.tick() => {
                                if received_at.elapsed() >= limits.idle_timeout() {
                                    return Err(Departure::Silent);
                                }
                                self.send(Message::Ping(Default::default())).await?;
                            }
                            _ = stopping.changed() => return Err(Departure::ServerStopping),
                        }
        }
    }

    /// Passes a signal to the partner. A keep-alive, garbage, or a signal for anyone else does nothing.
    fn forward(&self, member: &Member, message: Message, credit: OwnedSemaphorePermit) {
        if let Message::Text(text) = message
            && let Ok(JsonPeerRequest::Signal { receiver, data }) = text.parse()
            && member.forward(receiver, &JsonPeerEvent::Signal { sender: member.id, data }, credit)
        {
            self.shared.metrics.signals.inc();
        }
    }

    /// Passes a tunnel's packet to the partner, and gives how long to wait before reading the next.
    fn carry(&self, member: &Member, packet: &[u8], credit: OwnedSemaphorePermit) -> Option<Duration> {
        let wait = member
            .carry(packet, credit)
            .inspect_err(|&refusal| self.shared.record(refusal, member.address))
            .ok()??;
        self.shared.metrics.tunnel_bytes.inc_by(packet.len() as u64);
        Some(wait)
    }

    async fn send(&mut self, message: Message) -> Result<(), Departure> {
        let sent = timeout(self.shared.config.limits.idle_timeout(), self.socket.send(message)).await;
        sent.map_err(|_| Departure::Stuck)?.map_err(|_| Departure::Broken)
    }
}
