//! From device events to inputs.

use glam::vec2;
use tandem_sim::geometry::{Angle, Tile};

use super::*;
use crate::{
    Canvas,
    DeviceEvent::{self, FocusLost, Pointed, Pressed, Released},
};

/// The world's pixels are the canvas's here, and the player stands at the origin.
const AROUND: Surroundings = Surroundings {
    pane: Pane { viewport: Canvas::BOUNDS, centre: vec2(320.0, 180.0) },
    focus: Vec2::ZERO,
    board: TileRect { corner: Tile::new(0, 0), width: 9, height: 11 },
    hotspots: &[Hotspot { area: Rect::new(500, 0, 100, 20), action: Action::Slot2 }],
};

struct Desk(Devices, Hands);

impl Desk {
    fn new(mode: Mode) -> Self {
        Self(Devices::default(), Hands::new(mode, Layout::Whole))
    }

    fn frame(&mut self, events: impl IntoIterator<Item = DeviceEvent>) -> &mut Hands {
        events.into_iter().for_each(|event| self.0.handle(event));
        self.1.read(&self.0, AROUND);
        self.0.end_frame();
        &mut self.1
    }
}

fn tap(key: &str) -> Vec<DeviceEvent> {
    vec![Pressed(key.into()), Released(key.into())]
}

fn click(x: f32, y: f32) -> Vec<DeviceEvent> {
    [vec![Pointed(vec2(x, y))], tap("MouseLeft")].concat()
}

fn at(x: i32, y: i32) -> Input {
    Input::default().with_cursor(Some(Tile::new(x, y)))
}

#[test]
fn a_hundred_taps_are_a_hundred_presses_at_any_frame_rate_and_across_stalls() {
    for (&mode, rate) in Mode::ALL.iter().flat_map(|mode| [30, 144, 240].map(|rate| (mode, rate))) {
        let mut desk = Desk::new(mode);
        let (mut tries, mut held, mut presses) = (0, false, 0);
        for frame in 0..rate * 25 {
            let taps = frame % (rate / 6) == 0 && frame / (rate / 6) < 100;
            let hands = desk.frame(if taps { tap("MouseLeft") } else { Vec::new() });
            while tries < frame * 60 / rate {
                tries += 1;
                let stalled = tries % 100 < 30;
                if !stalled {
                    let before = std::mem::replace(&mut held, hands.take_input().holds(Button::Primary));
                    presses += u32::from(held && !before);
                }
            }
        }
        assert_eq!(presses, 100, "in {mode} at {rate} frames a second");
    }
}

#[test]
fn losing_focus_releases_every_key() {
    let mut desk = Desk::new(Mode::Cuscuta);
    let input = desk.frame(["KeyW", "KeyD", "KeyC"].map(|key| Pressed(key.into()))).take_input();
    assert_eq!((input.heading(), input.holds(Button::Crouch)), (Some(Angle::degrees(-45)), true));
    assert_eq!(desk.frame([FocusLost]).take_input(), Input::default());
}

#[test]
fn aim_is_sent_only_while_attacking_with_the_mouse() {
    let mut desk = Desk::new(Mode::Cuscuta);
    assert_eq!(desk.frame(click(0.0, 50.0)).take_input().aim(), Some(Angle::degrees(90)));
    assert_eq!(desk.frame([]).take_input().aim(), None);
    let by_key = desk.frame(tap("KeyJ")).take_input();
    assert_eq!((by_key.holds(Button::Primary), by_key.aim()), (true, None));
}

#[test]
fn the_click_that_resumes_play_does_not_attack() {
    let mut desk = Desk::new(Mode::Cuscuta);
    desk.0.handle(Pressed("MouseLeft".into()));
    desk.0.end_frame();
    desk.1.rest();
    assert!(!desk.frame([]).take_input().holds(Button::Primary));
    assert!(
        desk.frame([Released("MouseLeft".into()), Pressed("MouseLeft".into())])
            .take_input()
            .holds(Button::Primary)
    );
}

#[test]
fn a_number_key_asks_for_its_slot() {
    assert_eq!(Desk::new(Mode::Cuscuta).frame(tap("Digit3")).take_input().slot(), Some(2));
}

#[test]
fn clicks_made_during_a_stall_each_stay_on_their_tile() {
    let mut desk = Desk::new(Mode::Altair);
    let hands = desk.frame([click(20.0, 20.0), click(40.0, 20.0), vec![Pointed(vec2(60.0, 20.0))]].concat());
    let click_at = |x| at(x, 1).with(Button::Primary, true);
    assert_eq!([(); 4].map(|()| hands.take_input()), [click_at(1), at(3, 1), click_at(2), at(3, 1)]);
}

#[test]
fn a_click_on_a_panels_button_is_its_key_and_not_a_build() {
    assert_eq!(
        Desk::new(Mode::Altair).frame(click(510.0, 10.0)).take_input(),
        Input::default().with_slot(Some(1))
    );
}

#[test]
fn the_keys_take_the_cursor_over_from_a_resting_mouse() {
    let mut desk = Desk::new(Mode::Altair);
    desk.frame([Pointed(vec2(20.0, 20.0))]);
    let input = desk.frame([tap("ArrowDown"), tap("ArrowDown"), tap("Space")].concat()).take_input();
    assert_eq!(input, at(1, 3).with(Button::Primary, true));
    assert_eq!(desk.frame([]).key_names().of(Action::Button(Button::Primary)), Some("Space"));
}

#[test]
fn a_held_key_carries_the_cursor_to_the_edge_and_no_further() {
    let mut desk = Desk::new(Mode::Altair);
    let hands = desk.frame([Pressed("ArrowRight".into())]);
    assert_eq!(hands.take_input(), at(5, 5));
    assert_eq!((0..120).map(|_| hands.take_input()).last(), Some(at(8, 5)));
}
