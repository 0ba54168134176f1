//! The life of a match, from the first connection to the last goodbye.
//!
//! ```text
//! Lobby ─> Playing ─> Finished ─> Playing ...        any stage ─> Failed or Left
//!           │   ^
//!           v   │     a new epoch: with the partner after a resync, or with a stand-in
//!           Halted
//! ```
//!
//! Each field of [`Lifecycle`] is a part in a file of its own, which sees only what it is passed. What ties the parts
//! together is here for a player's commands, in `view` for what a player sees, and in `poll` for a driver's calls.
//! Those lead on to `receive`, `resync` and `transitions`.

mod clock;
mod desync_report;
mod event;
#[cfg(any(test, feature = "testing"))]
mod inspection;
mod lobby;
mod lost_match;
mod poll;
mod presence;
mod receive;
mod resync;
mod runner;
mod stand_in;
#[cfg(test)]
mod tests;
mod timeouts;
mod transfer;
mod transitions;
mod view;

use self::clock::Clock;
use self::desync_report::DesyncReports;
use self::event::Events;
pub use self::event::{Desync, Event, Notice};
use self::lobby::{Lobby, first_state};
use self::lost_match::LostMatches;
use self::presence::Presence;
use self::resync::Resync;
pub use self::runner::Order;
use self::runner::{Runner, Stage};
use self::stand_in::StandIn;
use self::timeouts::{EpochWatchdog, StallTimer};
use self::transfer::Transfer;
use crate::protocol::{ControlMessageOf, EpochId, GoodbyeReason};
use crate::transport::Transport;
use crate::{
    ConfirmedMatch, Corruption, Credentials, Failure, Link, LocalSession, MatchSettings, Role, Simulation,
};

/// A match and its rematches, local or online.
///
/// Once a frame, a driver:
///
/// 1. calls [`poll`](Self::poll) and applies the order;
/// 2. for each tick that is due, calls [`begin_tick`](Self::begin_tick), advances the session, and calls
///    [`stepped`](Self::stepped) after every step that it asks for;
/// 3. calls [`report`](Self::report), whether or not a tick was due.
pub struct Lifecycle<S: Simulation> {
    clock: Clock,
    /// `None` for a match on this machine.
    transport: Option<Box<Transport>>,
    lobby: Lobby<S>,
    runner: Runner<S>,
    resync: Resync,
    last_epoch: EpochId,
    transfer: Transfer<S>,
    lost: LostMatches,
    stand_in: StandIn,
    stall: StallTimer,
    watchdog: EpochWatchdog,
    desyncs: DesyncReports<S>,
    events: Events<S>,
    presence: Presence,
    /// Until a host says that they have left for good.
    waits_for_host: bool,
}

impl<S: Simulation> Lifecycle<S> {
    /// A match with both seats on this machine. It starts at the first poll.
    pub fn local(settings: MatchSettings<S::Setup>, session: LocalSession) -> Result<Self, Failure> {
        first_state::<S>(&settings.setup)?;
        let mut lifecycle = Self::new(Some(settings));
        lifecycle.runner.local_session = session;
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
        if self.transport.is_none() {
            self.stand_in.is_wanted = self.confirmed().is_some();
            self.connect(link, credentials, Role::Host);
        }
    }

    /// Undoes [`invite`](Self::invite), unless somebody has come. Returns whether it has.
    pub fn withdraw_invitation(&mut self) -> bool {
        let is_withdrawn =
            self.transport.take_if(|it| it.role() == Role::Host && !it.has_connected()).is_some();
        self.stand_in.is_wanted &= !is_withdrawn;
        is_withdrawn
    }

    fn new(settings: Option<MatchSettings<S::Setup>>) -> Self {
        Self {
            clock: Clock::default(),
            transport: None,
            lobby: Lobby::new(settings),
            runner: Runner::new(),
            resync: Resync::Needed,
            last_epoch: EpochId::default(),
            transfer: Transfer::new(),
            lost: LostMatches::default(),
            stand_in: StandIn::default(),
            stall: StallTimer::default(),
            watchdog: EpochWatchdog::default(),
            desyncs: DesyncReports::new(),
            events: Events::new(),
            presence: Presence::default(),
            waits_for_host: false,
        }
    }

    fn connect(&mut self, link: impl Into<Box<dyn Link>>, credentials: &Credentials, role: Role) {
        self.transport = Some(Box::new(Transport::new(link.into(), credentials, role, S::rules())));
        self.lost = LostMatches::of(credentials.ticket, role);
    }

    /// Has the match on offer go on from a saved state, which a guest is sent like any other. Another proposal, or
    /// a match that the partner brings, discards it. No seat options are granted to it.
    pub fn resume_from(&mut self, state: S::State) {
        self.lobby.saved_state = Some(state);
    }

    /// Agrees to the setup on offer, or takes that back. After a match, this asks for the rematch.
    pub fn set_ready(&mut self, ready: bool) {
        if self.runner.is_between_matches() && self.lobby.set_ready(ready) && self.resync == Resync::Synced {
            self.send(&self.lobby.readiness());
        }
    }

    /// Offers another setup, for which both have to get ready anew. It does nothing for a guest or in play.
    pub fn propose(&mut self, setup: S::Setup) -> Result<(), Failure> {
        if self.runner.is_between_matches() && !self.is_guest() {
            first_state::<S>(&setup)?;
            self.lobby.saved_state = None;
            self.lobby.propose(setup);
            self.send_lobby();
        }
        Ok(())
    }

    /// Has these granted to our seat in the setup on offer, and in every later one.
    ///
    /// A host's may change the game for both, so a guest has to get ready anew. A guest's unready nobody.
    pub fn set_seat_options(&mut self, options: S::SeatOptions) {
        self.lobby.seat_options = Some(options);
        if self.is_guest() {
            self.send_seat_options();
        } else if self.lobby.grant_as_host() {
            self.send_lobby();
        }
    }

    /// Plays with a stand-in until the partner comes, if [`Status::can_play_on`](crate::Status::can_play_on).
    pub fn play_on(&mut self) {
        self.stand_in.is_wanted |= self.can_play_on();
    }

    /// Ends the match where it stands, for both. It does nothing for a guest, who has to ask the host.
    ///
    /// The end reaches the guest in a resync, so it survives whatever a game does. A guest who has played on meanwhile
    /// leads that resync, and the match goes on. One who is cut off before they hear, and finishes with a stand-in, keeps
    /// that result.
    pub fn call_off(&mut self) {
        if self.is_guest() || self.confirmed().is_none_or(ConfirmedMatch::has_ended) {
            return;
        }
        self.runner.halt();
        if let Stage::Halted(confirmed) = &mut self.runner.stage {
            confirmed.is_called_off = true;
        }
        self.require_resync();
        if self.transport.is_none() {
            self.finish();
        }
    }

    /// Has a guest stay in the room between matches while the host is away, unless the host [leaves](Self::leave).
    pub fn wait_for_host(&mut self) {
        self.waits_for_host = true;
    }

    /// Sends a host's guest away for good, and has a stand-in finish any match.
    ///
    /// They know the room's code and could come back under another name, so the host moves to the room of
    /// `credentials`.
    pub fn remove_guest(&mut self, credentials: &Credentials) {
        if let Some(transport) = self.transport.as_mut().filter(|it| it.role() == Role::Host) {
            transport.move_to(credentials);
            (self.lost, self.stall, self.runner.is_shared) = Default::default();
            self.require_resync();
            self.stand_in.is_wanted |= self.confirmed().is_some();
        }
    }

    /// Has the first epoch damage both of our copies of the game. Only a [`Driver`](crate::Driver) supports it.
    pub fn corrupt(&mut self, corruption: Corruption<S>) {
        self.runner.corruption = Some(corruption);
    }

    /// Moves from [`Phase::Finished`](crate::Phase::Finished) to the lobby. The partner does so in their own time.
    pub fn return_to_lobby(&mut self) {
        if matches!(self.runner.stage, Stage::Finished) {
            self.runner.stage = Stage::Lobby;
        }
    }

    /// Says goodbye. Keep polling until [`has_parted`](Self::has_parted), so that the partner receives it.
    pub fn leave(&mut self) {
        self.close(Stage::Left, GoodbyeReason::Left);
    }

    /// As [`leave`](Self::leave), but a guest who [waits](Self::wait_for_host) stays in the room.
    pub fn step_out(&mut self) {
        self.close(Stage::Left, GoodbyeReason::SteppedOut);
    }

    /// Gives up, for a reason that only the caller could know.
    pub fn fail(&mut self, failure: Failure) {
        if !self.runner.is_closed() {
            self.close(Stage::Failed(failure), GoodbyeReason::Left);
        }
    }

    /// Whether this has left or failed, and the partner has been told as far as that is possible.
    pub fn has_parted(&self) -> bool {
        self.runner.is_closed() && self.transport.as_ref().is_none_or(|transport| transport.is_closed())
    }

    /// The oldest thing that the player has yet to be told.
    pub fn take_event(&mut self) -> Option<Event<S>> {
        self.events.pop()
    }

    fn role(&self) -> Option<Role> {
        self.transport.as_ref().map(|transport| transport.role())
    }

    fn is_guest(&self) -> bool {
        self.role() == Some(Role::Guest)
    }

    /// Whether the two are agreeing on the next match.
    fn is_in_lobby(&self) -> bool {
        self.resync == Resync::Synced && self.runner.is_between_matches()
    }

    fn send(&mut self, message: &ControlMessageOf<S>) {
        if let Some(transport) = &mut self.transport {
            transport.send_control(message);
        }
    }

    /// Tells a guest what is on offer, and whether we are ready for it.
    fn send_lobby(&mut self) {
        if self.role() == Some(Role::Host)
            && self.resync == Resync::Synced
            && let Some(proposal) = self.lobby.proposal()
        {
            self.send(&proposal);
            self.send(&self.lobby.readiness());
        }
    }

    /// Grants a guest's seat options in their copy of the offer, and tells the host.
    fn send_seat_options(&mut self) {
        if let Some(message) = self.lobby.grant_as_guest().filter(|_| self.resync == Resync::Synced) {
            self.send(&message);
        }
    }
}
