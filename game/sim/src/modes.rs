//! The one list of modes. Outside a mode's own crate, only this file knows its rules by name.

use serde::{Deserialize, Serialize};

use crate::{Setup, dispatch::modes};

modes! {
    /// The stealth dungeon.
    #[default]
    Cuscuta in tandem_cuscuta as cuscuta,
    /// The tower defence.
    Altair in tandem_altair as altair,
    /// Zombie tag among robots.
    Outbreak in tandem_outbreak as outbreak,
    /// The chase across a campus.
    Racers in tandem_racers as racers,
}

// Each mode's own options, out of a setup.

impl From<&Setup> for () {
    fn from(_: &Setup) {}
}

impl From<&Setup> for cuscuta::Options {
    fn from(setup: &Setup) -> Self {
        Self { pinned_carnage: setup.pinned_carnage }
    }
}

impl From<&Setup> for altair::Options {
    fn from(setup: &Setup) -> Self {
        Self { map: setup.map.clone().map(|CustomMap::Altair(map)| map) }
    }
}

/// A map that a player wrote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CustomMap {
    /// A hull and its waves.
    Altair(altair::Map),
}

impl CustomMap {
    /// What its author called it.
    pub fn name(&self) -> &str {
        match self {
            Self::Altair(map) => map.name(),
        }
    }

    /// Says why `mode` cannot be played on it. It may have come from the network, unchecked.
    pub(crate) fn check(&self, mode: Mode) -> Result<(), String> {
        match self {
            Self::Altair(map) if mode == Mode::Altair => map.check(),
            Self::Altair(_) => Err(format!("it is for altair, not {mode}")),
        }
    }
}
