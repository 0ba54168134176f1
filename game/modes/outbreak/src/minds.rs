//! What a robot that no player steers does with its turn. Each mind is a function of the [`Board`] alone.

mod medic;
mod survivor;
mod zombie;

use tandem_core::{Random, geometry::Tile};

use crate::board::{Board, Kind, LOOKAHEAD, Plan, Robot, RobotId};
use crate::city::{Direction, Distances};
use crate::seats::{Roster, Skill};

/// A robot's plan for the coming turn. A player's has none, unless it is being marched out.
pub(crate) fn decide(board: &Board, id: RobotId, roster: Roster, wandering: &mut Random) -> Plan {
    let robot = &board[id];
    eviction(board, robot).unwrap_or_else(|| match roster.seat_of(id) {
        Some(_) => Plan { target: robot.halt.and(robot.plan.target), ..Plan::default() },
        None if robot.is_survivor() => play_as(roster.skill, board, id, wandering),
        None => think(board, id),
    })
}

pub(crate) fn play_as(skill: Skill, board: &Board, id: RobotId, random: &mut Random) -> Plan {
    match skill {
        Skill::Idle => Plan::default(),
        Skill::Random => {
            Plan { route: Vec::from_iter(random.pick(&Direction::ALL).copied()), ..Plan::default() }
        }
        Skill::Skilled => think(board, id),
    }
}

pub(crate) fn think(board: &Board, id: RobotId) -> Plan {
    think_short(board, id, 0)
}

/// The same for one who takes a zombie's reach to be `short_by` squares less than it is.
pub(crate) fn think_short(board: &Board, id: RobotId, short_by: u32) -> Plan {
    match board[id].kind {
        _ if board[id].halt.is_some() => Plan { target: board[id].plan.target, ..Plan::default() },
        Kind::Survivor => survivor::think(board, id, short_by),
        Kind::Zombie { .. } => zombie::think(board, id, short_by),
        Kind::Medic { duty, .. } => medic::think(board, id, duty),
    }
}

/// The march out of a robot whose stay is over. Of the nearest ways out, it takes the furthest from a zombie.
fn eviction(board: &Board, robot: &Robot) -> Option<Plan> {
    if !board.is_sheltered(robot) || robot.stay_left() > 0 {
        return None;
    }
    let city = board.city();
    let clearance = |exit| board.zombies().map(|(_, zombie)| city.chase.between(zombie.square, exit)).min();
    let rank = |&exit: &Tile| (city.walk.between(robot.square, exit), std::cmp::Reverse(clearance(exit)));
    let exit = city.streets().min_by_key(rank)?;
    Some(Plan { route: route_to(&city.walk, robot.square, exit), is_forced: true, ..Plan::default() })
}

/// The first steps of a shortest way. Of two, it takes the one that keeps nearer to the straight line.
pub(crate) fn route_to(distances: &Distances, mut from: Tile, to: Tile) -> Vec<Direction> {
    let next_step = || {
        let nearer =
            |direction: &Direction| distances.between(to, direction.of(from)) < distances.between(to, from);
        let gap = |direction: &Direction| {
            (direction.of(from).x - to.x).pow(2) + (direction.of(from).y - to.y).pow(2)
        };
        let direction = Direction::ALL.into_iter().filter(nearer).min_by_key(gap)?;
        from = direction.of(from);
        Some(direction)
    };
    std::iter::from_fn(next_step).take(LOOKAHEAD).collect()
}
