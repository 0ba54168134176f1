//! Zombies: their tags, the dodging of them, and the heat that limits their reach.

use tandem_core::{Random, geometry::Distance};

use crate::board::{Board, Cause, Kind, Robot, RobotId};
use crate::events::{CueKind, Event, Log};
use crate::tuning::tuning;

/// Touch is judged on every tick, so that two who cross in the middle of a turn are seen to meet.
pub(crate) fn tag(board: &mut Board, dodges: &mut Random, log: &mut Log) {
    let touch = Distance::pixels(tuning().zombies.touch_pixels);
    for id in board.ids() {
        let zombie = &board[id];
        if !zombie.is_zombie() || zombie.halt.is_some() {
            continue;
        }
        let is_caught = |robot: &Robot| {
            board.can_be_tagged(robot) && robot.position().is_within(touch, zombie.position())
        };
        let Some(victim) = board.ids().find(|&other| is_caught(&board[other])) else {
            continue;
        };
        if dodges.chance(board[victim].dodge.into()) {
            dodge(board, victim, id, log);
        } else {
            bite(board, id, victim, log);
        }
    }
}

fn dodge(board: &mut Board, id: RobotId, zombie: RobotId, log: &mut Log) {
    let now = board.now;
    board[zombie].stop(Cause::Fallen, now);
    board[id].grace_turns = tuning().robots.grace_turns;
    log.cue(CueKind::Dodged, board, id);
    log.report(Event::Dodged { robot: id, zombie }, board);
}

fn bite(board: &mut Board, id: RobotId, victim: RobotId, log: &mut Log) {
    let now = board.now;
    let zombie = &mut board[id];
    zombie.stop(Cause::Feeding, now);
    if let Kind::Zombie { has_bitten, .. } = &mut zombie.kind {
        *has_bitten = true;
    }
    infect(board, victim, log);
    log.report(Event::Infected { robot: victim, zombie: id }, board);
}

pub(crate) fn infect(board: &mut Board, id: RobotId, log: &mut Log) {
    let now = board.now;
    let robot = &mut board[id];
    robot.kind = Kind::NEW_ZOMBIE;
    robot.stop(Cause::Turning, now);
    if robot.carrying.take().is_some() {
        log.cue(CueKind::ThingLost, board, id);
    }
    log.cue(CueKind::Infected, board, id);
}

pub(crate) fn cool_or_overheat(board: &mut Board, id: RobotId, heats_at_rest: bool, log: &mut Log) {
    let (now, zombies) = (board.now, &tuning().zombies);
    let robot = &mut board[id];
    let Kind::Zombie { heat, .. } = &mut robot.kind else { return };
    if robot.stride.steps_taken == 0 {
        *heat =
            if heats_at_rest { zombies.heat.min(*heat + 1) } else { heat.saturating_sub(zombies.cooling) };
    }
    match robot.halt {
        None if *heat == zombies.heat => {
            robot.stop(Cause::Overheated, now);
            // The turn that is ending was spent running, and is about to be counted off.
            robot.halt.iter_mut().for_each(|halt| halt.turns_left += 1);
            log.cue(CueKind::Overheated, board, id);
        }
        Some(halt) if halt.turns_left == 1 => log.cue(CueKind::Risen, board, id),
        _ => {}
    }
}
