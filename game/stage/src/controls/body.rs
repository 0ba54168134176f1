//! The controls of a mode in which each player steers a body.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use tandem_sim::{Button, Input, geometry::Angle};

use super::{Action, Bindings, latch::Latch};
use crate::devices::Devices;

/// The buttons that point at something, and so the only ones that need the aim sent with them.
const AIMED: [Button; 3] = [Button::Primary, Button::Secondary, Button::Ping];

#[derive(Debug, Default)]
pub(super) struct Body {
    latches: BTreeMap<Action, Latch>,
    aim: Option<Angle>,
}

impl Body {
    /// `to_pointer` is the way from this player to the pointer, if they are using it.
    pub(super) fn read(&mut self, bindings: &Bindings, devices: &Devices, to_pointer: Option<Vec2>) {
        for (action, keys) in bindings.iter() {
            let down = keys.iter().any(|key| devices.holds(key));
            self.latches.entry(action).or_default().set_down(down);
        }
        devices.presses().filter_map(|key| bindings.action_of(key)).for_each(|action| self.tap(action));
        self.aim = to_pointer.map(|way| Angle::of(way.x as i32, way.y as i32));
    }

    /// The click or the Space that closes a menu is still down when play resumes, and must not fire or roll.
    pub(super) fn rest(&mut self) {
        for button in [Button::Primary, Button::Dodge] {
            self.latches.entry(Action::Button(button)).or_default().await_press();
        }
        self.latches.values_mut().for_each(|latch| latch.set_down(false));
    }

    pub(super) fn tap(&mut self, action: Action) {
        self.latches.entry(action).or_default().press();
    }

    pub(super) fn take_input(&mut self) -> Input {
        let (mut input, mut way) = (Input::default(), IVec2::ZERO);
        for action in self.latches.iter_mut().filter_map(|(&action, latch)| latch.take().then_some(action)) {
            input = action.added_to(input);
            way += action.direction();
        }
        let aiming = AIMED.iter().any(|&button| input.holds(button));
        input
            .with_heading((way != IVec2::ZERO).then(|| Angle::of(way.x, way.y)))
            .with_aim(self.aim.filter(|_| aiming))
    }
}
