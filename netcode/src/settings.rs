//! What the two sides agree to play.

use serde::{Deserialize, Serialize};

use crate::Tick;

/// What a match is played under.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchSettings<Setup> {
    /// The game's own part.
    pub setup: Setup,
    /// The match ends at this tick, if it is not decided sooner.
    pub tick_limit: Option<Tick>,
}

impl<Setup> From<Setup> for MatchSettings<Setup> {
    fn from(setup: Setup) -> Self {
        Self { setup, tick_limit: None }
    }
}

/// Counts the host's proposals, so that nobody is held to terms that they have not seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Revision(pub(crate) u32);
