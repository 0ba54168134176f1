//! A link made into a conversation with one partner, over whichever line works.
//!
//! Several lines can be opening at once, so the host chooses: it takes the first on which the right guest says
//! hello, and the guest takes the one on which the host welcomes them. Each knows the other by the identity that signed
//! their first hello.
//!
//! Times in here count from the connection's first poll.

mod hello;
mod partner;
mod presence;
mod round_trip;
mod search;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::hello::Hello;
use self::partner::Partner;
pub(crate) use self::round_trip::MAX_INPUT_DELAY;
use self::search::{Need, SLOW_LINE_PATIENCE, Search};
use crate::codec::{self, Joiner};
use crate::identity::Signer;
use crate::link::Purpose;
use crate::wire::{Control, Datagram, EpochId, EpochPacket, Farewell};
use crate::{
    Channel, Connecting, ConnectionId, Credentials, Failure, Link, LinkEvent, LinkPath, Role, RoomRequest,
    RulesId, Ticket,
};

/// A partner who is silent for this long has gone, though they may come back.
const ABSENCE: Duration = Duration::from_secs(5);
/// How long a direct line may take to open, beside [`LINE_ROUND_TRIPS`].
const LINE_PATIENCE: Duration = Duration::from_millis(1200);
const LINE_ROUND_TRIPS: u32 = 8;
/// Long enough for the reliable channel to repeat a lost goodbye, and whatever was queued before it.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);
/// Long enough for a packet to get from the link's queue to the wire.
const FLUSH_TIME: Duration = Duration::from_millis(100);

/// What the connection has to say to the lifecycle.
pub(crate) enum Incoming<Setup, SeatOptions> {
    /// The host has chosen a new line. Whatever was on its way on the old one is lost.
    NewLine,
    Control(Control<Setup, SeatOptions>),
    Epoch(EpochId, Vec<EpochPacket>),
    /// The search for a partner has met with this, and goes on.
    Trouble(Failure),
}

pub(crate) struct Connection {
    search: Search,
    partner: Option<Partner>,
    /// Our secrets, and whose the other seat is. A guest keeps to one host for good.
    ticket: Ticket,
    path: Option<LinkPath>,
    began_at: Option<Duration>,
    now: Duration,
    parts_at: Option<Duration>,
}

impl Connection {
    pub(crate) fn new(link: Box<dyn Link>, credentials: &Credentials, role: Role, rules: RulesId) -> Self {
        let ticket @ Ticket { token, key, partner, .. } = credentials.ticket;
        let signer = Signer::new(key, token);
        let hello = Hello::new(rules, role, &credentials.name, signer.identity);
        let purpose = match role {
            _ if ticket.is_sought() => Purpose::Return,
            Role::Host => Purpose::Host,
            Role::Guest => Purpose::Join,
        };
        let entry = RoomRequest {
            invitation: credentials.invitation.clone(),
            purpose,
            token,
            guest: partner.filter(|_| role == Role::Host).map(|guest| guest.seat),
            vacate: false,
        };
        Self {
            search: Search::new(link, entry, hello, signer),
            partner: None,
            ticket,
            path: None,
            began_at: None,
            now: Duration::ZERO,
            parts_at: None,
        }
    }

    pub(crate) fn role(&self) -> Role {
        self.search.hello().role
    }

    /// Our name and the partner's.
    pub(crate) fn names(&self) -> (&str, Option<&str>) {
        (&self.search.hello().name, self.partner.as_ref().map(|partner| partner.name.as_str()))
    }

    /// What it says of matches is as it was when we began.
    pub(crate) fn ticket(&self) -> Ticket {
        self.ticket
    }

    pub(crate) fn has_met_anybody(&self) -> bool {
        self.search.has_found()
    }

    /// How long ago we first got into the room.
    pub(crate) fn time_in_room(&self) -> Duration {
        self.search.first_inside_at().map_or(Duration::ZERO, |entered_at| self.now - entered_at)
    }

    /// How far the search has come, unless the partner is here.
    pub(crate) fn connecting(&self) -> Option<Connecting> {
        (!self.partner_is_present()).then(|| self.search.progress())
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
        self.silent_for().is_none_or(|silence| silence >= ABSENCE)
    }

    pub(crate) fn ping(&self) -> Option<Duration> {
        self.partner.as_ref()?.round_trip.median()
    }

    pub(crate) fn input_delay(&self) -> Option<u8> {
        self.partner.as_ref()?.round_trip.input_delay()
    }

    /// Of the latest line.
    pub(crate) fn path(&self) -> Option<LinkPath> {
        self.path
    }

    pub(crate) fn send_control(&mut self, control: &Control<impl Serialize, impl Serialize>) {
        codec::split(control).into_iter().for_each(|packet| self.send(Channel::Reliable, packet));
    }

    /// Data that reaches the unreliable channel before the other side has set it up turns that channel
    /// reliable and ordered, silently and for good. A partner's hello is the proof that it is set up.
    pub(crate) fn send_datagram(&mut self, datagram: &Datagram) {
        self.send(Channel::Unreliable, codec::encode(datagram));
    }

    /// The next thing for the lifecycle to act on. With `holds_seat`, the partner's seat stays theirs for ever.
    pub(crate) fn receive<Setup: DeserializeOwned, SeatOptions: DeserializeOwned>(
        &mut self,
        now: Duration,
        holds_seat: bool,
    ) -> Option<Incoming<Setup, SeatOptions>> {
        self.now = now - *self.began_at.get_or_insert(now);
        while let Some(event) = self.search.link.receive() {
            if let Some(incoming) = self.hear(event) {
                return Some(incoming);
            }
        }
        // Deadlines come second, or our own freeze would look like theirs.
        if self.parts_at.is_some() {
            // Or a screen that says why we failed would keep somebody else out of the room.
            if self.has_parted() {
                self.search.link.leave_room();
            }
            None
        } else if self.choose_line() {
            Some(Incoming::NewLine)
        } else {
            self.keep_time(holds_seat).err().map(Incoming::Trouble)
        }
    }

    /// Says whether a snapshot is on its way in either direction, behind which pongs have to queue.
    pub(crate) fn set_busy(&mut self, is_busy: bool) {
        self.partner.iter_mut().for_each(|partner| partner.is_busy = is_busy);
    }

    /// Ends the conversation, and stays in the room.
    pub(crate) fn dismiss_partner(&mut self, farewell: Farewell) {
        if let Some(partner) = self.partner.take() {
            self.search.dismiss(partner.line, Some(farewell), self.now);
        }
    }

    pub(crate) fn say_goodbye(&mut self, farewell: Farewell) {
        if self.parts_at.is_none() {
            self.send_control(&Control::<(), ()>::Goodbye(farewell));
            self.parts_at =
                Some(self.now + if self.partner_is_present() { GOODBYE_TIMEOUT } else { FLUSH_TIME });
        }
    }

    /// Whether the link can be dropped without cutting off our last words.
    pub(crate) fn has_parted(&self) -> bool {
        self.parts_at.is_some_and(|parts_at| self.now >= parts_at)
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        if let Some(partner) = &self.partner {
            self.search.link.send(partner.line, channel, packet);
        }
    }

    fn hear<Setup: DeserializeOwned, SeatOptions: DeserializeOwned>(
        &mut self,
        event: LinkEvent,
    ) -> Option<Incoming<Setup, SeatOptions>> {
        let awaits_welcome = self.role() == Role::Guest && self.parts_at.is_none();
        match (event, &mut self.partner) {
            (LinkEvent::Packet(line, Channel::Reliable, packet), Some(partner)) if line == partner.line => {
                let control = partner.joiner.add(&packet)?;
                if let Control::Goodbye(_) = control {
                    self.dismiss_partner(Farewell::Heard);
                    self.parts_at = self.parts_at.map(|_| self.now + FLUSH_TIME);
                }
                Some(Incoming::Control(control))
            }
            (LinkEvent::Packet(line, Channel::Unreliable, packet), Some(partner)) if line == partner.line => {
                match codec::decode(&packet)? {
                    Datagram::Ping(sent) => self.send_datagram(&Datagram::Pong(sent)),
                    Datagram::Pong(sent) => partner.hear_pong(sent, self.now),
                    Datagram::Epoch(epoch, packets) => return Some(Incoming::Epoch(epoch, packets)),
                }
                None
            }
            (LinkEvent::Packet(line, Channel::Reliable, packet), _)
                if awaits_welcome
                    && self
                        .search
                        .greeted()
                        .any(|(it, hello)| it == line && self.ticket.admits(hello.identity)) =>
            {
                match Joiner::default().add(&packet)? {
                    Control::<(), ()>::Welcome => {
                        self.take_line(line);
                        Some(Incoming::NewLine)
                    }
                    Control::Goodbye(Farewell::SeatTaken) => {
                        self.search.dismiss(line, None, self.now);
                        Some(Incoming::Trouble(Failure::RoomFull {
                            code: self.search.entry().invitation.code,
                        }))
                    }
                    _ => None,
                }
            }
            (event, _) => self.search.hear(event, self.now).err().map(Incoming::Trouble),
        }
    }

    /// Turns a stranger away, and returns whether we have chosen a new line. While the old one works, it is kept.
    fn choose_line(&mut self) -> bool {
        let Some((line, identity)) = self.search.greeted().last().map(|(line, hello)| (line, hello.identity))
        else {
            return false;
        };
        if !self.ticket.admits(identity) {
            self.search.turn_away(line, Some(Farewell::SeatTaken), self.now);
            return false;
        }
        let is_needed = self.role() == Role::Host && !self.partner_is_present();
        if is_needed {
            self.search.name_guest(Some(identity.seat));
            self.take_line(line);
            self.send_control(&Control::<(), ()>::Welcome);
        }
        is_needed
    }

    fn take_line(&mut self, line: ConnectionId) {
        let hello = self.search.greeted().find(|(greeted, _)| *greeted == line).map(|(_, hello)| hello);
        self.ticket.partner = hello.map(|hello| hello.identity);
        let partner = hello.map(|hello| Partner::new(line, hello.name.clone(), self.now));
        if let Some(old) = std::mem::replace(&mut self.partner, partner) {
            self.search.link.close(old.line);
        }
        self.search.choose(line);
        tracing::info!(?line, "a line is open");
    }

    fn keep_time(&mut self, holds_seat: bool) -> Result<(), Failure> {
        let is_host = self.role() == Role::Host;
        if is_host && !holds_seat && self.partner_is_absent() && self.ticket.partner.take().is_some() {
            self.search.name_guest(None);
            self.partner.take().into_iter().for_each(|gone| self.search.link.close(gone.line));
        }
        if let Some(partner) = &mut self.partner {
            self.path = self.search.link.path(partner.line).or(self.path);
            if partner.ping_is_due(self.now) {
                self.send_datagram(&Datagram::Ping(self.now));
            }
        }
        let patience = match self.ping().filter(|_| self.path != Some(LinkPath::Relay)) {
            Some(ping) => (LINE_PATIENCE + ping * LINE_ROUND_TRIPS).min(SLOW_LINE_PATIENCE),
            None => SLOW_LINE_PATIENCE,
        };
        let need = match (
            self.partner_is_present(),
            self.partner.is_some() || (is_host && self.ticket.partner.is_some()),
        ) {
            (true, _) => Need::Nothing,
            (false, true) => Need::Partner { patience },
            (false, false) => Need::Anybody { patience },
        };
        self.search.keep_time(need, self.now)
    }
}
