//! The actions of a body that a press has switched on.

use std::collections::BTreeSet;

use glam::IVec2;
use tandem_sim::Button;

use crate::config::Action;
use crate::devices::{Device, Key};

/// They rule each other out.
const GAITS: [Action; 2] = [CROUCH, SPRINT];
pub(super) const CROUCH: Action = Action::Button(Button::Crouch);
const SPRINT: Action = Action::Button(Button::Sprint);
const INTERACT: Action = Action::Button(Button::Interact);
/// Nobody can keep a stick pressed in while steering with it, so there a gait always toggles.
const STICK_CLICK: Key = Key::PadLeftStick;
/// Longer than any input delay, after which work that has not begun is not going to.
const IDLE_TICKS: u32 = 30;

#[derive(Debug, Default)]
pub(super) struct Toggles {
    /// Those that the player wants to toggle.
    pub(super) wanted: Vec<Action>,
    /// Whether the player's body is at something that lasts for as long as Interact does.
    pub(super) is_working: bool,
    on: BTreeSet<Action>,
    idle_ticks: u32,
    is_moving: bool,
}

impl Toggles {
    pub(super) fn is_worked_by(&self, action: Action, key: Key) -> bool {
        // A thumb that held a gait could not attack.
        self.wanted.contains(&action)
            || (GAITS.contains(&action) && (key == STICK_CLICK || key.device() == Device::Touch))
    }

    pub(super) fn is_on(&self, action: Action) -> bool {
        self.on.contains(&action)
    }

    pub(super) fn clear(&mut self) {
        self.on.clear();
    }

    /// A direction takes the place of all those whose keys are not `held` with it, and stops if that changes nothing.
    pub(super) fn press(&mut self, action: Action, held: impl Fn(Action) -> bool) {
        let before = self.on.clone();
        if action.direction() != IVec2::ZERO {
            self.stop_moving();
            self.on.extend(Action::DIRECTIONS.into_iter().filter(|&other| held(other)));
        } else if GAITS.contains(&action) {
            self.on.retain(|other| !GAITS.contains(other));
        }
        self.on.insert(action);
        // With no work in hand, the last press was a takedown or the like, and this is another.
        if action == INTERACT && !self.is_working {
            self.idle_ticks = 0;
        } else if self.on == before {
            self.on.remove(&action);
        }
    }

    pub(super) fn stop_moving(&mut self) {
        self.on.retain(|action| action.direction() == IVec2::ZERO);
    }

    /// Switches off what has had its use, given how the body moves and which actions have keys `held`.
    pub(super) fn pass_a_tick(&mut self, is_moving: bool, held: impl Fn(Action) -> bool) {
        if GAITS.into_iter().any(|gait| held(gait) && !self.is_on(gait)) {
            self.on.retain(|action| !GAITS.contains(action));
        }
        // A sprint that outlasted a stop would give the next careful step away.
        if std::mem::replace(&mut self.is_moving, is_moving) && !is_moving {
            self.on.remove(&SPRINT);
        }
        self.idle_ticks = if self.is_working || !self.is_on(INTERACT) { 0 } else { self.idle_ticks + 1 };
        if self.idle_ticks > IDLE_TICKS {
            self.on.remove(&INTERACT);
        }
    }
}
