//! What two peers have to agree on before they can play the same game.

use serde::{Deserialize, Serialize};

use crate::{CustomMap, Mode, cuscuta::StartingKit};

/// One of the two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlayerId {
    /// The host, or whoever plays alone.
    One,
    /// The partner.
    Two,
}

impl PlayerId {
    /// Both seats, in the order of the inputs that [`Game::step`](crate::Game::step) takes.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// This seat's place in a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other seat.
    pub fn partner(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// How many seats are taken, by people or by bots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    /// Only [`PlayerId::One`]. The second input is ignored.
    Solo,
    /// Both seats.
    Pair,
}

impl Party {
    /// The seats that are taken.
    pub fn seats(self) -> &'static [PlayerId] {
        match self {
            Self::Solo => &PlayerId::BOTH[..1],
            Self::Pair => &PlayerId::BOTH,
        }
    }
}

/// Everything that decides a game's first tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// Which game is played.
    pub mode: Mode,
    /// The root of every random number in the game.
    pub seed: u64,
    /// Which of the mode's maps or floors to start on, from 1.
    pub level: u32,
    /// How many play.
    pub party: Party,
    /// A map to play in place of the level. A host's reaches the partner inside this.
    #[serde(default)]
    pub map: Option<CustomMap>,
    /// What each seat starts a Cuscuta run with.
    #[serde(default)]
    pub kits: [StartingKit; 2],
    /// Holds Cuscuta's shared bar at a value, to measure what the bar does. Above 100 counts as 100.
    #[serde(default)]
    pub pinned_carnage: Option<u8>,
}

impl Setup {
    /// A game with nothing out of the ordinary.
    pub fn new(mode: Mode, seed: u64, level: u32, party: Party) -> Self {
        Self { mode, seed, level, party, map: None, kits: Default::default(), pinned_carnage: None }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        if !(1..=self.mode.levels()).contains(&self.level) {
            return Err(SetupError::NoSuchLevel { mode: self.mode, level: self.level });
        }
        self.map.iter().try_for_each(|map| map.check(self.mode)).map_err(SetupError::UnplayableMap)
    }
}

/// Why a [`Setup`] describes no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The mode has no such map.
    #[error("{mode} has no level {level}: its first is 1 and its last is {}", mode.levels())]
    NoSuchLevel {
        /// The mode asked for.
        mode: Mode,
        /// The level asked for.
        level: u32,
    },
    /// The custom map is another mode's, or breaks this mode's limits.
    #[error("the map cannot be played: {0}")]
    UnplayableMap(String),
}
