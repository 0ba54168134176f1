//! The list of modes. Outside a mode's own folder, only this file knows it by name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Input, Setup, altair, cuscuta, game::Rules, random::Random, snapshot};

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// The stealth dungeon.
    #[default]
    Cuscuta,
    /// The tower defence.
    Altair,
}

impl Mode {
    /// Every mode, in the order of the menu.
    pub const ALL: &[Self] = &[Self::Cuscuta, Self::Altair];

    /// Its name on the command line and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cuscuta => "cuscuta",
            Self::Altair => "altair",
        }
    }

    /// How many maps or floors it has to start on.
    pub fn levels(self) -> u32 {
        match self {
            Self::Cuscuta => cuscuta::Level::ALL.len() as u32,
            Self::Altair => altair::Map::levels().len() as u32,
        }
    }

    /// What a level is called, in a mode whose levels have names.
    pub fn level_name(self, level: u32) -> Option<&'static str> {
        match self {
            Self::Cuscuta => None,
            Self::Altair => altair::Map::levels().get(level.checked_sub(1)? as usize).map(altair::Map::name),
        }
    }

    /// The names of its bots.
    pub fn bots(self) -> &'static [&'static str] {
        match self {
            Self::Cuscuta => cuscuta::Brain::NAMES,
            Self::Altair => altair::Brain::NAMES,
        }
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

/// A hash of every mode's parsed tuning, so that comments and layout in the files do not count.
pub fn tuning_hash() -> u64 {
    snapshot::checksum(&(cuscuta::tuning(), altair::tuning()))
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

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ModeState {
    Cuscuta(#[serde(deserialize_with = "cuscuta::read_if_sound")] Box<cuscuta::Cuscuta>),
    Altair(Box<altair::Altair>),
}

impl ModeState {
    pub(crate) fn new(setup: &Setup) -> Self {
        match setup.mode {
            Mode::Cuscuta => Self::Cuscuta(Box::new(cuscuta::Cuscuta::new(setup))),
            Mode::Altair => Self::Altair(Box::new(altair::Altair::new(setup))),
        }
    }

    pub(crate) fn rules(&self) -> &dyn Rules {
        match self {
            Self::Cuscuta(state) => &**state,
            Self::Altair(state) => &**state,
        }
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
        match self {
            Self::Cuscuta(state) => &mut **state,
            Self::Altair(state) => &mut **state,
        }
    }
}

/// Something worth logging that happened in a tick. It serialises as an object whose `event` field names it.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Event(pub(crate) ModeEvent);

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum ModeEvent {
    Cuscuta(cuscuta::Event),
    Altair(altair::Event),
}

/// What the player in one seat can know. It is all that a [`Bot`](crate::Bot) is given.
pub struct View<'a>(pub(crate) ModeView<'a>);

pub(crate) enum ModeView<'a> {
    Cuscuta(cuscuta::View<'a>),
    Altair(altair::View<'a>),
}

#[derive(Debug)]
pub(crate) enum ModeBrain {
    Cuscuta(cuscuta::Brain),
    Altair(altair::Brain),
}

impl ModeBrain {
    pub(crate) fn named(mode: Mode, name: &str, random: Random) -> Option<Self> {
        match mode {
            Mode::Cuscuta => cuscuta::Brain::named(name, random).map(Self::Cuscuta),
            Mode::Altair => altair::Brain::named(name, random).map(Self::Altair),
        }
    }

    pub(crate) fn input(&mut self, view: &View) -> Input {
        match (self, &view.0) {
            (Self::Cuscuta(brain), ModeView::Cuscuta(view)) => brain.input(view),
            (Self::Altair(brain), ModeView::Altair(view)) => brain.input(view),
            _ => Input::default(),
        }
    }
}

/// The values that a mode shows over the picture.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hud {
    /// Cuscuta's.
    Cuscuta(Box<cuscuta::hud::Hud>),
    /// Altair's.
    Altair(Box<altair::hud::Hud>),
}
