//! Who plays which robot, and what each robot is dealt.

mod input_buffer;
mod questions;

use serde::{Deserialize, Serialize};
use tandem_core::{Difficulty, Party, PlayerId, Random, Rulebook, Start, Ticks, geometry::Tile};

use self::questions::{DIFFICULTY, MEDIC, ROLE, SURVIVORS};
pub(crate) use self::{input_buffer::InputBuffer, questions::QUESTIONS};
use crate::board::{Board, Cause, Duty, Kind, Robot, RobotId};
use crate::city::City;
use crate::tuning::{pressure, tuning};

pub(crate) fn difficulty(start: &Start<impl Rulebook>) -> Difficulty {
    // The tutorial's zombie is not kept waiting.
    if start.is_tutorial {
        Difficulty::Hard
    } else {
        Difficulty::of_answer(start.answer_index(&DIFFICULTY, PlayerId::One))
    }
}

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

/// How well a survivor, or a seat, is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Skill {
    Idle,
    Random,
    Skilled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Roster {
    pub(crate) party: Party,
    /// By seat. The computer plays the part of an empty one, until somebody takes it.
    pub(crate) roles: [Role; 2],
    pub(crate) has_medic: bool,
    /// How the survivors that no seat steers are played.
    pub(crate) skill: Skill,
}

impl Roster {
    pub(crate) fn of(start: &Start<impl Rulebook>) -> Self {
        let party = start.party;
        if start.is_tutorial {
            let roles = [Role::Survivor(0), Role::Watcher];
            return Self { party, roles, has_medic: true, skill: Skill::Idle };
        }
        let has_medic = start.answer_index(&MEDIC, PlayerId::One) == 0;
        let mut roles = PlayerId::BOTH.map(|seat| {
            let survivor = Role::Survivor(seat as u8);
            let medic = if has_medic { Role::Medic } else { survivor };
            [survivor, medic, Role::Zombie, Role::Watcher][start.answer_index(&ROLE, seat)]
        });
        // A rematch has the next seed, so two who want the same part take it in turns.
        if roles[0] == roles[1] && roles[0] != Role::Watcher {
            let yields = if party == Party::Pair { start.seed % 2 } else { 1 };
            roles[yields as usize] = Role::Survivor(yields as u8);
        }
        let skill =
            [Skill::Skilled, Skill::Random, Skill::Idle][start.answer_index(&SURVIVORS, PlayerId::One)];
        Self { party, roles, has_medic, skill }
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
        match self.roles[seat] {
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

    /// The seat whose keys move this robot now.
    pub(crate) fn controller_of(self, board: &Board, robot: RobotId) -> Option<PlayerId> {
        self.seat_of(robot).filter(|_| !board[robot].plan.is_forced)
    }

    /// Whether the only robot that is played is the first zombie. An easier game is then one that is easier for it.
    fn has_lone_zombie(self) -> bool {
        PlayerId::BOTH.into_iter().filter_map(|seat| self.robot_of(seat)).eq([RobotId::FIRST_ZOMBIE])
    }

    pub(crate) fn quota(self, city: &City, difficulty: Difficulty) -> u16 {
        let percent =
            if self.has_lone_zombie() { pressure(difficulty).lone_zombie_quota_percent } else { 100 };
        (u32::from(city.quota) * u32::from(percent) / 100).clamp(1, u16::MAX.into()) as u16
    }

    /// The first zombie on its spawn, and the rest in the Safe Zone.
    pub(crate) fn robots(self, city: &City, seed: u64, difficulty: Difficulty) -> Vec<Robot> {
        let difficulty = if self.has_lone_zombie() { Difficulty::Hard } else { difficulty };
        let (robots, mut random) = (&tuning().robots, Random::stream(seed, "robots", 0));
        let mut places: Vec<Tile> = city.safe_zone.tiles().collect();
        random.shuffle(&mut places);
        let medic = Kind::Medic { hit_points: tuning().medic.hit_points, duty: Duty::Gathering };
        let kinds = (0..robots.survivors).map(|_| Kind::Survivor).chain(self.has_medic.then_some(medic));
        let mut draw = |[least, most]: [u8; 2]| random.within(least.into()..=most.into()) as u8;
        let mut dealt: Vec<_> = std::iter::once((Kind::NEW_ZOMBIE, city.zombie_spawn))
            .chain(kinds.zip(places))
            .map(|(kind, square)| Robot::new(kind, square, draw(robots.speed), draw(robots.dodge)))
            .collect();
        for (id, robot) in (0..).map(RobotId).zip(&mut dealt) {
            let extra = self.seat_of(id).map_or(0, |_| pressure(difficulty).players_extra_dodge);
            (robot.difficulty, robot.dodge) = (difficulty, robot.dodge.saturating_add(extra).min(100));
        }
        dealt[0].stop(Cause::Waking, Ticks::ZERO);
        dealt
    }
}
