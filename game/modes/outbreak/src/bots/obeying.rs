//! Doing what a partner on the same side asks, for as long as no zombie is close enough to make that fatal.

use std::borrow::Cow;

use tandem_core::{Errand, Phrase, Remark, Requests, geometry::Tile};

use super::View;
use crate::board::{Board, Duty, Kind, Plan, Robot, RobotId};
use crate::city::{self, Direction};
use crate::minds::route_to;
use crate::pointing::{Claim, claim_near};

/// It runs from a zombie that could reach it in this many turns.
const WARY_TURNS: usize = 2;

/// Whoever watches is on any side.
pub(super) fn is_on_partners_side(view: &View) -> bool {
    let is_zombie = |id: RobotId| view.board[id].is_zombie();
    view.robot.is_some_and(|id| view.partner.is_none_or(|partner| is_zombie(partner) == is_zombie(id)))
}

pub(super) fn hear(requests: &mut Requests<Claim>, view: &View, remark: Remark) -> bool {
    let Some(id) = view.robot.filter(|_| is_on_partners_side(view)) else { return false };
    let (board, is_zombie) = (view.board, view.board[id].is_zombie());
    let is_within_bounds = |square| match is_zombie && remark.phrase != Phrase::Mine {
        true => board.city().is_street(square),
        false => board.city().is_open(square),
    };
    let claim_at = |place| Some(claim_near(board, city::square_at(place), is_zombie)?.1);
    remark.place.map(city::square_at).is_none_or(is_within_bounds)
        && requests.hear(remark, board.now, claim_at)
}

/// The board with nothing on it to tempt the bot of what its partner has claimed.
pub(super) fn without_the_claim<'a>(requests: &Requests<Claim>, board: &'a Board) -> Cow<'a, Board> {
    let mut seen = Cow::Borrowed(board);
    match requests.claim(board.now) {
        Some(Claim::Thing(serial)) => seen.to_mut().lying.retain(|(_, thing)| thing.serial != serial),
        // No zombie chases a medic.
        Some(Claim::Survivor(id)) if board[id].is_survivor() => {
            seen.to_mut()[id].kind = Kind::Medic { hit_points: 1, duty: Duty::Gathering };
        }
        _ => {}
    }
    seen
}

/// What becomes of the plan that it would have had.
pub(super) fn amended(own: Plan, requests: &Requests<Claim>, view: &View, id: RobotId) -> Plan {
    let (board, robot) = (view.board, &view.board[id]);
    let (errand, is_saving) = (requests.errand(board.now), requests.is_saving(board.now));
    let is_helping = matches!(errand, Some(Errand::Help(_)));
    let goal = errand.map(|errand| match errand {
        Errand::GoTo(place) => city::square_at(place),
        Errand::Help(place) => view.partner.map_or(city::square_at(place), |partner| board[partner].square),
        Errand::Wait => robot.square,
    });
    let route = goal.map(|goal| route_for(board, robot, goal));
    let route = route.filter(|route| {
        !is_in_danger(board, robot, route.first().map_or(robot.square, |way| way.of(robot.square)))
    });
    let plan =
        route.map_or(own, |route| Plan { dashes: is_helping && route.len() > 2, route, ..Plan::default() });
    let has_a_mark = || board.throw_target(id).is_some_and(|zombie| board[zombie].halt.is_none());
    let dashes = plan.dashes && (!is_saving || is_in_danger(board, robot, robot.square));
    Plan { dashes, throws: plan.throws || (is_helping && has_a_mark()), ..plan }
}

fn route_for(board: &Board, robot: &Robot, goal: Tile) -> Vec<Direction> {
    let city = board.city();
    let may_cut_through = board.admits(robot, city.safe_zone.corner) || !city.is_street(goal);
    route_to(if may_cut_through { &city.walk } else { &city.chase }, robot.square, goal)
}

fn is_in_danger(board: &Board, robot: &Robot, square: Tile) -> bool {
    let reaches = |zombie: &Robot| {
        zombie.reach().nth(WARY_TURNS - 1) >= Some(board.city().chase.between(zombie.square, square))
    };
    robot.is_survivor() && board.zombies().any(|(_, zombie)| reaches(zombie))
}
