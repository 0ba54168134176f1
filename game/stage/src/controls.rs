//! Turns one player's keys and pointer into an input for each tick.

mod bindings;
mod latch;

use std::collections::BTreeMap;

pub(crate) use bindings::{Action, Bindings, Layout};
use glam::Vec2;
use latch::Latch;
use tandem_sim::{Button, Input, geometry::Angle};

use crate::devices::Devices;

/// The buttons that point at something, and so the only ones that need the aim sent with them.
const AIMED: [Button; 3] = [Button::Primary, Button::Secondary, Button::Ping];

/// One player's hands.
#[derive(Debug)]
pub(crate) struct Hands {
    bindings: &'static Bindings,
    latches: BTreeMap<Action, Latch>,
    /// Someone who attacks with a key has no hand on the mouse, so a pointer lying about must not aim for them.
    on_mouse: bool,
    aim: Option<Angle>,
}

impl Hands {
    pub(crate) fn new(bindings: &'static Bindings) -> Self {
        Self { bindings, latches: BTreeMap::new(), on_mouse: false, aim: None }
    }

    pub(crate) fn bindings(&self) -> &'static Bindings {
        self.bindings
    }

    pub(crate) fn on_mouse(&self) -> bool {
        self.on_mouse
    }

    /// Takes in one frame's keys. `to_pointer` is the way from this player to the pointer.
    pub(crate) fn read(&mut self, devices: &Devices, to_pointer: Option<Vec2>) {
        for (action, keys) in self.bindings.iter() {
            let latch = self.latches.entry(action).or_default();
            latch.set_down(keys.iter().any(|key| devices.holds(key)));
            let attacks = action == Action::Button(Button::Primary);
            if attacks && devices.pointer_moved().is_some() {
                self.on_mouse = keys.iter().any(|key| is_mouse(key));
            }
            for key in devices.presses().filter(|key| keys.iter().any(|bound| bound == key)) {
                latch.press();
                if attacks {
                    self.on_mouse = is_mouse(key);
                }
            }
        }
        self.aim = to_pointer.filter(|_| self.on_mouse).map(|way| Angle::of(way.x as i32, way.y as i32));
    }

    /// Lets go of everything, while a menu has the keys.
    pub(crate) fn rest(&mut self) {
        self.latches.values_mut().for_each(|latch| latch.set_down(false));
    }

    pub(crate) fn tap(&mut self, button: Button) {
        self.latches.entry(Action::Button(button)).or_default().press();
    }

    /// The input for the next tick. Presses wait until this is called, so none is lost in a stall.
    pub(crate) fn take_input(&mut self) -> Input {
        let mut input = Input::default();
        let (mut x, mut y) = (0, 0);
        for action in self.latches.iter_mut().filter_map(|(&action, latch)| latch.take().then_some(action)) {
            match action {
                Action::Up => y -= 1,
                Action::Left => x -= 1,
                Action::Down => y += 1,
                Action::Right => x += 1,
                Action::Button(button) => input = input.with(button, true),
                slot => {
                    input = input
                        .with_slot((0..).zip(Action::SLOTS).find(|pair| pair.1 == slot).map(|pair| pair.0))
                }
            }
        }
        let aiming = AIMED.iter().any(|&button| input.holds(button));
        input.with_heading(((x, y) != (0, 0)).then(|| Angle::of(x, y))).with_aim(self.aim.filter(|_| aiming))
    }
}

fn is_mouse(key: &str) -> bool {
    key.starts_with("Mouse")
}

#[cfg(test)]
mod tests {
    use tandem_sim::Mode;

    use super::*;
    use crate::DeviceEvent::{self, FocusLost, Pressed, Released};

    const TO_POINTER: Angle = Angle::degrees(90);

    struct Desk(Devices, Hands);

    impl Desk {
        fn new() -> Self {
            Self(Devices::default(), Hands::new(Bindings::of(Mode::Cuscuta, Layout::Whole)))
        }

        fn frame(&mut self, events: impl IntoIterator<Item = DeviceEvent>) -> &mut Hands {
            events.into_iter().for_each(|event| self.0.handle(event));
            self.1.read(&self.0, Some(Vec2::new(0.0, 50.0)));
            self.0.end_frame();
            &mut self.1
        }
    }

    #[test]
    fn a_hundred_taps_are_a_hundred_presses_at_any_frame_rate_and_across_stalls() {
        for frames_per_second in [30, 144, 240] {
            let mut desk = Desk::new();
            let (mut tries, mut held, mut presses) = (0, false, 0);
            for frame in 0..frames_per_second * 25 {
                let taps = frame % (frames_per_second / 6) == 0 && frame / (frames_per_second / 6) < 100;
                let hands = desk
                    .frame([Pressed("Space".into()), Released("Space".into())].into_iter().filter(|_| taps));
                while tries < frame * 60 / frames_per_second {
                    tries += 1;
                    let stalled = tries % 100 < 30;
                    if !stalled {
                        let before = std::mem::replace(&mut held, hands.take_input().holds(Button::Dodge));
                        presses += u32::from(held && !before);
                    }
                }
            }
            assert_eq!(presses, 100, "at {frames_per_second} frames a second");
        }
    }

    #[test]
    fn losing_focus_releases_every_key() {
        let mut desk = Desk::new();
        let input =
            desk.frame([Pressed("KeyW".into()), Pressed("KeyD".into()), Pressed("KeyC".into())]).take_input();
        assert_eq!((input.heading(), input.holds(Button::Crouch)), (Some(Angle::degrees(-45)), true));
        assert_eq!(desk.frame([FocusLost]).take_input(), Input::default());
    }

    #[test]
    fn aim_is_sent_only_while_attacking_with_the_mouse() {
        let mut desk = Desk::new();
        assert_eq!(desk.frame([Pressed("MouseLeft".into())]).take_input().aim(), Some(TO_POINTER));
        assert_eq!(desk.frame([Released("MouseLeft".into())]).take_input().aim(), None);
        let by_key = desk.frame([Pressed("KeyJ".into())]).take_input();
        assert_eq!((by_key.holds(Button::Primary), by_key.aim()), (true, None));
    }

    #[test]
    fn a_number_key_asks_for_its_slot() {
        assert_eq!(Desk::new().frame([Pressed("Digit3".into())]).take_input().slot(), Some(2));
    }
}
