//! What a mode is told when a game begins.

use crate::{Party, Picks, PlayerId, Question, Rulebook};

/// Everything that decides the first tick of one mode's game. It has been checked.
#[derive(Clone, Debug)]
pub struct Start<Mode: Rulebook> {
    /// The root of every random number in the game.
    pub seed: u64,
    /// Which of the mode's maps or floors to start on, from 1.
    pub level: u32,
    /// How many play.
    pub party: Party,
    /// Each seat's answers to the mode's [`QUESTIONS`](Rulebook::QUESTIONS).
    pub picks: [Picks; 2],
    /// What to go on from, in a run that is resumed.
    pub progress: Option<Mode::Progress>,
    /// Whether this is the short game in which the mode teaches itself to one player.
    pub is_tutorial: bool,
    /// What only this mode can be asked for.
    pub options: Mode::Options,
}

impl<Mode: Rulebook> Start<Mode> {
    /// A game with nothing out of the ordinary.
    pub fn new(seed: u64, level: u32, party: Party) -> Self {
        let (picks, options) = Default::default();
        Self { seed, level, party, picks, progress: None, is_tutorial: false, options }
    }

    /// The mode's tutorial.
    pub fn tutorial() -> Self {
        Self { is_tutorial: true, ..Self::new(1, 1, Party::Solo) }
    }

    /// Which of its answers `question` has for `seat`.
    pub fn answer_index(&self, question: &Question, seat: PlayerId) -> usize {
        question.answer_index(&self.picks, seat)
    }
}
