//! What has to be done to earn an answer, such as a role.

/// How something is earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// In one game, whose [`Tally`](crate::Tally) names it. This says how.
    Feat(&'static str),
    /// Over any number of games, won or lost.
    Total {
        /// What is added up.
        of: Measure,
        /// How many it takes.
        target: u32,
        /// What to do, with `#` for the target.
        words: &'static str,
    },
}

/// Something that grows with every game that a profile plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The one of a [`Tally`](crate::Tally)'s counts that has this name.
    Count(&'static str),
    /// The entries of the mode's codex that have been met.
    Codex,
}

impl Goal {
    /// What to do, as a sentence.
    pub fn words(self) -> String {
        match self {
            Self::Feat(words) => words.into(),
            Self::Total { target, words, .. } => words.replace('#', &target.to_string()),
        }
    }
}
