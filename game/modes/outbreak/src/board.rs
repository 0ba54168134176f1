//! All that is in plain sight, which is all that a robot decides from.

mod plan;
mod robot;

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use tandem_core::{Ticks, geometry::Tile};

pub(crate) use self::plan::{Cause, Halt, LOOKAHEAD, Plan};
pub use self::robot::Duty;
pub(crate) use self::robot::{Kind, MOVE, Robot, RobotId, Stride, Thing};
use crate::{city::City, tuning::tuning};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Board {
    /// Which city, from 0.
    pub(crate) level: u8,
    pub(crate) now: Ticks,
    pub(crate) robots: Vec<Robot>,
    /// The things that nobody carries.
    pub(crate) lying: Vec<(Tile, Thing)>,
    pub(crate) delivered: u16,
    /// How many win the game.
    pub(crate) quota: u16,
}

impl Board {
    pub(crate) fn city(&self) -> &'static City {
        &City::all()[usize::from(self.level)]
    }

    /// How long the count before the first turn is.
    pub(crate) fn opening() -> Ticks {
        Ticks(tuning().turns.opening * tuning().turns.ticks.0)
    }

    pub(crate) fn opening_left(&self) -> Ticks {
        Self::opening().since(self.now)
    }

    /// How many turns have been played.
    pub(crate) fn turn(&self) -> u32 {
        self.now.since(Self::opening()).0 / tuning().turns.ticks.0
    }

    /// Of this turn, the coming tick included.
    pub(crate) fn ticks_left(&self) -> Ticks {
        Ticks(tuning().turns.ticks.0 - self.now.0 % tuning().turns.ticks.0)
    }

    pub(crate) fn is_between_turns(&self) -> bool {
        self.ticks_left() == tuning().turns.ticks
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = RobotId> + use<> {
        (0..self.robots.len() as u8).map(RobotId)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (RobotId, &Robot)> {
        self.ids().zip(&self.robots)
    }

    pub(crate) fn survivors(&self) -> impl Iterator<Item = (RobotId, &Robot)> {
        self.all().filter(|(_, robot)| robot.is_survivor())
    }

    pub(crate) fn zombies(&self) -> impl Iterator<Item = (RobotId, &Robot)> {
        self.all().filter(|(_, robot)| robot.is_zombie())
    }

    pub(crate) fn medic(&self) -> Option<RobotId> {
        self.ids().find(|&id| matches!(self[id].kind, Kind::Medic { .. }))
    }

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

    pub(crate) fn can_be_tagged(&self, robot: &Robot) -> bool {
        robot.is_survivor() && robot.grace_turns == 0 && self.city().is_street(robot.square)
    }

    pub(crate) fn is_sheltered(&self, robot: &Robot) -> bool {
        self.city().safe_zone.contains(robot.square)
    }

    /// Whether `robot` may step on to `square` from beside it.
    pub(crate) fn admits(&self, robot: &Robot, square: Tile) -> bool {
        let is_welcome = self.is_sheltered(robot) || robot.stay_left() > 0 || robot.carrying.is_some();
        self.city().is_street(square) || (self.city().is_open(square) && !robot.is_zombie() && is_welcome)
    }

    pub(crate) fn lying_squares(&self) -> impl Iterator<Item = Tile> {
        self.lying.iter().map(|&(square, _)| square)
    }

    /// Lying or carried.
    pub(crate) fn things(&self) -> impl Iterator<Item = Thing> {
        let carried = self.robots.iter().filter_map(|robot| robot.carrying);
        self.lying.iter().map(|&(_, thing)| thing).chain(carried)
    }

    pub(crate) fn most_things(&self) -> usize {
        self.robots.len().saturating_sub(tuning().things.fewer_than_robots.into())
    }

    /// The zombie that a throw by this robot would hit: the nearest in range, and one that is up before one that is not.
    pub(crate) fn throw_target(&self, id: RobotId) -> Option<RobotId> {
        let thrower = &self[id];
        thrower.carrying.filter(|_| thrower.halt.is_none())?;
        let distances = self.zombies().map(|(id, zombie)| {
            (zombie.halt.is_some(), self.city().walk.between(thrower.square, zombie.square), id)
        });
        let in_range = distances.filter(|&(_, steps, _)| steps <= tuning().things.throw_squares.into());
        in_range.min().map(|(.., id)| id)
    }
}

impl Index<RobotId> for Board {
    type Output = Robot;

    fn index(&self, id: RobotId) -> &Robot {
        &self.robots[usize::from(id.0)]
    }
}

impl IndexMut<RobotId> for Board {
    fn index_mut(&mut self, id: RobotId) -> &mut Robot {
        &mut self.robots[usize::from(id.0)]
    }
}
