//! A player's keys, remembered until the robot's next step so that no tap is lost between turns.

use serde::{Deserialize, Serialize};
use tandem_core::{Button, Controls, Ticks, geometry::Angle};

use crate::board::{Board, Robot};
use crate::city::Direction;
use crate::tuning::tuning;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct InputBuffer {
    heading: Option<Angle>,
    /// When the keys last went from no direction to one.
    steering_since: Ticks,
    /// The direction that was pressed last, which wins over another that is held with it.
    latest: Option<Direction>,
    /// When `latest` was pressed, until a step has gone that way.
    tapped: Option<Ticks>,
    holds_dash: bool,
    dash_tapped: Option<Ticks>,
    pub(crate) throws: bool,
}

impl InputBuffer {
    pub(crate) fn read(&mut self, controls: Controls, now: Ticks) {
        let is_fresh = |since: &Ticks| now.since(*since) < tuning().hands.buffer_ticks;
        self.tapped = self.tapped.filter(is_fresh);
        self.dash_tapped =
            controls.pressed(Button::Dodge).then_some(now).or(self.dash_tapped.filter(is_fresh));
        (self.holds_dash, self.throws) =
            (controls.now.holds(Button::Dodge), controls.pressed(Button::Primary));
        if self.heading.is_none() {
            self.steering_since = now;
        }
        let before = Direction::within(std::mem::replace(&mut self.heading, controls.now.heading()));
        if let Some(direction) =
            Direction::within(self.heading).into_iter().find(|direction| !before.contains(direction))
        {
            (self.latest, self.tapped) = (Some(direction), Some(now));
        }
    }

    /// The directions that it asks for, the most wanted first. A tap is one step, however long that step takes.
    pub(crate) fn requested(&self, now: Ticks) -> impl Iterator<Item = Direction> {
        let repeats = self.holds_dash || now.since(self.steering_since) >= tuning().hands.repeat_ticks;
        let mut held = Direction::within(self.heading.filter(|_| repeats));
        held.sort_by_key(|&direction| Some(direction) != self.latest);
        self.tapped.and(self.latest).into_iter().chain(held)
    }

    /// Where `robot` will step next, as things stand.
    pub(crate) fn next_step(&self, board: &Board, robot: &Robot) -> Option<Direction> {
        self.requested(board.now).find(|direction| board.admits(robot, direction.of(robot.square)))
    }

    pub(crate) fn wants_dash(&self) -> bool {
        self.holds_dash || self.dash_tapped.is_some()
    }

    pub(crate) fn consume_dash(&mut self) {
        self.dash_tapped = None;
    }

    pub(crate) fn consume_step(&mut self, direction: Direction) {
        self.tapped = self.tapped.filter(|_| self.latest != Some(direction));
    }
}
