//! Agreeing on what to play next: the host proposes, and both say that they are ready.

use crate::settings::{MatchSettings, Revision};
use crate::wire::Control;

pub(crate) struct Lobby<Setup> {
    /// What is on offer, or else what is being played.
    settings: Option<MatchSettings<Setup>>,
    revision: Revision,
    /// Whether the terms are on offer.
    is_open: bool,
    we_are_ready: bool,
    partner_is_ready: bool,
}

impl<Setup: Clone> Lobby<Setup> {
    pub(crate) fn new(settings: Option<MatchSettings<Setup>>) -> Self {
        let (is_open, revision) = (settings.is_some(), Revision::default());
        Self { settings, revision, is_open, we_are_ready: false, partner_is_ready: false }
    }

    pub(crate) fn settings(&self) -> Option<&MatchSettings<Setup>> {
        self.settings.as_ref()
    }

    /// The setup to grant a wish to, unless it is being played.
    pub(crate) fn on_offer(&mut self) -> Option<(Revision, &mut Setup)> {
        let settings = self.settings.as_mut().filter(|_| self.is_open)?;
        Some((self.revision, &mut settings.setup))
    }

    pub(crate) fn we_are_ready(&self) -> bool {
        self.we_are_ready
    }

    pub(crate) fn partner_is_ready(&self) -> bool {
        self.partner_is_ready
    }

    /// Our own new setup, under the same limit.
    pub(crate) fn propose(&mut self, setup: Setup) {
        let tick_limit = self.settings.as_ref().and_then(|settings| settings.tick_limit);
        self.offer(Revision(self.revision.0.wrapping_add(1)), MatchSettings { setup, tick_limit });
    }

    /// Puts terms on offer. Whoever was ready was ready for others.
    pub(crate) fn offer(&mut self, revision: Revision, settings: MatchSettings<Setup>) {
        *self = Self { revision, ..Self::new(Some(settings)) };
    }

    /// Returns whether that changed anything. There is nothing to be ready for until there is an offer.
    pub(crate) fn set_ready(&mut self, ready: bool) -> bool {
        let changes = self.is_open && self.we_are_ready != ready;
        self.we_are_ready ^= changes;
        changes
    }

    pub(crate) fn hear_ready(&mut self, revision: Revision, ready: bool) {
        if self.is_open && revision == self.revision {
            self.partner_is_ready = ready;
        }
    }

    /// Whoever is met next has agreed to nothing.
    pub(crate) fn forget_partner(&mut self) {
        self.partner_is_ready = false;
    }

    /// These terms are being played: the next match needs a new offer.
    pub(crate) fn begin(&mut self, settings: MatchSettings<Setup>) {
        self.offer(self.revision, settings);
        self.is_open = false;
    }

    pub(crate) fn proposal<SeatOptions>(&self) -> Option<Control<Setup, SeatOptions>> {
        let settings = self.settings.clone().filter(|_| self.is_open)?;
        Some(Control::Propose { revision: self.revision, settings })
    }

    pub(crate) fn readiness<SeatOptions>(&self) -> Control<Setup, SeatOptions> {
        Control::Ready { revision: self.revision, ready: self.we_are_ready }
    }
}
