//! The list of modes. Outside a mode's own folder, only this file knows it by name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Input, Question, Setup, altair, cuscuta, outbreak, racers,
    random::Random,
    rulebook::{self, Rulebook, Rules},
    snapshot,
};

/// Makes each enum that has a variant for every mode.
///
/// A mode's module exports `RULEBOOK`, `tuning`, `Event`, `View`, `Brain`, `hud::Hud`, and its
/// state under the name of its variant.
macro_rules! modes {
    ($($(#[$attribute:meta])* $mode:ident in $module:ident,)+) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Mode { $($(#[$attribute])* $mode),+ }

        impl Mode {
            /// Every mode, in the order of the menu.
            pub const ALL: &[Self] = &[$(Self::$mode),+];

            /// Its name on the command line and in JSON.
            pub fn name(self) -> &'static str {
                match self { $(Self::$mode => stringify!($module)),+ }
            }

            fn rulebook(self) -> &'static Rulebook {
                match self { $(Self::$mode => &crate::$module::RULEBOOK),+ }
            }
        }

        /// A hash of every mode's parsed tuning, so that comments and layout in the files do not count.
        pub fn tuning_hash() -> u64 {
            snapshot::checksum(&($(crate::$module::tuning()),+))
        }

        /// The values that a mode shows over the picture.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum Hud {
            $(#[doc = concat!(stringify!($mode), "'s.")] $mode(Box<crate::$module::hud::Hud>)),+
        }

        impl Hud {
            /// Whose it is.
            pub fn mode(&self) -> Mode {
                match self { $(Self::$mode(_) => Mode::$mode),+ }
            }
        }

        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum ModeState {
            $($mode(#[serde(deserialize_with = "rulebook::read_if_sound")] Box<crate::$module::$mode>)),+
        }

        impl ModeState {
            pub(crate) fn new(setup: &Setup) -> Self {
                match setup.mode { $(Mode::$mode => Self::$mode(Box::new(crate::$module::$mode::new(setup)))),+ }
            }

            pub(crate) fn rules(&self) -> &dyn Rules {
                match self { $(Self::$mode(state) => &**state),+ }
            }

            pub(crate) fn rules_mut(&mut self) -> &mut dyn Rules {
                match self { $(Self::$mode(state) => &mut **state),+ }
            }
        }

        #[derive(Clone, Debug, Serialize)]
        #[serde(untagged)]
        pub(crate) enum ModeEvent { $($mode(crate::$module::Event)),+ }

        pub(crate) enum ModeView<'a> { $($mode(crate::$module::View<'a>)),+ }

        #[derive(Debug)]
        pub(crate) enum ModeBrain { $($mode(Box<crate::$module::Brain>)),+ }

        impl ModeBrain {
            pub(crate) fn named(mode: Mode, name: &str, random: Random) -> Option<Self> {
                match mode {
                    $(Mode::$mode => crate::$module::Brain::named(name, random).map(Box::new).map(Self::$mode)),+
                }
            }

            pub(crate) fn input(&mut self, view: &View) -> Input {
                match (self, &view.0) {
                    $((Self::$mode(brain), ModeView::$mode(view)) => brain.input(view),)+
                    _ => Input::default(),
                }
            }
        }
    };
}

modes! {
    /// The stealth dungeon.
    #[default]
    Cuscuta in cuscuta,
    /// The tower defence.
    Altair in altair,
    /// Zombie tag among robots.
    Outbreak in outbreak,
    /// The chase across a campus.
    Racers in racers,
}

impl Mode {
    /// How many maps or floors it has to start on.
    pub fn levels(self) -> u32 {
        (self.rulebook().levels)()
    }

    /// What a level is called. A mode whose levels have no names plays through them in one game.
    pub fn level_name(self, level: u32) -> Option<&'static str> {
        (self.rulebook().level_name)(level.checked_sub(1)? as usize)
    }

    /// The names of its bots.
    pub fn bots(self) -> &'static [&'static str] {
        self.rulebook().bots
    }

    /// What it asks before a game.
    pub fn questions(self) -> &'static [Question] {
        self.rulebook().questions
    }

    /// Whether a run is long enough that a defeat goes back to the start of its floor or wave.
    pub fn has_retries(self) -> bool {
        self.rulebook().has_retries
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

/// A mode's own part of a [`Checkpoint`](crate::Checkpoint).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Progress {
    /// What was carried down the stairs.
    Cuscuta(Box<cuscuta::Progress>),
    /// What stood on the hull.
    Altair(altair::Progress),
    /// Who had turned, and what had been delivered.
    Outbreak(Box<outbreak::Progress>),
    /// The first round of a duel.
    Racers(Box<racers::Progress>),
}

impl Progress {
    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self::Cuscuta(_) => Mode::Cuscuta,
            Self::Altair(_) => Mode::Altair,
            Self::Outbreak(_) => Mode::Outbreak,
            Self::Racers(_) => Mode::Racers,
        }
    }

    pub(crate) fn is_under_attack(&self) -> bool {
        matches!(self, Self::Altair(progress) if progress.has_aliens())
    }

    /// As the partner has saved it.
    pub(crate) fn mirrored(&self) -> Self {
        match self {
            Self::Cuscuta(progress) => Self::Cuscuta(Box::new(progress.mirrored())),
            Self::Altair(progress) => Self::Altair(progress.mirrored()),
            Self::Outbreak(progress) => Self::Outbreak(Box::new(progress.mirrored())),
            Self::Racers(progress) => Self::Racers(Box::new(progress.mirrored())),
        }
    }

    pub(crate) fn place(&self, level: u32) -> String {
        match self {
            Self::Cuscuta(_) => format!("Floor {level}"),
            Self::Altair(progress) => progress.place(),
            Self::Outbreak(progress) => progress.place(),
            Self::Racers(_) => "Round 2".into(),
        }
    }
}

/// Something worth logging that happened in a tick. It serialises as an object whose `event` field names it.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Event(pub(crate) ModeEvent);

/// What the player in one seat can know. It is all that a [`Bot`](crate::Bot) is given.
pub struct View<'a>(pub(crate) ModeView<'a>);
