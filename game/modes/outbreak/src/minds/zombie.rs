//! The zombie's mind: it ranks the survivors by how soon it could run each down, and goes for the first.

use tandem_core::geometry::Tile;

use super::route_to;
use crate::board::{Board, LOOKAHEAD, MOVE, Plan, Robot, RobotId};
use crate::tuning::tuning;

/// How far ahead of a survivor a second zombie heads, to cut it off.
const LEAD: u32 = 3;

pub(super) fn think(board: &Board, id: RobotId, short_by: u32) -> Plan {
    let (zombie, city) = (&board[id], board.city());
    let ranked = board.survivors().map(|(target, _)| (rank(board, id, target), target));
    let Some((_, target)) = ranked.min() else { return Plan::default() };
    let survivor = &board[target];
    let near = nearest_street(board, zombie, survivor);
    let cuts_off = is_shared(board, id, target) && city.chase.between(zombie.square, near) > LEAD;
    let goal = if cuts_off { on_the_way_home(board, near) } else { near };
    let mut route = route_to(&city.chase, zombie.square, goal);
    let steps = route.len() as u32;
    // It runs on the way that its target was going, or it would always end where the other has just been.
    if survivor.stride.steps_taken > 0 && route.len() < LOOKAHEAD {
        route.push(survivor.facing);
    }
    let pounces = board.can_be_tagged(survivor)
        && !cuts_off
        && steps >= zombie.steps_a_move().into()
        && zombie.reach().next().is_some_and(|reach| steps + short_by < reach);
    Plan { route, dashes: pounces, target: Some(target), ..Plan::default() }
}

/// Where the survivor is, or else outside the wall that it shelters behind.
fn nearest_street(board: &Board, zombie: &Robot, survivor: &Robot) -> Tile {
    let city = board.city();
    if !board.is_sheltered(survivor) {
        return survivor.square;
    }
    let gaps = |&square: &Tile| (square.steps_to(survivor.square), city.chase.between(zombie.square, square));
    city.streets().min_by_key(gaps).unwrap_or(zombie.square)
}

fn on_the_way_home(board: &Board, from: Tile) -> Tile {
    let city = board.city();
    let homeward = |square: Tile| {
        let streets = square.neighbours().into_iter().filter(|&next| city.is_street(next));
        streets.min_by_key(|&next| city.steps_home(next)).unwrap_or(square)
    };
    (0..LEAD).fold(from, |square, _| homeward(square))
}

/// Whether a nearer zombie is after this survivor already.
fn is_shared(board: &Board, id: RobotId, target: RobotId) -> bool {
    let nearness =
        |zombie: RobotId| (board.city().walk.between(board[zombie].square, board[target].square), zombie);
    let is_hunting = |rival: &Robot| rival.plan.target == Some(target) && rival.halt.is_none();
    board.zombies().any(|(other, rival)| is_hunting(rival) && nearness(other) < nearness(id))
}

/// How many tenths of a turn it would take to catch a survivor who fled, and more for one less worth the chase.
fn rank(board: &Board, id: RobotId, target: RobotId) -> u32 {
    let (zombie, survivor, minds) = (&board[id], &board[target], &tuning().minds);
    let steps = board.city().chase.between(zombie.square, nearest_street(board, zombie, survivor));
    let gain = (zombie.speed * zombie.steps_a_move()).saturating_sub(survivor.speed).max(1);
    10 * steps * u32::from(MOVE) / u32::from(gain)
        + minds.shielded * u32::from(!board.can_be_tagged(survivor))
        + minds.shared * u32::from(is_shared(board, id, target))
        + minds.empty_handed * u32::from(survivor.carrying.is_none())
}
