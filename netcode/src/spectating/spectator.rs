//! Watching a match: what comes from the host, and what a screen can read of it.

use std::mem;
use std::time::Duration;

use super::WatchEnd;
use super::dialer::Dialer;
use super::playback::{Playback, Shown, Step};
use super::wire::{
    Farewell, Garbled, Hello, Info, Introduction, MAX_NAME_CHARS, Message, Nonce, Packet, Position, Reply,
    SeatOffer,
};
use crate::protocol::codec;
use crate::ticket::Secret;
use crate::{Channel, ConnectionId, Invitation, Link, LinkEvent, LinkPath, Simulation, printable};

/// A quarter of the host's window.
const PACKETS_PER_ACK: u32 = 8;
const ACK_INTERVAL: Duration = Duration::from_millis(500);
/// What a flood can take of one frame.
const MAX_EVENTS_A_POLL: usize = 256;
/// How long our goodbye gets to leave through a tunnel.
const GOODBYE_TIME: Duration = Duration::from_secs(1);

/// Where a spectator is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SpectatorPhase {
    /// The host has yet to be reached.
    Connecting,
    /// The players are between matches.
    Waiting,
    /// A match is being shown.
    Watching,
    /// The host has been lost, and all that they had sent has been shown.
    Reconnecting,
    /// Nothing more will happen.
    Ended(WatchEnd),
}

/// Somebody who watches a host's matches. Like a lifecycle, it reads no clock and never blocks.
///
/// Once a frame it is [polled](Self::poll), and then told to [`play`](Self::play).
pub struct Spectator<S: Simulation> {
    dialer: Dialer,
    name: String,
    pass: Secret,
    /// What has come of the stream, and is not yet a whole message.
    stream: Vec<u8>,
    /// The entry of the host's log that comes next.
    position: Option<Position>,
    has_asked_for_snapshot: bool,
    /// The latest packet's tag, and how many have come since the last acknowledgement.
    unacknowledged: (Nonce, u32),
    acknowledged_at: Duration,
    playback: Playback<S>,
    names: [String; 2],
    /// The latest, and whether it has been taken.
    seat_offer: Option<(SeatOffer, bool)>,
    end: Option<WatchEnd>,
    leaves_room_at: Option<Duration>,
    now: Duration,
}

impl<S: Simulation> Spectator<S> {
    /// The invitation is the spectators', or the players', whose room it does not enter.
    pub fn new(link: impl Into<Box<dyn Link>>, invitation: Invitation, name: &str) -> Self {
        Self {
            dialer: Dialer::new(link.into(), invitation),
            name: printable(name, MAX_NAME_CHARS),
            pass: Secret::random(),
            stream: Vec::new(),
            position: None,
            has_asked_for_snapshot: false,
            unacknowledged: Default::default(),
            acknowledged_at: Duration::ZERO,
            playback: Playback::new(),
            names: Default::default(),
            seat_offer: None,
            end: None,
            leaves_room_at: None,
            now: Duration::ZERO,
        }
    }

    /// Where we are.
    pub fn phase(&self) -> SpectatorPhase {
        match &self.end {
            Some(end) if self.playback.is_drained() => SpectatorPhase::Ended(end.clone()),
            _ if self.position.is_none() => SpectatorPhase::Connecting,
            _ if self.dialer.is_searching() && self.playback.is_drained() => SpectatorPhase::Reconnecting,
            _ if self.playback.is_live => SpectatorPhase::Watching,
            _ => SpectatorPhase::Waiting,
        }
    }

    /// The game that is being shown, or between matches the last.
    pub fn game(&self) -> Option<&S::State> {
        self.playback.game.as_ref()
    }

    /// The players', by seat. That of a seat which is nobody's is empty.
    pub fn names(&self) -> &[String; 2] {
        &self.names
    }

    /// Where we would reconnect. It follows the host to a new gallery.
    pub fn invitation(&self) -> &Invitation {
        &self.dialer.invitation
    }

    /// How packets travel, once that is known.
    pub fn path(&self) -> Option<LinkPath> {
        self.dialer.link.path(self.dialer.connection()?)
    }

    /// The players' invitation, once for each time that the host has offered us a seat.
    pub fn take_seat_offer(&mut self) -> Option<Invitation> {
        let (offer, is_taken) = self.seat_offer.as_mut()?;
        let server = &self.dialer.invitation.server;
        (!mem::replace(is_taken, true)).then(|| Invitation { server: server.clone(), code: offer.room })
    }

    /// Tells the host that our place is free.
    pub fn leave(&mut self) {
        self.playback.clear();
        self.finish(WatchEnd::Left);
    }

    /// Handles the network and the clock.
    pub fn poll(&mut self, now: Duration) {
        self.now = now;
        if self.leaves_room_at.take_if(|due| now >= *due).is_some() {
            self.dialer.hang_up(now);
            self.dialer.link.leave_room();
        }
        if self.end.is_none()
            && let Err(end) = self.exchange()
        {
            self.finish(end);
        }
    }

    /// Plays the ticks that are due, each of which the players took `tick_duration` for.
    pub fn play(&mut self, tick_duration: Duration, show: &mut dyn FnMut(Shown, &S::State)) {
        if let Err(failure) = self.playback.play(self.now, tick_duration, show) {
            self.playback.clear();
            self.finish(failure.into());
        }
    }

    fn finish(&mut self, end: WatchEnd) {
        if self.end.is_none() {
            self.reply(&Reply::Goodbye);
            (self.end, self.leaves_room_at) = (Some(end), Some(self.now + GOODBYE_TIME));
        }
    }

    fn exchange(&mut self) -> Result<(), WatchEnd> {
        for _ in 0..MAX_EVENTS_A_POLL {
            match self.dialer.link.receive() {
                Some(LinkEvent::Packet(id, _, packet)) if self.dialer.is_attempt(id) => {
                    self.greet(id, &packet)?
                }
                Some(LinkEvent::Packet(id, _, packet)) if self.dialer.connection() == Some(id) => {
                    self.receive(&packet)?
                }
                Some(event) => self.dialer.handle(event, self.now)?,
                None => break,
            }
        }
        let (tag, count) = self.unacknowledged;
        if count >= PACKETS_PER_ACK || (count > 0 && self.now >= self.acknowledged_at + ACK_INTERVAL) {
            self.reply(&Reply::Ack(tag));
            (self.unacknowledged, self.acknowledged_at) = ((tag, 0), self.now);
        }
        if self.playback.needs_snapshot && !mem::replace(&mut self.has_asked_for_snapshot, true) {
            self.reply(&Reply::Resync);
        }
        self.dialer.update(self.now)
    }

    fn greet(&mut self, id: ConnectionId, packet: &[u8]) -> Result<(), WatchEnd> {
        if Hello::read(packet, &S::rules()).transpose()?.is_some() {
            let position = self.position.filter(|_| !self.playback.needs_snapshot);
            let introduction = Introduction { name: self.name.clone(), pass: self.pass, position };
            self.dialer.link.send(id, Channel::Reliable, Hello::packet(S::rules(), Some(introduction)));
            self.dialer.choose(id, self.now);
            (self.stream, self.unacknowledged, self.has_asked_for_snapshot) =
                (Vec::new(), Default::default(), position.is_none());
        }
        Ok(())
    }

    fn receive(&mut self, packet: &[u8]) -> Result<(), WatchEnd> {
        match codec::decode(packet) {
            Some(Packet::Data { tag, bytes }) => {
                self.stream.extend(bytes);
                self.unacknowledged = (tag, self.unacknowledged.1 + 1);
                match self.read_stream() {
                    Ok(()) => self.dialer.note_heard(self.now),
                    Err(Garbled) => self.dialer.hang_up(self.now),
                }
            }
            Some(Packet::Goodbye(farewell)) => {
                if farewell != Farewell::HostLeft {
                    self.playback.clear();
                }
                return Err(farewell.into());
            }
            None => {}
        }
        Ok(())
    }

    fn read_stream(&mut self) -> Result<(), Garbled> {
        while let Some(message) = Message::take(&mut self.stream)? {
            if let (Message::Ticks { .. } | Message::Finished, Some(position)) =
                (&message, &mut self.position)
            {
                position.entry = position.entry.wrapping_add(1);
            }
            match message {
                Message::Info(Info { gallery, names, seat }) => {
                    self.dialer.invitation.code = gallery;
                    self.names = names.map(|name| printable(&name, MAX_NAME_CHARS));
                    let is_new = |offer: &SeatOffer| self.seat_offer.is_none_or(|(last, _)| last != *offer);
                    self.seat_offer = seat.filter(is_new).map(|offer| (offer, false)).or(self.seat_offer);
                }
                Message::Restart { position, snapshot, is_finished } => {
                    (self.position, self.has_asked_for_snapshot) = (Some(position), false);
                    self.playback.push(Step::Restart(snapshot));
                    if is_finished {
                        self.playback.push(Step::Finish);
                    }
                }
                Message::Ticks { inputs, checksum } => {
                    let count = inputs.len();
                    for (number, inputs) in (1..).zip(inputs) {
                        self.playback.push(Step::Tick(inputs, (number == count).then_some(checksum)));
                    }
                }
                Message::Finished => self.playback.push(Step::Finish),
            }
        }
        Ok(())
    }

    fn reply(&mut self, reply: &Reply) {
        if let Some(id) = self.dialer.connection() {
            self.dialer.link.send(id, Channel::Reliable, codec::encode(reply));
        }
    }
}
