//! The controls of a mode in which each player steers a body.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use tandem_sim::geometry::Angle;
use tandem_sim::{Button, Input};

use super::toggles::{CROUCH, Toggles};
use crate::config::{Action, Bindings};
use crate::devices::{Key, Nav, PlayerDevices, Stick};

/// With a ping, these are the buttons that point at something, and so the only ones that need the aim sent with them.
const AIMED: [Button; 2] = [Button::Primary, Button::Secondary];
/// A stick steers in this many directions. A thumb trembles, and each change costs the partner a rollback.
const STICK_HEADINGS: f32 = 16.0;

#[derive(Debug, Default)]
pub(super) struct Body {
    latches: BTreeMap<Action, Latch>,
    pub(super) toggles: Toggles,
    /// Whether the wheel has the keys.
    is_talking: bool,
    heading: Option<Angle>,
    aim: Option<Angle>,
    /// That of the last ping, which was taken when its key went down.
    ping_aim: Option<Angle>,
}

impl Body {
    /// While the player `is_talking`, they do nothing but stay crouched.
    pub(super) fn read(
        &mut self,
        bindings: &Bindings,
        devices: PlayerDevices,
        aim: Option<Vec2>,
        is_talking: bool,
    ) {
        let is_held = |action| bindings.keys_of(action).iter().any(|&key| devices.holds(key));
        for (key, action) in devices.presses().filter_map(|(key, _)| Some((key, bindings.action_of(key)?))) {
            let latch = self.latches.entry(action).or_default();
            if action == Action::PING || (is_talking && action != CROUCH) {
                latch.await_press();
            } else if !self.toggles.is_worked_by(action, key) {
                latch.press();
            } else {
                self.toggles.press(action, is_held);
                // The rules have to see each press of it, even while it stays on.
                if action == Action::Button(Button::Interact) && self.toggles.is_on(action) {
                    latch.press();
                }
            }
        }
        for (action, keys) in bindings.iter().filter(|&(action, _)| action != Action::PING) {
            let down = keys.iter().any(|&key| devices.holds(key) && !self.toggles.is_worked_by(action, key));
            self.latches.entry(action).or_default().set_down(down && (!is_talking || action == CROUCH));
        }
        let step = std::f32::consts::TAU / STICK_HEADINGS;
        let tilt = devices.tilt(Stick::Left).or(devices.touch_tilt()).filter(|_| !is_talking);
        let tilt = tilt.map(|tilt| Vec2::from_angle((tilt.to_angle() / step).round() * step));
        (self.heading, self.aim, self.is_talking) = (tilt.map(angle_of), aim.map(angle_of), is_talking);
        if tilt.is_some() {
            self.toggles.stop_moving();
        }
    }

    pub(super) fn ping(&mut self, aim: Option<Vec2>) {
        self.latches.entry(Action::PING).or_default().press();
        self.ping_aim = aim.map(angle_of);
    }

    /// Whether its key is down, or it is toggled on.
    pub(super) fn is_on(&self, action: Action) -> bool {
        self.latches.get(&action).is_some_and(|latch| latch.down) || self.is_toggled_on(action)
    }

    fn is_toggled_on(&self, action: Action) -> bool {
        self.toggles.is_on(action) && (!self.is_talking || action == CROUCH)
    }

    /// The click or the key that closes a menu may be still down when play resumes, and must do nothing there.
    pub(super) fn rest(&mut self, bindings: &Bindings) {
        let closing = Nav::Choose.keys().iter().chain(Nav::Back.keys()).chain(&[Key::MouseLeft]);
        for action in closing.filter_map(|&key| bindings.action_of(key)) {
            self.latches.entry(action).or_default().await_press();
        }
        self.latches.values_mut().for_each(|latch| latch.set_down(false));
        self.toggles.clear();
        self.heading = None;
    }

    pub(super) fn take_input(&mut self) -> Input {
        // A press of what is toggled on lets go of it for a tick first.
        let pressed: Vec<_> =
            self.latches.iter().filter(|it| it.1.waiting_presses > 0).map(|it| *it.0).collect();
        let held: Vec<_> =
            self.latches.iter_mut().filter_map(|(&action, latch)| latch.take().then_some(action)).collect();
        let is_on = |body: &Self, action: &Action| {
            held.contains(action) || (body.is_toggled_on(*action) && !pressed.contains(action))
        };
        let way: IVec2 =
            Action::DIRECTIONS.iter().filter(|it| is_on(self, it)).map(|it| it.direction()).sum();
        let heading = (way != IVec2::ZERO).then(|| Angle::of(way.x, way.y)).or(self.heading);
        self.toggles.pass_a_tick(heading.is_some(), |action| held.contains(&action));
        let on: Vec<_> = self.latches.keys().copied().filter(|it| is_on(self, it)).collect();
        self.latches.iter_mut().for_each(|(action, latch)| latch.held_last_tick = on.contains(action));
        let input = on.into_iter().fold(Input::default(), |input, action| action.added_to(input));
        let aim = match AIMED.iter().any(|&button| input.holds(button)) {
            true => self.aim,
            false => self.ping_aim.filter(|_| input.holds(Button::Ping)),
        };
        input.with_heading(heading).with_aim(aim)
    }
}

pub(super) fn angle_of(way: Vec2) -> Angle {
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
