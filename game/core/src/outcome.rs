//! How a game ended, and what a profile keeps of it.

use serde::{Deserialize, Serialize};

/// How a decided game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// The players won.
    Won,
    /// The players lost.
    Lost,
}

/// What one player has achieved in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, score: None, stars: None, unlocks: Vec::new(), counts: Vec::new() }
    }
}
