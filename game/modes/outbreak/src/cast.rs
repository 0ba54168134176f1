//! Who plays which robot, and what each robot is dealt.

use serde::{Deserialize, Serialize};

use super::{
    city::City,
    medic::Duty,
    minds::Style,
    robot::{Cause, Kind, Robot, RobotId},
    tuning::tuning,
};
use crate::Start;
use tandem_core::{Answer, AskedOf, Party, PlayerId, Question, Random, Ticks, geometry::Tile};

pub(crate) const QUESTIONS: &[Question] = &[ROLE, MEDIC, SURVIVORS];

const ROLE: Question = Question {
    name: "role",
    title: "Role",
    asked_of: AskedOf::EachSeat,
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

const MEDIC: Question = Question {
    name: "medic",
    title: "Medic",
    asked_of: AskedOf::Host,
    answers: &[
        Answer::new("yes", "On call", "The infected can be cured."),
        Answer::new("no", "None", "Nobody comes back. Whoever picked the medic plays a survivor."),
    ],
};

const SURVIVORS: Question = Question {
    name: "survivors",
    title: "The computer's survivors",
    asked_of: AskedOf::Scripts,
    answers: &[
        Answer::new("skilled", "Skilled", "They plan their trips round the zombies."),
        Answer::new("random", "Random", "They wander."),
        Answer::new("idle", "Idle", "They stand still."),
    ],
};

/// What a seat plays. Checkpoints store it, so its variants keep their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    /// Which of the survivors, from 0.
    Survivor(u8),
    Medic,
    Zombie,
    Watcher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Cast {
    pub(crate) party: Party,
    /// By seat. The computer plays the part of an empty one, until somebody takes it.
    pub(crate) roles: [Role; 2],
    pub(crate) has_medic: bool,
    /// How the survivors that no seat steers are played.
    pub(crate) style: Style,
}

impl Cast {
    pub(crate) fn of(setup: &Start) -> Self {
        let party = setup.party;
        if setup.is_tutorial {
            return Self {
                party,
                roles: [Role::Survivor(0), Role::Watcher],
                has_medic: true,
                style: Style::Idle,
            };
        }
        let has_medic = setup.answer_index(&MEDIC, PlayerId::One) == 0;
        let mut roles = PlayerId::BOTH.map(|seat| {
            let survivor = Role::Survivor(seat as u8);
            let medic = if has_medic { Role::Medic } else { survivor };
            [survivor, medic, Role::Zombie, Role::Watcher][setup.answer_index(&ROLE, seat)]
        });
        // A rematch has the next seed, so two who want the same part take it in turns.
        if roles[0] == roles[1] && roles[0] != Role::Watcher {
            let yields = if party == Party::Pair { setup.seed % 2 } else { 1 };
            roles[yields as usize] = Role::Survivor(yields as u8);
        }
        let style =
            [Style::Skilled, Style::Random, Style::Idle][setup.answer_index(&SURVIVORS, PlayerId::One)];
        Self { party, roles, has_medic, style }
    }

    /// Whether the seats have different parts, and each is one that there is.
    pub(crate) fn is_sound(self) -> bool {
        let exists = |role| match role {
            Role::Survivor(number) => number < tuning().robots.survivors,
            Role::Medic => self.has_medic,
            Role::Zombie | Role::Watcher => true,
        };
        let [one, two] = self.roles;
        exists(one) && exists(two) && (one != two || one == Role::Watcher)
    }

    pub(crate) fn robot_count(self) -> u8 {
        1 + tuning().robots.survivors + u8::from(self.has_medic)
    }

    pub(crate) fn robot_of(self, seat: PlayerId) -> Option<RobotId> {
        match self.roles[seat.index()] {
            _ if !self.party.seats().contains(&seat) => None,
            Role::Zombie => Some(RobotId::FIRST_ZOMBIE),
            Role::Survivor(number) => Some(RobotId(1 + number)),
            Role::Medic => Some(RobotId(self.robot_count() - 1)),
            Role::Watcher => None,
        }
    }

    pub(crate) fn seat_of(self, robot: RobotId) -> Option<PlayerId> {
        PlayerId::BOTH.into_iter().find(|&seat| self.robot_of(seat) == Some(robot))
    }

    /// The first zombie in its lair, and the rest in the Safe Zone.
    pub(crate) fn robots(self, setup: &Start) -> Vec<Robot> {
        let (city, robots) = (&City::all()[setup.level as usize - 1], &tuning().robots);
        let mut random = Random::stream(setup.seed, "robots", 0);
        let mut places: Vec<Tile> = city.safe_zone.tiles().collect();
        random.shuffle(&mut places);
        let medic = Kind::Medic { hit_points: tuning().medic.hit_points, duty: Duty::Gathering };
        let kinds = (0..robots.survivors).map(|_| Kind::Survivor).chain(self.has_medic.then_some(medic));
        let mut draw = |[least, most]: [u8; 2]| random.within(least.into()..=most.into()) as u8;
        let mut dealt: Vec<_> = std::iter::once((Kind::NEW_ZOMBIE, city.lair))
            .chain(kinds.zip(places))
            .map(|(kind, square)| Robot::new(kind, square, draw(robots.speed), draw(robots.dodge)))
            .collect();
        dealt[0].stop(Cause::Waking, Ticks::ZERO);
        dealt
    }
}
