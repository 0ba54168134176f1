//! Messages to and from one partner, over whichever peer connection works.
//!
//! Several connections can be opening at once, so the host chooses: it takes the first on which the right guest says
//! hello, and the guest takes the one on which the host welcomes them. A reconnect is no different. Each knows the
//! other by the identity that signed their first hello.
//!
//! Where WebRTC does not open, one of them is a tunnel through the server. A guest on a tunnel keeps trying WebRTC, and
//! *migrates* to it: the two go on over the new connection, and the lifecycle hears nothing of it.
//!
//! Times in here count from the transport's first poll.

mod connector;
mod fallback;
mod partner;
mod receive;
mod room_state;
mod round_trip;
mod stream;

use std::time::Duration;

use serde::Serialize;

use self::connector::{Connector, Need, SLOW_CONNECT_TIMEOUT};
use self::fallback::{Fallback, WEBRTC_HEAD_START};
use self::partner::Partner;
pub(crate) use self::round_trip::MAX_INPUT_DELAY;
use crate::link::{Carrier, Channel, ConnectionId, Link, LinkPath};
use crate::protocol::{
    ControlMessage, ControlMessageOf, Datagram, EpochId, EpochPacket, GoodbyeReason, Segment, StreamId, codec,
};
use crate::{Connecting, Credentials, Failure, Role, RulesId, Simulation, Ticket};

/// A partner who is silent for this long has gone, though they may come back.
const ABSENCE_TIMEOUT: Duration = Duration::from_secs(5);
/// How long an open tunnel may be silent before another is tried.
const TUNNEL_TIMEOUT: Duration = Duration::from_secs(3);
/// How long a direct connection may take to open, beside [`CONNECT_ROUND_TRIPS`].
const CONNECT_TIMEOUT: Duration = Duration::from_millis(1200);
const CONNECT_ROUND_TRIPS: u32 = 8;
/// Long enough for the reliable channel to repeat a lost goodbye, and whatever was queued before it.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);
/// Long enough for a packet to get from the link's queue to the wire.
const FLUSH_TIME: Duration = Duration::from_millis(100);

/// What the transport has for the lifecycle.
pub(crate) enum Incoming<S: Simulation> {
    /// The host has chosen a new connection. Whatever was on its way on the old one is lost.
    Connected,
    Message(ControlMessageOf<S>),
    Epoch(EpochId, Vec<EpochPacket>),
    /// Why an attempt to connect has failed. The attempts go on.
    Trouble(Failure),
}

pub(crate) struct Transport {
    connector: Connector,
    partner: Option<Partner>,
    /// Whether the last one was given up over a stall, and so has not left.
    has_stalled: bool,
    /// Our secrets, and whose the other seat is. A guest keeps to one host for good.
    ticket: Ticket,
    path: Option<LinkPath>,
    fallback: Fallback,
    began_at: Option<Duration>,
    now: Duration,
    closes_at: Option<Duration>,
}

impl Transport {
    pub(crate) fn new(link: Box<dyn Link>, credentials: &Credentials, role: Role, rules: RulesId) -> Self {
        Self {
            connector: Connector::new(link, credentials, role, rules),
            partner: None,
            has_stalled: false,
            ticket: credentials.ticket,
            path: None,
            fallback: Fallback::default(),
            began_at: None,
            now: Duration::ZERO,
            closes_at: None,
        }
    }

    pub(crate) fn role(&self) -> Role {
        self.connector.hello.role
    }

    /// Our name and the partner's.
    pub(crate) fn names(&self) -> (&str, Option<&str>) {
        (&self.connector.hello.name, self.partner.as_ref().map(|partner| partner.name.as_str()))
    }

    /// What it says of matches is as it was when we began.
    pub(crate) fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub(crate) fn has_connected(&self) -> bool {
        self.connector.has_connected
    }

    /// How long ago we first got into the room.
    pub(crate) fn time_in_room(&self) -> Duration {
        self.connector.first_inside_at.map_or(Duration::ZERO, |entered_at| self.now - entered_at)
    }

    /// How far connecting has come, unless the partner is here.
    pub(crate) fn connecting(&self) -> Option<Connecting> {
        (!self.partner_is_present()).then(|| self.connector.progress())
    }

    /// For how long the partner has been answering, if they are.
    pub(crate) fn present_for(&self) -> Option<Duration> {
        Some(self.now - self.partner.as_ref()?.present_since(self.now)?)
    }

    pub(crate) fn partner_is_present(&self) -> bool {
        self.present_for().is_some()
    }

    /// For how long the partner has been silent. With `None` they have left, or never came.
    pub(crate) fn silent_for(&self) -> Option<Duration> {
        let silence = self.partner.as_ref().map(|partner| partner.silent_for(self.now));
        silence.or(self.has_stalled.then_some(Duration::MAX))
    }

    pub(crate) fn partner_is_absent(&self) -> bool {
        self.silent_for().is_none_or(|silence| silence >= ABSENCE_TIMEOUT)
    }

    pub(crate) fn ping(&self) -> Option<Duration> {
        self.partner.as_ref()?.round_trip.median
    }

    /// How long a packet takes that meets with no trouble.
    pub(crate) fn one_way_time(&self) -> Duration {
        self.partner.as_ref().and_then(|partner| partner.round_trip.fastest()).unwrap_or_default() / 2
    }

    /// Whether we are on a tunnel that is about to be left, so that a new match had better wait.
    pub(crate) fn expects_webrtc(&self) -> bool {
        self.may_await_webrtc() && self.connector.webrtc_has_path()
    }

    /// Whether either end might, for all that we know of the partner's side.
    pub(crate) fn may_await_webrtc(&self) -> bool {
        self.partner.as_ref().is_some_and(|partner| self.connector.carrier(partner.id) == Carrier::Tunnel)
            && self.fallback.is_patient(self.ping().unwrap_or_default(), self.now)
    }

    pub(crate) fn input_delay(&self) -> Option<u8> {
        self.partner.as_ref()?.round_trip.input_delay()
    }

    /// Of the latest connection.
    pub(crate) fn path(&self) -> Option<LinkPath> {
        self.path
    }

    pub(crate) fn send_control(&mut self, message: &ControlMessage<impl Serialize, impl Serialize>) {
        if let Some(partner) = &mut self.partner {
            self.connector.send_reliably(partner.id, partner.stream.send(message));
            if partner.stream.is_overfull() {
                self.drop_partner(None);
            }
        }
    }

    /// Sends a packet of play, and in it whatever the heartbeat has due.
    pub(crate) fn send_datagram(&mut self, datagram: &Datagram) {
        self.send_unreliably(Some(datagram));
    }

    /// Data that reaches the unreliable channel before the other side has set it up turns that channel
    /// reliable and ordered, silently and for good. A partner's hello is the proof that it is set up.
    fn send_unreliably(&mut self, play: Option<&Datagram>) {
        let Some(partner) = &mut self.partner else { return };
        let heartbeat = partner.take_heartbeat(play.is_some(), self.now);
        if play.is_some() || !heartbeat.is_empty() {
            let packet = codec::encode_datagrams(heartbeat.iter().chain(play));
            self.connector.link.send(partner.connection_for_datagrams(), Channel::Unreliable, packet);
        }
    }

    /// The next thing for the lifecycle to act on. With `holds_seat`, the partner's seat stays theirs for ever.
    pub(crate) fn receive<S: Simulation>(&mut self, now: Duration, holds_seat: bool) -> Option<Incoming<S>> {
        self.now = now - *self.began_at.get_or_insert(now);
        while let Some(event) = self.connector.link.receive() {
            if let Some(incoming) = self.handle(event) {
                return Some(incoming);
            }
        }
        // Deadlines come second, or our own freeze would look like theirs.
        if self.closes_at.is_some() {
            // Or a screen that says why we failed would keep somebody else out of the room.
            if self.is_closed() {
                self.connector.link.leave_room();
            }
            None
        } else if self.choose_connection() {
            Some(Incoming::Connected)
        } else {
            self.update(holds_seat).err().map(Incoming::Trouble)
        }
    }

    /// Says whether a snapshot is on its way in either direction, behind which pongs have to queue.
    pub(crate) fn set_busy(&mut self, is_busy: bool) {
        self.partner.iter_mut().for_each(|partner| partner.is_busy = is_busy);
    }

    /// Closes the connection to the partner, and stays in the room.
    pub(crate) fn dismiss_partner(&mut self, reason: GoodbyeReason) {
        self.has_stalled = reason == GoodbyeReason::Stalled;
        if let Some(partner) = self.partner.take() {
            partner.previous.into_iter().for_each(|id| self.connector.link.close(id));
            self.connector.dismiss(partner.id, Some(reason), self.now);
        }
    }

    /// Leaves the guest behind in this room, and opens another.
    pub(crate) fn move_to(&mut self, credentials: &Credentials) {
        self.dismiss_partner(GoodbyeReason::Removed);
        self.ticket = credentials.ticket;
        self.connector.move_to(credentials, self.now);
    }

    pub(crate) fn say_goodbye(&mut self, reason: GoodbyeReason) {
        if self.closes_at.is_none() {
            self.send_control(&ControlMessage::<(), ()>::Goodbye(reason));
            let wait = if self.partner_is_present() { GOODBYE_TIMEOUT } else { FLUSH_TIME };
            self.closes_at = Some(self.now + wait);
        }
    }

    pub(crate) fn is_closing(&self) -> bool {
        self.closes_at.is_some()
    }

    /// Whether the link can be dropped without cutting off our goodbye.
    pub(crate) fn is_closed(&self) -> bool {
        self.closes_at.is_some_and(|closes_at| self.now >= closes_at)
    }

    /// Turns a stranger away, and returns whether we have chosen a new connection. While the old one works, it is kept.
    fn choose_connection(&mut self) -> bool {
        let wanted = if self.fallback.avoids_webrtc(self.now) { Carrier::Tunnel } else { Carrier::WebRtc };
        let best = self.connector.verified().max_by_key(|&(id, _)| self.connector.carrier(id) == wanted);
        let Some((id, identity)) = best.map(|(id, hello)| (id, hello.identity)) else { return false };
        if !self.ticket.admits(identity) {
            self.connector.reject(id, Some(GoodbyeReason::SeatTaken), self.now);
            return false;
        }
        let is_needed = self.role() == Role::Host && !self.partner_is_present();
        if is_needed {
            let stream = StreamId::random();
            self.connector.request.guest = Some(identity.seat);
            self.begin_stream(id, stream);
            self.connector.send_reliably(id, [codec::encode(&Segment::Welcome(stream))]);
        }
        is_needed
    }

    fn begin_stream(&mut self, id: ConnectionId, stream: StreamId) {
        let hello = self.connector.hello_on(id).cloned();
        self.ticket.partner = hello.as_ref().map(|hello| hello.identity).or(self.ticket.partner);
        // A guest may have migrated to this connection just as the host gave the old stream up.
        let old_name = self.drop_partner(Some(id));
        let name = hello.map(|hello| hello.name).or(old_name).unwrap_or_default();
        (self.partner, self.has_stalled) = (Some(Partner::new(id, stream, name, self.now)), false);
        let hopes_for_better =
            self.connector.carrier(id) == Carrier::Tunnel && !self.fallback.avoids_webrtc(self.now);
        self.connector.choose(id, hopes_for_better);
        self.fallback.restart(self.now);
        tracing::info!(?id, carrier = ?self.connector.carrier(id), "connected");
    }

    /// Closes their connections with no goodbye, and gives their name.
    fn drop_partner(&mut self, kept: Option<ConnectionId>) -> Option<String> {
        let partner = self.partner.take()?;
        partner.connections().filter(|&id| Some(id) != kept).for_each(|id| self.connector.link.close(id));
        Some(partner.name)
    }

    /// Goes on with the same stream over another connection.
    fn migrate(&mut self, id: ConnectionId) {
        let Some(partner) = &mut self.partner else { return };
        partner.previous.replace(partner.id).into_iter().for_each(|old| self.connector.link.close(old));
        (partner.id, partner.is_heard) = (id, false);
        partner.round_trip.restart(self.now);
        self.connector.choose(id, false);
        self.connector.send_reliably(id, partner.stream.move_on());
        tracing::info!(?id, "migrated");
    }

    /// It is the guest who leads, since a guest who has crashed has no stream, and a host could not tell.
    fn seek_webrtc(&mut self, tunnel: ConnectionId) {
        let is_better = |id| self.connector.carrier(id) == Carrier::WebRtc;
        let found =
            self.connector.verified().find(|(id, it)| is_better(*id) && self.ticket.admits(it.identity));
        match found.map(|(id, _)| id) {
            Some(id) => self.migrate(id),
            None if self.fallback.retry_is_due(self.now) => {
                self.connector.connect_beside(tunnel, Carrier::WebRtc, self.now);
            }
            None => {}
        }
    }

    /// Entering the room anew would close a tunnel, which is more likely waiting for TCP to repeat a packet.
    fn awaits_tunnel(&self) -> bool {
        self.partner.as_ref().is_some_and(|partner| {
            self.connector.carrier(partner.id) == Carrier::Tunnel
                && !partner.stream.is_clogged()
                && partner.silent_for(self.now) < TUNNEL_TIMEOUT
        })
    }

    fn update(&mut self, holds_seat: bool) -> Result<(), Failure> {
        let is_host = self.role() == Role::Host;
        if is_host && !holds_seat && self.partner_is_absent() && self.ticket.partner.take().is_some() {
            self.connector.request.guest = None;
            self.drop_partner(None);
        }
        if let Some(partner) = &mut self.partner {
            let (id, path) = (partner.id, self.connector.link.path(partner.id));
            let is_on_tunnel = path == Some(LinkPath::Websocket);
            self.path = path.or(self.path);
            if partner.stream.is_clogged() && !is_on_tunnel {
                self.fallback.avoid_webrtc(self.now);
            }
            self.send_unreliably(None);
            if is_on_tunnel && !is_host && self.partner_is_present() && !self.fallback.avoids_webrtc(self.now)
            {
                self.seek_webrtc(id);
            }
        }
        let timeout = match self.ping().filter(|_| self.path != Some(LinkPath::Relay)) {
            Some(ping) => (CONNECT_TIMEOUT + ping * CONNECT_ROUND_TRIPS).min(SLOW_CONNECT_TIMEOUT),
            None => SLOW_CONNECT_TIMEOUT,
        };
        let knows_partner = self.partner.is_some() || (is_host && self.ticket.partner.is_some());
        let need = match (self.partner_is_present() || self.awaits_tunnel(), knows_partner) {
            (true, _) => Need::Nothing,
            (false, true) => Need::Reconnect { timeout },
            (false, false) => Need::NewPartner { timeout },
        };
        let expects_tunnel = self.path == Some(LinkPath::Websocket) || self.fallback.avoids_webrtc(self.now);
        let head_start = if knows_partner && expects_tunnel { Duration::ZERO } else { WEBRTC_HEAD_START };
        self.connector.update(need, head_start.min(timeout), self.now)
    }
}
