//! The connection that we play over, and the heartbeat that shows whether anybody is at the other end.

use std::time::Duration;

use super::round_trip::RoundTrip;
use super::stream::Stream;
use crate::ConnectionId;
use crate::protocol::{Progress, StreamId};

/// No pong for this long, beyond the round trip, and we look for another connection. The old one is kept meanwhile.
const HEARTBEAT_TIMEOUT: Duration = Duration::from_millis(1250);
const BUSY_HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(4);
const PING_INTERVAL: Duration = Duration::from_millis(500);
/// Until the connection is measured, and when a pong is overdue, so that a few lost ones do not look like silence.
const EAGER_PING_INTERVAL: Duration = Duration::from_millis(50);
const PONG_OVERDUE: Duration = Duration::from_millis(750);

#[derive(Default)]
pub(super) struct Partner {
    pub(super) id: ConnectionId,
    /// The connection that we have migrated from. Datagrams are taken from both, so that play never waits for the move.
    pub(super) previous: Option<ConnectionId>,
    /// Whether anything has come on `id`, which shows that the partner listens there.
    pub(super) is_heard: bool,
    pub(super) name: String,
    pub(super) round_trip: RoundTrip,
    pub(super) stream: Stream,
    pub(super) is_busy: bool,
    /// Only a pong counts, because only a pong shows that the connection works both ways.
    answered_at: Duration,
    present_since: Duration,
    pinged_at: Option<Duration>,
}

impl Partner {
    pub(super) fn new(id: ConnectionId, stream: StreamId, name: String, now: Duration) -> Self {
        Self {
            id,
            name,
            stream: Stream::new(stream),
            answered_at: now,
            present_since: now,
            ..Self::default()
        }
    }

    pub(super) fn connections(&self) -> impl Iterator<Item = ConnectionId> + use<> {
        [self.id].into_iter().chain(self.previous)
    }

    pub(super) fn connection_for_datagrams(&self) -> ConnectionId {
        self.previous.filter(|_| !self.is_heard).unwrap_or(self.id)
    }

    pub(super) fn silent_for(&self, now: Duration) -> Duration {
        now.saturating_sub(self.answered_at)
    }

    /// Since when they have been answering, if they are and the stream flows.
    pub(super) fn present_since(&self, now: Duration) -> Option<Duration> {
        self.answering_since(now).filter(|_| !self.stream.is_clogged())
    }

    fn answering_since(&self, now: Duration) -> Option<Duration> {
        let is_busy = self.is_busy || self.stream.is_midway();
        let timeout = if is_busy { BUSY_HEARTBEAT_TIMEOUT } else { HEARTBEAT_TIMEOUT };
        (self.silent_for(now) < timeout + self.ping()).then_some(self.present_since)
    }

    pub(super) fn ping_is_due(&mut self, now: Duration) -> bool {
        let is_eager = self.present_since(now).is_some()
            && (!self.round_trip.is_measured() || self.silent_for(now) > PONG_OVERDUE + self.ping());
        let interval = if is_eager { EAGER_PING_INTERVAL } else { PING_INTERVAL };
        let is_due = self.pinged_at.is_none_or(|pinged_at| now >= pinged_at + interval);
        if is_due {
            self.pinged_at = Some(now);
        }
        is_due
    }

    pub(super) fn receive_pong(&mut self, sent: Duration, progress: Progress, now: Duration) {
        if progress.stream != self.stream.progress().stream {
            return;
        }
        let answering_since = self.answering_since(now);
        self.stream.acknowledge(progress, answering_since.is_none(), now);
        self.present_since = answering_since.unwrap_or(now);
        self.answered_at = now;
        // One that has waited out a freeze says nothing about the connection.
        if sent >= self.present_since {
            self.round_trip.receive_pong(sent, now);
        }
    }

    fn ping(&self) -> Duration {
        self.round_trip.median.unwrap_or_default().min(HEARTBEAT_TIMEOUT)
    }
}
