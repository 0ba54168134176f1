//! A host's spectators: who has a place, what each is sent, and how they come to leave.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::feed::{Demand, Feed};
use super::listener::{Heard, Listener};
use super::outlet::Outlet;
use super::wire::{Farewell, Info, Introduction, MAX_NAME_CHARS, Reply, SeatOffer};
use crate::link::Gallery;
use crate::protocol::codec;
use crate::ticket::Secret;
use crate::{
    Channel, ConfirmedTick, ConnectionId, Failure, Lifecycle, Link, LinkEvent, LinkPath, RoomCode, ServerUrl,
    Simulation, Ticket, printable,
};

/// How many can watch at once.
pub const MAX_WATCHERS: usize = 8;
/// What a flood can take of one frame. Whoever sends it is dropped within that many.
const MAX_EVENTS_A_POLL: usize = 256;
/// For all spectators together, so that their snapshots do not fill the line that the players' inputs take.
const UPLOAD_BYTES_A_SECOND: u32 = 64 << 10;
const UPLOAD_BURST: Duration = Duration::from_millis(100);
/// How long a place is kept for somebody whose connection has ended, unless a newcomer needs it.
const ABSENCE_TIMEOUT: Duration = Duration::from_secs(6);
/// How long slow spectators can put off a move to another gallery, or the end.
const LINGER_TIMEOUT: Duration = Duration::from_secs(5);

/// Names a spectator for as long as they watch, through their reconnects.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct WatcherId(pub u32);

/// Somebody who is watching.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WatcherInfo {
    /// What the host's commands know them by.
    pub id: WatcherId,
    /// At most 24 printable characters.
    pub name: String,
}

struct Watcher {
    who: WatcherInfo,
    pass: Secret,
    info: Info,
    outlet: Option<Outlet>,
    connected_at: Duration,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Open,
    /// Spectators are being told of the next gallery. Until we go there, no stranger is let in.
    Moving {
        until: Duration,
    },
    Closing {
        farewell: Farewell,
        until: Duration,
    },
    Closed,
}

/// Shows a host's confirmed game to spectators. Like a lifecycle, it reads no clock and never blocks.
///
/// Once a frame it is told to [`follow`](Self::follow) the lifecycle and then [polled](Self::poll), and it is given
/// each confirmed [`tick`](Self::tick).
pub struct Broadcaster<S: Simulation> {
    listener: Listener,
    gallery: Gallery,
    stage: Stage,
    feed: Feed<S>,
    names: [String; 2],
    watchers: Vec<Watcher>,
    ids_issued: u32,
    /// When what has been sent is paid for.
    uploaded_at: Duration,
    /// Whose turn it is to be sent something first.
    turn: usize,
    /// The server's latest, and whether it has been taken.
    refusal: Option<(Failure, bool)>,
    now: Duration,
}

impl<S: Simulation> Broadcaster<S> {
    /// Opens the gallery of `ticket`. That of a host's own ticket is where their room's code leads a spectator.
    pub fn new(link: impl Into<Box<dyn Link>>, server: ServerUrl, ticket: &Ticket) -> Self {
        Self {
            listener: Listener::new(link.into(), server, S::rules()),
            gallery: Gallery::of(ticket),
            stage: Stage::Open,
            feed: Feed::new(),
            names: Default::default(),
            watchers: Vec::new(),
            ids_issued: 0,
            uploaded_at: Duration::ZERO,
            turn: 0,
            refusal: None,
            now: Duration::ZERO,
        }
    }

    /// The code in the spectators' invitation.
    pub fn code(&self) -> RoomCode {
        self.gallery.code
    }

    /// Whether it has yet to be told to [`close`](Self::close) or [`leave`](Self::leave).
    pub fn is_open(&self) -> bool {
        matches!(self.stage, Stage::Open | Stage::Moving { .. })
    }

    /// Whether it is no longer open, and everybody has been told as far as that is possible.
    pub fn has_parted(&self) -> bool {
        self.stage == Stage::Closed
    }

    /// Whether anything is still to go through the server's tunnel.
    pub fn needs_server(&self) -> bool {
        let outlets = self.watchers.iter().filter_map(|watcher| Some(watcher.outlet.as_ref()?.connection));
        outlets
            .chain(self.listener.goodbyes())
            .any(|id| self.listener.link.path(id) == Some(LinkPath::Websocket))
    }

    /// In the order in which they came.
    pub fn watchers(&self) -> impl Iterator<Item = &WatcherInfo> {
        self.watchers.iter().map(|watcher| &watcher.who)
    }

    /// Why the server will not have the gallery, once for each reason. We keep trying.
    pub fn take_refusal(&mut self) -> Option<Failure> {
        let (failure, is_taken) = self.refusal.as_mut()?;
        (!std::mem::replace(is_taken, true)).then(|| failure.clone())
    }

    /// Goes on in the gallery of another ticket. Those who are watching are told, and the old code leads nowhere.
    pub fn move_to(&mut self, ticket: &Ticket) {
        self.gallery = Gallery::of(ticket);
        if self.is_open() {
            self.stage = Stage::Moving { until: self.now + LINGER_TIMEOUT };
        }
    }

    /// Sends a spectator away. They know the code, so a [`move_to`](Self::move_to) has to follow.
    pub fn remove(&mut self, id: WatcherId) {
        self.dismiss(Farewell::Removed, |watcher| watcher.who.id == id);
    }

    /// Tells one spectator the code of the players' room.
    pub fn offer_seat(&mut self, id: WatcherId, room: RoomCode) {
        let offer = Some(SeatOffer { room, number: self.now.as_millis() as u32 });
        self.watchers.iter_mut().filter(|it| it.who.id == id).for_each(|watcher| watcher.info.seat = offer);
    }

    /// Sends everybody away at once. Keep polling until [`has_parted`](Self::has_parted).
    pub fn close(&mut self) {
        self.dismiss(Farewell::Disallowed, |_| true);
        self.begin_closing(Farewell::Disallowed);
    }

    /// Sends everybody the rest of the game, and then a goodbye. Keep polling until [`has_parted`](Self::has_parted).
    pub fn leave(&mut self, lifecycle: &Lifecycle<S>) {
        if self.is_open() && (!self.watchers.is_empty() || self.listener.expects_somebody()) {
            self.feed.follow(lifecycle, false, Demand::LastKeyframe, self.now);
        }
        self.begin_closing(Farewell::HostLeft);
    }

    fn begin_closing(&mut self, farewell: Farewell) {
        if self.is_open() {
            self.stage = Stage::Closing { farewell, until: self.now + LINGER_TIMEOUT };
            self.update();
        }
    }

    /// Takes a tick that the lifecycle has confirmed.
    pub fn tick(&mut self, confirmed: &ConfirmedTick<S>) {
        if self.is_open() {
            self.feed.tick(confirmed, self.now);
        }
    }

    /// Looks at the lifecycle after its poll. `begins_epoch` says whether that has ordered a new session.
    pub fn follow(&mut self, lifecycle: &Lifecycle<S>, begins_epoch: bool) {
        if !self.is_open() {
            return;
        }
        for (name, player) in self.names.iter_mut().zip(lifecycle.status().players) {
            player.map_or("", |player| player.name).clone_into(name);
        }
        let mut outlets = self.watchers.iter().flat_map(|watcher| &watcher.outlet);
        let demand = match outlets.any(|outlet| outlet.lacks_keyframe(&self.feed.log, self.now)) {
            true => Demand::Keyframe,
            false if self.watchers.is_empty() => Demand::Nothing,
            false => Demand::Entries,
        };
        self.feed.follow(lifecycle, begins_epoch, demand, self.now);
    }

    /// Handles the network and the clock.
    pub fn poll(&mut self, now: Duration) {
        self.now = now;
        for _ in 0..MAX_EVENTS_A_POLL {
            let Some(event) = self.listener.link.receive() else { break };
            match self.listener.handle(event, now) {
                Some(Heard::Hello(id, introduction)) => self.admit(id, introduction),
                Some(Heard::Event(event)) => drop(self.handle(event)),
                Some(Heard::Refused(failure))
                    if self.refusal.as_ref().is_none_or(|(last, _)| *last != failure) =>
                {
                    self.refusal = Some((failure, false));
                }
                Some(Heard::Refused(_)) | None => {}
            }
        }
        self.update();
    }

    fn update(&mut self) {
        let now = self.now;
        self.watchers.retain_mut(|watcher| {
            let silent = watcher.outlet.take_if(|outlet| outlet.has_timed_out(now));
            silent.into_iter().for_each(|outlet| self.listener.link.close(outlet.connection));
            watcher.connected_at = if watcher.outlet.is_some() { now } else { watcher.connected_at };
            watcher.info.gallery = self.gallery.code;
            watcher.info.names.clone_from(&self.names);
            now <= watcher.connected_at + ABSENCE_TIMEOUT
        });
        self.send();
        self.advance_stage();
        self.listener.update(now);
    }

    fn advance_stage(&mut self) {
        let has_goodbyes = |listener: &Listener| listener.goodbyes().next().is_some();
        let is_told = |it: &Watcher| it.outlet.as_ref().is_some_and(|outlet| outlet.has_delivered(&it.info));
        match self.stage {
            Stage::Open if self.listener.gallery != Some(self.gallery) => {
                self.listener.move_to(Some(self.gallery))
            }
            Stage::Moving { until }
                if self.now > until
                    || (!has_goodbyes(&self.listener) && self.watchers.iter().all(is_told)) =>
            {
                self.listener.move_to(Some(self.gallery));
                self.stage = Stage::Open;
            }
            Stage::Closing { farewell, until } => {
                let (log, is_late) = (&self.feed.log, self.now > until);
                let is_served =
                    |it: &mut Watcher| is_late || it.outlet.as_ref().is_none_or(|it| it.has_sent_all(log));
                for outlet in self.watchers.extract_if(.., is_served).flat_map(|watcher| watcher.outlet) {
                    self.listener.dismiss(outlet.connection, farewell, self.now);
                }
                let is_busy = !self.watchers.is_empty() || self.listener.expects_somebody();
                if is_late || !(is_busy || has_goodbyes(&self.listener)) {
                    self.listener.move_to(None);
                    self.stage = Stage::Closed;
                }
            }
            Stage::Open | Stage::Moving { .. } | Stage::Closed => {}
        }
    }

    /// A packet to each in turn, until none has another.
    fn send(&mut self) {
        let (now, count, mut idle) = (self.now, self.watchers.len(), 0);
        let mut index = self.turn;
        while idle < count {
            index = (index + 1) % count;
            let (Watcher { outlet, info, .. }, has_bandwidth) =
                (&mut self.watchers[index], self.uploaded_at <= now + UPLOAD_BURST);
            idle += 1;
            if let Some(outlet) = outlet
                && let Some(packet) = outlet.next_packet(&self.feed.log, info, has_bandwidth, now)
            {
                let cost = Duration::from_secs(packet.len() as u64) / UPLOAD_BYTES_A_SECOND;
                (self.uploaded_at, idle) = (self.uploaded_at.max(now) + cost, 0);
                self.turn = if has_bandwidth { index } else { self.turn };
                self.listener.link.send(outlet.connection, Channel::Reliable, packet);
            }
        }
    }

    fn admit(&mut self, connection: ConnectionId, Introduction { name, pass, position }: Introduction) {
        let outlet = Outlet::new(connection, position.and_then(|position| self.feed.log.resume(position)));
        if let Some(known) = self.watchers.iter_mut().find(|watcher| watcher.pass == pass) {
            let stale = known.outlet.replace(outlet);
            return stale.into_iter().for_each(|stale| self.listener.link.close(stale.connection));
        }
        let absent = self.watchers.iter().position(|watcher| watcher.outlet.is_none());
        let refusal = match self.stage {
            _ if self.listener.gallery != Some(self.gallery) => Some(Farewell::Moved),
            Stage::Closing { farewell: Farewell::Disallowed, .. } => Some(Farewell::Disallowed),
            _ => (self.watchers.len() == MAX_WATCHERS && absent.is_none()).then_some(Farewell::Full),
        };
        if let Some(farewell) = refusal {
            return self.listener.dismiss(connection, farewell, self.now);
        }
        if let Some(index) = absent.filter(|_| self.watchers.len() == MAX_WATCHERS) {
            self.watchers.remove(index);
        }
        self.ids_issued += 1;
        let name = Some(printable(&name, MAX_NAME_CHARS)).filter(|name| !name.trim().is_empty());
        let name = name.unwrap_or_else(|| format!("Watcher {}", self.ids_issued));
        let (who, info) = (
            WatcherInfo { id: WatcherId(self.ids_issued), name },
            Info { gallery: self.gallery.code, names: self.names.clone(), seat: None },
        );
        self.watchers.push(Watcher { who, pass, info, outlet: Some(outlet), connected_at: self.now });
    }

    fn handle(&mut self, event: LinkEvent) -> Option<()> {
        let (LinkEvent::Packet(id, ..) | LinkEvent::Closed(id) | LinkEvent::LeftRoom(Some(id))) = event
        else {
            return None;
        };
        let is_theirs = |it: &Watcher| it.outlet.as_ref().is_some_and(|outlet| outlet.connection == id);
        let index = self.watchers.iter().position(is_theirs)?;
        let outlet = self.watchers[index].outlet.as_mut()?;
        match event {
            LinkEvent::Packet(_, _, packet) => {
                match if outlet.is_flooded(self.now) { Reply::Goodbye } else { codec::decode(&packet)? } {
                    Reply::Ack(tag) => outlet.acknowledge(tag),
                    Reply::Resync => outlet.resync(),
                    Reply::Goodbye => {
                        self.watchers.remove(index);
                        self.listener.link.close(id);
                    }
                }
            }
            LinkEvent::Closed(_) => self.watchers[index].outlet = None,
            _ => outlet.left_room_at = Some(self.now),
        }
        Some(())
    }

    fn dismiss(&mut self, farewell: Farewell, is_dismissed: impl Fn(&Watcher) -> bool) {
        for outlet in self.watchers.extract_if(.., |it| is_dismissed(it)).flat_map(|watcher| watcher.outlet) {
            self.listener.dismiss(outlet.connection, farewell, self.now);
        }
    }
}
