//! All that is in plain sight, which is all that a robot decides from.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{
    city::City,
    robot::{Kind, Robot, RobotId},
    things::Thing,
    tuning::tuning,
};
use tandem_core::{Ticks, geometry::Tile};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Board {
    /// Which city, from 0.
    pub(crate) level: u8,
    pub(crate) now: Ticks,
    pub(crate) robots: Vec<Robot>,
    /// The things that nobody carries.
    pub(crate) lying: Vec<(Tile, Thing)>,
    pub(crate) delivered: u16,
}

impl Board {
    pub(crate) fn new(level: u8, robots: Vec<Robot>) -> Self {
        Self { level, now: Ticks::ZERO, robots, lying: Vec::new(), delivered: 0 }
    }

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
