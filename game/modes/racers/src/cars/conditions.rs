//! What a car can be in the grip of for a while, for better or worse.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Turbo,
    Stealth,
    Immunity,
    /// The reward for a drift.
    Boost,
    Spinning,
    /// Its tyres are full of rubbish.
    Fouled,
    Airborne,
    /// Part of a gate is caught under it.
    Dragging,
    /// It has just been damaged, and only a greater hit can damage it again.
    Grace,
    /// The cop has heard an emergency lamp.
    Spurred,
    /// The cop has hit the buggy, and gets nothing from its engine.
    Stalled,
    WindingUp,
    Ramming,
    /// The cop cannot ram again yet.
    Recovering,
    /// The cop is a wreck, and another is on its way.
    Respawning,
}

/// How long each has left.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Conditions([Ticks; Condition::Respawning as usize + 1]);

impl Conditions {
    pub(crate) fn left(&self, condition: Condition) -> Ticks {
        self.0[condition as usize]
    }

    pub(crate) fn set(&mut self, condition: Condition, length: Ticks) {
        self.0[condition as usize] = length;
    }

    /// The same, unless more than that is left: a lesser mishap never cuts a greater one short.
    pub(crate) fn prolong(&mut self, condition: Condition, length: Ticks) {
        self.set(condition, self.left(condition).max(length));
    }

    pub(crate) fn end(&mut self, condition: Condition) {
        self.set(condition, Ticks::ZERO);
    }

    pub(crate) fn wear_off(&mut self) {
        self.0 = self.0.map(|left| left.since(Ticks(1)));
    }
}
