//! The life of a match, from the first connection to the last goodbye.
//!
//! ```text
//! Lobby ─> Playing ─> Finished ─> Playing ...        any stage ─> Failed or Left
//!           │   ^
//!           v   │     a new epoch: with the partner after a meeting, or with a stand-in
//!           Halted
//! ```
//!
//! This file has what a player does, with `wishes`; `view` what a player sees and `driving` what a driver does.
//! What follows is in `hearing` and `epochs`, and after trouble in `meeting`, `handover`, `stand_in` and `inquest`.
//! Every wait ends in `patience`.

mod clock;
mod driving;
mod epochs;
mod handover;
mod hearing;
mod holdup;
mod inquest;
mod meeting;
mod patience;
mod stand_in;
#[cfg(test)]
mod tests;
mod view;
mod wishes;

use std::collections::VecDeque;
use std::time::Duration;

use self::clock::Clock;
use self::holdup::Holdup;
use self::inquest::Inquest;
use self::meeting::Meeting;
use self::stand_in::Interruptions;
use crate::connection::Connection;
use crate::epoch::Epoch;
use crate::lobby::Lobby;
use crate::ticket::LostMatch;
use crate::wire::{Control, EpochId, Farewell};
use crate::{
    ConfirmedMatch, Corruption, Credentials, EpochStart, Event, Failure, Link, MatchSettings, NetworkStats,
    Role, Simulation, Ticket,
};

/// What the lifecycle wants of its driver.
pub enum Order<S: Simulation> {
    /// Drop any session, and run this one.
    Start(EpochStart<S>),
    /// Drop the session.
    Stop,
}

/// The kind of session for a match with no remote player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalSession {
    /// Each tick is played once.
    Plain,
    /// Each tick is rolled back and played again, and has to come out the same.
    SyncTest,
}

enum Stage<S: Simulation> {
    /// Also while connecting, when the host can already change the settings.
    Lobby,
    Playing(Box<Epoch<S>>),
    /// There is a game to go on from, and no session.
    Halted(ConfirmedMatch<S>),
    Finished,
    Failed(Failure),
    Left,
}

/// A match and its rematches, local or online.
///
/// Once a frame, a driver:
///
/// 1. calls [`poll`](Self::poll) and obeys the order;
/// 2. for each tick that is due, calls [`begin_tick`](Self::begin_tick), advances the session, and calls
///    [`stepped`](Self::stepped) after every step that it asks for;
/// 3. calls [`report`](Self::report), whether or not a tick was due.
pub struct Lifecycle<S: Simulation> {
    clock: Clock,
    /// `None` for a match on this machine.
    connection: Option<Box<Connection>>,
    local_session: LocalSession,
    lobby: Lobby<S::Setup>,
    wish: Option<S::SeatOptions>,
    /// What the match on offer goes on from, if not from its beginning.
    saved_state: Option<S::State>,
    stage: Stage<S>,
    meeting: Meeting,
    last_epoch: EpochId,
    /// The match that we were in before a crash, until we know what has become of it.
    lost_match: Option<LostMatch>,
    /// The same, once a host has stopped keeping the seat for it.
    overdue_match: Option<LostMatch>,
    /// Whether the partner has ever been sent the match that is under way, or has sent it.
    is_shared: bool,
    /// The inputs that we have confirmed since our preview.
    since_preview: Option<Vec<[S::Input; 2]>>,
    /// The partner's.
    preview: Option<S::State>,
    holdup: Holdup,
    interruptions: Interruptions,
    /// Whether a stand-in takes the partner's seat whenever the partner does not.
    plays_on: bool,
    /// Whether our game has ticks that the partner took no part in.
    has_played_on: bool,
    /// Since when the round trip has called for another input delay.
    mistuned_since: Option<Duration>,
    desyncs_in_match: u32,
    inquest: Option<Inquest<S>>,
    corruption: Option<Corruption<S>>,
    order: Option<Order<S>>,
    finished: Option<ConfirmedMatch<S>>,
    finished_at: Duration,
    news: VecDeque<Event<S>>,
    /// Every new try can meet with it again, and once is enough to be told.
    last_trouble: Option<Failure>,
    figures: NetworkStats,
}

impl<S: Simulation> Lifecycle<S> {
    /// A match with both seats on this machine. It starts at the first poll.
    pub fn local(settings: MatchSettings<S::Setup>, session: LocalSession) -> Result<Self, Failure> {
        first_state::<S>(&settings.setup)?;
        let mut lifecycle = Self { local_session: session, ..Self::new(Some(settings)) };
        lifecycle.set_ready(true);
        Ok(lifecycle)
    }

    /// The host's side of an online match.
    pub fn host(
        link: impl Into<Box<dyn Link>>,
        credentials: &Credentials,
        settings: MatchSettings<S::Setup>,
    ) -> Result<Self, Failure> {
        first_state::<S>(&settings.setup)?;
        let mut lifecycle = Self::new(Some(settings));
        lifecycle.connect(link, credentials, Role::Host);
        Ok(lifecycle)
    }

    /// The guest's side of an online match.
    pub fn join(link: impl Into<Box<dyn Link>>, credentials: &Credentials) -> Self {
        let mut lifecycle = Self::new(None);
        lifecycle.connect(link, credentials, Role::Guest);
        lifecycle
    }

    /// Makes a local match an online one, in which whoever plays the second seat is a stand-in for a guest.
    pub fn invite(&mut self, link: impl Into<Box<dyn Link>>, credentials: &Credentials) {
        if self.connection.is_none() {
            self.plays_on = self.confirmed().is_some();
            self.connect(link, credentials, Role::Host);
        }
    }

    fn new(settings: Option<MatchSettings<S::Setup>>) -> Self {
        Self {
            clock: Clock::default(),
            connection: None,
            local_session: LocalSession::Plain,
            lobby: Lobby::new(settings),
            wish: None,
            saved_state: None,
            stage: Stage::Lobby,
            meeting: Meeting::Due,
            last_epoch: EpochId::default(),
            lost_match: None,
            overdue_match: None,
            is_shared: false,
            since_preview: None,
            preview: None,
            holdup: Holdup::default(),
            interruptions: Interruptions::default(),
            plays_on: false,
            has_played_on: false,
            mistuned_since: None,
            desyncs_in_match: 0,
            inquest: None,
            corruption: None,
            order: None,
            finished: None,
            finished_at: Duration::ZERO,
            news: VecDeque::new(),
            last_trouble: None,
            figures: NetworkStats::default(),
        }
    }

    fn connect(&mut self, link: impl Into<Box<dyn Link>>, credentials: &Credentials, role: Role) {
        self.connection = Some(Box::new(Connection::new(link.into(), credentials, role, S::rules())));
        let Ticket { unfinished, partner, overdue, .. } = credentials.ticket;
        // A match that no guest ever joined has gone with the host.
        let was_shared = role == Role::Guest || (partner.is_some() && overdue.is_none());
        self.lost_match = unfinished.filter(|_| was_shared).map(|id| LostMatch { id, partner });
        self.overdue_match = overdue;
    }

    /// Has the match on offer go on from a saved state, which a guest is sent like any other. Another proposal, or
    /// a match that the partner brings, discards it. No wish is granted to it.
    pub fn resume_from(&mut self, state: S::State) {
        self.saved_state = Some(state);
    }

    /// Agrees to the setup on offer, or takes that back. After a match, this asks for the rematch.
    pub fn set_ready(&mut self, ready: bool) {
        if self.is_between_matches() && self.lobby.set_ready(ready) && self.meeting == Meeting::Held {
            self.tell_partner(&self.lobby.readiness());
        }
    }

    /// Offers another setup, for which both have to get ready anew. It does nothing for a guest or in play.
    pub fn propose(&mut self, setup: S::Setup) -> Result<(), Failure> {
        if self.is_between_matches() && self.role() != Some(Role::Guest) {
            first_state::<S>(&setup)?;
            self.saved_state = None;
            self.lobby.propose(self.with_hosts_wish(setup));
            self.share_lobby();
        }
        Ok(())
    }

    /// Plays with a stand-in until the partner comes, if [`Status::can_play_on`](crate::Status::can_play_on).
    pub fn play_on(&mut self) {
        self.plays_on |= self.can_play_on();
    }

    /// Has the first epoch damage both of our copies of the game. Only a [`Driver`](crate::Driver) supports it.
    pub fn corrupt(&mut self, corruption: Corruption<S>) {
        self.corruption = Some(corruption);
    }

    /// Moves from [`Phase::Finished`](crate::Phase::Finished) to the lobby. The partner does so in their own time.
    pub fn return_to_lobby(&mut self) {
        if matches!(self.stage, Stage::Finished) {
            self.stage = Stage::Lobby;
        }
    }

    /// Says goodbye. Keep polling until [`has_parted`](Self::has_parted), so that the partner hears it.
    pub fn leave(&mut self) {
        self.close(Stage::Left, Farewell::Left);
    }

    /// Gives up, for a reason that only the caller could know.
    pub fn fail(&mut self, failure: Failure) {
        if !self.is_closed() {
            self.close(Stage::Failed(failure), Farewell::Left);
        }
    }

    /// Whether this has left or failed, and the partner has been told as far as that is possible.
    pub fn has_parted(&self) -> bool {
        self.is_closed() && self.connection.as_ref().is_none_or(|connection| connection.has_parted())
    }

    /// The oldest thing that the player has yet to be told.
    pub fn take_event(&mut self) -> Option<Event<S>> {
        self.news.pop_front()
    }

    fn role(&self) -> Option<Role> {
        self.connection.as_ref().map(|connection| connection.role())
    }

    /// The epoch, if it is played with the partner.
    fn shared_epoch(&self) -> Option<&Epoch<S>> {
        match &self.stage {
            Stage::Playing(epoch) if epoch.shared_plan().is_some() => Some(epoch),
            _ => None,
        }
    }

    /// Whether the match cannot go on without the partner or a stand-in.
    fn needs_partner(&self) -> bool {
        self.shared_epoch().is_some() || matches!(self.stage, Stage::Halted(_))
    }

    fn partner_is_present(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.partner_is_present())
    }

    fn is_between_matches(&self) -> bool {
        matches!(self.stage, Stage::Lobby | Stage::Finished)
    }

    fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Failed(_) | Stage::Left)
    }

    fn tell_partner(&mut self, control: &Control<S::Setup, S::SeatOptions>) {
        if let Some(connection) = &mut self.connection {
            connection.send_control(control);
        }
    }
}

fn first_state<S: Simulation>(setup: &S::Setup) -> Result<S::State, Failure> {
    S::start(setup).map_err(|cause| Failure::BadSetup { cause })
}
