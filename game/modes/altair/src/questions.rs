//! What is asked before a game, and what the answers come to.

use tandem_core::{Answer, AskedOf, Assist, Difficulty, Goal, Picks, PlayerId, Question};

use crate::players::{Ability, Loadout};
use crate::towers::{Branch, TowerKind};

pub(crate) const QUESTIONS: &[Question] = &{
    let [laser, railgun, mortar] = BRANCHES;
    [DIFFICULTY, ABILITY, laser, railgun, mortar, ASSIST]
};

/// What stands for a difficulty that has been earned.
const RANK_LOOK: &str = "altair/star";
const ABILITY_STARS: u8 = 3;
const BRANCH_STARS: u8 = 5;

const fn challenge(
    name: &'static str,
    title: &'static str,
    text: &'static str,
    feat: &'static str,
) -> Answer {
    Answer::new(name, title, text).shown_as(RANK_LOOK).earned_by(Goal::Feat(feat))
}

pub(crate) const DIFFICULTY: Question = Question {
    name: Difficulty::QUESTION,
    title: "Difficulty",
    asked_of: AskedOf::Host,
    defaults: [1; 2],
    answers: &[
        Answer::new("easy", "Easy", "Small waves that toughen slowly, and scrap to spare at the start."),
        Answer::new("normal", "Normal", "Waves that leave room for mistakes. The later hulls need a maze."),
        Answer::new("hard", "Hard", "Full waves, which only a good maze and its upgrades will stop.")
            .shown_as(RANK_LOOK)
            .earned_by(Goal::Feat("Win a hull.")),
        challenge(
            "challenge_1",
            "Challenge 1",
            "Hard, and Sunk Cost: scrapping pays nothing back, and moving costs scrap.",
            "Win a hull on hard.",
        ),
        challenge(
            "challenge_2",
            "Challenge 2",
            "The last, and Short Notice: the countdowns are shorter.",
            "Win a hull at challenge 1.",
        ),
        challenge(
            "challenge_3",
            "Challenge 3",
            "The last, and Overtime: the crews work more slowly.",
            "Win a hull at challenge 2.",
        ),
        challenge(
            "challenge_4",
            "Challenge 4",
            "The last, and Slow Charge: abilities take longer to come back.",
            "Win a hull at challenge 3.",
        ),
        challenge(
            "challenge_5",
            "Challenge 5",
            "The last, and Vanguard: each wave's leader is much tougher.",
            "Win a hull at challenge 4.",
        ),
        challenge(
            "challenge_6",
            "Challenge 6",
            "The last, and Last Dash: aliens sprint their last steps.",
            "Win a hull at challenge 5.",
        ),
        challenge(
            "challenge_7",
            "Challenge 7",
            "The last, and Deep Bite: every alien that gets through takes more life.",
            "Win a hull at challenge 6.",
        ),
        challenge(
            "challenge_8",
            "Challenge 8",
            "The last, and Acid Blood: a dying alien jams the towers beside it.",
            "Win a hull at challenge 7.",
        ),
        challenge(
            "challenge_9",
            "Challenge 9",
            "The last, and Regrowth: wounded aliens heal as they walk.",
            "Win a hull at challenge 8.",
        ),
        challenge(
            "challenge_10",
            "Challenge 10",
            "The last, and Spring Heels: some of every wave can leap a tower.",
            "Win a hull at challenge 9.",
        ),
    ],
};

const ABILITY: Question = Question {
    name: "ability",
    title: "Ability",
    asked_of: AskedOf::EachSeat,
    defaults: [0, 1],
    answers: &[
        Answer::new("overload", "Overload", "Takes a share of the health of every alien in its reach.")
            .shown_as("altair/overload"),
        Answer::new("clamp", "Clamp", "Holds the aliens in its reach still, under your guns.")
            .shown_as("altair/clamp"),
        Answer::new("cryo", "Cryo", "Slows every alien in a wide reach, for a good while.")
            .shown_as("altair/cryo")
            .priced(ABILITY_STARS),
        Answer::new("surge", "Surge", "Aim it at towers: those in its reach fire much faster for a while.")
            .shown_as("altair/surge")
            .priced(ABILITY_STARS),
    ],
};

const USUAL_BRANCHES: &str = "The two upgrades that every engineer knows.";

const fn third(name: &'static str, title: &'static str, text: &'static str, look: &'static str) -> Answer {
    Answer::new(name, title, text).shown_as(look).priced(BRANCH_STARS)
}

/// The answers are in the order of [`Branch::PAIRS`].
const fn branches(name: &'static str, title: &'static str, answers: &'static [Answer]) -> Question {
    Question { name, title, asked_of: AskedOf::EachSeat, defaults: [0; 2], answers }
}

/// By kind of tower.
const BRANCHES: [Question; TowerKind::COUNT] = [
    branches(
        "laser_branches",
        "Lasers",
        &[
            Answer::new("pulse_frost", "Pulse, Frost", USUAL_BRANCHES).shown_as("altair/laser"),
            third(
                "pulse_cutter",
                "Pulse, Cutter",
                "Cutter takes Frost's place: the tougher the alien, the deeper it cuts.",
                "altair/laser_cutter",
            ),
            third(
                "cutter_frost",
                "Cutter, Frost",
                "Cutter takes Pulse's place: the tougher the alien, the deeper it cuts.",
                "altair/laser_cutter",
            ),
        ],
    ),
    branches(
        "railgun_branches",
        "Railguns",
        &[
            Answer::new("lance_breaker", "Lance, Breaker", USUAL_BRANCHES).shown_as("altair/railgun"),
            third(
                "lance_arc",
                "Lance, Arc",
                "Arc takes Breaker's place: it stuns all on its line.",
                "altair/railgun_arc",
            ),
            third(
                "arc_breaker",
                "Arc, Breaker",
                "Arc takes Lance's place: it stuns all on its line.",
                "altair/railgun_arc",
            ),
        ],
    ),
    branches(
        "mortar_branches",
        "Mortars",
        &[
            Answer::new("cluster_siege", "Cluster, Siege", USUAL_BRANCHES).shown_as("altair/mortar"),
            third(
                "cluster_slush",
                "Cluster, Slush",
                "Slush takes Siege's place: its blast slows all that it hits.",
                "altair/mortar_slush",
            ),
            third(
                "slush_siege",
                "Slush, Siege",
                "Slush takes Cluster's place: its blast slows all that it hits.",
                "altair/mortar_slush",
            ),
        ],
    ),
];

const ASSIST: Question = Question {
    name: Assist::QUESTION,
    title: "Assist",
    asked_of: AskedOf::EachSeat,
    defaults: [0; 2],
    answers: &[
        Answer::new("off", "Off", "No extra help. You can turn it on at any time, for you alone."),
        Answer::new("some", "Some", "For you alone: a warning of the route that is about to leak."),
        Answer::new("full", "Full", "That warning, and marks on the tiles that are most worth a tower."),
    ],
};

pub(crate) fn difficulty(picks: &[Picks; 2]) -> Difficulty {
    Difficulty::of_answer(DIFFICULTY.answer_index(picks, PlayerId::One))
}

pub(crate) fn loadouts(picks: &[Picks; 2]) -> [Loadout; 2] {
    PlayerId::BOTH.map(|seat| Loadout {
        ability: Ability::ALL[ABILITY.answer_index(picks, seat)],
        branches: BRANCHES.each_ref().map(|question| Branch::PAIRS[question.answer_index(picks, seat)]),
        assist: Assist::ALL[ASSIST.answer_index(picks, seat)],
    })
}
