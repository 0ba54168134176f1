//! Things: where they come from, and their being picked up, delivered or thrown.

use serde::{Deserialize, Serialize};
use tandem_core::{Random, geometry::Tile};

use super::medic;
use crate::board::{Board, Cause, RobotId, Thing};
use crate::events::{CueKind, Event, Log};
use crate::seats::Roster;
use crate::tuning::tuning;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Supply {
    places: Random,
    next_serial: u8,
    is_restocking: bool,
}

impl Supply {
    pub(crate) fn new(places: Random) -> Self {
        Self { places, next_serial: 0, is_restocking: false }
    }

    pub(crate) fn new_thing(&mut self, board: &Board) -> Thing {
        while board.things().any(|thing| thing.serial == self.next_serial) {
            self.next_serial = self.next_serial.wrapping_add(1);
        }
        let thing = Thing { serial: self.next_serial, appeared: board.now };
        self.next_serial = self.next_serial.wrapping_add(1);
        thing
    }

    pub(crate) fn spawn_on(&mut self, board: &mut Board, square: Tile) {
        let thing = self.new_thing(board);
        board.lying.push((square, thing));
    }

    pub(crate) fn spawn_anywhere(&mut self, board: &mut Board) -> Option<Tile> {
        let is_free = |&square: &Tile| {
            board.lying_squares().all(|other| other != square)
                && board.robots.iter().all(|robot| robot.square != square)
        };
        let square = *self.places.pick(&Vec::from_iter(board.city().streets().filter(is_free)))?;
        self.spawn_on(board, square);
        Some(square)
    }
}

pub(crate) fn restock(board: &mut Board, supply: &mut Supply, log: &mut Log) {
    let count = board.things().count();
    supply.is_restocking |= count <= tuning().things.threshold.into();
    supply.is_restocking &= count < board.most_things();
    if supply.is_restocking
        && board.turn().is_multiple_of(2)
        && let Some(square) = supply.spawn_anywhere(board)
    {
        supply.is_restocking = count + 1 < board.most_things();
        log.cue_on(CueKind::Dropped, board, square);
    }
}

pub(crate) fn pick_up_and_deliver(board: &mut Board, id: RobotId, roster: Roster, log: &mut Log) {
    let robot = &board[id];
    if robot.is_zombie() || !robot.has_arrived() {
        return;
    }
    let underfoot = board.lying_squares().position(|square| square == robot.square);
    if let (Some(index), None) = (underfoot, robot.carrying) {
        board[id].carrying = Some(board.lying.remove(index).1);
        log.cue(CueKind::PickedUp, board, id);
    }
    medic::eat_if_starving(board, id, log);
    if board.city().safe_zone.contains(board[id].square) && board[id].carrying.take().is_some() {
        board.delivered = board.delivered.saturating_add(1);
        board[id].stay_turns = 0;
        log.cue(if roster.seat_of(id).is_some() { CueKind::Scored } else { CueKind::Delivered }, board, id);
        log.report(Event::Delivered { robot: id, delivered: board.delivered }, board);
    }
}

/// Smashes the thing that a robot carries on a zombie. With none in range it keeps the thing.
pub(super) fn throw(board: &mut Board, id: RobotId, log: &mut Log) {
    let Some(zombie) = board.throw_target(id) else { return };
    let now = board.now;
    board[zombie].stop(Cause::Struck, now);
    board[id].carrying = None;
    log.cue_between(CueKind::Thrown, board, id, zombie);
    log.cue(CueKind::Struck, board, zombie);
    log.report(Event::Struck { robot: id, zombie }, board);
}
