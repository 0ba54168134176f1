//! What is settled before the lights: the campus, the buggy's colour, and who drives it first.

use serde::{Deserialize, Serialize};

use super::{
    campus::Campus,
    tuning::{Difficulty, tuning},
};
use crate::{Answer, AskedOf, Party, PlayerId, Question, Setup};

pub(super) const COLOUR: Question = Question {
    name: "colour",
    title: "Buggy",
    asked_of: AskedOf::Host,
    answers: &[
        Answer::new("blue", "Blue", "Normal. Quick and willing, with a cop who keeps up."),
        Answer::new(
            "orange",
            "Orange",
            "Hard. Very fast and loose, with a cop who is faster and rams often.",
        ),
        Answer::new("green", "Green", "Easy. Slow and sure-footed, with a sleepy cop."),
    ],
};

pub(super) const SIDE: Question = Question {
    name: "side",
    title: "Host starts as",
    asked_of: AskedOf::HostOfPair,
    answers: &[
        Answer::new("buggy", "Buggy", "The host runs first. Then you swap, and the longer escape wins."),
        Answer::new("cop", "Cop", "The host chases first. Then you swap, and the longer escape wins."),
    ],
};

/// The buggy's paint, which is the game's difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Colour {
    Green,
    Blue,
    Orange,
}

impl Colour {
    /// In the order of [`COLOUR`]'s answers.
    const ANSWERED: [Self; 3] = [Self::Blue, Self::Orange, Self::Green];

    pub(super) fn difficulty(self) -> &'static Difficulty {
        let colours = &tuning().colours;
        match self {
            Self::Green => &colours.green,
            Self::Blue => &colours.blue,
            Self::Orange => &colours.orange,
        }
    }

    pub(super) fn look(self) -> &'static str {
        match self {
            Self::Green => "racers/buggy_green",
            Self::Blue => "racers/buggy_blue",
            Self::Orange => "racers/buggy_orange",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Terms {
    pub(super) seed: u64,
    /// From 1.
    pub(super) level: u32,
    pub(super) colour: Colour,
    pub(super) party: Party,
    /// Who has the buggy in the first round.
    pub(super) first_driver: PlayerId,
    pub(super) is_tutorial: bool,
}

impl Terms {
    pub(super) fn of(setup: &Setup) -> Self {
        let &Setup { seed, level, party, is_tutorial, .. } = setup;
        let colour = Colour::ANSWERED[setup.answer_index(&COLOUR, PlayerId::One)];
        let first_driver = match party {
            Party::Solo => PlayerId::One,
            Party::Pair => PlayerId::BOTH[setup.answer_index(&SIDE, PlayerId::One)],
        };
        Self { seed, level, colour, party, first_driver, is_tutorial }
    }

    pub(super) fn campus(self) -> &'static Campus {
        &Campus::all()[self.level as usize - 1]
    }
}
