//! What the store tells the screens: of all of a profile's games, and of the one that is under way.

use std::collections::BTreeMap;

use crate::Ticks;

/// What one profile has achieved in one mode.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Career {
    /// How many were played to their end, tutorials aside.
    pub games: u32,
    /// How many of those were won.
    pub wins: u32,
    /// How long they took in all.
    pub played: Ticks,
    /// That of the last game that had one.
    pub latest_score: Option<u32>,
    /// The highest.
    pub best_score: Option<u32>,
    /// The sum of each of the mode's [`counts`](crate::Tally::counts), in the order in which they first came.
    pub counts: Vec<(String, u64)>,
    /// The most earned on each level that has been rated. A custom map is no level.
    pub stars: BTreeMap<u32, u8>,
    /// The names of each question and answer that has been earned.
    pub unlocks: Vec<(String, String)>,
    /// Whether its tutorial has been played to the end.
    pub has_done_tutorial: bool,
}

/// What would be left of a match if it stopped now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    /// Nothing, as is meant for a tutorial or a bot's game.
    Off,
    /// It has gone on since its last save, or that is still being written.
    Pending,
    /// All of it.
    Saved {
        /// Where it is, such as `Floor 2`.
        place: String,
        /// How long it has been played for.
        played: Ticks,
    },
    /// Its last save could not be written, for this reason.
    Failed(String),
}
