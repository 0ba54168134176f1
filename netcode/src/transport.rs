//! Messages to and from one partner, over whichever peer connection works.
//!
//! Several connections can be opening at once, so the host chooses: it takes the first on which the right guest says
//! hello, and the guest takes the one on which the host welcomes them. A reconnect is no different. Each knows the
//! other by the identity that signed their first hello.
//!
//! Times in here count from the transport's first poll.

mod connector;
mod partner;
mod room_state;
mod round_trip;

use std::time::Duration;

use serde::Serialize;

use self::connector::{Connector, Need, SLOW_CONNECT_TIMEOUT};
use self::partner::Partner;
pub(crate) use self::round_trip::MAX_INPUT_DELAY;
use crate::link::{Channel, ConnectionId, Link, LinkEvent, LinkPath};
use crate::protocol::codec::{self, Reassembler};
use crate::protocol::{
    ControlMessage, ControlMessageOf, Datagram, EpochId, EpochPacket, GoodbyeReason, Hello,
};
use crate::{Connecting, Credentials, Failure, Role, RulesId, Simulation, Ticket};

/// A partner who is silent for this long has gone, though they may come back.
const ABSENCE_TIMEOUT: Duration = Duration::from_secs(5);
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
    /// Our secrets, and whose the other seat is. A guest keeps to one host for good.
    ticket: Ticket,
    path: Option<LinkPath>,
    began_at: Option<Duration>,
    now: Duration,
    closes_at: Option<Duration>,
}

impl Transport {
    pub(crate) fn new(link: Box<dyn Link>, credentials: &Credentials, role: Role, rules: RulesId) -> Self {
        Self {
            connector: Connector::new(link, credentials, role, rules),
            partner: None,
            ticket: credentials.ticket,
            path: None,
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
        self.partner.as_ref().map(|partner| partner.silent_for(self.now))
    }

    pub(crate) fn partner_is_absent(&self) -> bool {
        self.silent_for().is_none_or(|silence| silence >= ABSENCE_TIMEOUT)
    }

    pub(crate) fn ping(&self) -> Option<Duration> {
        self.partner.as_ref()?.round_trip.median
    }

    pub(crate) fn input_delay(&self) -> Option<u8> {
        self.partner.as_ref()?.round_trip.input_delay()
    }

    /// Of the latest connection.
    pub(crate) fn path(&self) -> Option<LinkPath> {
        self.path
    }

    pub(crate) fn send_control(&mut self, message: &ControlMessage<impl Serialize, impl Serialize>) {
        codec::to_fragments(message).into_iter().for_each(|packet| self.send(Channel::Reliable, packet));
    }

    /// Data that reaches the unreliable channel before the other side has set it up turns that channel
    /// reliable and ordered, silently and for good. A partner's hello is the proof that it is set up.
    pub(crate) fn send_datagram(&mut self, datagram: &Datagram) {
        self.send(Channel::Unreliable, codec::encode(datagram));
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
        if let Some(partner) = self.partner.take() {
            self.connector.dismiss(partner.id, Some(reason), self.now);
        }
    }

    pub(crate) fn say_goodbye(&mut self, reason: GoodbyeReason) {
        if self.closes_at.is_none() {
            self.send_control(&ControlMessage::<(), ()>::Goodbye(reason));
            let wait = if self.partner_is_present() { GOODBYE_TIMEOUT } else { FLUSH_TIME };
            self.closes_at = Some(self.now + wait);
        }
    }

    /// Whether the link can be dropped without cutting off our goodbye.
    pub(crate) fn is_closed(&self) -> bool {
        self.closes_at.is_some_and(|closes_at| self.now >= closes_at)
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        if let Some(partner) = &self.partner {
            self.connector.link.send(partner.id, channel, packet);
        }
    }

    fn handle<S: Simulation>(&mut self, event: LinkEvent) -> Option<Incoming<S>> {
        let awaits_welcome = matches!(event, LinkEvent::Packet(id, ..) if self.awaits_welcome_on(id));
        match (event, &mut self.partner) {
            (LinkEvent::Packet(id, Channel::Reliable, packet), Some(partner)) if id == partner.id => {
                let message = partner.reassembler.add(&packet)?;
                if let ControlMessage::Goodbye(_) = message {
                    self.dismiss_partner(GoodbyeReason::Ack);
                    self.closes_at = self.closes_at.map(|_| self.now + FLUSH_TIME);
                }
                Some(Incoming::Message(message))
            }
            (LinkEvent::Packet(id, Channel::Unreliable, packet), Some(partner)) if id == partner.id => {
                match codec::decode(&packet)? {
                    Datagram::Ping(sent) => self.send_datagram(&Datagram::Pong(sent)),
                    Datagram::Pong(sent) => partner.receive_pong(sent, self.now),
                    Datagram::Epoch(epoch, packets) => return Some(Incoming::Epoch(epoch, packets)),
                }
                None
            }
            (LinkEvent::Packet(id, Channel::Reliable, packet), _) if awaits_welcome => {
                match Reassembler::default().add(&packet)? {
                    ControlMessage::<(), ()>::Welcome => {
                        self.use_connection(id);
                        Some(Incoming::Connected)
                    }
                    ControlMessage::Goodbye(GoodbyeReason::SeatTaken) => {
                        self.connector.dismiss(id, None, self.now);
                        let code = self.connector.request.invitation.code;
                        Some(Incoming::Trouble(Failure::RoomFull { code }))
                    }
                    _ => None,
                }
            }
            (event, _) => self.connector.handle(event, self.now).err().map(Incoming::Trouble),
        }
    }

    fn awaits_welcome_on(&self, id: ConnectionId) -> bool {
        let is_our_host = self.connector.hello_on(id).is_some_and(|hello| self.ticket.admits(hello.identity));
        is_our_host && self.role() == Role::Guest && self.closes_at.is_none()
    }

    /// Turns a stranger away, and returns whether we have chosen a new connection. While the old one works, it is kept.
    fn choose_connection(&mut self) -> bool {
        let Some((id, &Hello { identity, .. })) = self.connector.verified().last() else { return false };
        if !self.ticket.admits(identity) {
            self.connector.reject(id, Some(GoodbyeReason::SeatTaken), self.now);
            return false;
        }
        let is_needed = self.role() == Role::Host && !self.partner_is_present();
        if is_needed {
            self.connector.request.guest = Some(identity.seat);
            self.use_connection(id);
            self.send_control(&ControlMessage::<(), ()>::Welcome);
        }
        is_needed
    }

    fn use_connection(&mut self, id: ConnectionId) {
        let hello = self.connector.hello_on(id);
        self.ticket.partner = hello.map(|hello| hello.identity);
        let partner = hello.map(|hello| Partner::new(id, hello.name.clone(), self.now));
        if let Some(old) = std::mem::replace(&mut self.partner, partner) {
            self.connector.link.close(old.id);
        }
        self.connector.choose(id);
        tracing::info!(?id, "connected");
    }

    fn update(&mut self, holds_seat: bool) -> Result<(), Failure> {
        let is_host = self.role() == Role::Host;
        if is_host && !holds_seat && self.partner_is_absent() && self.ticket.partner.take().is_some() {
            self.connector.request.guest = None;
            self.partner.take().into_iter().for_each(|gone| self.connector.link.close(gone.id));
        }
        if let Some(partner) = &mut self.partner {
            self.path = self.connector.link.path(partner.id).or(self.path);
            if partner.ping_is_due(self.now) {
                self.send_datagram(&Datagram::Ping(self.now));
            }
        }
        let timeout = match self.ping().filter(|_| self.path != Some(LinkPath::Relay)) {
            Some(ping) => (CONNECT_TIMEOUT + ping * CONNECT_ROUND_TRIPS).min(SLOW_CONNECT_TIMEOUT),
            None => SLOW_CONNECT_TIMEOUT,
        };
        let knows_partner = self.partner.is_some() || (is_host && self.ticket.partner.is_some());
        let need = match (self.partner_is_present(), knows_partner) {
            (true, _) => Need::Nothing,
            (false, true) => Need::Reconnect { timeout },
            (false, false) => Need::NewPartner { timeout },
        };
        self.connector.update(need, self.now)
    }
}
