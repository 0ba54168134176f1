//! The connection that we play over, and the heartbeat that shows whether anybody is at the other end.

use std::time::Duration;

use super::round_trip::RoundTrip;
use super::stream::Stream;
use crate::ConnectionId;
use crate::protocol::{Datagram, Progress, StreamId};

/// No pong for this long, beyond the round trip, and we look for another connection. The old one is kept meanwhile.
const HEARTBEAT_TIMEOUT: Duration = Duration::from_millis(1250);
const BUSY_HEARTBEAT_TIMEOUT: Duration = Duration::from_secs(4);
const PING_INTERVAL: Duration = Duration::from_millis(500);
/// Until the connection is measured, and when a pong is overdue, so that a few lost ones do not look like silence.
const EAGER_PING_INTERVAL: Duration = Duration::from_millis(50);
/// Pongs come as often as pings go, whatever the round trip. So on every link ten eager pings have time to be answered.
const PONG_OVERDUE: Duration = Duration::from_millis(750);
/// For so long after a packet of play, the heartbeat waits to go in the next. In a packet of its own, a ping of 7 bytes
/// costs 180 with its headers and its share of SCTP's acknowledgements.
const PIGGYBACK_WAIT: Duration = Duration::from_millis(100);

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
    /// The partner's clock in the ping that we have yet to answer, and ours when it came.
    unanswered: Option<(Duration, Duration)>,
    piggybacks_until: Duration,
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

    /// The pong and the ping to send now, beside a packet of play or else alone.
    pub(super) fn take_heartbeat(&mut self, is_beside_play: bool, now: Duration) -> Vec<Datagram> {
        if is_beside_play {
            self.piggybacks_until = now + PIGGYBACK_WAIT;
        } else if now < self.piggybacks_until {
            return Vec::new();
        }
        // The wait is no part of the round trip, and would raise the input delay.
        let echo = self.unanswered.take().map(|(sent, came)| sent.saturating_add(now.saturating_sub(came)));
        let pong = echo.map(|echo| Datagram::Pong(echo, self.stream.progress()));
        pong.into_iter().chain(self.ping_is_due(now).then_some(Datagram::Ping(now))).collect()
    }

    fn ping_is_due(&mut self, now: Duration) -> bool {
        let is_eager = self.present_since(now).is_some()
            && (!self.round_trip.is_measured() || self.silent_for(now) > PONG_OVERDUE);
        let interval = if is_eager { EAGER_PING_INTERVAL } else { PING_INTERVAL };
        let is_due = self.pinged_at.is_none_or(|pinged_at| now >= pinged_at + interval);
        if is_due {
            self.pinged_at = Some(now);
        }
        is_due
    }

    pub(super) fn receive_ping(&mut self, sent: Duration, now: Duration) {
        self.unanswered = Some((sent, now));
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

#[cfg(test)]
mod tests {
    use super::*;

    const fn ms(milliseconds: u64) -> Duration {
        Duration::from_millis(milliseconds)
    }

    /// One who has just answered, at 1 s, and whose round trip is known.
    fn measured(round_trip: Duration) -> Partner {
        let mut partner = Partner { pinged_at: Some(ms(1000)), ..Partner::default() };
        (0..3).for_each(|_| partner.receive_pong(ms(1000) - round_trip, Progress::default(), ms(1000)));
        partner
    }

    #[test]
    fn in_play_a_pong_waits_for_the_next_packet_and_leaves_that_wait_out_of_the_round_trip() {
        let mut partner = measured(ms(100));
        assert_eq!(partner.take_heartbeat(true, ms(1000)), []);
        partner.receive_ping(ms(7), ms(1010));
        assert_eq!(partner.take_heartbeat(false, ms(1020)), []);
        assert_eq!(partner.take_heartbeat(true, ms(1050)), [Datagram::Pong(ms(47), Progress::default())]);
    }

    #[test]
    fn when_play_stops_the_heartbeat_goes_alone() {
        let mut partner = measured(ms(100));
        partner.take_heartbeat(true, ms(1400));
        partner.receive_ping(Duration::MAX, ms(1410));
        let both = [Datagram::Pong(Duration::MAX, Progress::default()), Datagram::Ping(ms(1500))];
        assert_eq!(partner.take_heartbeat(false, ms(1500)), both);
    }

    #[test]
    fn however_long_the_link_ten_pings_are_lost_before_the_partner_is_given_up() {
        for round_trip in [20, 350, 900].map(ms) {
            let mut partner = measured(round_trip);
            let answerable = (1000..4000)
                .map(ms)
                .filter(|&now| partner.present_since(now + round_trip).is_some() && partner.ping_is_due(now));
            assert!(answerable.count() >= 10, "{round_trip:?}");
        }
    }
}
