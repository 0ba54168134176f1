//! What the fault simulation needs of a [`Lifecycle`], and a game does not.

use std::time::Duration;

use super::{Lifecycle, Resync, transfer};
use crate::{ConfirmedMatch, Failure, MatchSettings, Simulation, Tick};

impl<S: Simulation> Lifecycle<S> {
    /// The most ticks that a resync takes back without a word.
    pub(crate) const LONGEST_REWIND: u32 = transfer::LONGEST_REWIND;

    pub(crate) fn finished(&self) -> Option<&ConfirmedMatch<S>> {
        self.runner.finished.as_ref()
    }

    pub(crate) fn is_synced(&self) -> bool {
        self.resync == Resync::Synced
    }

    /// How long a host plays on before it stops for the guest again.
    pub(crate) fn backoff(&self) -> Duration {
        self.stand_in.next_interruption_at().saturating_sub(self.clock.now)
    }

    /// Has a host offer the same again, under another limit.
    pub(crate) fn limit_next_match(&mut self, limit: Tick) -> Result<(), Failure> {
        let Some(setup) = self.lobby.setup().cloned() else { return Ok(()) };
        self.lobby.close(MatchSettings { setup: setup.clone(), tick_limit: Some(limit) });
        self.propose(setup)
    }
}
