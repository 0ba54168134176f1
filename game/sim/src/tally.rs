//! What a profile keeps of a decided game, and of all its games.

use std::collections::BTreeMap;

use crate::{Outcome, Ticks};

/// What one player has achieved in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// How it ended for this player, who may have been on the other side.
    pub outcome: Outcome,
    /// A number to beat, in a mode that has one.
    pub score: Option<u32>,
    /// Out of three, in a mode that rates its levels.
    pub stars: Option<u8>,
    /// What may be picked from now on, as the names of a question and its answer.
    pub unlocks: Vec<(&'static str, &'static str)>,
    /// Things to add up over all games. Profiles store the names, and show them with spaces for underscores.
    pub counts: Vec<(&'static str, u32)>,
}

impl Tally {
    /// The outcome and nothing else.
    pub(crate) fn new(outcome: Outcome) -> Self {
        Self { outcome, score: None, stars: None, unlocks: Vec::new(), counts: Vec::new() }
    }
}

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
    /// The sum of each of the mode's [`counts`](Tally::counts), in the order in which they first came.
    pub counts: Vec<(String, u64)>,
    /// The most earned on each level that has been rated. A custom map is no level.
    pub stars: BTreeMap<u32, u8>,
    /// The names of each question and answer that has been earned.
    pub unlocks: Vec<(String, String)>,
    /// Whether its tutorial has been played to the end.
    pub has_done_tutorial: bool,
}
