//! What is asked before a run, and what the answers come to.

use tandem_core::{Answer, AskedOf, Assist, Costume, Difficulty, Goal, Picks, PlayerId, Question, Start};

use crate::actors::{Choices, Colour, PlayerRole};
use crate::items::{KIT_QUESTION, goals};
use crate::state::Cuscuta;

pub(crate) const QUESTIONS: &[Question] = &[DIFFICULTY, ROLE, KIT_QUESTION, COLOUR, ASSIST];

/// What stands for a difficulty that has been earned.
const RANK_LOOK: &str = "cuscuta/iris";

const fn challenge(
    name: &'static str,
    title: &'static str,
    text: &'static str,
    feat: &'static str,
) -> Answer {
    Answer::new(name, title, text).shown_as(RANK_LOOK).earned_by(Goal::Feat(feat))
}

const DIFFICULTY: Question = Question {
    name: Difficulty::QUESTION,
    title: "Difficulty",
    asked_of: AskedOf::Host,
    defaults: [1; 2],
    answers: &[
        Answer::new("easy", "Easy", "Long warnings, one attacker at a time, and a gentle first floor."),
        Answer::new("normal", "Normal", "Time to react, two attackers at a time, and a gentle first floor."),
        Answer::new("hard", "Hard", "Quick attacks from three at a time, in full rooms from the first door.")
            .shown_as(RANK_LOOK)
            .earned_by(Goal::Feat("Win a run.")),
        challenge(
            "challenge_1",
            "Challenge 1",
            "Hard, and Lean Pickings: enemies drop a third as much.",
            "Win on hard.",
        ),
        challenge(
            "challenge_2",
            "Challenge 2",
            "The last, and Vigil: a room's brutes are wary from the start.",
            "Win challenge 1.",
        ),
        challenge(
            "challenge_3",
            "Challenge 3",
            "The last, and Short Fuse: the hunter comes after 30 s of stalling.",
            "Win challenge 2.",
        ),
        challenge(
            "challenge_4",
            "Challenge 4",
            "The last, and Sour Blood: a brute that is killed loudly bursts into acid.",
            "Win challenge 3.",
        ),
        challenge(
            "challenge_5",
            "Challenge 5",
            "The last, and Bleeding Out: a fallen player has 15 s to be revived.",
            "Win challenge 4.",
        ),
        challenge(
            "challenge_6",
            "Challenge 6",
            "The last, and Tripwire: being spotted swells a pod.",
            "Win challenge 5.",
        ),
        challenge(
            "challenge_7",
            "Challenge 7",
            "The last, and Weariness: abilities take twice as long to come back.",
            "Win challenge 6.",
        ),
        challenge(
            "challenge_8",
            "Challenge 8",
            "The last, and No Respite: no rest follows a hard fight.",
            "Win challenge 7.",
        ),
        challenge(
            "challenge_9",
            "Challenge 9",
            "The last, and Twins: pods hatch in pairs.",
            "Win challenge 8.",
        ),
        challenge(
            "challenge_10",
            "Challenge 10",
            "The last, and Blood Price: a shrine's mutations cost a heart.",
            "Win challenge 9.",
        ),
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
            "Your ability, Shroud, hides you from every eye, and your partner for much longer.",
        ),
        Answer::new(
            "medic",
            "Medic",
            "Your ability, Mend, heals you a little and your partner more, or raises them from afar.",
        ),
        Answer::new(
            "bruiser",
            "Bruiser",
            "Your ability, Shield, turns the next hit on you, and the next two on your partner.",
        )
        .earned_by(goals::BRUISER),
        Answer::new(
            "trickster",
            "Trickster",
            "Your ability, Feint, dazes enemies round you, and for longer round your partner.",
        )
        .earned_by(goals::TRICKSTER),
    ],
};

const WORN: &str = "What you wear. If both choose the same, the second player gets another.";

const COLOUR: Question = Question {
    name: "colour",
    title: "Colour",
    asked_of: AskedOf::EachSeat,
    defaults: [0, 1],
    answers: &[
        Answer::new("cyan", "Cyan", WORN),
        Answer::new("lime", "Lime", WORN),
        Answer::new("white", "White", WORN).earned_by(goals::WHITE),
        Answer::new("cobalt", "Cobalt", WORN).earned_by(goals::COBALT),
        Answer::new("violet", "Violet", WORN).earned_by(goals::VIOLET),
        Answer::new("mint", "Mint", WORN).earned_by(goals::MINT),
        Answer::new("rose", "Rose", WORN).earned_by(goals::ROSE),
        Answer::new("ink", "Ink", WORN).earned_by(goals::INK),
    ],
};

const ASSIST: Question = Question {
    name: Assist::QUESTION,
    title: "Assist",
    asked_of: AskedOf::EachSeat,
    defaults: [0; 2],
    answers: &[
        Answer::new("off", "Off", "No extra help. You can turn it on at any time, for you alone."),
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

pub(crate) fn difficulties_opened(won: Difficulty) -> impl Iterator<Item = (&'static str, &'static str)> {
    won.opens(&DIFFICULTY)
}

pub(crate) fn choices(picks: &[Picks; 2]) -> [Choices; 2] {
    let [one, two] = PlayerId::BOTH.map(|seat| Choices {
        role: PlayerRole::ALL[ROLE.answer_index(picks, seat)],
        colour: Colour::ALL[COLOUR.answer_index(picks, seat)],
        assist: Assist::ALL[ASSIST.answer_index(picks, seat)],
    });
    [one, Choices { colour: two.colour.apart_from(one.colour), ..two }]
}

/// The art calls roles and colours what their answers are called.
pub(crate) fn costume(picks: &[Picks; 2], seat: PlayerId) -> Costume {
    let Choices { role, colour, .. } = choices(picks)[seat];
    Costume {
        look: format!("cuscuta/{}", ROLE.answers[role as usize].name).into(),
        dye: COLOUR.answers[colour as usize].name,
    }
}
