//! What the result screen tells.

use serde::{Deserialize, Serialize};

use super::{Name, Percent};
use crate::Outcome;

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    /// Won or lost.
    pub outcome: Outcome,
    /// A few words, shown large.
    pub headline: Name,
    /// A few sentences on what became of the players.
    pub story: Name,
    /// The look of what decided it, such as the enemy that struck last.
    pub portrait: Option<Name>,
    /// What each player did.
    pub statistics: Vec<Statistic>,
    /// How things went over time: a line for each player, then any that they share.
    pub chart: Vec<Series>,
    /// How far along the chart each part of the game begins, and what it is called.
    pub marks: Vec<(Percent, Name)>,
    /// What each player has earned for later games, by seat. It is empty if nothing was.
    pub rewards: Vec<Card>,
}

impl Ending {
    /// The words and the picture, with no figures.
    pub fn new(outcome: Outcome, headline: impl Into<Name>, story: String, portrait: &'static str) -> Self {
        let (headline, story, portrait) = (headline.into(), story.into(), Some(portrait.into()));
        let (statistics, chart, marks, rewards) = Default::default();
        Self { outcome, headline, story, portrait, statistics, chart, marks, rewards }
    }
}

/// Something on offer or earned, and what it does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    /// What it looks like.
    pub look: Name,
    /// What it is called.
    pub title: Name,
    /// What it does, in at most 90 characters.
    pub text: Name,
}

/// One count for each player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Statistic {
    /// What is counted.
    pub label: Name,
    /// The counts, by seat.
    pub values: Vec<u32>,
}

/// One line of a chart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    /// What it shows.
    pub label: Name,
    /// Its values at even steps from the first tick to the last.
    pub samples: Vec<Percent>,
}
