//! Zombies: their tags, the dodging of them, and the heat that limits their reach.

use super::{
    Outbreak,
    board::Board,
    events::{CueKind, Event},
    robot::{Cause, Kind, Robot, RobotId},
    tuning::tuning,
    tutorial::Lesson,
};
use tandem_core::geometry::Distance;

impl Robot {
    /// The most squares that this zombie could run in each number of turns from one on.
    pub(crate) fn reach(&self) -> impl Iterator<Item = u32> {
        let zombies = &tuning().zombies;
        let mut heat = if let Kind::Zombie { heat, .. } = self.kind { heat } else { zombies.heat };
        let mut rest = self.halt.map_or(0, |halt| halt.turns_left);
        let (mut dashes, mut squares) = (self.dashes().min(1), 0);
        std::iter::repeat_with(move || {
            if rest > 0 {
                (rest, heat) = (rest - 1, heat.saturating_sub(zombies.cooling));
            } else {
                let steps =
                    (self.steps_a_move() * (1 + std::mem::take(&mut dashes))).min(zombies.heat - heat);
                (heat, squares) = (heat + steps, squares + u32::from(steps));
                rest = if heat == zombies.heat { zombies.overheated_turns } else { 0 };
            }
            squares
        })
    }
}

impl Board {
    pub(crate) fn can_be_tagged(&self, robot: &Robot) -> bool {
        robot.is_survivor() && robot.grace_turns == 0 && self.city().is_street(robot.square)
    }
}

impl Outbreak {
    /// Touch is judged on every tick, so that two who cross in the middle of a turn are seen to meet.
    pub(crate) fn tag(&mut self) {
        let touch = Distance::pixels(tuning().zombies.touch_pixels);
        for id in self.board.ids() {
            let zombie = &self.board[id];
            if !zombie.is_zombie() || zombie.halt.is_some() {
                continue;
            }
            let is_caught = |robot: &Robot| {
                self.board.can_be_tagged(robot) && robot.position().is_within(touch, zombie.position())
            };
            let Some(victim) = self.board.ids().find(|&other| is_caught(&self.board[other])) else {
                continue;
            };
            if self.dodges.chance(self.board[victim].dodge.into()) {
                self.dodge(victim, id);
            } else {
                self.bite(id, victim);
            }
        }
    }

    fn dodge(&mut self, id: RobotId, zombie: RobotId) {
        let now = self.board.now;
        self.board[zombie].stop(Cause::Fallen, now);
        self.board[id].grace_turns = tuning().robots.grace_turns;
        self.credit(id, |deeds| &mut deeds.dodges);
        self.cue(CueKind::Dodged, id);
        self.report(Event::Dodged { robot: id, zombie });
    }

    fn bite(&mut self, id: RobotId, victim: RobotId) {
        let now = self.board.now;
        let zombie = &mut self.board[id];
        zombie.stop(Cause::Feeding, now);
        if let Kind::Zombie { has_bitten, .. } = &mut zombie.kind {
            *has_bitten = true;
        }
        self.credit(id, |deeds| &mut deeds.infections);
        self.infect(victim);
        self.report(Event::Infected { robot: victim, zombie: id });
    }

    pub(crate) fn infect(&mut self, id: RobotId) {
        let now = self.board.now;
        let robot = &mut self.board[id];
        robot.kind = Kind::NEW_ZOMBIE;
        robot.stop(Cause::Turning, now);
        if robot.carrying.take().is_some() {
            self.cue(CueKind::ThingLost, id);
        }
        self.cue(CueKind::Infected, id);
    }

    pub(crate) fn cool_or_overheat(&mut self, id: RobotId) {
        let (now, zombies) = (self.board.now, &tuning().zombies);
        let robot = &mut self.board[id];
        let Kind::Zombie { heat, .. } = &mut robot.kind else { return };
        if robot.stride.steps_taken == 0 {
            // A pupil who waits behind the walls would otherwise never see it overheat.
            let is_fuming = self.lesson == Some(Lesson::Outlast);
            *heat =
                if is_fuming { zombies.heat.min(*heat + 1) } else { heat.saturating_sub(zombies.cooling) };
        }
        match robot.halt {
            None if *heat == zombies.heat => {
                robot.stop(Cause::Overheated, now);
                // The turn that is ending was spent running, and is about to be counted off.
                robot.halt.iter_mut().for_each(|halt| halt.turns_left += 1);
                self.cue(CueKind::Overheated, id);
            }
            Some(halt) if halt.turns_left == 1 => self.cue(CueKind::Risen, id),
            _ => {}
        }
    }
}
