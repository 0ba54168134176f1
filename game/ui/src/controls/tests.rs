//! From device events to inputs.

mod talking;
mod toggles;

use glam::vec2;
use tandem_render::Canvas;
use tandem_sim::geometry::{Angle, Tile};

use super::*;
use crate::DeviceEvent::{FocusLost, Pad, PointerMoved, Pressed, Released};
use crate::config::Rebindings;
use crate::devices::Key::*;
use crate::devices::{DeviceEvent, PadEvent, PadId};

/// The world's pixels are the canvas's here, and the player stands at the origin.
const TARGETS: PointerTargets = PointerTargets {
    viewport: Viewport { area: Canvas::BOUNDS, centre: vec2(320.0, 180.0) },
    focus: Vec2::ZERO,
    board: TileRect { corner: Tile::new(0, 0), width: 9, height: 11 },
    hotspots: &[Hotspot { area: Rect::new(500, 0, 100, 20), action: Action::Slot(1) }],
};

struct Rig(Devices, Controls);

impl Rig {
    fn new(mode: Mode) -> Self {
        Self::with(mode, &Settings::default())
    }

    fn with(mode: Mode, settings: &Settings) -> Self {
        Self(Devices::default(), Controls::new(mode, None, settings, &Devices::default()))
    }

    fn frame(&mut self, events: impl IntoIterator<Item = DeviceEvent>) -> &mut Controls {
        events.into_iter().for_each(|event| self.0.handle(event));
        self.1.read(&self.0, TARGETS);
        self.0.end_frame();
        &mut self.1
    }

    /// The inputs of so many frames, of which the first has these events.
    fn ticks(&mut self, events: impl IntoIterator<Item = DeviceEvent>, count: usize) -> Vec<Input> {
        let first = self.frame(events).take_input();
        [first].into_iter().chain((1..count).map(|_| self.frame([]).take_input())).collect()
    }
}

fn tap(key: Key) -> Vec<DeviceEvent> {
    vec![Pressed(key), Released(key)]
}

fn tilt(stick: Stick, x: f32, y: f32) -> DeviceEvent {
    Pad(PadId(0), PadEvent::Moved(stick, vec2(x, y)))
}

fn pad_tap(button: Key) -> Vec<DeviceEvent> {
    [PadEvent::Pressed(button), PadEvent::Released(button)].map(|event| Pad(PadId(0), event)).into()
}

fn click(x: f32, y: f32) -> Vec<DeviceEvent> {
    [vec![PointerMoved(vec2(x, y))], tap(MouseLeft)].concat()
}

fn at(x: i32, y: i32) -> Input {
    Input::default().with_cursor(Some(Tile::new(x, y)))
}

#[test]
fn a_hundred_taps_are_a_hundred_presses_at_any_frame_rate_and_across_stalls() {
    let cases = Mode::ALL.iter().flat_map(|&mode| [(mode, Layout::Whole), (mode, Layout::Pad)]);
    for ((mode, layout), rate) in cases.flat_map(|case| [30, 144, 240].map(|rate| (case, rate))) {
        let key = Rebindings::default().bindings(mode, layout).keys_of(Action::Button(Button::Primary))[0];
        let events = if key.device() == Device::Pad { pad_tap(key) } else { tap(key) };
        let mut rig = Rig::new(mode);
        let (mut tries, mut held, mut presses) = (0, false, 0);
        for frame in 0..rate * 25 {
            let taps = frame % (rate / 6) == 0 && frame / (rate / 6) < 100;
            let controls = rig.frame(if taps { events.clone() } else { Vec::new() });
            while tries < frame * 60 / rate {
                tries += 1;
                let stalled = tries % 100 < 30;
                if !stalled {
                    let before = std::mem::replace(&mut held, controls.take_input().holds(Button::Primary));
                    presses += u32::from(held && !before);
                }
            }
        }
        assert_eq!(presses, 100, "{key:?} in {mode} at {rate} frames a second");
    }
}

#[test]
fn losing_focus_releases_every_key() {
    let mut rig = Rig::new(Mode::Cuscuta);
    let input = rig.frame([KeyW, KeyD, KeyC].map(Pressed)).take_input();
    assert_eq!((input.heading(), input.holds(Button::Crouch)), (Some(Angle::degrees(-45)), true));
    assert_eq!(rig.frame([FocusLost]).take_input(), Input::default());
    let held = [tilt(Stick::Left, 1.0, 0.0), Pad(PadId(0), PadEvent::Pressed(PadRightTrigger))];
    for end in [FocusLost, Pad(PadId(0), PadEvent::Disconnected)] {
        assert!(rig.frame(held.clone()).take_input().holds(Button::Primary));
        assert_eq!(rig.frame([end]).take_input(), Input::default());
    }
}

#[test]
fn aim_is_sent_only_while_attacking_with_the_mouse() {
    let mut rig = Rig::new(Mode::Cuscuta);
    assert_eq!(rig.frame(click(0.0, 50.0)).take_input().aim(), Some(Angle::degrees(90)));
    assert_eq!(rig.frame([]).take_input().aim(), None);
    let by_key = rig.frame(tap(KeyJ)).take_input();
    assert_eq!((by_key.holds(Button::Primary), by_key.aim()), (true, None));
}

#[test]
fn the_click_that_resumes_play_does_not_attack() {
    let mut rig = Rig::new(Mode::Cuscuta);
    rig.0.handle(Pressed(MouseLeft));
    rig.0.end_frame();
    rig.1.rest();
    assert!(!rig.frame([]).take_input().holds(Button::Primary));
    assert!(rig.frame([Released(MouseLeft), Pressed(MouseLeft)]).take_input().holds(Button::Primary));
}

#[test]
fn a_number_key_asks_for_its_slot() {
    assert_eq!(Rig::new(Mode::Cuscuta).frame(tap(Digit3)).take_input().slot(), Some(2));
}

#[test]
fn clicks_made_during_a_stall_each_stay_on_their_tile() {
    let mut rig = Rig::new(Mode::Altair);
    let controls =
        rig.frame([click(20.0, 20.0), click(40.0, 20.0), vec![PointerMoved(vec2(60.0, 20.0))]].concat());
    let click_at = |x| at(x, 1).with(Button::Primary, true);
    assert_eq!([(); 4].map(|()| controls.take_input()), [click_at(1), at(3, 1), click_at(2), at(3, 1)]);
}

#[test]
fn a_click_on_a_panels_button_is_its_key_and_not_a_build() {
    let input = Rig::new(Mode::Altair).frame(click(510.0, 10.0)).take_input();
    assert_eq!(input, Input::default().with_slot(Some(1)));
}

#[test]
fn the_keys_take_the_cursor_over_from_a_resting_mouse() {
    let mut rig = Rig::new(Mode::Altair);
    rig.frame([PointerMoved(vec2(20.0, 20.0))]);
    let input = rig.frame([tap(ArrowDown), tap(ArrowDown), tap(Space)].concat()).take_input();
    assert_eq!(input, at(1, 3).with(Button::Primary, true));
    assert_eq!(rig.frame([]).label(Action::Button(Button::Primary)), Some(KeyLabel::Text("Space")));
}

#[test]
fn a_held_key_carries_the_cursor_to_the_edge_and_no_further() {
    let mut rig = Rig::new(Mode::Altair);
    let controls = rig.frame([Pressed(ArrowRight)]);
    assert_eq!(controls.take_input(), at(5, 5));
    assert_eq!((0..120).map(|_| controls.take_input()).last(), Some(at(8, 5)));
}

#[test]
fn one_stick_moves_the_other_aims_and_the_prompts_follow() {
    let mut rig = Rig::new(Mode::Cuscuta);
    let worn_and_at_rest = tilt(Stick::Left, 0.1, 0.2);
    assert_eq!(rig.frame([worn_and_at_rest]).take_input(), Input::default());
    let sticks = vec![tilt(Stick::Left, 0.05, 0.9), tilt(Stick::Right, -1.0, 0.0)];
    let controls = rig.frame([sticks, pad_tap(PadRightTrigger)].concat());
    let input = controls.take_input();
    assert_eq!((input.heading(), input.aim()), (Some(Angle::degrees(90)), Some(Angle::degrees(180))));
    assert_eq!(controls.label(Action::Button(Button::Primary)), Some(KeyLabel::Text("RT")));
}

#[test]
fn a_stick_moves_the_cursor_one_tile_for_each_flick() {
    let mut rig = Rig::new(Mode::Altair);
    let flick = [0.7, 0.55, 0.9, 0.0].map(|x| tilt(Stick::Left, x, 0.0));
    let input = rig.frame([&flick[..], &flick, &pad_tap(PadSouth)].concat()).take_input();
    assert_eq!(input, at(6, 5).with(Button::Primary, true));
}

#[test]
fn a_toggled_crouch_lasts_until_the_next_press_or_a_sprint() {
    let mut rig = Rig::with(Mode::Cuscuta, &toml::from_str("crouch = 'toggle'").unwrap());
    let frames = [tap(KeyC), Vec::new(), tap(KeyC), tap(KeyC), tap(ShiftLeft), Vec::new()];
    let crouches = frames.map(|events| rig.frame(events).take_input().holds(Button::Crouch));
    assert_eq!(crouches, [true, true, false, true, false, false]);
}

#[test]
fn a_click_of_the_stick_sprints_until_the_player_stops() {
    let mut rig = Rig::new(Mode::Cuscuta);
    let [run, stop] = [1.0, 0.0].map(|x| vec![tilt(Stick::Left, x, 0.0)]);
    let frames = [run.clone(), pad_tap(PadLeftStick), Vec::new(), stop, run];
    let sprints = frames.map(|events| rig.frame(events).take_input().holds(Button::Sprint));
    assert_eq!(sprints, [false, true, true, false, false]);
}
