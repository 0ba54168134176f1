//! A player's keys, remembered until the robot's next step so that no tap is lost between turns.

use serde::{Deserialize, Serialize};

use super::{Outbreak, robot::RobotId, tuning::tuning, way::Way};
use tandem_core::{Button, Controls, PlayerId, Ticks, geometry::Angle};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Hand {
    heading: Option<Angle>,
    /// When the hand last went from no direction to one.
    steering_since: Ticks,
    /// The way that was pressed last, which wins over another that is held with it.
    latest: Option<Way>,
    /// When `latest` was pressed, until a step has gone that way.
    tapped: Option<Ticks>,
    holds_dash: bool,
    dash_tapped: Option<Ticks>,
    throws: bool,
}

impl Hand {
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
        let before = Way::within(std::mem::replace(&mut self.heading, controls.now.heading()));
        if let Some(way) = Way::within(self.heading).into_iter().find(|way| !before.contains(way)) {
            (self.latest, self.tapped) = (Some(way), Some(now));
        }
    }

    /// The ways that it asks for, the most wanted first. A tap is one step, however long that step takes.
    pub(crate) fn wishes(&self, now: Ticks) -> impl Iterator<Item = Way> {
        let repeats = self.holds_dash || now.since(self.steering_since) >= tuning().hands.repeat_ticks;
        let mut held = Way::within(self.heading.filter(|_| repeats));
        held.sort_by_key(|&way| Some(way) != self.latest);
        self.tapped.and(self.latest).into_iter().chain(held)
    }

    pub(crate) fn note_step(&mut self, way: Way) {
        self.tapped = self.tapped.filter(|_| self.latest != Some(way));
    }
}

impl Outbreak {
    /// The seat whose keys move this robot now.
    pub(crate) fn steerer(&self, id: RobotId) -> Option<PlayerId> {
        self.cast.seat_of(id).filter(|_| !self.board[id].plan.is_forced)
    }

    /// The way that a seat's robot will step next, as things stand.
    pub(crate) fn chosen_way(&self, seat: PlayerId) -> Option<Way> {
        let robot = &self.board[self.cast.robot_of(seat)?];
        self.hands[seat.index()]
            .wishes(self.board.now)
            .find(|way| self.board.admits(robot, way.of(robot.square)))
    }

    pub(crate) fn obey_hand(&mut self, id: RobotId) {
        let Some(seat) = self.steerer(id) else { return };
        let hand = &self.hands[seat.index()];
        let (throws, dashes) = (hand.throws, hand.holds_dash || hand.dash_tapped.is_some());
        if throws {
            self.throw(id);
        }
        if dashes && self.chosen_way(seat).is_some() && self.dash(id) {
            self.hands[seat.index()].dash_tapped = None;
        }
    }
}
