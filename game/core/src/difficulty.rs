//! How hard the host makes a game, and how much help each seat takes.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Picks, Question};

/// How hard a game is for both players. Each is harder than those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    /// For a first evening.
    Easy,
    /// The default.
    Normal,
    /// For those who have won.
    Hard,
    /// Hard, with the first so many of the mode's named rules.
    Challenge(u8),
}

impl Difficulty {
    /// The name of the question that chooses it, whose answers run from `easy` to the last challenge.
    pub const QUESTION: &str = "difficulty";
    /// How many challenges a mode has.
    pub const CHALLENGES: u8 = 10;

    /// What the answer at `index` of that question means.
    pub fn of_answer(index: usize) -> Self {
        match index {
            0 => Self::Easy,
            1 => Self::Normal,
            2 => Self::Hard,
            _ => Self::Challenge((index - 2).min(Self::CHALLENGES.into()) as u8),
        }
    }

    /// Every one, in the order of that question's answers.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..3 + usize::from(Self::CHALLENGES)).map(Self::of_answer)
    }

    /// The name of its answer to that question.
    pub fn answer(self) -> String {
        match self {
            Self::Easy => "easy".into(),
            Self::Normal => "normal".into(),
            Self::Hard => "hard".into(),
            Self::Challenge(rank) => format!("challenge_{rank}"),
        }
    }

    /// What a win at it unlocks of `question`: the next rank, and for a guest who has skipped some, all below that.
    pub fn opens(self, question: &'static Question) -> impl Iterator<Item = (&'static str, &'static str)> {
        let highest = if self < Self::Hard { Self::Hard } else { Self::Challenge(self.challenge() + 1) };
        let opened =
            Self::all().zip(question.answers).filter(move |(it, _)| (Self::Hard..=highest).contains(it));
        opened.map(|(_, answer)| (question.name, answer.name))
    }

    /// How many named rules are in force.
    pub fn challenge(self) -> u8 {
        if let Self::Challenge(rank) = self { rank } else { 0 }
    }
}

/// Reads one of the three that have a name. A challenge is asked for by its number.
impl FromStr for Difficulty {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut named = [Self::Easy, Self::Normal, Self::Hard].into_iter();
        named.find(|it| it.answer().eq_ignore_ascii_case(name)).ok_or("choose from easy, normal, hard")
    }
}

/// How much the rules help one seat. The partner's game gets no easier for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assist {
    /// No help.
    #[default]
    Off,
    /// For someone a little less practised than the partner.
    Some,
    /// For a beginner beside an expert.
    Full,
}

impl Assist {
    /// The name of the question that chooses it.
    pub const QUESTION: &str = "assist";
    /// The answers to that question, in its order.
    pub const ALL: [Self; 3] = [Self::Off, Self::Some, Self::Full];

    /// The name of its answer to that question.
    pub fn answer(self) -> &'static str {
        ["off", "some", "full"][self as usize]
    }

    /// The one that `picks` name, if they name one.
    pub fn given_in(picks: &Picks) -> Option<Self> {
        let given = picks.given(Self::QUESTION)?;
        Self::ALL.into_iter().find(|assist| assist.answer() == given)
    }
}
