//! What is asked before a run, and what the answers come to.

use tandem_core::{Answer, AskedOf, Assist, Difficulty, PlayerId, Question, Start};

use crate::actors::{Choices, Colour, PlayerRole};
use crate::items::KIT_QUESTION;
use crate::state::Cuscuta;

pub(crate) const QUESTIONS: &[Question] = &[DIFFICULTY, ROLE, KIT_QUESTION, COLOUR, ASSIST];

const DIFFICULTY: Question = Question {
    name: Difficulty::QUESTION,
    title: "Difficulty",
    asked_of: AskedOf::Host,
    defaults: [1; 2],
    answers: &[
        Answer::new("easy", "Easy", "Long warnings, one attacker at a time, and a gentle first floor."),
        Answer::new("normal", "Normal", "Time to react, two attackers at a time, and a gentle first floor."),
        Answer::new("hard", "Hard", "Quick attacks from three at a time, in full rooms from the first door."),
        Answer::new("challenge_1", "Challenge 1", ""),
        Answer::new("challenge_2", "Challenge 2", ""),
        Answer::new("challenge_3", "Challenge 3", ""),
        Answer::new("challenge_4", "Challenge 4", ""),
        Answer::new("challenge_5", "Challenge 5", ""),
        Answer::new("challenge_6", "Challenge 6", ""),
        Answer::new("challenge_7", "Challenge 7", ""),
        Answer::new("challenge_8", "Challenge 8", ""),
        Answer::new("challenge_9", "Challenge 9", ""),
        Answer::new("challenge_10", "Challenge 10", ""),
    ],
};

const ROLE: Question = Question {
    name: "role",
    title: "Role",
    asked_of: AskedOf::EachSeat,
    defaults: [0, 1],
    answers: &[
        Answer::new(
            "scout",
            "Scout",
            "Shroud: hides you from every eye, and your partner for twice as long.",
        ),
        Answer::new(
            "medic",
            "Medic",
            "Mend: heals you a little and your partner more, or raises them from afar.",
        ),
        Answer::new(
            "bruiser",
            "Bruiser",
            "Shield: turns the next hit on you, and the next two on your partner.",
        ),
        Answer::new(
            "trickster",
            "Trickster",
            "Feint: dazes enemies round you, and for longer round your partner.",
        ),
    ],
};

const COLOUR: Question = Question {
    name: "colour",
    title: "Colour",
    asked_of: AskedOf::EachSeat,
    defaults: [0, 1],
    answers: &[
        Answer::new("cyan", "Cyan", "What you wear."),
        Answer::new("lime", "Lime", "What you wear."),
        Answer::new("white", "White", "What you wear."),
        Answer::new("cobalt", "Cobalt", "What you wear."),
        Answer::new("violet", "Violet", "What you wear."),
        Answer::new("mint", "Mint", "What you wear."),
        Answer::new("rose", "Rose", "What you wear."),
        Answer::new("ink", "Ink", "What you wear."),
    ],
};

const ASSIST: Question = Question {
    name: Assist::QUESTION,
    title: "Assist",
    asked_of: AskedOf::EachSeat,
    defaults: [0; 2],
    answers: &[
        Answer::new("off", "Off", "The game as it is."),
        Answer::new(
            "some",
            "Some",
            "For you alone: less harm, a longer roll, more aim help, slower suspicion.",
        ),
        Answer::new("full", "Full", "Much more of that help, so that a beginner keeps up with an expert."),
    ],
};

pub(crate) fn difficulty(start: &Start<Cuscuta>) -> Difficulty {
    Difficulty::of_answer(start.answer_index(&DIFFICULTY, PlayerId::One))
}

pub(crate) fn choices(start: &Start<Cuscuta>) -> [Choices; 2] {
    let [one, two] = PlayerId::BOTH.map(|seat| Choices {
        role: PlayerRole::ALL[start.answer_index(&ROLE, seat)],
        colour: Colour::ALL[start.answer_index(&COLOUR, seat)],
        assist: Assist::ALL[start.answer_index(&ASSIST, seat)],
    });
    [one, Choices { colour: two.colour.apart_from(one.colour), ..two }]
}
