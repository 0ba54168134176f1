//! A link made into a conversation: the steps to a partner, their deadlines, pings and the goodbye.

mod hello;
mod round_trip;

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use self::hello::Hello;
pub(crate) use self::round_trip::MAX_INPUT_DELAY;
use self::round_trip::RoundTrip;
use crate::wire::{self, Control, Datagram, EpochId, EpochPacket, Farewell};
use crate::{Channel, Connecting, Failure, Invitation, Link, LinkEvent, Path, Role};

const SERVER_TIMEOUT: Duration = Duration::from_secs(10);
/// A stock matchbox server makes a room for any code, so there a wrong code is a room where nobody speaks.
const HOST_TIMEOUT: Duration = Duration::from_secs(10);
/// When ICE finds no path, matchbox reports nothing, ever.
const LINK_TIMEOUT: Duration = Duration::from_secs(20);
const HELLO_TIMEOUT: Duration = Duration::from_secs(9);
pub(crate) const SILENCE_TIMEOUT: Duration = Duration::from_secs(10);
/// Long enough for the reliable channel to repeat a lost goodbye, and whatever was queued before it.
const GOODBYE_TIMEOUT: Duration = Duration::from_secs(3);
/// Long enough for a packet to get from the link's queue to the wire.
const FLUSH_TIME: Duration = Duration::from_millis(100);

/// What the partner has to say to the lifecycle.
pub(crate) enum Incoming<Setup> {
    Greeted,
    Control(Control<Setup>),
    Epoch(EpochId, EpochPacket),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Connecting(Connecting),
    Open,
}

pub(crate) struct Connection {
    link: Box<dyn Link>,
    invitation: Invitation,
    hello: Hello,
    partner: Option<Hello>,
    stage: Stage,
    /// When the stage began or, once open, when the partner was last heard. `None` until the first poll.
    waiting_since: Option<Duration>,
    round_trip: RoundTrip,
    partner_is_gone: bool,
    said_goodbye_at: Option<Duration>,
}

impl Connection {
    pub(crate) fn new(link: Box<dyn Link>, invitation: Invitation, hello: Hello) -> Self {
        Self {
            link,
            invitation,
            hello,
            partner: None,
            stage: Stage::Connecting(Connecting::ReachingServer),
            waiting_since: None,
            round_trip: RoundTrip::default(),
            partner_is_gone: false,
            said_goodbye_at: None,
        }
    }

    pub(crate) fn role(&self) -> Role {
        self.hello.role
    }

    /// Our name and the partner's.
    pub(crate) fn names(&self) -> (&str, Option<&str>) {
        (&self.hello.name, self.partner.as_ref().map(|partner| partner.name.as_str()))
    }

    /// The step that we are at, until the partner has said hello.
    pub(crate) fn connecting(&self) -> Option<Connecting> {
        match self.stage {
            Stage::Connecting(step) => Some(step),
            Stage::Open => None,
        }
    }

    pub(crate) fn ping(&self) -> Option<Duration> {
        self.round_trip.median()
    }

    pub(crate) fn input_delay(&self) -> Option<u8> {
        self.round_trip.input_delay()
    }

    pub(crate) fn path(&self) -> Option<Path> {
        self.link.path()
    }

    pub(crate) fn send_control<Setup: Serialize>(&mut self, control: &Control<Setup>) {
        if self.stage == Stage::Open {
            self.link.send(Channel::Reliable, wire::encode(control));
        }
    }

    /// Data that reaches the unreliable channel before the other side has set it up turns that channel
    /// reliable and ordered, silently and for good. The partner's hello is the proof that it is set up.
    pub(crate) fn send_datagram(&mut self, datagram: &Datagram) {
        if self.stage == Stage::Open {
            self.link.send(Channel::Unreliable, wire::encode(datagram));
        }
    }

    /// The next thing for the lifecycle to act on. What concerns only the connection is dealt with here.
    pub(crate) fn receive<Setup: DeserializeOwned>(
        &mut self,
        now: Duration,
    ) -> Result<Option<Incoming<Setup>>, Failure> {
        while let Some(event) = self.link.receive() {
            let incoming = match self.stage {
                Stage::Connecting(step) => self.connect(step, event, now)?,
                Stage::Open => self.converse(event, now)?,
            };
            if incoming.is_some() {
                return Ok(incoming);
            }
        }
        Ok(None)
    }

    /// Pings, and enforces the deadline. Call it after `receive`, or our own freeze would look like theirs.
    pub(crate) fn keep_time(&mut self, now: Duration) -> Result<(), Failure> {
        if self.stage == Stage::Open && self.round_trip.ping_is_due(now) {
            self.send_datagram(&Datagram::Ping(now));
        }
        let waited = self.waited(now);
        Err(match self.connecting() {
            Some(Connecting::ReachingServer) if waited > SERVER_TIMEOUT => Failure::ServerUnreachable {
                server: self.invitation.server.to_string(),
                cause: format!("no answer in {} seconds", SERVER_TIMEOUT.as_secs()),
            },
            Some(Connecting::AwaitingPartner) if waited > HOST_TIMEOUT && self.role() == Role::Guest => {
                Failure::NobodyHosting { code: self.invitation.code }
            }
            Some(Connecting::Linking) if waited > LINK_TIMEOUT => Failure::NoLink,
            Some(Connecting::Greeting) if waited > HELLO_TIMEOUT => Failure::NoHello,
            None if waited > SILENCE_TIMEOUT => Failure::PartnerLost { seconds: SILENCE_TIMEOUT.as_secs() },
            _ => return Ok(()),
        })
    }

    pub(crate) fn say_goodbye(&mut self, farewell: Farewell, now: Duration) {
        if self.said_goodbye_at.is_none() {
            self.send_control(&Control::<()>::Goodbye(farewell));
            self.said_goodbye_at = Some(now);
        }
    }

    /// Whether the link can be dropped without cutting off our last words. A goodbye is answered with one.
    pub(crate) fn has_parted(&self, now: Duration) -> bool {
        let has_spoken = matches!(self.stage, Stage::Open | Stage::Connecting(Connecting::Greeting));
        let linger = if self.partner_is_gone { FLUSH_TIME } else { GOODBYE_TIMEOUT };
        self.said_goodbye_at.is_some_and(|said_at| !has_spoken || now >= said_at + linger)
    }

    fn connect<Setup>(
        &mut self,
        step: Connecting,
        event: LinkEvent,
        now: Duration,
    ) -> Result<Option<Incoming<Setup>>, Failure> {
        let is_linked = step == Connecting::Greeting;
        match event {
            LinkEvent::EnteredRoom => self.enter(Stage::Connecting(Connecting::AwaitingPartner), now),
            LinkEvent::PartnerFound => self.enter(Stage::Connecting(Connecting::Linking), now),
            LinkEvent::Connected => {
                self.link.send(Channel::Reliable, self.hello.to_bytes());
                self.enter(Stage::Connecting(Connecting::Greeting), now);
            }
            LinkEvent::Packet(Channel::Reliable, packet) if is_linked => {
                self.partner = self.hello.meet(&packet)?;
                if self.partner.is_some() {
                    self.enter(Stage::Open, now);
                    return Ok(Some(Incoming::Greeted));
                }
            }
            LinkEvent::Packet(..) => {}
            LinkEvent::PartnerLeftRoom | LinkEvent::ServerLost if is_linked => {}
            // Both wait equally long for a link, so the first to give up must not hide the cause from the other.
            LinkEvent::PartnerLeftRoom | LinkEvent::ServerLost
                if step == Connecting::Linking && self.waited(now) > LINK_TIMEOUT / 2 =>
            {
                return Err(Failure::NoLink);
            }
            LinkEvent::ServerLost => {
                return Err(Failure::ServerLost { server: self.invitation.server.to_string() });
            }
            LinkEvent::PartnerLeftRoom | LinkEvent::Closed => return Err(self.lose(Failure::PartnerLeft)),
            LinkEvent::Failed(failure) => return Err(self.lose(failure)),
        }
        Ok(None)
    }

    fn converse<Setup: DeserializeOwned>(
        &mut self,
        event: LinkEvent,
        now: Duration,
    ) -> Result<Option<Incoming<Setup>>, Failure> {
        match event {
            LinkEvent::Packet(Channel::Reliable, packet) => {
                let Some(control) = wire::decode(&packet) else { return Ok(None) };
                self.waiting_since = Some(now);
                match control {
                    Control::Goodbye(Farewell::Left) => Err(self.lose(Failure::PartnerLeft)),
                    Control::Goodbye(Farewell::Desync(tick)) => Err(self.lose(Failure::Desync { tick })),
                    control => Ok(Some(Incoming::Control(control))),
                }
            }
            LinkEvent::Packet(Channel::Unreliable, packet) => {
                let Some(datagram) = wire::decode(&packet) else { return Ok(None) };
                self.waiting_since = Some(now);
                match datagram {
                    Datagram::Ping(sent) => self.send_datagram(&Datagram::Pong(sent)),
                    Datagram::Pong(sent) => self.round_trip.hear_pong(sent, now),
                    Datagram::Epoch(epoch, packet) => return Ok(Some(Incoming::Epoch(epoch, packet))),
                }
                Ok(None)
            }
            LinkEvent::Closed => Err(self.lose(Failure::PartnerLeft)),
            LinkEvent::Failed(failure) => Err(self.lose(failure)),
            // The server has done its work, and play goes on whatever becomes of it.
            _ => Ok(None),
        }
    }

    fn enter(&mut self, stage: Stage, now: Duration) {
        self.stage = stage;
        self.waiting_since = Some(now);
    }

    fn waited(&mut self, now: Duration) -> Duration {
        now.saturating_sub(*self.waiting_since.get_or_insert(now))
    }

    fn lose(&mut self, failure: Failure) -> Failure {
        self.partner_is_gone = true;
        failure
    }
}
