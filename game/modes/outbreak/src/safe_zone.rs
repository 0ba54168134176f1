//! The Safe Zone: whom its walls let through, and how it turns out those who stay too long.

use super::{
    Outbreak,
    board::Board,
    events::CueKind,
    minds::{Plan, route_to},
    robot::{Robot, RobotId},
    tuning::tuning,
};
use tandem_core::geometry::Tile;

impl Robot {
    /// How many more turns it may spend in the Safe Zone.
    pub(crate) fn stay_left(&self) -> u8 {
        tuning().safe_zone.stay_turns.saturating_sub(self.stay_turns)
    }
}

impl Board {
    pub(crate) fn is_sheltered(&self, robot: &Robot) -> bool {
        self.city().safe_zone.contains(robot.square)
    }

    /// Whether `robot` may step on to `square` from beside it.
    pub(crate) fn admits(&self, robot: &Robot, square: Tile) -> bool {
        let is_welcome = self.is_sheltered(robot) || robot.stay_left() > 0 || robot.carrying.is_some();
        self.city().is_street(square) || (self.city().is_open(square) && !robot.is_zombie() && is_welcome)
    }

    /// The march out of a robot whose stay is over. Of the nearest ways out, it takes the furthest from a zombie.
    pub(crate) fn eviction(&self, robot: &Robot) -> Option<Plan> {
        if !self.is_sheltered(robot) || robot.stay_left() > 0 {
            return None;
        }
        let city = self.city();
        let clearance =
            |exit| self.zombies().map(|(_, zombie)| city.prowl.between(zombie.square, exit)).min();
        let exit = city.streets().min_by_key(|&exit| {
            (city.walk.between(robot.square, exit), std::cmp::Reverse(clearance(exit)))
        })?;
        Some(Plan { route: route_to(&city.walk, robot.square, exit), is_forced: true, ..Plan::default() })
    }
}

impl Outbreak {
    pub(crate) fn time_the_stay(&mut self, id: RobotId) {
        // A tutorial leaves time to read.
        if self.lesson.is_some() {
            return;
        }
        let (is_inside, zone) = (self.board.is_sheltered(&self.board[id]), &tuning().safe_zone);
        let robot = &mut self.board[id];
        if !is_inside {
            robot.away_turns = (robot.away_turns + 1).min(zone.away_turns);
            robot.stay_turns = if robot.away_turns == zone.away_turns { 0 } else { robot.stay_turns };
        } else if robot.stay_left() > 0 {
            (robot.stay_turns, robot.away_turns) = (robot.stay_turns + 1, 0);
            if robot.stay_left() == 0 {
                self.cue(CueKind::Evicted, id);
            }
        }
    }
}
