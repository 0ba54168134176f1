//! What is settled before the lights: the campus, the buggy's colour, and who drives it first.

use serde::{Deserialize, Serialize};

use super::{
    campus::Campus,
    tuning::{Difficulty, tuning},
};
use crate::Start;
use tandem_core::{Answer, AskedOf, Party, PlayerId, Question};

pub(crate) const COLOUR: Question = Question {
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

pub(crate) const SIDE: Question = Question {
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
pub(crate) enum Colour {
    Green,
    Blue,
    Orange,
}

impl Colour {
    /// In the order of [`COLOUR`]'s answers.
    const ANSWERED: [Self; 3] = [Self::Blue, Self::Orange, Self::Green];

    pub(crate) fn difficulty(self) -> &'static Difficulty {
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
pub(crate) struct Terms {
    pub(crate) seed: u64,
    /// From 1.
    pub(crate) level: u32,
    pub(crate) colour: Colour,
    pub(crate) party: Party,
    /// Who has the buggy in the first round.
    pub(crate) first_driver: PlayerId,
    pub(crate) is_tutorial: bool,
}

impl Terms {
    pub(crate) fn of(setup: &Start) -> Self {
        let &Start { seed, level, party, is_tutorial, .. } = setup;
        let colour = Colour::ANSWERED[setup.answer_index(&COLOUR, PlayerId::One)];
        let first_driver = match party {
            Party::Solo => PlayerId::One,
            Party::Pair => PlayerId::BOTH[setup.answer_index(&SIDE, PlayerId::One)],
        };
        Self { seed, level, colour, party, first_driver, is_tutorial }
    }

    pub(crate) fn campus(self) -> &'static Campus {
        &Campus::all()[self.level as usize - 1]
    }
}
