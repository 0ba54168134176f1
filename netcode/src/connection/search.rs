//! Finding a line to the partner, for the first time or again.
//!
//! A line that does not open never says so, and one that has died never recovers. Entering the room anew makes
//! whoever is there call us, so that is how every new attempt begins. Older attempts run on beside it.

use std::mem::discriminant;
use std::time::Duration;

use super::Hello;
use super::presence::{Presence, Vigilance};
use crate::codec;
use crate::identity::{Signer, TokenDigest};
use crate::link::Purpose;
use crate::wire::{Control, Farewell};
use crate::{Channel, Connecting, ConnectionId, Failure, Handshake, Link, LinkEvent, Role, RoomRequest};

const MAX_ATTEMPTS: usize = 4;
const TRIES_TO_A_SLOW_ONE: u32 = 4;
/// How long a line may take to open when we know nothing of the way, or that it leads through a relay.
pub(super) const SLOW_LINE_PATIENCE: Duration = Duration::from_secs(6);
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(20);
const HELLO_TIMEOUT: Duration = Duration::from_secs(9);
/// A host shows its invitation before it has reached the server, so a quick guest can be there first.
const MISSING_ROOM_PATIENCE: Duration = Duration::from_secs(2);
/// A stock matchbox server makes a room for any code, so there a wrong code is a room where nobody speaks.
const EMPTY_ROOM_PATIENCE: Duration = Duration::from_secs(10);
/// After a crash the server, or the partner, may be on the way back too.
const RETURN_PATIENCE: Duration = Duration::from_secs(30);
/// Somebody who enters the room anew leaves it first.
const RE_ENTRY_TIME: Duration = Duration::from_secs(1);

/// What the connection wants of the search at the moment.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    /// The partner is here. The room is only kept.
    Nothing,
    /// Somebody, and an attempt gets this long before the next begins.
    Anybody { patience: Duration },
    /// The partner whom we have lost.
    Partner { patience: Duration },
}

enum Step {
    /// They have arrived, and we have had no need to call.
    Uncalled,
    Linking,
    Greeting(Handshake),
    Greeted(Hello),
    /// Our last words are on their way.
    Dismissed,
}

struct Attempt {
    line: ConnectionId,
    step: Step,
    since: Duration,
}

pub(super) struct Search {
    pub(super) link: Box<dyn Link>,
    hello: Hello,
    signer: Signer,
    entry: RoomRequest,
    presence: Presence,
    first_inside_at: Option<Duration>,
    has_found: bool,
    attempts: Vec<Attempt>,
    /// How many have begun since the partner was last here.
    tries: u32,
    need: Need,
    /// When to enter the room anew, unless the partner is found first.
    retry_at: Option<Duration>,
    /// When somebody came with whom no line has opened since.
    linking_since: Option<Duration>,
    /// When somebody left, if nobody has come since.
    alone_since: Option<Duration>,
}

impl Search {
    pub(super) fn new(link: Box<dyn Link>, entry: RoomRequest, hello: Hello, signer: Signer) -> Self {
        Self {
            link,
            hello,
            signer,
            entry,
            presence: Presence::Outside { until: Duration::ZERO },
            first_inside_at: None,
            has_found: false,
            attempts: Vec::new(),
            tries: 0,
            need: Need::Nothing,
            retry_at: None,
            linking_since: None,
            alone_since: None,
        }
    }

    pub(super) fn hello(&self) -> &Hello {
        &self.hello
    }

    pub(super) fn entry(&self) -> &RoomRequest {
        &self.entry
    }

    pub(super) fn has_found(&self) -> bool {
        self.has_found
    }

    pub(super) fn first_inside_at(&self) -> Option<Duration> {
        self.first_inside_at
    }

    pub(super) fn progress(&self) -> Connecting {
        if self.attempts.iter().any(|attempt| matches!(attempt.step, Step::Greeting(_) | Step::Greeted(_))) {
            Connecting::Greeting
        } else if self.linking_since.is_some() {
            Connecting::Linking
        } else if self.presence.is_inside() {
            Connecting::AwaitingPartner
        } else {
            Connecting::ReachingServer
        }
    }

    /// Takes an event that is not of the partner's line. An error is for the player, and the search goes on.
    pub(super) fn hear(&mut self, event: LinkEvent, now: Duration) -> Result<(), Failure> {
        match event {
            LinkEvent::RoomAnswered => {
                self.presence = Presence::Inside { answered_at: now };
                self.first_inside_at.get_or_insert(now);
            }
            LinkEvent::RoomLost(failure) => {
                self.presence = Presence::after(&failure, now);
                // A host who quits takes the embedded server along, and that is no fault of a router's.
                self.linking_since.take_if(|_| !self.has_found);
                return self.blame_server(failure, now);
            }
            LinkEvent::Arrived(line) => self.add(line, Step::Uncalled, now),
            LinkEvent::Incoming(line) => {
                self.add(line, Step::Linking, now);
                self.await_attempt(now);
            }
            LinkEvent::LeftRoom(line) => {
                self.attempts
                    .retain(|attempt| Some(attempt.line) != line || !matches!(attempt.step, Step::Uncalled));
                (self.alone_since, self.retry_at) = (Some(now), None);
            }
            LinkEvent::Connected(line, handshake) => {
                let hello = self.hello.signed(&self.signer, &handshake);
                if self.advance(line, Step::Greeting(handshake), now) {
                    self.link.send(line, Channel::Reliable, hello);
                }
            }
            LinkEvent::Packet(line, Channel::Reliable, packet) => return self.hear_hello(line, &packet, now),
            LinkEvent::Closed(line) => self.attempts.retain(|attempt| attempt.line != line),
            LinkEvent::Packet(..) => {}
        }
        Ok(())
    }

    fn hear_hello(&mut self, line: ConnectionId, packet: &[u8], now: Duration) -> Result<(), Failure> {
        let attempt = self.attempts.iter().find(|attempt| attempt.line == line);
        let Some(Attempt { step: Step::Greeting(handshake), .. }) = attempt else { return Ok(()) };
        match self.hello.meet(packet, handshake).inspect_err(|_| self.turn_away(line, None, now)) {
            Ok(Some(partner)) => _ = self.advance(line, Step::Greeted(partner), now),
            // We know that this room has a host, so the other guest is a stranger.
            Err(Failure::SameRole)
                if self.entry.purpose == Purpose::Return && self.hello.role == Role::Guest => {}
            Err(failure) => return Err(failure),
            Ok(None) => {}
        }
        Ok(())
    }

    /// The lines whose other ends have said a hello that fits ours.
    pub(super) fn greeted(&self) -> impl Iterator<Item = (ConnectionId, &Hello)> {
        self.attempts.iter().filter_map(|attempt| match &attempt.step {
            Step::Greeted(hello) => Some((attempt.line, hello)),
            _ => None,
        })
    }

    /// Gives up every attempt but this one, which is no longer the search's business.
    pub(super) fn choose(&mut self, line: ConnectionId) {
        self.attempts.retain(|attempt| attempt.line != line);
        self.abandon(|attempt| !matches!(attempt.step, Step::Uncalled | Step::Dismissed));
        self.has_found = true;
        if self.entry.purpose == Purpose::Join {
            self.entry.purpose = Purpose::Return;
        }
    }

    /// It is told to the server from the next entry on. A server that has lost nothing has no need of it sooner.
    pub(super) fn name_guest(&mut self, guest: Option<TokenDigest>) {
        self.entry.guest = guest;
    }

    /// Closes a line once our last words have had time to arrive.
    pub(super) fn dismiss(&mut self, line: ConnectionId, farewell: Option<Farewell>, now: Duration) {
        for packet in
            farewell.iter().flat_map(|&farewell| codec::split(&Control::<(), ()>::Goodbye(farewell)))
        {
            self.link.send(line, Channel::Reliable, packet);
        }
        self.attempts.retain(|attempt| attempt.line != line);
        self.attempts.push(Attempt { line, step: Step::Dismissed, since: now });
    }

    /// Dismisses somebody who is not the partner.
    pub(super) fn turn_away(&mut self, line: ConnectionId, farewell: Option<Farewell>, now: Duration) {
        self.dismiss(line, farewell, now);
        self.linking_since = None;
    }

    /// Whether the server should free the other seat, which it does only if its owner is not connected.
    fn wants_vacancy(&self) -> bool {
        self.hello.role == Role::Host && matches!(self.need, Need::Anybody { .. })
    }

    pub(super) fn keep_time(&mut self, need: Need, now: Duration) -> Result<(), Failure> {
        self.follow(need, now);
        let vigilance =
            if matches!(need, Need::Partner { .. }) { Vigilance::URGENT } else { Vigilance::AT_EASE };
        match self.presence.keep_time(&mut *self.link, &self.entry, vigilance, now) {
            Err(failure) => self.blame_server(failure, now)?,
            Ok(false) if !self.presence.is_inside() || self.retry_at.is_none_or(|due| now < due) => {}
            Ok(_) => self.enter_room(now),
        }
        self.expire(now)
    }

    fn follow(&mut self, need: Need, now: Duration) {
        if need != Need::Nothing
            && discriminant(&need) != discriminant(&self.need)
            && self.first_inside_at.is_some()
        {
            // The host goes second, or each would enter just as the other called.
            let turn = if self.hello.role == Role::Host { RE_ENTRY_TIME / 2 } else { Duration::ZERO };
            self.retry_at = Some(now + turn);
        }
        self.need = need;
        if need == Need::Nothing {
            (self.retry_at, self.linking_since, self.alone_since, self.tries) = (None, None, None, 0);
        } else if let Some(attempt) = self.attempts.iter_mut().find(|it| matches!(it.step, Step::Uncalled)) {
            (attempt.step, attempt.since) = (Step::Linking, now);
            self.link.connect(attempt.line);
            self.await_attempt(now);
        } else if let Some(left_at) = self.alone_since.take_if(|left_at| now > *left_at + RE_ENTRY_TIME) {
            // Both wait equally long for a line, so the first to give up must not hide the cause from the other.
            self.linking_since.take_if(|since| left_at < *since + ATTEMPT_TIMEOUT * 3 / 4);
            // A stock server lets in more than two, so whoever has left may be a stranger, and the partner still there.
            self.retry_at = (self.wants_vacancy() || self.tries > 0).then_some(now);
        }
    }

    fn add(&mut self, line: ConnectionId, step: Step, now: Duration) {
        if self.attempts.len() >= MAX_ATTEMPTS {
            self.link.close(self.attempts.remove(0).line);
        }
        self.attempts.push(Attempt { line, step, since: now });
        self.alone_since = None;
        self.tries = self.tries.saturating_add(1);
    }

    fn await_attempt(&mut self, now: Duration) {
        if let Need::Anybody { patience } | Need::Partner { patience } = self.need {
            // The new way may be much slower than the old, and each entry cuts off the signals of the attempts before.
            let patience = if self.tries % TRIES_TO_A_SLOW_ONE == TRIES_TO_A_SLOW_ONE - 1 {
                SLOW_LINE_PATIENCE
            } else {
                patience
            };
            self.retry_at = Some(now + patience * if self.hello.role == Role::Host { 2 } else { 1 });
            self.linking_since.get_or_insert(now);
        }
    }

    /// Returns whether the line is one that we are still trying.
    fn advance(&mut self, line: ConnectionId, step: Step, now: Duration) -> bool {
        let Some(attempt) = self.attempts.iter_mut().find(|attempt| attempt.line == line) else {
            return false;
        };
        (attempt.step, attempt.since) = (step, now);
        self.await_attempt(now);
        true
    }

    fn enter_room(&mut self, now: Duration) {
        self.abandon(|attempt| matches!(attempt.step, Step::Uncalled));
        self.entry.vacate = self.wants_vacancy();
        self.link.enter_room(&self.entry);
        (self.presence, self.retry_at, self.alone_since) = (Presence::Dialling { since: now }, None, None);
    }

    fn expire(&mut self, now: Duration) -> Result<(), Failure> {
        let is_mute = |it: &&Attempt| matches!(it.step, Step::Greeting(_)) && now > it.since + HELLO_TIMEOUT;
        if let Some(line) = self.attempts.iter().find(is_mute).map(|attempt| attempt.line)
            && matches!(self.need, Need::Anybody { .. })
        {
            self.turn_away(line, None, now);
            return Err(Failure::NoHello);
        }
        self.abandon(|attempt| {
            !matches!(attempt.step, Step::Uncalled) && now > attempt.since + ATTEMPT_TIMEOUT
        });
        // One call that a cut has swallowed says nothing about the way to a partner whom we have reached before.
        let is_telling = matches!(self.need, Need::Anybody { .. }) || self.tries >= TRIES_TO_A_SLOW_ONE;
        if self.linking_since.take_if(|since| now > *since + ATTEMPT_TIMEOUT).is_some() && is_telling {
            return Err(Failure::NoLink);
        }
        let patience = match self.entry.purpose {
            Purpose::Join => EMPTY_ROOM_PATIENCE,
            Purpose::Return if !self.has_found && self.hello.role == Role::Guest => RETURN_PATIENCE,
            Purpose::Return | Purpose::Host => return Ok(()),
        };
        if self.first_inside_at.is_some() && self.linking_since.is_none() && now > patience {
            return Err(Failure::NobodyHosting { code: self.entry.invitation.code });
        }
        Ok(())
    }

    fn abandon(&mut self, is_abandoned: impl Fn(&Attempt) -> bool) {
        for attempt in self.attempts.extract_if(.., |attempt| is_abandoned(attempt)) {
            self.link.close(attempt.line);
        }
    }

    /// Once we have been in the room, its loss is not worth a word: we only keep trying.
    fn blame_server(&self, failure: Failure, now: Duration) -> Result<(), Failure> {
        let patience = match (&failure, self.entry.purpose) {
            (Failure::NoSuchRoom { .. }, _) => MISSING_ROOM_PATIENCE,
            (Failure::ServerUnreachable { .. } | Failure::RoomFull { .. }, Purpose::Return) => {
                RETURN_PATIENCE
            }
            _ => Duration::ZERO,
        };
        if self.first_inside_at.is_some() || now < patience { Ok(()) } else { Err(failure) }
    }
}
