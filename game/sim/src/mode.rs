//! What is known of a mode before a game of it begins.

use std::{fmt, str::FromStr};

use tandem_core::{Brain, Rulebook};

use crate::{Mode, Question};

/// A mode's [`Rulebook`], as a value.
pub(crate) struct Facts {
    levels: fn() -> u32,
    level_name: fn(usize) -> Option<&'static str>,
    bots: &'static [&'static str],
    questions: &'static [Question],
    has_retries: bool,
}

impl Facts {
    pub(crate) fn of<R: Rulebook>() -> Self {
        Self {
            levels: R::levels,
            level_name: R::level_name,
            bots: R::Brain::NAMES,
            questions: R::QUESTIONS,
            has_retries: R::HAS_RETRIES,
        }
    }
}

impl Mode {
    /// How many maps or floors it has to start on.
    pub fn levels(self) -> u32 {
        (self.facts().levels)()
    }

    /// What a level is called. A mode whose levels have no names plays through them in one game.
    pub fn level_name(self, level: u32) -> Option<&'static str> {
        (self.facts().level_name)(level.checked_sub(1)? as usize)
    }

    /// The names of its bots.
    pub fn bots(self) -> &'static [&'static str] {
        self.facts().bots
    }

    /// What it asks before a game.
    pub fn questions(self) -> &'static [Question] {
        self.facts().questions
    }

    /// Whether a run is long enough that a defeat goes back to the start of its floor or wave.
    pub fn has_retries(self) -> bool {
        self.facts().has_retries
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
