//! Agreeing on what to play next: the host proposes, and both say that they are ready.
//!
//! The guest answers each proposal with their seat options, and both grant those to their own copy of the offer.
//! Nothing answers them, so the exchange cannot loop. They travel ahead of the guest's readiness, so no match starts
//! without them.

use crate::protocol::{ControlMessage, ControlMessageOf, Revision};
use crate::{ConfirmedMatch, Failure, MatchId, MatchSettings, Role, Simulation};

pub(super) struct Lobby<S: Simulation> {
    /// What is on offer, or else what is being played.
    settings: Option<MatchSettings<S::Setup>>,
    revision: Revision,
    /// Whether the settings are on offer.
    is_open: bool,
    pub(super) we_are_ready: bool,
    pub(super) partner_is_ready: bool,
    /// What we have chosen for our own seat.
    pub(super) seat_options: Option<S::SeatOptions>,
    /// What the match on offer goes on from, if not from its beginning.
    pub(super) saved_state: Option<S::State>,
}

impl<S: Simulation> Lobby<S> {
    pub(super) fn new(settings: Option<MatchSettings<S::Setup>>) -> Self {
        let is_open = settings.is_some();
        let (revision, we_are_ready, partner_is_ready, seat_options, saved_state) = Default::default();
        Self { settings, revision, is_open, we_are_ready, partner_is_ready, seat_options, saved_state }
    }

    pub(super) fn setup(&self) -> Option<&S::Setup> {
        self.settings.as_ref().map(|settings| &settings.setup)
    }

    pub(super) fn both_are_ready(&self) -> bool {
        self.we_are_ready && self.partner_is_ready
    }

    /// Returns whether that changed anything. There is nothing to be ready for until there is an offer.
    pub(super) fn set_ready(&mut self, ready: bool) -> bool {
        let changes = self.is_open && self.we_are_ready != ready;
        self.we_are_ready ^= changes;
        changes
    }

    pub(super) fn receive_ready(&mut self, revision: Revision, ready: bool) {
        if self.is_open && revision == self.revision {
            self.partner_is_ready = ready;
        }
    }

    /// Whoever connects next has agreed to nothing.
    pub(super) fn forget_partner(&mut self) {
        self.partner_is_ready = false;
    }

    /// Offers a new setup as the host, with our seat options and under the same limit.
    pub(super) fn propose(&mut self, setup: S::Setup) {
        let tick_limit = self.settings.as_ref().and_then(|settings| settings.tick_limit);
        let settings = MatchSettings { setup: self.with_hosts_options(setup), tick_limit };
        self.offer(Revision(self.revision.0.wrapping_add(1)), settings);
    }

    /// Puts settings on offer. Whoever was ready was ready for others.
    pub(super) fn offer(&mut self, revision: Revision, settings: MatchSettings<S::Setup>) {
        (self.settings, self.revision, self.is_open) = (Some(settings), revision, true);
        (self.we_are_ready, self.partner_is_ready) = (false, false);
    }

    /// Returns whether our seat options have changed the offer, which makes it a new proposal.
    pub(super) fn grant_as_host(&mut self) -> bool {
        let Some(offered) = self.setup().filter(|_| self.is_open).cloned() else { return false };
        let (changes, was_ready) = (self.with_hosts_options(offered.clone()) != offered, self.we_are_ready);
        if changes {
            self.propose(offered);
            self.set_ready(was_ready);
        }
        changes
    }

    /// Returns the message that has the host grant our seat options too.
    pub(super) fn grant_as_guest(&mut self) -> Option<ControlMessageOf<S>> {
        let options = self.seat_options.clone().filter(|_| self.is_open)?;
        self.grant_guests_options(self.revision, &options);
        Some(ControlMessage::SeatOptions { revision: self.revision, options })
    }

    /// Those for an older offer are dropped, since the guest has yet to answer the newer one.
    pub(super) fn grant_guests_options(&mut self, revision: Revision, options: &S::SeatOptions) {
        if let Some(settings) = self.settings.as_mut().filter(|_| self.is_open && revision == self.revision) {
            S::grant(&mut settings.setup, Role::Guest, options);
        }
    }

    fn with_hosts_options(&self, mut setup: S::Setup) -> S::Setup {
        self.seat_options.iter().for_each(|options| S::grant(&mut setup, Role::Host, options));
        setup
    }

    /// The match on offer at its first tick, or its saved one.
    pub(super) fn new_match(&mut self) -> Result<Option<ConfirmedMatch<S>>, Failure> {
        let Some(settings) = self.settings.clone() else { return Ok(None) };
        let state = self.saved_state.take().map_or_else(|| first_state::<S>(&settings.setup), Ok)?;
        Ok(Some(ConfirmedMatch { id: MatchId::random(), settings, state, is_called_off: false }))
    }

    /// These settings are being played: the next match needs a new offer.
    pub(super) fn close(&mut self, settings: MatchSettings<S::Setup>) {
        self.offer(self.revision, settings);
        (self.is_open, self.saved_state) = (false, None);
    }

    pub(super) fn proposal(&self) -> Option<ControlMessageOf<S>> {
        let settings = self.settings.clone().filter(|_| self.is_open)?;
        Some(ControlMessage::Propose { revision: self.revision, settings })
    }

    pub(super) fn readiness(&self) -> ControlMessageOf<S> {
        ControlMessage::Ready { revision: self.revision, ready: self.we_are_ready }
    }
}

pub(super) fn first_state<S: Simulation>(setup: &S::Setup) -> Result<S::State, Failure> {
    S::start(setup).map_err(|cause| Failure::BadSetup { cause })
}
