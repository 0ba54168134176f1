//! What a player means by "here" and by "this one".

use tandem_core::{Input, Phrase, geometry::Tile};

use crate::board::{Board, RobotId};
use crate::city;

/// Somebody who has no pointer means the square this far ahead.
const AHEAD: usize = 4;

/// What one robot can ask another to leave alone.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Claim {
    /// By its serial.
    Thing(u8),
    Survivor(RobotId),
}

/// What is nearest to `square` of all that a zombie, or anybody else, is after.
pub(crate) fn claim_near(board: &Board, square: Tile, is_zombie: bool) -> Option<(Tile, Claim)> {
    let things = board.lying.iter().map(|&(square, thing)| (square, Claim::Thing(thing.serial)));
    let survivors = board.survivors().map(|(id, robot)| (robot.square, Claim::Survivor(id)));
    let wanted = things.filter(|_| !is_zombie).chain(survivors.filter(|_| is_zombie));
    wanted.min_by_key(|(place, _)| place.steps_to(square))
}

/// Whoever watches has no robot, and only the pointer to go by.
pub(crate) fn square_meant(board: &Board, id: Option<RobotId>, phrase: Phrase, input: Input) -> Option<Tile> {
    let (city, robot) = (board.city(), id.map(|id| &board[id]));
    let pointed = input.cursor().map(|tile| city::square_at(tile.centre())).filter(|&it| city.is_open(it));
    let ahead = robot.and_then(|robot| {
        let onward = |&square: &Tile| Some(robot.facing.of(square)).filter(|&next| city.is_open(next));
        std::iter::successors(Some(robot.square), onward).take(1 + AHEAD).last()
    });
    match (phrase, robot) {
        (Phrase::Help, Some(robot)) => Some(robot.square),
        (Phrase::Mine, Some(robot)) => Some(claim_near(board, pointed.or(ahead)?, robot.is_zombie())?.0),
        _ => pointed.or(ahead),
    }
}
