//! What a saved game keeps: the city as it stands, but for what the robots are in the middle of in this turn.

use serde::{Deserialize, Serialize};
use tandem_core::{Start, Ticks, geometry::Tile};

use crate::board::{Board, Cause, Halt, Kind, MOVE, Robot, RobotId};
use crate::director::Record;
use crate::rules::things::Supply;
use crate::seats::{Role, Roster};
use crate::state::Outbreak;
use crate::tuning::tuning;

/// A game between two turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    played: Ticks,
    delivered: u16,
    /// The player's and the partner's.
    roles: [Role; 2],
    first_zombie: SavedRobot,
    /// Those who began as survivors, whatever they are now.
    survivors: Vec<SavedRobot>,
    medic: Option<SavedRobot>,
    /// The squares of those that nobody carries.
    things: Vec<Tile>,
    record: Record,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedRobot {
    side: Side,
    square: Tile,
    is_carrying: bool,
    /// What it has saved for dashes.
    spare_tenths: u8,
    /// Why it stands still, and for how many more turns.
    halt: Option<(Cause, u8)>,
    grace_turns: u8,
    stay_turns: u8,
    away_turns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Side {
    Survivor,
    Zombie { heat: u8, has_bitten: bool },
    Medic { hit_points: u8 },
}

impl tandem_core::Progress for Progress {
    fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        mirrored.roles.reverse();
        mirrored.record.deeds.reverse();
        mirrored
    }

    fn place(&self, _: u32) -> String {
        format!("{} delivered", self.delivered)
    }
}

impl SavedRobot {
    fn of(robot: &Robot) -> Self {
        Self {
            side: match robot.kind {
                Kind::Survivor => Side::Survivor,
                Kind::Zombie { heat, has_bitten } => Side::Zombie { heat, has_bitten },
                Kind::Medic { hit_points, .. } => Side::Medic { hit_points },
            },
            square: robot.square,
            is_carrying: robot.carrying.is_some(),
            spare_tenths: robot.spare,
            halt: robot.halt.map(|halt| (halt.cause, halt.turns_left)),
            grace_turns: robot.grace_turns,
            stay_turns: robot.stay_turns,
            away_turns: robot.away_turns,
        }
    }
}

/// The start of the turn that `now` is in.
fn whole_turns(now: Ticks) -> Ticks {
    Ticks(now.0 - now.0 % tuning().turns.ticks.0)
}

pub(crate) fn save(state: &Outbreak) -> Progress {
    let board = &state.board;
    let survivors = board.all().filter(|&(id, _)| id != RobotId::FIRST_ZOMBIE && Some(id) != board.medic());
    Progress {
        played: whole_turns(board.now),
        delivered: board.delivered,
        roles: state.roster.roles,
        first_zombie: SavedRobot::of(&board[RobotId::FIRST_ZOMBIE]),
        survivors: survivors.map(|(_, robot)| SavedRobot::of(robot)).collect(),
        medic: board.medic().map(|id| SavedRobot::of(&board[id])),
        things: board.lying_squares().collect(),
        record: state.director.record.clone(),
    }
}

/// Goes on from `progress` as far as today's city and limits allow.
pub(crate) fn resume(start: &Start<Outbreak>, progress: &Progress) -> Outbreak {
    let mut roster =
        Roster { roles: progress.roles, has_medic: progress.medic.is_some(), ..Roster::of(start) };
    if !roster.is_sound() {
        roster.roles = [0, 1].map(Role::Survivor);
    }
    let mut state = Outbreak::empty(start, roster, whole_turns(progress.played.min(Ticks::MOST_RESUMED)));
    let (city, Outbreak { board, supply, director, .. }) = (state.board.city(), &mut state);
    board.delivered = progress.delivered.min(board.quota - 1);
    director.record = progress.record.within_limits();
    let survivors = (1..=tuning().robots.survivors).map(RobotId).zip(&progress.survivors);
    let medic = board.medic().zip(progress.medic.as_ref());
    for (id, saved) in
        [(RobotId::FIRST_ZOMBIE, &progress.first_zombie)].into_iter().chain(survivors).chain(medic)
    {
        restore(board, id, saved, supply);
    }
    let room = board.most_things() - board.things().count();
    for &square in progress.things.iter().filter(|&&square| city.is_street(square)).take(room) {
        supply.spawn_on(board, square);
    }
    state
}

/// The medic comes last, since its duty goes by how many have turned.
fn restore(board: &mut Board, id: RobotId, saved: &SavedRobot, supply: &mut Supply) {
    let (tuning, city, now) = (tuning(), board.city(), board.now);
    let kind = match (board[id].kind, saved.side) {
        (Kind::Medic { .. }, Side::Medic { hit_points }) => {
            let hit_points = hit_points.clamp(1, tuning.medic.hit_points);
            Kind::Medic { hit_points, duty: board.duty(hit_points) }
        }
        (Kind::Survivor | Kind::Zombie { .. }, Side::Zombie { heat, has_bitten }) => {
            Kind::Zombie { heat: heat.min(tuning.zombies.heat), has_bitten }
        }
        (dealt, _) => dealt,
    };
    let has_room = board.things().count() < board.most_things();
    let thing = (saved.is_carrying && has_room).then(|| supply.new_thing(board));
    let robot = &mut board[id];
    robot.kind = kind;
    robot.square = match robot.is_zombie() {
        true if !city.is_street(saved.square) => city.zombie_spawn,
        false if !city.is_open(saved.square) => robot.square,
        _ => saved.square,
    };
    robot.carrying = thing.filter(|_| !robot.is_zombie());
    robot.spare = saved.spare_tenths.min(tuning.robots.dashes.max(tuning.zombies.dashes) * MOVE);
    robot.halt = saved.halt.map(|(cause, turns)| Halt {
        cause,
        since: now,
        turns_left: turns.min(cause.turns(robot.difficulty)),
    });
    robot.grace_turns = saved.grace_turns.min(tuning.robots.grace_turns);
    robot.stay_turns = saved.stay_turns.min(tuning.safe_zone.stay_turns);
    robot.away_turns = saved.away_turns.min(tuning.safe_zone.away_turns);
}
