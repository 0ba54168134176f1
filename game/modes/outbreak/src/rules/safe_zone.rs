//! The Safe Zone: how long each robot has been in it, and away from it.

use crate::{
    board::{Board, RobotId},
    events::{CueKind, Log},
    tuning::tuning,
};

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
