//! A turn's steps, spread evenly over its ticks.
//!
//! Every robot stands on a square again when the turn ends. A player has the same steps as anybody, but may
//! choose each one late, so that a key is answered at once and not on the next beat.

use super::{
    Outbreak,
    city::SQUARE,
    events::CueKind,
    minds::Plan,
    robot::{Kind, MOVE, RobotId, Stride},
    tuning::tuning,
    way::Way,
};
use tandem_core::geometry::Distance;

/// A step that would have to go faster than this each tick to end with the turn waits for the next.
const TOP_PACE: Distance = Distance::pixels(5);

impl Outbreak {
    pub(crate) fn adopt(&mut self, id: RobotId, plan: Plan) {
        let (dashes, throws) = (plan.dashes, plan.throws);
        let robot = &mut self.board[id];
        let steps_left = if robot.halt.is_some() { 0 } else { robot.steps_a_move() };
        (robot.plan, robot.stride) = (plan, Stride { steps_left, ..Stride::default() });
        if throws {
            self.throw(id);
        }
        if dashes {
            self.dash(id);
        }
    }

    /// Spends a saved move on this turn, if there is one and there is time for it.
    pub(crate) fn dash(&mut self, id: RobotId) -> bool {
        let time = self.board.ticks_left().0 as i32;
        let robot = &mut self.board[id];
        let steps_left = robot.stride.steps_left + robot.steps_a_move();
        let fits = robot.behind + SQUARE * steps_left.into() <= TOP_PACE * time;
        let dashes = fits && robot.dashes() > 0 && robot.halt.is_none() && !robot.stride.is_dash;
        if dashes {
            robot.spare -= MOVE;
            robot.stride = Stride { steps_left, is_dash: true, ..robot.stride };
            let cue = if robot.is_zombie() { CueKind::Pounce } else { CueKind::Dash };
            self.cue(cue, id);
        }
        dashes
    }

    pub(crate) fn walk(&mut self, id: RobotId) {
        let time = self.board.ticks_left().0;
        let robot = &mut self.board[id];
        let fitting = ((TOP_PACE * time as i32 - robot.behind).0 / SQUARE.0).clamp(0, u8::MAX.into());
        robot.stride.steps_left = robot.stride.steps_left.min(fitting as u8);
        let to_go = robot.behind + SQUARE * robot.stride.steps_left.into();
        let pace = Distance(to_go.0.cast_unsigned().div_ceil(time) as i32);
        if robot.stride.steps_left > 0 && robot.behind < pace {
            match self.next_way(id) {
                Some(way) => self.begin_step(id, way),
                None => self.dawdle(id),
            }
        }
        let robot = &mut self.board[id];
        robot.behind = (robot.behind - pace).max(Distance::ZERO);
    }

    fn next_way(&self, id: RobotId) -> Option<Way> {
        if let Some(seat) = self.steerer(id) {
            return self.chosen_way(seat);
        }
        let robot = &self.board[id];
        let way = *robot.plan.route.get(usize::from(robot.stride.steps_taken))?;
        let next = way.of(robot.square);
        // The computer's zombies stop short of each other, or a pack would look like one.
        let crowds = robot.is_zombie()
            && robot.stride.steps_left == 1
            && self.board.zombies().any(|(_, other)| other.square == next);
        (self.board.admits(robot, next) && !crowds).then_some(way)
    }

    fn begin_step(&mut self, id: RobotId, way: Way) {
        if let Some(seat) = self.steerer(id) {
            self.hands[seat.index()].note_step(way);
            self.cue(if self.board[id].is_zombie() { CueKind::Stomp } else { CueKind::Step }, id);
        }
        let robot = &mut self.board[id];
        (robot.square, robot.facing) = (way.of(robot.square), way);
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
    fn dawdle(&mut self, id: RobotId) {
        let is_late = 4 * self.board.ticks_left().0 <= 3 * tuning().turns.ticks.0;
        let stride = &mut self.board[id].stride;
        if is_late && !stride.is_dash {
            stride.steps_left = 1;
        }
    }
}
