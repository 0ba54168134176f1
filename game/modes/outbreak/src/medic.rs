//! The medic's duties: gathering, curing and eating. They bind a player's medic as they do the computer's.

use serde::{Deserialize, Serialize};

use super::{
    Outbreak,
    board::Board,
    events::{CueKind, Event},
    robot::{Cause, Kind, Robot, RobotId},
    tuning::tuning,
};
use tandem_core::geometry::Distance;

/// What the medic is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duty {
    /// Survivors outnumber zombies, so it fetches things as they do.
    Gathering,
    /// It goes after zombies, and cures those that it reaches.
    Curing,
    /// It is down to one hit point, and eats the next thing that it picks up.
    Eating,
}

impl Board {
    pub(crate) fn curable(&self) -> impl Iterator<Item = (RobotId, &Robot)> {
        self.zombies().filter(|&(id, _)| id != RobotId::FIRST_ZOMBIE)
    }

    pub(crate) fn duty(&self, hit_points: u8) -> Duty {
        if hit_points <= 1 {
            Duty::Eating
        } else if self.survivors().count() > self.zombies().count() {
            Duty::Gathering
        } else {
            Duty::Curing
        }
    }
}

impl Outbreak {
    pub(crate) fn choose_duty(&mut self) {
        let Some(id) = self.board.medic() else { return };
        let Kind::Medic { hit_points, duty: before } = self.board[id].kind else { return };
        let duty = self.board.duty(hit_points);
        if duty != before {
            self.board[id].kind = Kind::Medic { hit_points, duty };
            self.cue(if duty == Duty::Curing { CueKind::Emergency } else { CueKind::StoodDown }, id);
            self.report(Event::DutyChanged { duty });
        }
    }

    pub(crate) fn cure(&mut self) {
        let Some(id) = self.board.medic() else { return };
        let (medic, now) = (&self.board[id], self.board.now);
        let (Kind::Medic { hit_points, duty: duty @ Duty::Curing }, None) = (medic.kind, medic.halt) else {
            return;
        };
        let reach = Distance::pixels(tuning().medic.reach_pixels);
        let reached =
            self.board.curable().find(|(_, zombie)| zombie.position().is_within(reach, medic.position()));
        let Some((patient, _)) = reached else { return };

        let robot = &mut self.board[patient];
        (robot.kind, robot.halt, robot.stride.steps_left) = (Kind::Survivor, None, 0);
        (robot.grace_turns, robot.stay_turns) = (tuning().robots.grace_turns, 0);
        let medic = &mut self.board[id];
        medic.kind = Kind::Medic { hit_points: hit_points - 1, duty };
        medic.stop(Cause::Working, now);
        medic.plan.quarry = Some(patient);
        self.credit(id, |deeds| &mut deeds.cures);
        self.cue(CueKind::Cured, patient);
        self.report(Event::Cured { robot: patient });
    }

    /// Has a medic at one hit point eat what it carries.
    pub(crate) fn eat_if_starving(&mut self, id: RobotId) {
        let (now, medic) = (self.board.now, &tuning().medic);
        let robot = &mut self.board[id];
        if let Kind::Medic { hit_points: hit_points @ 1, .. } = &mut robot.kind
            && robot.carrying.take().is_some()
        {
            *hit_points = (*hit_points + medic.meal).min(medic.hit_points);
            robot.stop(Cause::Working, now);
            robot.plan.quarry = None;
            self.cue(CueKind::Eaten, id);
            self.report(Event::Eaten);
        }
    }
}
