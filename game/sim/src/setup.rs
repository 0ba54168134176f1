//! What two peers have to agree on before they can play the same game.

use serde::{Deserialize, Serialize};

use crate::{
    AskedOf, Assist, CustomMap, Day, Difficulty, Mode, Party, Picks, PlayerId, Progress, Question, Ticks,
    UnknownPick,
};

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
    /// Each seat's answers to the mode's [`questions`](Mode::questions).
    #[serde(default)]
    pub picks: [Picks; 2],
    /// What to go on from, in a run that is resumed.
    #[serde(default)]
    pub progress: Option<Progress>,
    /// Whether this is the short game in which the mode teaches itself.
    #[serde(default)]
    pub is_tutorial: bool,
    /// Holds Cuscuta's shared bar at a value, to measure what the bar does. Above 100 counts as 100.
    #[serde(default)]
    pub pinned_carnage: Option<u8>,
    /// In a run that is resumed, whether it has been played with an assist.
    #[serde(default)]
    pub was_assisted: bool,
    /// The day whose [run](Self::daily) this is. The rules never read it.
    #[serde(default)]
    pub daily: Option<Day>,
    /// Whether it goes on from a moment of a replay, and so counts for nothing.
    #[serde(default)]
    pub is_practice: bool,
    /// In a lobby, the save whose state the match goes on from. The rules never read it.
    #[serde(default)]
    pub resumes: Option<SavePoint>,
    /// In a lobby, what the guest has told the host. No game starts with any.
    #[serde(default)]
    pub guest: GuestNotes,
}

/// What a host, who makes the offers, needs to know of the guest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GuestNotes {
    /// The hardest difficulty that they have earned in this mode.
    pub hardest: Option<Difficulty>,
    /// Whether they want to retry the game that was just lost.
    pub asks_for_retry: bool,
}

/// Tells one save from others, in words that are the same for both players' copies of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavePoint {
    /// The match that saved it.
    pub match_id: String,
    /// Its checkpoint's [`place`](crate::Checkpoint::place).
    pub place: String,
    /// How long it had been played for, or zero if the save does not say.
    pub played: Ticks,
    /// Whether that match was lost, and this is where its players go back to.
    #[serde(default)]
    pub is_retry: bool,
}

impl Setup {
    /// A game with nothing out of the ordinary.
    pub fn new(mode: Mode, seed: u64, level: u32, party: Party) -> Self {
        Self {
            mode,
            seed,
            level,
            party,
            map: None,
            picks: Default::default(),
            progress: None,
            is_tutorial: false,
            pinned_carnage: None,
            was_assisted: false,
            daily: None,
            is_practice: false,
            resumes: None,
            guest: GuestNotes::default(),
        }
    }

    /// The mode's tutorial.
    pub fn tutorial(mode: Mode) -> Self {
        Self { is_tutorial: true, ..Self::new(mode, 1, 1, Party::Solo) }
    }

    /// Which of its answers `question` has for `seat`.
    pub fn answer_index(&self, question: &Question, seat: PlayerId) -> usize {
        question.answer_index(&self.picks, seat)
    }

    /// How hard it is, if its mode asks that.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let question = self.mode.question(Difficulty::QUESTION)?;
        Some(Difficulty::of_answer(self.answer_index(question, PlayerId::One)))
    }

    /// Where it goes back to, if it offers a retry after a defeat.
    pub fn retry(&self) -> Option<&SavePoint> {
        self.resumes.as_ref().filter(|from| from.is_retry)
    }

    /// How much `seat` is helped, in a mode that has assists.
    pub fn assist(&self, seat: PlayerId) -> Option<Assist> {
        Some(Assist::ALL[self.answer_index(self.mode.question(Assist::QUESTION)?, seat)])
    }

    /// Readies the empty seat of a new game for whoever joins it later, who is asked nothing. They have no assist,
    /// and differ from the player in whatever the two seats' defaults differ in.
    #[must_use]
    pub fn with_empty_seat_readied(mut self) -> Self {
        if self.party == Party::Pair {
            return self;
        }
        let mut picks = self.picks[PlayerId::Two].clone().without(Assist::QUESTION);
        for question in self.mode.questions() {
            let [first, second] = question.defaults;
            if first != second {
                picks = match self.answer_index(question, PlayerId::One) == second {
                    true => picks.with(question.name, question.answers[first].name),
                    false => picks.without(question.name),
                };
            }
        }
        self.picks[PlayerId::Two] = picks;
        self
    }

    /// The picks that mean the same once whoever sits in `seat` has taken the first seat.
    pub(crate) fn picks_led_by(&self, seat: PlayerId) -> [Picks; 2] {
        if seat == PlayerId::One {
            return self.picks.clone();
        }
        PlayerId::BOTH.map(|new_seat| {
            // Of two who ask for one colour the second seat gets another, and keeps it when it is the first.
            let dye = self.mode.costume(&self.picks, new_seat.partner()).map(|costume| costume.dye);
            let answered = self.mode.questions().iter().fold(Picks::default(), |picks, question| {
                let worn = question.answers.iter().position(|answer| Some(answer.name) == dye);
                let index = worn.unwrap_or(self.answer_index(question, new_seat.partner()));
                let index = if question.asked_of == AskedOf::HostOfPair { 1 - index } else { index };
                picks.with(question.name, question.answers[index].name)
            });
            answered.fitted_to(self.mode.questions(), new_seat)
        })
    }

    /// Text that is the same for a run and for every game that resumes it.
    pub fn run_key(&self) -> String {
        let Self { mode, seed, level, map, .. } = self;
        match (map, mode.level_name(*level)) {
            (Some(map), _) => format!("{mode} {seed} map {}", map.name()),
            (None, Some(_)) => format!("{mode} {seed} level {level}"),
            (None, None) => format!("{mode} {seed}"),
        }
    }

    /// Whether a game can start from it, at far less cost than starting one.
    pub fn check(&self) -> Result<(), SetupError> {
        if !(1..=self.mode.levels()).contains(&self.level) {
            return Err(SetupError::NoSuchLevel { mode: self.mode, level: self.level });
        }
        self.picks.iter().try_for_each(|picks| picks.check(self.mode.name(), self.mode.questions()))?;
        if self.progress.as_ref().is_some_and(|progress| progress.mode() != self.mode) {
            return Err(SetupError::Contradiction("the checkpoint is another mode's"));
        }
        let is_plain = self.level == 1 && self.map.is_none() && self.progress.is_none();
        if self.is_tutorial && !is_plain {
            return Err(SetupError::Contradiction("a tutorial is played from the start of the first level"));
        }
        if self.is_tutorial && self.party == Party::Pair && !self.mode.has_tutorial_for_two() {
            return Err(SetupError::Contradiction("this mode's tutorial is for one player"));
        }
        self.map.iter().try_for_each(|map| map.check(self.mode)).map_err(SetupError::UnplayableMap)
    }
}

impl Mode {
    /// Whether it has ranks above hard.
    pub fn has_challenges(self) -> bool {
        let first = Difficulty::Challenge(1).answer();
        self.question(Difficulty::QUESTION).is_some_and(|it| it.answers.iter().any(|it| it.name == first))
    }

    /// The same picks, with a colour of RIC Racers' buggy turned into the difficulty that it is, which it overrules.
    pub fn with_colour_as_difficulty(self, picks: Picks) -> Result<Picks, SetupError> {
        let Some(colour) = picks.given("colour").filter(|_| self == Self::Racers) else { return Ok(picks) };
        let difficulty = crate::racers::difficulty_of_colour(colour)
            .ok_or_else(|| SetupError::NoSuchColour(colour.to_owned()))?;
        Ok(picks.without("colour").with(Difficulty::QUESTION, &difficulty.answer()))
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
    /// The mode does not ask that, or cannot be answered so.
    #[error(transparent)]
    Pick(#[from] UnknownPick),
    /// The mode has only a few actors, whatever happens.
    #[error("{0} has no crowd to measure: choose cuscuta or altair")]
    NoCrowd(Mode),
    /// The mode has nothing above hard.
    #[error("{0} has no challenges: choose a difficulty from easy, normal, hard")]
    NoChallenges(Mode),
    /// RIC Racers has no such buggy.
    #[error("there is no colour {0:?}: choose from green, blue, orange")]
    NoSuchColour(String),
    /// Two parts of it rule each other out.
    #[error("{0}")]
    Contradiction(&'static str),
}
