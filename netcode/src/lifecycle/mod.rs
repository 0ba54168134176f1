//! The life of a match, from the first connection to the last goodbye.
//!
//! ```text
//! Connecting ─> Lobby ─> (Downloading) ─> Playing ─> Finished ─┐      any stage ─> Failed or Left
//!                 ^                          ^                 │
//!                 └──────────────────────────┴─────────────────┘
//! ```
//!
//! This file has what a player does and sees, `driving` what a driver does, and `transitions` what follows.

mod driving;
#[cfg(test)]
mod tests;
mod transitions;

use std::time::Duration;

use crate::connection::{Connection, Hello};
use crate::epoch::Epoch;
use crate::lobby::Lobby;
use crate::snapshot::Download;
use crate::wire::{Control, EpochPlan, Farewell};
use crate::{
    EpochStart, Failure, Figures, Finished, Invitation, Link, Phase, Player, Role, Simulation, Status, Terms,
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

enum Company {
    Alone(LocalSession),
    Partner(Box<Connection>),
}

enum Stage<S: Simulation> {
    /// Also while connecting, when the host can already change the terms.
    Lobby,
    Downloading(EpochPlan<S::Setup>, Download),
    Playing(Box<Epoch<S>>),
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
    now: Duration,
    company: Company,
    lobby: Lobby<S::Setup>,
    stage: Stage<S>,
    order: Option<Order<S>>,
    finished: Option<Finished<S>>,
    figures: Figures,
}

impl<S: Simulation> Lifecycle<S> {
    /// A match with both seats on this machine. It starts at the first poll.
    pub fn local(terms: Terms<S::Setup>, session: LocalSession) -> Result<Self, Failure> {
        first_state::<S>(&terms.setup)?;
        let mut lifecycle = Self::new(Company::Alone(session), Some(terms));
        lifecycle.set_ready(true);
        Ok(lifecycle)
    }

    /// The host's side of an online match, over a link to the room of `invitation`.
    pub fn host(
        link: impl Link + 'static,
        invitation: Invitation,
        name: &str,
        terms: Terms<S::Setup>,
    ) -> Result<Self, Failure> {
        first_state::<S>(&terms.setup)?;
        let connection =
            Connection::new(Box::new(link), invitation, Hello::new(S::rules(), Role::Host, name));
        Ok(Self::new(Company::Partner(Box::new(connection)), Some(terms)))
    }

    /// The guest's side of an online match, over a link to the room of `invitation`.
    pub fn join(link: impl Link + 'static, invitation: Invitation, name: &str) -> Self {
        let connection =
            Connection::new(Box::new(link), invitation, Hello::new(S::rules(), Role::Guest, name));
        Self::new(Company::Partner(Box::new(connection)), None)
    }

    fn new(company: Company, terms: Option<Terms<S::Setup>>) -> Self {
        Self {
            now: Duration::ZERO,
            company,
            lobby: Lobby::new(terms),
            stage: Stage::Lobby,
            order: None,
            finished: None,
            figures: Figures::default(),
        }
    }

    /// The match as it stands.
    pub fn status(&self) -> Status<'_, S> {
        let mut players = [None, None];
        if let Some(connection) = self.connection() {
            let (our_name, partner_name) = connection.names();
            let our_seat = connection.role().seat();
            players[our_seat] = Some(Player { name: our_name, ready: self.lobby.we_are_ready() });
            players[1 - our_seat] =
                partner_name.map(|name| Player { name, ready: self.lobby.partner_is_ready() });
        }
        Status {
            phase: self.phase(),
            role: self.role(),
            players,
            setup: self.lobby.terms().map(|terms| &terms.setup),
            finished: self.finished.as_ref(),
        }
    }

    /// How well the connection is doing.
    pub fn figures(&self) -> Figures {
        Figures { ping: self.connection().and_then(Connection::ping), ..self.figures }
    }

    /// The confirmed game, while one is being played.
    pub fn confirmed(&self) -> Option<&S::State> {
        match &self.stage {
            Stage::Playing(epoch) => Some(epoch.confirmed()),
            _ => None,
        }
    }

    /// Agrees to the setup on offer, or takes that back. After a match, this asks for the rematch.
    pub fn set_ready(&mut self, ready: bool) {
        if self.is_between_matches() && self.lobby.set_ready(ready) {
            self.tell_partner(&self.lobby.readiness());
        }
    }

    /// Offers another setup, for which both have to get ready anew. It does nothing for a guest or in play.
    pub fn propose(&mut self, setup: S::Setup) -> Result<(), Failure> {
        if self.is_between_matches() && self.role() != Some(Role::Guest) {
            first_state::<S>(&setup)?;
            self.lobby.propose(setup);
            self.send_proposal();
        }
        Ok(())
    }

    /// Moves from [`Phase::Finished`] to [`Phase::Lobby`]. The partner does so in their own time.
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
        self.fail_on(Err(failure));
    }

    /// Whether this has left or failed, and the partner has been told as far as that is possible.
    pub fn has_parted(&self) -> bool {
        self.is_closed() && self.connection().is_none_or(|connection| connection.has_parted(self.now))
    }

    fn phase(&self) -> Phase {
        match &self.stage {
            Stage::Lobby => {
                self.connection().and_then(Connection::connecting).map_or(Phase::Lobby, Phase::Connecting)
            }
            Stage::Downloading(..) => Phase::Starting,
            Stage::Playing(epoch) => epoch.phase(self.now),
            Stage::Finished => Phase::Finished,
            Stage::Failed(failure) => Phase::Failed(failure.clone()),
            Stage::Left => Phase::Left,
        }
    }

    fn connection(&self) -> Option<&Connection> {
        match &self.company {
            Company::Partner(connection) => Some(connection),
            Company::Alone(_) => None,
        }
    }

    fn role(&self) -> Option<Role> {
        self.connection().map(Connection::role)
    }

    fn is_between_matches(&self) -> bool {
        matches!(self.stage, Stage::Lobby | Stage::Finished)
    }

    fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Failed(_) | Stage::Left)
    }

    fn tell_partner(&mut self, control: &Control<S::Setup>) {
        if let Company::Partner(connection) = &mut self.company {
            connection.send_control(control);
        }
    }

    fn send_proposal(&mut self) {
        if let Some(proposal) = self.lobby.proposal() {
            self.tell_partner(&proposal);
        }
    }
}

fn first_state<S: Simulation>(setup: &S::Setup) -> Result<S::State, Failure> {
    S::start(setup).map_err(|cause| Failure::BadSetup { cause })
}
