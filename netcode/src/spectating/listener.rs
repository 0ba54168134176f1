//! The host's side of the gallery: staying in it, and opening a connection to whoever comes, as far as their hello.

use std::collections::VecDeque;
use std::time::Duration;

use super::wire::{Farewell, Hello, Introduction, Packet, Reply};
use crate::link::Gallery;
use crate::protocol::codec;
use crate::{
    Carrier, Channel, ConnectionId, Failure, Invitation, Link, LinkEvent, RoomRequest, RulesId, ServerUrl,
};

const PING_INTERVAL: Duration = Duration::from_secs(5);
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_AFTER_LOSS: Duration = Duration::from_secs(1);
/// A server that says no is up, and counts our tries.
const RETRY_AFTER_REFUSAL: Duration = Duration::from_secs(10);
/// Shorter than a player's, since a tunnel's lag costs a spectator nothing.
const WEBRTC_HEAD_START: Duration = Duration::from_secs(2);
/// From our offer to their hello.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(10);
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);
/// Each connection takes a thread and a certificate, so after a burst only one is begun in this time.
const CONNECT_INTERVAL: Duration = Duration::from_secs(1);
const CONNECT_BURST: u32 = 12;
/// As many as a server lets in.
const MAX_ARRIVALS: usize = 16;
/// A browser sends one ahead of its hello.
const MAX_STRAY_PACKETS: u8 = 8;

/// Somebody who has yet to say hello. They hold no spectator's place.
struct Attempt {
    /// WebRTC's, and then the tunnel's.
    connections: Vec<ConnectionId>,
    since: Duration,
    has_tried_tunnel: bool,
    stray_packets: u8,
}

/// What the listener leaves to the broadcaster.
pub(super) enum Heard {
    Hello(ConnectionId, Introduction),
    /// On a connection whose hello has been passed on.
    Event(LinkEvent),
    Refused(Failure),
}

pub(super) struct Listener {
    pub(super) link: Box<dyn Link>,
    rules: RulesId,
    server: ServerUrl,
    /// The one that we are in, or on our way into.
    pub(super) gallery: Option<Gallery>,
    /// When to enter anew, unless the server answers first.
    enter_at: Duration,
    ping_at: Option<Duration>,
    arrivals: VecDeque<ConnectionId>,
    /// When the connections that have been begun are paid for.
    rested_at: Duration,
    attempts: Vec<Attempt>,
    /// Connections with our goodbye on them, and when to close each if it is not answered.
    departures: Vec<(ConnectionId, Duration)>,
}

impl Listener {
    pub(super) fn new(link: Box<dyn Link>, server: ServerUrl, rules: RulesId) -> Self {
        let (gallery, enter_at, ping_at, arrivals, rested_at, attempts, departures) = Default::default();
        Self { link, rules, server, gallery, enter_at, ping_at, arrivals, rested_at, attempts, departures }
    }

    /// Whoever has yet to say hello in the last gallery is given up.
    pub(super) fn move_to(&mut self, gallery: Option<Gallery>) {
        self.abandon(|_| true);
        self.arrivals.clear();
        self.link.leave_room();
        (self.gallery, self.enter_at, self.ping_at) = (gallery, Duration::ZERO, None);
    }

    pub(super) fn expects_somebody(&self) -> bool {
        !self.arrivals.is_empty() || !self.attempts.is_empty()
    }

    pub(super) fn goodbyes(&self) -> impl Iterator<Item = ConnectionId> {
        self.departures.iter().map(|(id, _)| *id)
    }

    pub(super) fn dismiss(&mut self, id: ConnectionId, farewell: Farewell, now: Duration) {
        self.link.send(id, Channel::Reliable, codec::encode(&Packet::Goodbye(farewell)));
        self.departures.push((id, now + GOODBYE_TIMEOUT));
    }

    pub(super) fn handle(&mut self, event: LinkEvent, now: Duration) -> Option<Heard> {
        match event {
            LinkEvent::RoomAnswered => {
                (self.ping_at, self.enter_at) =
                    (Some(now + PING_INTERVAL), now + PING_INTERVAL + ANSWER_TIMEOUT);
            }
            LinkEvent::RoomLost(failure) => {
                let is_refusal = !matches!(failure, Failure::ServerUnreachable { .. });
                let wait = if is_refusal { RETRY_AFTER_REFUSAL } else { RETRY_AFTER_LOSS };
                (self.ping_at, self.enter_at) = (None, now + wait);
                return is_refusal.then_some(Heard::Refused(failure));
            }
            LinkEvent::Arrived(id) => {
                self.arrivals.truncate(MAX_ARRIVALS - 1);
                self.arrivals.push_back(id);
            }
            LinkEvent::Incoming(id) => self.link.close(id),
            LinkEvent::Connected(id, _) => {
                self.link.send(id, Channel::Reliable, Hello::packet(self.rules.clone(), None))
            }
            LinkEvent::Packet(id, _, ref packet) => {
                if let Some(index) = self.attempts.iter().position(|it| it.connections.contains(&id)) {
                    return self.receive_hello(index, id, packet);
                }
                if self.goodbyes().all(|it| it != id) {
                    return Some(Heard::Event(event));
                }
                if !matches!(codec::decode(packet), Some(Reply::Ack(_) | Reply::Resync)) {
                    self.end_departures(|it, _| it == id);
                }
            }
            LinkEvent::LeftRoom(Some(id)) => {
                self.arrivals.retain(|&it| it != id);
                self.abandon(|attempt| attempt.connections.contains(&id));
                return Some(Heard::Event(event));
            }
            LinkEvent::Closed(id) => {
                self.end_departures(|it, _| it == id);
                return Some(Heard::Event(event));
            }
            LinkEvent::LeftRoom(None) => {}
        }
        None
    }

    fn receive_hello(&mut self, index: usize, id: ConnectionId, packet: &[u8]) -> Option<Heard> {
        // Whoever has other rules has been told so by our own hello.
        let Some(Ok(Hello { spectator: Some(introduction), .. })) = Hello::read(packet, &self.rules) else {
            self.attempts[index].stray_packets += 1;
            self.abandon(|attempt| attempt.stray_packets > MAX_STRAY_PACKETS);
            return None;
        };
        let others = self.attempts.remove(index).connections.into_iter().filter(|&other| other != id);
        others.for_each(|other| self.link.close(other));
        Some(Heard::Hello(id, introduction))
    }

    pub(super) fn update(&mut self, now: Duration) {
        if let Some(Gallery { code, token }) = self.gallery.filter(|_| now >= self.enter_at) {
            self.link.enter_room(&RoomRequest::to_broadcast(
                Invitation { server: self.server.clone(), code },
                token,
            ));
            (self.enter_at, self.ping_at) = (now + ANSWER_TIMEOUT, None);
            self.arrivals.clear();
        }
        if self.ping_at.take_if(|due| now >= *due).is_some() {
            self.link.ping_room();
        }
        while self.rested_at < now + CONNECT_INTERVAL * CONNECT_BURST
            && let Some(id) = self.arrivals.pop_front()
        {
            self.rested_at = self.rested_at.max(now) + CONNECT_INTERVAL;
            self.link.connect(id);
            self.attempts.push(Attempt {
                connections: vec![id],
                since: now,
                has_tried_tunnel: false,
                stray_packets: 0,
            });
        }
        for attempt in &mut self.attempts {
            if now >= attempt.since + WEBRTC_HEAD_START
                && !std::mem::replace(&mut attempt.has_tried_tunnel, true)
            {
                attempt.connections.extend(self.link.connect_beside(attempt.connections[0], Carrier::Tunnel));
            }
        }
        self.abandon(|attempt| now > attempt.since + ATTEMPT_TIMEOUT);
        self.end_departures(|_, due| now > due);
    }

    fn abandon(&mut self, is_abandoned: impl Fn(&Attempt) -> bool) {
        let abandoned = self.attempts.extract_if(.., |attempt| is_abandoned(attempt));
        abandoned.flat_map(|attempt| attempt.connections).for_each(|id| self.link.close(id));
    }

    fn end_departures(&mut self, is_over: impl Fn(ConnectionId, Duration) -> bool) {
        self.departures
            .extract_if(.., |&mut (id, due)| is_over(id, due))
            .for_each(|(id, _)| self.link.close(id));
    }
}
