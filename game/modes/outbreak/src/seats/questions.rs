//! What the menus and `--pick` ask before a game.

use tandem_core::{Answer, AskedOf, Question};

pub(crate) const QUESTIONS: &[Question] = &[ROLE, MEDIC, SURVIVORS];

pub(super) const ROLE: Question = Question {
    name: "role",
    title: "Role",
    asked_of: AskedOf::EachSeat,
    defaults: [0; 2],
    answers: &[
        Answer::new(
            "survivor",
            "Survivor",
            "Fetch things to the Safe Zone. If you are caught, you play on as a zombie.",
        ),
        Answer::new(
            "medic",
            "Medic",
            "Zombies ignore you. Fetch things, and cure the infected once they catch up.",
        ),
        Answer::new(
            "zombie",
            "First zombie",
            "Twice as fast, and incurable. Infect everybody before the quota is in.",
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
