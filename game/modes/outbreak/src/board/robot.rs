//! One robot: what it is, what it was dealt, and what it is in the middle of.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Distance, Tile, Vector};
use tandem_core::{Difficulty, Ticks};

use super::{Cause, Halt, Plan};
use crate::city::{self, Direction, SQUARE};
use crate::tuning::tuning;

/// Speed is counted in tenths of a move.
pub(crate) const MOVE: u8 = 10;

/// A robot's place in the list: the first zombie, the survivors, and last the medic if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RobotId(pub(crate) u8);

impl RobotId {
    pub(crate) const FIRST_ZOMBIE: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Survivor,
    Zombie {
        /// The squares that it has run and not yet cooled off from.
        heat: u8,
        /// Whether it has infected anybody since it last turned.
        has_bitten: bool,
    },
    Medic {
        hit_points: u8,
        duty: Duty,
    },
}

impl Kind {
    pub(crate) const NEW_ZOMBIE: Self = Self::Zombie { heat: 0, has_bitten: false };
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Thing {
    /// Tells it from the others in play, and picks its look.
    pub(crate) serial: u8,
    pub(crate) appeared: Ticks,
}

/// What a robot has done with this turn so far.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Stride {
    pub(crate) steps_taken: u8,
    pub(crate) steps_left: u8,
    pub(crate) is_dash: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Robot {
    pub(crate) kind: Kind,
    /// In tenths of a move a turn.
    pub(crate) speed: u8,
    /// In percent.
    pub(crate) dodge: u8,
    /// It says how long the robot rests as a zombie.
    pub(crate) difficulty: Difficulty,
    /// The tenths of a move that it has saved for dashes.
    pub(crate) spare: u8,
    /// Where it stands, or is stepping to.
    pub(crate) square: Tile,
    pub(crate) facing: Direction,
    /// How far it still is from the middle of `square`. It is zero between turns.
    pub(crate) behind: Distance,
    pub(crate) stride: Stride,
    pub(crate) plan: Plan,
    pub(crate) halt: Option<Halt>,
    /// How many more turns it cannot be tagged for.
    pub(crate) grace_turns: u8,
    pub(crate) carrying: Option<Thing>,
    /// How much of its stay in the Safe Zone it has used, and how long it has been outside since.
    pub(crate) stay_turns: u8,
    pub(crate) away_turns: u8,
}

impl Robot {
    pub(crate) fn new(kind: Kind, square: Tile, speed: u8, dodge: u8) -> Self {
        Self {
            kind,
            speed,
            dodge,
            difficulty: Difficulty::Hard,
            spare: MOVE,
            square,
            facing: Direction::Down,
            behind: Distance::ZERO,
            stride: Stride::default(),
            plan: Plan::default(),
            halt: None,
            grace_turns: 0,
            carrying: None,
            stay_turns: 0,
            away_turns: 0,
        }
    }

    pub(crate) fn is_survivor(&self) -> bool {
        self.kind == Kind::Survivor
    }

    pub(crate) fn is_zombie(&self) -> bool {
        matches!(self.kind, Kind::Zombie { .. })
    }

    /// How many steps make one of its moves.
    pub(crate) fn steps_a_move(&self) -> u8 {
        if self.is_zombie() { 2 } else { 1 }
    }

    pub(crate) fn most_dashes(&self) -> u8 {
        if self.is_zombie() { tuning().zombies.dashes } else { tuning().robots.dashes }
    }

    pub(crate) fn dashes(&self) -> u8 {
        (self.spare / MOVE).min(self.most_dashes())
    }

    pub(crate) fn position(&self) -> Vector {
        city::middle(self.square) - Vector::polar(self.facing.angle(), self.behind)
    }

    /// Whether it is nearer to the middle of `square` than to that of the one that it came from.
    pub(crate) fn has_arrived(&self) -> bool {
        self.behind <= SQUARE / 2
    }

    /// How many more turns it may spend in the Safe Zone.
    pub(crate) fn stay_left(&self) -> u8 {
        tuning().safe_zone.stay_turns.saturating_sub(self.stay_turns)
    }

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
                rest = if heat == zombies.heat { Cause::Overheated.turns(self.difficulty) } else { 0 };
            }
            squares
        })
    }

    /// It still finishes the step that it is in the middle of.
    pub(crate) fn stop(&mut self, cause: Cause, now: Ticks) {
        self.halt = Some(Halt { cause, since: now, turns_left: cause.turns(self.difficulty) });
        self.stride.steps_left = 0;
    }

    pub(crate) fn pass_a_turn(&mut self) {
        self.spare = (self.spare + self.speed - MOVE).min(self.most_dashes() * MOVE);
        self.grace_turns = self.grace_turns.saturating_sub(1);
        self.halt = self.halt.filter(|halt| halt.turns_left > 1);
        self.halt.iter_mut().for_each(|halt| halt.turns_left -= 1);
    }
}
