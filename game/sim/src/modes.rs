//! The one list of modes. Outside a mode's own crate, only this file knows its rules by name.

use std::{fmt, str::FromStr};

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

impl Mode {
    /// Its question of this name, if it asks one.
    pub fn question(self, name: &str) -> Option<&'static Question> {
        self.questions().iter().find(|question| question.name == name)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A name that is no mode's.
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no mode {0:?}: choose from {names}", names = Mode::ALL.iter().map(|mode| mode.name()).collect::<Vec<_>>().join(", "))]
pub struct UnknownMode(String);

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Self, UnknownMode> {
        let mode = Self::ALL.iter().find(|mode| mode.name().eq_ignore_ascii_case(name));
        mode.copied().ok_or_else(|| UnknownMode(name.to_owned()))
    }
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
