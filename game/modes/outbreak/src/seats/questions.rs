//! What the menus and `--pick` ask before a game.

use tandem_core::{Answer, AskedOf, Difficulty, Question};

pub(crate) const QUESTIONS: &[Question] = &[ROLE, MEDIC, DIFFICULTY, SURVIVORS];

pub(super) const DIFFICULTY: Question = Question {
    name: Difficulty::QUESTION,
    title: "Difficulty",
    asked_of: AskedOf::Host,
    defaults: [1; 2],
    answers: &[
        Answer::new(
            "easy",
            "Easy",
            "Zombies rest long, and players dodge most tags. A lone zombie gets far more time.",
        ),
        Answer::new(
            "normal",
            "Normal",
            "A head start, and players dodge more often. A lone zombie gets more time.",
        ),
        Answer::new(
            "hard",
            "Hard",
            "No head start and no favours: an even match for robots that make no mistakes.",
        ),
    ],
};

pub(super) const ROLE: Question = Question {
    name: "role",
    title: "Role",
    asked_of: AskedOf::EachSeat,
    defaults: [0; 2],
    answers: &[
        Answer::new(
            "survivor",
            "Survivor",
            "Bring parts to the Safe Zone's beacon. If you are caught, you play on as a zombie.",
        ),
        Answer::new(
            "medic",
            "Medic",
            "Zombies ignore you. Fetch parts, and cure the infected once they catch up.",
        ),
        Answer::new(
            "zombie",
            "First zombie",
            "Twice as fast, and incurable. Infect everybody before the beacon is built.",
        ),
        Answer::new("watch", "Watch", "Leave it to the robots, and see what each of them is planning."),
    ],
};

pub(super) const MEDIC: Question = Question {
    name: "medic",
    title: "Medic",
    asked_of: AskedOf::Host,
    defaults: [0; 2],
    answers: &[
        Answer::new("yes", "On call", "The infected can be cured."),
        Answer::new("no", "None", "Nobody comes back. Whoever picked the medic plays a survivor."),
    ],
};

pub(super) const SURVIVORS: Question = Question {
    name: "survivors",
    title: "The computer's survivors",
    asked_of: AskedOf::Scripts,
    defaults: [0; 2],
    answers: &[
        Answer::new("skilled", "Skilled", "They plan their trips round the zombies."),
        Answer::new("random", "Random", "They wander."),
        Answer::new("idle", "Idle", "They stand still."),
    ],
};
