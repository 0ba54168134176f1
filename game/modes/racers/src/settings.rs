//! What is settled before the lights: the campus, the buggy's colour, and who drives which car.

use serde::{Deserialize, Serialize};
use tandem_core::{Answer, AskedOf, Difficulty, Party, PlayerId, Question, Rulebook, Start, Ticks};

use crate::campus::Campus;
use crate::tuning::{Pressure, tuning};

/// The menus ask for a buggy, since its colour is the difficulty.
pub(crate) const DIFFICULTY: Question = Question {
    name: Difficulty::QUESTION,
    title: "Buggy",
    asked_of: AskedOf::Host,
    defaults: [1; 2],
    answers: &[
        Answer::new("easy", "Green, easy", "Slow and sure-footed, with a sleepy cop."),
        Answer::new("normal", "Blue, normal", "Quick and willing, with a cop who keeps up."),
        Answer::new("hard", "Orange, hard", "Very fast and loose, with a cop who is faster and rams often."),
    ],
};

/// The difficulty that a buggy of this colour is, if there is one.
pub fn difficulty_of_colour(name: &str) -> Option<Difficulty> {
    ["green", "blue", "orange"].iter().position(|&colour| colour == name).map(Difficulty::of_answer)
}

pub(crate) const SIDE: Question = Question {
    name: "side",
    title: "Host starts as",
    asked_of: AskedOf::HostOfPair,
    defaults: [0; 2],
    answers: &[
        Answer::new("buggy", "Buggy", "The host runs first. Then you swap, and the longer escape wins."),
        Answer::new("cop", "Cop", "The host chases first. Then you swap, and the longer escape wins."),
    ],
};

/// One of the two cars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The one that runs.
    #[default]
    Buggy,
    /// The one that chases.
    Cop,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Buggy, Self::Cop];

    pub(crate) fn other(self) -> Self {
        if self == Self::Buggy { Self::Cop } else { Self::Buggy }
    }
}

/// The buggy's paint, which is the game's difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Colour {
    Green,
    Blue,
    Orange,
}

impl Colour {
    /// In the order of [`DIFFICULTY`]'s answers.
    const ANSWERED: [Self; 3] = [Self::Green, Self::Blue, Self::Orange];

    pub(crate) fn difficulty(self) -> &'static Pressure {
        let colours = &tuning().colours;
        match self {
            Self::Green => &colours.green,
            Self::Blue => &colours.blue,
            Self::Orange => &colours.orange,
        }
    }

    pub(crate) fn look(self) -> &'static str {
        match self {
            Self::Green => "racers/buggy_green",
            Self::Blue => "racers/buggy_blue",
            Self::Orange => "racers/buggy_orange",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub(crate) seed: u64,
    /// From 1.
    pub(crate) level: u32,
    pub(crate) colour: Colour,
    pub(crate) party: Party,
    /// Who has the buggy in the first round.
    pub(crate) first_driver: PlayerId,
    pub(crate) is_tutorial: bool,
}

impl Settings {
    pub(crate) fn of(start: &Start<impl Rulebook>) -> Self {
        let &Start { seed, level, party, is_tutorial, .. } = start;
        let colour = Colour::ANSWERED[start.answer_index(&DIFFICULTY, PlayerId::One)];
        let first_driver = match party {
            Party::Solo => PlayerId::One,
            Party::Pair => PlayerId::BOTH[start.answer_index(&SIDE, PlayerId::One)],
        };
        Self { seed, level, colour, party, first_driver, is_tutorial }
    }

    pub(crate) fn campus(self) -> &'static Campus {
        &Campus::all()[self.level as usize - 1]
    }
}

/// What every system may read during a tick, and none can change.
#[derive(Clone, Copy)]
pub(crate) struct Env {
    pub(crate) campus: &'static Campus,
    pub(crate) difficulty: &'static Pressure,
    pub(crate) is_tutorial: bool,
    /// Whether the cop's car is a seat's, and not the computer's.
    pub(crate) is_cop_played: bool,
    pub(crate) now: Ticks,
    /// Since the green light.
    pub(crate) escape: Ticks,
}

impl Env {
    /// The chase stops getting harder after this many minutes, by when one ram is a wreck.
    const HARDEST_MINUTES: u32 = 20;

    /// What `percent` a minute has added up to.
    pub(crate) fn escalation(&self, percent: u32) -> u32 {
        self.escape.seconds().min(Self::HARDEST_MINUTES * 60) * percent / 60
    }
}
