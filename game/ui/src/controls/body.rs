//! The controls of a mode in which each player steers a body.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use tandem_sim::geometry::Angle;
use tandem_sim::{Button, Input};

use crate::config::{Action, Bindings};
use crate::devices::{Device, Key, Nav, PlayerDevices, Stick};

/// The buttons that point at something, and so the only ones that need the aim sent with them.
const AIMED: [Button; 3] = [Button::Primary, Button::Secondary, Button::Ping];
/// Nobody can keep a stick pressed in while steering with it, so that always toggles.
const STICK_CLICK: Key = Key::PadLeftStick;
/// A stick steers in this many directions. A thumb trembles, and each change costs the partner a rollback.
const STICK_HEADINGS: f32 = 16.0;

#[derive(Debug, Default)]
pub(super) struct Body {
    latches: BTreeMap<Action, Latch>,
    /// The gaits that a press can switch on and off, and whether the player wants them to.
    toggles: BTreeMap<Button, bool>,
    /// They rule each other out.
    toggled: Option<Button>,
    is_moving: bool,
    heading: Option<Angle>,
    aim: Option<Angle>,
}

impl Body {
    pub(super) fn set_toggles(&mut self, toggles: BTreeMap<Button, bool>) {
        (self.toggles, self.toggled) = (toggles, None);
    }

    pub(super) fn toggled(&self) -> Option<Button> {
        self.toggled
    }

    pub(super) fn read(&mut self, bindings: &Bindings, devices: PlayerDevices, aim: Option<Vec2>) {
        for (action, keys) in bindings.iter() {
            let down = keys.iter().any(|key| devices.holds(*key) && self.toggled_by(action, *key).is_none());
            self.latches.entry(action).or_default().set_down(down);
        }
        for (key, action) in devices.presses().filter_map(|(key, _)| Some((key, bindings.action_of(key)?))) {
            match self.toggled_by(action, key) {
                Some(button) => self.toggled = Some(button).filter(|_| self.toggled != Some(button)),
                None => self.latches.entry(action).or_default().press(),
            }
        }
        let step = std::f32::consts::TAU / STICK_HEADINGS;
        let tilt = devices.tilt(Stick::Left).or(devices.touch_tilt());
        let tilt = tilt.map(|tilt| Vec2::from_angle((tilt.to_angle() / step).round() * step));
        (self.heading, self.aim) = (tilt.map(angle_of), aim.map(angle_of));
    }

    fn toggled_by(&self, action: Action, key: Key) -> Option<Button> {
        let Action::Button(button) = action else { return None };
        // A thumb that held a gait could not attack.
        (*self.toggles.get(&button)? || key == STICK_CLICK || key.device() == Device::Touch).then_some(button)
    }

    /// The click or the key that closes a menu may be still down when play resumes, and must do nothing there.
    pub(super) fn rest(&mut self, bindings: &Bindings) {
        let closing = Nav::Choose.keys().iter().chain(Nav::Back.keys()).chain(&[Key::MouseLeft]);
        for action in closing.filter_map(|&key| bindings.action_of(key)) {
            self.latches.entry(action).or_default().await_press();
        }
        self.latches.values_mut().for_each(|latch| latch.set_down(false));
        self.heading = None;
    }

    pub(super) fn take_input(&mut self) -> Input {
        let (mut input, mut way) = (Input::default(), IVec2::ZERO);
        for action in self.latches.iter_mut().filter_map(|(&action, latch)| latch.take().then_some(action)) {
            input = action.added_to(input);
            way += action.direction();
        }
        let heading = (way != IVec2::ZERO).then(|| Angle::of(way.x, way.y)).or(self.heading);
        // A sprint that outlasted a stop would give the next careful step away.
        let has_stopped = std::mem::replace(&mut self.is_moving, heading.is_some()) && heading.is_none();
        let holds_gait = self.toggles.keys().any(|&gait| input.holds(gait));
        self.toggled.take_if(|&mut gait| holds_gait || (has_stopped && gait == Button::Sprint));
        let input = self.toggled.map_or(input, |gait| input.with(gait, true));
        let aiming = AIMED.iter().any(|&button| input.holds(button));
        input.with_heading(heading).with_aim(self.aim.filter(|_| aiming))
    }
}

fn angle_of(way: Vec2) -> Angle {
    let far = (way.normalize_or_zero() * 1024.0).round().as_ivec2();
    Angle::of(far.x, far.y)
}

/// One button on its way from the keys to the ticks.
///
/// The rules see a press only as "held now and not before". So a tap that falls between two ticks is kept
/// until a tick has taken it, and two quick taps get a tick of release between them.
#[derive(Clone, Copy, Debug, Default)]
struct Latch {
    down: bool,
    waiting_presses: u8,
    held_last_tick: bool,
    awaits_press: bool,
}

impl Latch {
    fn press(&mut self) {
        self.waiting_presses = self.waiting_presses.saturating_add(1);
        self.awaits_press = false;
    }

    /// Counts the key as up until it is pressed anew.
    fn await_press(&mut self) {
        self.awaits_press = true;
    }

    fn set_down(&mut self, down: bool) {
        self.down = down;
    }

    /// Whether the next tick holds the button.
    fn take(&mut self) -> bool {
        let held =
            if self.waiting_presses > 0 { !self.held_last_tick } else { self.down && !self.awaits_press };
        if held {
            self.waiting_presses = self.waiting_presses.saturating_sub(1);
        }
        self.held_last_tick = held;
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next_ticks<const COUNT: usize>(latch: &mut Latch) -> [bool; COUNT] {
        std::array::from_fn(|_| latch.take())
    }

    #[test]
    fn two_taps_between_ticks_are_two_presses() {
        let mut latch = Latch::default();
        latch.press();
        latch.press();
        assert_eq!(next_ticks(&mut latch), [true, false, true, false, false]);
    }

    #[test]
    fn a_key_that_stays_down_stays_held() {
        let mut latch = Latch::default();
        latch.press();
        latch.set_down(true);
        assert_eq!(next_ticks(&mut latch), [true; 3]);
        latch.set_down(false);
        assert_eq!(next_ticks(&mut latch), [false; 2]);
    }
}
