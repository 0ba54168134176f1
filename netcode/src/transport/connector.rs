//! Connecting to the partner, and reconnecting.
//!
//! A connection that does not open never says so, and one that has died never recovers. Entering the room anew makes
//! whoever is there connect to us, so that is how every new attempt begins. Older attempts run on beside it.
//! Whoever is there also opens a tunnel, once WebRTC has had its head start.

use std::mem::discriminant;
use std::time::Duration;

use self::AttemptState::{AwaitingAck, AwaitingHello, Closing, Linking, Pending, Verified};
use super::room_state::{Keepalive, RoomState};
use crate::link::{
    Carrier, Channel, ConnectionId, Handshake, Link, LinkEvent, LinkPath, Purpose, RoomRequest,
};
use crate::protocol::{ControlMessage, GoodbyeReason, Hello, Segment, codec};
use crate::ticket::Signer;
use crate::{Connecting, Credentials, Failure, Role, RulesId};

const MAX_ATTEMPTS: usize = 4;
/// One try in so many gets the slow timeout.
const SLOW_TRY_INTERVAL: u32 = 4;
/// How long a connection may take to open when we know nothing of the way, or that it leads through a relay.
pub(super) const SLOW_CONNECT_TIMEOUT: Duration = Duration::from_secs(6);
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(20);
const HELLO_TIMEOUT: Duration = Duration::from_secs(9);
/// A host shows its invitation before it has reached the server, so a quick guest can be there first.
const MISSING_ROOM_TIMEOUT: Duration = Duration::from_secs(2);
/// A stock matchbox server makes a room for any code, so there a wrong code is a room where nobody speaks.
const EMPTY_ROOM_TIMEOUT: Duration = Duration::from_secs(10);
/// After a crash the server, or the partner, may be on the way back too.
const RETURN_TIMEOUT: Duration = Duration::from_secs(30);
/// Somebody who enters the room anew leaves it first.
const RE_ENTRY_TIME: Duration = Duration::from_secs(1);

/// What the transport needs of the connector.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    /// The partner is here. The room is only kept.
    Nothing,
    /// Somebody, and an attempt gets this long before the next begins.
    NewPartner { timeout: Duration },
    /// The same, for the partner whom we have lost.
    Reconnect { timeout: Duration },
}

enum AttemptState {
    /// They have arrived, and we have had no need to connect.
    Pending,
    /// The offer, the answer and ICE are under way.
    Linking,
    AwaitingHello(Handshake),
    /// Their hello fits, and ours may yet be too large for the way to them.
    AwaitingAck(Hello),
    Verified(Hello),
    /// Our goodbye is on its way.
    Closing,
}

struct Attempt {
    id: ConnectionId,
    state: AttemptState,
    since: Duration,
}

pub(super) struct Connector {
    pub(super) link: Box<dyn Link>,
    pub(super) hello: Hello,
    signer: Signer,
    /// For the next entry into the room. A server that has lost nothing has no need to know of a change sooner.
    pub(super) request: RoomRequest,
    room: RoomState,
    pub(super) first_inside_at: Option<Duration>,
    pub(super) has_connected: bool,
    attempts: Vec<Attempt>,
    /// How many have begun since the partner was last here.
    tries: u32,
    need: Need,
    /// When to enter the room anew, unless the partner is found first.
    retry_at: Option<Duration>,
    /// When somebody came with whom no connection has opened since.
    linking_since: Option<Duration>,
    /// When somebody left, if nobody has come since.
    alone_since: Option<Duration>,
    /// The latest connection that we have begun, until a tunnel is opened beside it.
    lacks_tunnel: Option<ConnectionId>,
    /// When to leave this room for that of the request. Until then a goodbye is on its way, and nobody is let in.
    moves_at: Option<Duration>,
}

impl Connector {
    pub(super) fn new(link: Box<dyn Link>, credentials: &Credentials, role: Role, rules: RulesId) -> Self {
        let signer = Signer::new(credentials.ticket.key, credentials.ticket.token);
        Self {
            link,
            hello: Hello::new(rules, role, &credentials.name, signer.identity),
            signer,
            request: RoomRequest::of(credentials, role),
            room: RoomState::Outside { until: Duration::ZERO },
            first_inside_at: None,
            has_connected: false,
            attempts: Vec::new(),
            tries: 0,
            need: Need::Nothing,
            retry_at: None,
            linking_since: None,
            alone_since: None,
            lacks_tunnel: None,
            moves_at: None,
        }
    }

    /// Goes on as somebody else, in another room.
    pub(super) fn move_to(&mut self, credentials: &Credentials, now: Duration) {
        self.signer = Signer::new(credentials.ticket.key, credentials.ticket.token);
        self.hello.identity = self.signer.identity;
        self.request = RoomRequest::of(credentials, self.hello.role);
        (self.moves_at, self.linking_since, self.lacks_tunnel) = (Some(now + RE_ENTRY_TIME / 2), None, None);
    }

    pub(super) fn carrier(&self, id: ConnectionId) -> Carrier {
        if self.link.path(id) == Some(LinkPath::Websocket) { Carrier::Tunnel } else { Carrier::WebRtc }
    }

    /// Whether ICE has found a way for one of the attempts, which leaves only handshakes.
    pub(super) fn webrtc_has_path(&self) -> bool {
        let mut open = self.attempts.iter().filter(|attempt| !matches!(attempt.state, Pending | Closing));
        open.any(|attempt| self.link.path(attempt.id).is_some_and(|path| path != LinkPath::Websocket))
    }

    pub(super) fn send_reliably(&mut self, id: ConnectionId, packets: impl IntoIterator<Item = Vec<u8>>) {
        packets.into_iter().for_each(|packet| self.link.send(id, Channel::Reliable, packet));
    }

    pub(super) fn connect_beside(&mut self, id: ConnectionId, carrier: Carrier, now: Duration) {
        if let Some(id) = self.link.connect_beside(id, carrier) {
            self.add(id, Linking, now);
            self.schedule_retry(now);
        }
    }

    pub(super) fn progress(&self) -> Connecting {
        if self
            .attempts
            .iter()
            .any(|attempt| matches!(attempt.state, AwaitingHello(_) | AwaitingAck(_) | Verified(_)))
        {
            Connecting::Greeting
        } else if self.linking_since.is_some() {
            Connecting::Linking
        } else if self.room.is_inside() {
            Connecting::AwaitingPartner
        } else {
            Connecting::ReachingServer
        }
    }

    /// Takes an event that is not of the partner's connection. An error is for the player, and the attempts go on.
    pub(super) fn handle(&mut self, event: LinkEvent, now: Duration) -> Result<(), Failure> {
        match event {
            LinkEvent::RoomAnswered => {
                self.room = RoomState::Inside { answered_at: now };
                self.first_inside_at.get_or_insert(now);
            }
            LinkEvent::RoomLost(failure) => {
                self.room = RoomState::after(&failure, now);
                // A host who quits takes the embedded server along, and that is no fault of a router's.
                self.linking_since.take_if(|_| !self.has_connected);
                return self.server_failed(failure, now);
            }
            LinkEvent::Arrived(id) => self.add(id, Pending, now),
            LinkEvent::Incoming(id) => {
                self.add(id, Linking, now);
                self.schedule_retry(now);
            }
            LinkEvent::LeftRoom(id) => {
                self.attempts.retain(|attempt| Some(attempt.id) != id || !matches!(attempt.state, Pending));
                (self.alone_since, self.retry_at) = (Some(now), None);
            }
            LinkEvent::Connected(id, handshake) => {
                let hello = self.hello.signed(&self.signer, &handshake);
                if self.advance(id, AwaitingHello(handshake), now) {
                    self.link.send(id, Channel::Reliable, hello);
                }
            }
            LinkEvent::Packet(id, Channel::Reliable, packet) => return self.receive_hello(id, &packet, now),
            LinkEvent::Closed(id) => self.attempts.retain(|attempt| attempt.id != id),
            LinkEvent::Packet(..) => {}
        }
        Ok(())
    }

    fn receive_hello(&mut self, id: ConnectionId, packet: &[u8], now: Duration) -> Result<(), Failure> {
        let state = self.attempts.iter().find(|attempt| attempt.id == id).map(|attempt| &attempt.state);
        let handshake = match state {
            Some(AwaitingHello(handshake)) => handshake,
            Some(AwaitingAck(partner)) if codec::decode(packet) == Some(Segment::HelloAck) => {
                self.advance(id, Verified(partner.clone()), now);
                return Ok(());
            }
            _ => return Ok(()),
        };
        match self.hello.verify(packet, handshake).inspect_err(|_| self.reject(id, None, now)) {
            Ok(Some(partner)) => {
                self.advance(id, AwaitingAck(partner), now);
                self.send_reliably(id, [codec::encode(&Segment::HelloAck)]);
            }
            // We know that this room has a host, so the other guest is a stranger.
            Err(Failure::SameRole)
                if self.request.purpose == Purpose::Return && self.hello.role == Role::Guest => {}
            Err(failure) => return Err(failure),
            Ok(None) => {}
        }
        Ok(())
    }

    /// The connections whose other ends have said a hello that fits ours, and have heard ours.
    pub(super) fn verified(&self) -> impl Iterator<Item = (ConnectionId, &Hello)> {
        self.attempts.iter().filter_map(|attempt| match &attempt.state {
            Verified(hello) if self.moves_at.is_none() => Some((attempt.id, hello)),
            _ => None,
        })
    }

    pub(super) fn hello_on(&self, id: ConnectionId) -> Option<&Hello> {
        self.verified().find(|(verified, _)| *verified == id).map(|(_, hello)| hello)
    }

    /// This one is no longer the connector's business. The other attempts are given up, unless it `hopes_for_better`.
    pub(super) fn choose(&mut self, id: ConnectionId, hopes_for_better: bool) {
        self.attempts.retain(|attempt| attempt.id != id);
        self.abandon(|attempt| !hopes_for_better && !matches!(attempt.state, Pending | Closing));
        self.has_connected = true;
        if self.request.purpose == Purpose::Join {
            self.request.purpose = Purpose::Return;
        }
    }

    /// Closes a connection once our goodbye has had time to arrive.
    pub(super) fn dismiss(&mut self, id: ConnectionId, reason: Option<GoodbyeReason>, now: Duration) {
        let goodbye = reason.map(ControlMessage::<(), ()>::Goodbye);
        self.send_reliably(id, goodbye.iter().flat_map(codec::to_fragments));
        self.attempts.retain(|attempt| attempt.id != id);
        self.attempts.push(Attempt { id, state: Closing, since: now });
    }

    /// Dismisses somebody who is not the partner.
    pub(super) fn reject(&mut self, id: ConnectionId, reason: Option<GoodbyeReason>, now: Duration) {
        self.dismiss(id, reason, now);
        (self.linking_since, self.lacks_tunnel) = (None, None);
    }

    /// Whether the server should free the other seat, which it does only if its owner is not connected.
    fn wants_vacancy(&self) -> bool {
        self.hello.role == Role::Host && matches!(self.need, Need::NewPartner { .. })
    }

    pub(super) fn update(&mut self, need: Need, head_start: Duration, now: Duration) -> Result<(), Failure> {
        match self.moves_at {
            Some(moves_at) if now < moves_at => return Ok(()),
            Some(_) => {
                self.abandon(|attempt| !matches!(attempt.state, Closing));
                (self.need, self.moves_at, self.linking_since) = (need, None, None);
                self.enter_room(now);
            }
            None => self.set_need(need, now),
        }
        // A browser with WebRTC turned off closes the attempt at once.
        let has_failed = |id| self.attempts.iter().all(|attempt| attempt.id != id);
        let is_late = self.linking_since.is_some_and(|since| now >= since + head_start);
        if let Some(id) = self.lacks_tunnel.filter(|&id| is_late || has_failed(id)) {
            self.lacks_tunnel = None;
            self.connect_beside(id, Carrier::Tunnel, now);
        }
        let keepalive =
            if matches!(need, Need::Reconnect { .. }) { Keepalive::URGENT } else { Keepalive::RELAXED };
        match self.room.update(&mut *self.link, &self.request, keepalive, now) {
            Err(failure) => self.server_failed(failure, now)?,
            Ok(false) if !self.room.is_inside() || self.retry_at.is_none_or(|due| now < due) => {}
            Ok(_) => self.enter_room(now),
        }
        self.expire(now)
    }

    fn set_need(&mut self, need: Need, now: Duration) {
        if need != Need::Nothing
            && discriminant(&need) != discriminant(&self.need)
            && self.first_inside_at.is_some()
        {
            // The host goes second, or each would enter just as the other connected.
            // So does anybody whose goodbye is still in the websocket.
            let is_flushing =
                |it: &Attempt| matches!(it.state, Closing) && self.carrier(it.id) == Carrier::Tunnel;
            let turn = if self.hello.role == Role::Host || self.attempts.iter().any(is_flushing) {
                RE_ENTRY_TIME / 2
            } else {
                Duration::ZERO
            };
            self.retry_at = Some(now + turn);
        }
        self.need = need;
        if need == Need::Nothing {
            (self.retry_at, self.linking_since, self.alone_since, self.tries) = (None, None, None, 0);
            self.lacks_tunnel = None;
        } else if let Some(attempt) = self.attempts.iter_mut().find(|it| matches!(it.state, Pending)) {
            (attempt.state, attempt.since) = (Linking, now);
            self.link.connect(attempt.id);
            self.lacks_tunnel = Some(attempt.id);
            self.schedule_retry(now);
        } else if let Some(left_at) = self.alone_since.take_if(|left_at| now > *left_at + RE_ENTRY_TIME) {
            // Both wait equally long for a connection, so the first to give up must not hide the cause from the other.
            self.linking_since.take_if(|since| left_at < *since + ATTEMPT_TIMEOUT * 3 / 4);
            // A stock server lets in more than two, so whoever has left may be a stranger, and the partner still there.
            self.retry_at = Some(now);
        }
    }

    fn add(&mut self, id: ConnectionId, state: AttemptState, now: Duration) {
        if self.attempts.len() >= MAX_ATTEMPTS {
            self.link.close(self.attempts.remove(0).id);
        }
        self.attempts.push(Attempt { id, state, since: now });
        self.alone_since = None;
        self.tries = self.tries.saturating_add(1);
    }

    fn schedule_retry(&mut self, now: Duration) {
        if let Need::NewPartner { timeout } | Need::Reconnect { timeout } = self.need {
            // The new way may be much slower than the old, and each entry cuts off the signals of the attempts before.
            let is_slow = self.tries % SLOW_TRY_INTERVAL == SLOW_TRY_INTERVAL - 1;
            let timeout = if is_slow { SLOW_CONNECT_TIMEOUT } else { timeout };
            self.retry_at = Some(now + timeout * if self.hello.role == Role::Host { 2 } else { 1 });
            self.linking_since.get_or_insert(now);
        }
    }

    /// Returns whether the connection is one that we are still trying.
    fn advance(&mut self, id: ConnectionId, state: AttemptState, now: Duration) -> bool {
        let Some(attempt) = self.attempts.iter_mut().find(|it| it.id == id) else { return false };
        (attempt.state, attempt.since) = (state, now);
        self.schedule_retry(now);
        true
    }

    fn enter_room(&mut self, now: Duration) {
        self.abandon(|attempt| matches!(attempt.state, Pending));
        self.request.vacate = self.wants_vacancy();
        self.link.enter_room(&self.request);
        (self.room, self.retry_at, self.alone_since) = (RoomState::Entering { since: now }, None, None);
    }

    fn expire(&mut self, now: Duration) -> Result<(), Failure> {
        let is_silent = |it: &&Attempt| {
            matches!(it.state, AwaitingHello(_) | AwaitingAck(_)) && now > it.since + HELLO_TIMEOUT
        };
        if let Some(id) = self.attempts.iter().find(is_silent).map(|attempt| attempt.id)
            && matches!(self.need, Need::NewPartner { .. })
        {
            self.reject(id, None, now);
            return Err(Failure::NoHello);
        }
        self.abandon(|attempt| !matches!(attempt.state, Pending) && now > attempt.since + ATTEMPT_TIMEOUT);
        // One offer that a cut has swallowed says nothing about the way to a partner whom we have reached before.
        let is_conclusive = matches!(self.need, Need::NewPartner { .. }) || self.tries >= SLOW_TRY_INTERVAL;
        if self.linking_since.take_if(|since| now > *since + ATTEMPT_TIMEOUT).is_some() && is_conclusive {
            return Err(Failure::NoLink);
        }
        let timeout = match self.request.purpose {
            Purpose::Join => EMPTY_ROOM_TIMEOUT,
            Purpose::Return if !self.has_connected && self.hello.role == Role::Guest => RETURN_TIMEOUT,
            Purpose::Return | Purpose::Host => return Ok(()),
        };
        if self.first_inside_at.is_some() && self.linking_since.is_none() && now > timeout {
            return Err(Failure::NobodyHosting { code: self.request.invitation.code });
        }
        Ok(())
    }

    fn abandon(&mut self, is_abandoned: impl Fn(&Attempt) -> bool) {
        for attempt in self.attempts.extract_if(.., |attempt| is_abandoned(attempt)) {
            self.link.close(attempt.id);
        }
    }

    /// Once we have been in the room, its loss is not worth a word: we only keep trying.
    fn server_failed(&self, failure: Failure, now: Duration) -> Result<(), Failure> {
        let timeout = match (&failure, self.request.purpose) {
            (Failure::NoSuchRoom { .. }, _) => MISSING_ROOM_TIMEOUT,
            (Failure::ServerUnreachable { .. } | Failure::RoomFull { .. }, Purpose::Return) => RETURN_TIMEOUT,
            _ => Duration::ZERO,
        };
        if self.first_inside_at.is_some() || now < timeout { Ok(()) } else { Err(failure) }
    }
}
