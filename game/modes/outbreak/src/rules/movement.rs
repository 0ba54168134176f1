//! A turn's steps, spread evenly over its ticks.
//!
//! Every robot stands on a square again when the turn ends. A player has the same steps as anybody, but may
//! choose each one late, so that a key is answered at once and not on the next beat.

use tandem_core::{Random, geometry::Distance};

use super::things;
use crate::board::{Board, Kind, MOVE, Robot, RobotId, Stride};
use crate::city::{Direction, SQUARE};
use crate::events::{CueKind, Log};
use crate::minds;
use crate::seats::{InputBuffer, Roster};
use crate::tuning::tuning;

/// A step that would have to go faster than this each tick to end with the turn waits for the next.
const TOP_PACE: Distance = Distance::pixels(5);

/// Every robot decides from the same state, before any of them acts.
pub(crate) fn begin_turn(board: &mut Board, roster: Roster, wandering: &mut Random, log: &mut Log) {
    let plans: Vec<_> = board.ids().map(|id| minds::decide(board, id, roster, wandering)).collect();
    for (id, plan) in board.ids().zip(plans) {
        let (dashes, throws) = (plan.dashes, plan.throws);
        let robot = &mut board[id];
        let steps_left = if robot.halt.is_some() { 0 } else { robot.steps_a_move() };
        (robot.plan, robot.stride) = (plan, Stride { steps_left, ..Stride::default() });
        if throws {
            things::throw(board, id, log);
        }
        if dashes {
            dash(board, id, log);
        }
    }
}

/// A player throws and dashes on any tick of a turn, where the computer does so at its start.
pub(crate) fn apply_buttons(board: &mut Board, id: RobotId, input: &mut InputBuffer, log: &mut Log) {
    if input.throws {
        things::throw(board, id, log);
    }
    if input.wants_dash() && input.next_step(board, &board[id]).is_some() && dash(board, id, log) {
        input.consume_dash();
    }
}

/// Spends a saved move on this turn, if there is one and there is time for it.
fn dash(board: &mut Board, id: RobotId, log: &mut Log) -> bool {
    let time = board.ticks_left().0 as i32;
    let robot = &mut board[id];
    let steps_left = robot.stride.steps_left + robot.steps_a_move();
    let fits = robot.behind + SQUARE * steps_left.into() <= TOP_PACE * time;
    let dashes = fits && robot.dashes() > 0 && robot.halt.is_none() && !robot.stride.is_dash;
    if dashes {
        robot.spare -= MOVE;
        robot.stride = Stride { steps_left, is_dash: true, ..robot.stride };
        log.cue(if robot.is_zombie() { CueKind::Pounce } else { CueKind::Dash }, board, id);
    }
    dashes
}

/// Moves a robot for one tick: by `input` if a player controls it, and otherwise along its plan.
pub(crate) fn walk(board: &mut Board, id: RobotId, input: Option<&mut InputBuffer>, log: &mut Log) {
    let time = board.ticks_left().0;
    let robot = &mut board[id];
    let fitting = ((TOP_PACE * time as i32 - robot.behind).0 / SQUARE.0).clamp(0, u8::MAX.into());
    robot.stride.steps_left = robot.stride.steps_left.min(fitting as u8);
    let to_go = robot.behind + SQUARE * robot.stride.steps_left.into();
    let pace = Distance(to_go.0.cast_unsigned().div_ceil(time) as i32);
    if robot.stride.steps_left > 0 && robot.behind < pace {
        let step = match input {
            Some(input) => input.next_step(board, &board[id]).inspect(|&step| {
                input.consume_step(step);
                log.cue(if board[id].is_zombie() { CueKind::Stomp } else { CueKind::Step }, board, id);
            }),
            None => planned_step(board, &board[id]),
        };
        match step {
            Some(step) => begin_step(&mut board[id], step),
            None => wait(&mut board[id].stride, time),
        }
    }
    board[id].behind = (board[id].behind - pace).max(Distance::ZERO);
}

fn planned_step(board: &Board, robot: &Robot) -> Option<Direction> {
    let direction = *robot.plan.route.get(usize::from(robot.stride.steps_taken))?;
    let next = direction.of(robot.square);
    // The computer's zombies stop short of each other, or a pack would look like one.
    let crowds = robot.is_zombie()
        && robot.stride.steps_left == 1
        && board.zombies().any(|(_, other)| other.square == next);
    (board.admits(robot, next) && !crowds).then_some(direction)
}

fn begin_step(robot: &mut Robot, direction: Direction) {
    (robot.square, robot.facing) = (direction.of(robot.square), direction);
    robot.behind += SQUARE;
    robot.stride.steps_taken += 1;
    robot.stride.steps_left -= 1;
    if let Kind::Zombie { heat, .. } = &mut robot.kind {
        *heat = (*heat + 1).min(tuning().zombies.heat);
        if *heat == tuning().zombies.heat {
            robot.stride.steps_left = 0;
        }
    }
}

/// A zombie that lets much of the turn go by loses its second step, or a late start would be a blur.
fn wait(stride: &mut Stride, ticks_left: u32) {
    if 4 * ticks_left <= 3 * tuning().turns.ticks.0 && !stride.is_dash {
        stride.steps_left = 1;
    }
}

/// Counts the turn towards the end of a robot's stay in the Safe Zone, or of its time away.
pub(crate) fn time_the_stay(board: &mut Board, id: RobotId, log: &mut Log) {
    let (is_inside, zone) = (board.is_sheltered(&board[id]), &tuning().safe_zone);
    let robot = &mut board[id];
    if !is_inside {
        robot.away_turns = (robot.away_turns + 1).min(zone.away_turns);
        robot.stay_turns = if robot.away_turns == zone.away_turns { 0 } else { robot.stay_turns };
    } else if robot.stay_left() > 0 {
        (robot.stay_turns, robot.away_turns) = (robot.stay_turns + 1, 0);
        if robot.stay_left() == 0 {
            log.cue(CueKind::Evicted, board, id);
        }
    }
}
