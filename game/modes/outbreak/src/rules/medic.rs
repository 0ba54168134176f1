//! The medic's duties: gathering, curing and eating. They bind a player's medic as they do the computer's.

use tandem_core::geometry::Distance;

use crate::board::{Board, Cause, Duty, Kind, RobotId};
use crate::events::{CueKind, Event, Log};
use crate::tuning::tuning;

pub(crate) fn choose_duty(board: &mut Board, log: &mut Log) {
    let Some(id) = board.medic() else { return };
    let Kind::Medic { hit_points, duty: before } = board[id].kind else { return };
    let duty = board.duty(hit_points);
    if duty != before {
        board[id].kind = Kind::Medic { hit_points, duty };
        log.cue(if duty == Duty::Curing { CueKind::Emergency } else { CueKind::StoodDown }, board, id);
        log.report(Event::DutyChanged { duty }, board);
    }
}

pub(crate) fn cure(board: &mut Board, log: &mut Log) {
    let Some(id) = board.medic() else { return };
    let (medic, now) = (&board[id], board.now);
    let (Kind::Medic { hit_points, duty: duty @ Duty::Curing }, None) = (medic.kind, medic.halt) else {
        return;
    };
    let reach = Distance::pixels(tuning().medic.reach_pixels);
    let reached = board.curable().find(|(_, zombie)| zombie.position().is_within(reach, medic.position()));
    let Some((patient, _)) = reached else { return };

    let robot = &mut board[patient];
    (robot.kind, robot.halt, robot.stride.steps_left) = (Kind::Survivor, None, 0);
    (robot.grace_turns, robot.stay_turns) = (tuning().robots.grace_turns, 0);
    let medic = &mut board[id];
    medic.kind = Kind::Medic { hit_points: hit_points - 1, duty };
    medic.stop(Cause::Working, now);
    medic.plan.target = Some(patient);
    log.cue(CueKind::Cured, board, patient);
    log.report(Event::Cured { robot: patient }, board);
}

/// Has a medic at one hit point eat what it carries.
pub(super) fn eat_if_starving(board: &mut Board, id: RobotId, log: &mut Log) {
    let (now, medic) = (board.now, &tuning().medic);
    let robot = &mut board[id];
    if let Kind::Medic { hit_points: hit_points @ 1, .. } = &mut robot.kind
        && robot.carrying.take().is_some()
    {
        *hit_points = (*hit_points + medic.meal).min(medic.hit_points);
        robot.stop(Cause::Working, now);
        robot.plan.target = None;
        log.cue(CueKind::Eaten, board, id);
        log.report(Event::Eaten, board);
    }
}
