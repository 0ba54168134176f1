//! Agreeing on what to play next: the host proposes, and both say that they are ready.

use serde::{Deserialize, Serialize};

use crate::Tick;
use crate::wire::{Control, EpochId};

/// Which side of an online match a peer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Made the room, proposes the terms and starts each epoch.
    Host,
    /// Came by invitation.
    Guest,
}

impl Role {
    /// The place of this player's input in a step, which is also their GGRS handle.
    pub fn seat(self) -> usize {
        match self {
            Self::Host => 0,
            Self::Guest => 1,
        }
    }
}

/// What a match is played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms<Setup> {
    /// The game's own part.
    pub setup: Setup,
    /// The match ends at this tick, if it is not decided sooner.
    pub tick_limit: Option<Tick>,
}

impl<Setup> From<Setup> for Terms<Setup> {
    fn from(setup: Setup) -> Self {
        Self { setup, tick_limit: None }
    }
}

/// Counts the host's proposals, so that nobody is held to terms that they have not seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Revision(u32);

pub(crate) struct Lobby<Setup> {
    terms: Option<Terms<Setup>>,
    revision: Revision,
    next_epoch: EpochId,
    we_are_ready: bool,
    partner_is_ready: bool,
}

impl<Setup: Clone> Lobby<Setup> {
    pub(crate) fn new(terms: Option<Terms<Setup>>) -> Self {
        let next_epoch = EpochId::default().next();
        Self {
            terms,
            revision: Revision::default(),
            next_epoch,
            we_are_ready: false,
            partner_is_ready: false,
        }
    }

    pub(crate) fn terms(&self) -> Option<&Terms<Setup>> {
        self.terms.as_ref()
    }

    pub(crate) fn next_epoch(&self) -> EpochId {
        self.next_epoch
    }

    pub(crate) fn we_are_ready(&self) -> bool {
        self.we_are_ready
    }

    pub(crate) fn partner_is_ready(&self) -> bool {
        self.partner_is_ready
    }

    /// Our own new setup, under the same limit.
    pub(crate) fn propose(&mut self, setup: Setup) {
        let tick_limit = self.terms.as_ref().and_then(|terms| terms.tick_limit);
        self.offer(Revision(self.revision.0.wrapping_add(1)), Terms { setup, tick_limit });
    }

    /// Puts terms on offer. Whoever was ready was ready for others.
    pub(crate) fn offer(&mut self, revision: Revision, terms: Terms<Setup>) {
        self.terms = Some(terms);
        self.revision = revision;
        self.clear_readiness();
    }

    /// Returns whether that changed anything. There is nothing to be ready for until there are terms.
    pub(crate) fn set_ready(&mut self, ready: bool) -> bool {
        let changes = self.terms.is_some() && self.we_are_ready != ready;
        self.we_are_ready ^= changes;
        changes
    }

    pub(crate) fn hear_ready(&mut self, epoch: EpochId, revision: Revision, ready: bool) {
        if (epoch, revision) == (self.next_epoch, self.revision) {
            self.partner_is_ready = ready;
        }
    }

    /// The terms are being played: the next match needs a new agreement.
    pub(crate) fn begin(&mut self, epoch: EpochId, terms: Terms<Setup>) {
        self.next_epoch = epoch.next();
        self.offer(self.revision, terms);
    }

    /// Replaces the setup without a word, which is right only if the partner does the same.
    pub(crate) fn offer_rematch(&mut self, setup: Setup) {
        if let Some(terms) = &mut self.terms {
            terms.setup = setup;
        }
    }

    pub(crate) fn proposal(&self) -> Option<Control<Setup>> {
        Some(Control::Propose { revision: self.revision, terms: self.terms.clone()? })
    }

    pub(crate) fn readiness(&self) -> Control<Setup> {
        Control::Ready { epoch: self.next_epoch, revision: self.revision, ready: self.we_are_ready }
    }

    fn clear_readiness(&mut self) {
        self.we_are_ready = false;
        self.partner_is_ready = false;
    }
}
