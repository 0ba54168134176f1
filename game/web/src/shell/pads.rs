//! The gamepads, which a page has to ask after on every frame.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};
use tandem_ui::{DeviceEvent, Key, PadEvent, PadId, Stick};
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::dom::window;

/// In the order of the standard's layout.
const BUTTONS: [Key; 16] = {
    use Key::*;
    [
        PadSouth,
        PadEast,
        PadWest,
        PadNorth,
        PadLeftBumper,
        PadRightBumper,
        PadLeftTrigger,
        PadRightTrigger,
        PadSelect,
        PadStart,
        PadLeftStick,
        PadRightStick,
        PadUp,
        PadDown,
        PadLeft,
        PadRight,
    ]
};

#[derive(Default)]
pub(super) struct Pads(BTreeMap<PadId, State>);

#[derive(Clone, Copy, Default)]
struct State {
    pressed: [bool; BUTTONS.len()],
    sticks: [Vec2; 2],
}

impl Pads {
    /// What has changed since the last call. A browser lists a pad from the first press of one of its buttons.
    pub(super) fn poll(&mut self) -> Vec<DeviceEvent> {
        let listed = window().navigator().get_gamepads().unwrap_or_default();
        let listed = listed.into_iter().filter(|pad| pad.is_object()).map(Gamepad::unchecked_from_js);
        let now = listed.map(|pad| (PadId(pad.index() as usize), State::of(&pad))).collect();
        let mut before = std::mem::replace(&mut self.0, now);
        let mut events = Vec::new();
        for (&pad, state) in &self.0 {
            let known = before.remove(&pad);
            let changes = state.changes_since(known.unwrap_or_default());
            let all = known.is_none().then_some(PadEvent::Connected).into_iter().chain(changes);
            events.extend(all.map(|event| DeviceEvent::Pad(pad, event)));
        }
        events.extend(before.into_keys().map(|pad| DeviceEvent::Pad(pad, PadEvent::Disconnected)));
        events
    }
}

impl State {
    fn of(pad: &Gamepad) -> Self {
        let (buttons, axes) = (pad.buttons(), pad.axes());
        let is_pressed = |index| {
            let button = buttons.get(index as u32);
            button.is_object() && button.unchecked_into::<GamepadButton>().pressed()
        };
        let axis = |index| axes.get(index).as_f64().unwrap_or_default() as f32;
        Self { pressed: std::array::from_fn(is_pressed), sticks: [0, 2].map(|x| vec2(axis(x), axis(x + 1))) }
    }

    fn changes_since(self, before: Self) -> impl Iterator<Item = PadEvent> {
        let buttons = (0..BUTTONS.len()).filter(move |&index| self.pressed[index] != before.pressed[index]);
        let buttons = buttons.map(move |index| {
            if self.pressed[index] {
                PadEvent::Pressed(BUTTONS[index])
            } else {
                PadEvent::Released(BUTTONS[index])
            }
        });
        let sticks = [Stick::Left, Stick::Right].into_iter().zip(self.sticks).zip(before.sticks);
        buttons.chain(
            sticks.filter_map(|((stick, tilt), was)| (tilt != was).then_some(PadEvent::Moved(stick, tilt))),
        )
    }
}
