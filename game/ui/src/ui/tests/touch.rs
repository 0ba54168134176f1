//! Playing with nothing but fingers.

use glam::{I16Vec2, vec2};
use tandem_sim::Phrase;
use tandem_sim::geometry::Angle;

use super::*;
use crate::config::{Action, HoldMode, Steering};
use crate::devices::{Touch, TouchPhase, TouchPhase::*};

fn touch(ui: &mut Ui, finger: i32, phase: TouchPhase, point: Vec2) {
    ui.handle(DeviceEvent::Touch(Touch { finger, phase, point }));
}

/// Plays a frame, and gives its input.
fn tick(ui: &mut Ui, view: &MatchView) -> Input {
    ui.read_controls();
    let [input, _] = ui.take_inputs();
    ui.frame(FRAME, Some(view));
    input
}

fn tap_at(ui: &mut Ui, point: Vec2) {
    [Began, Ended].into_iter().for_each(|phase| touch(ui, 1, phase, point));
}

fn place_of(ui: &Ui, text: &str) -> Option<Vec2> {
    ui.canvas().text_log().iter().find(|(line, _)| line == text).map(|(_, area)| area.centre().as_vec2())
}

#[test]
fn taps_lead_through_the_menus_and_the_devices_keyboard_fills_a_field() {
    let mut ui = logging_text();
    let tap_on = |ui: &mut Ui, text| {
        ui.frame(FRAME, None);
        ui.frame(FRAME, None);
        tap_at(ui, place_of(ui, text).unwrap());
        ui.frame(FRAME, None)
    };
    tap_on(&mut ui, "Join a friend");
    ui.frame(FRAME, None);
    assert_eq!(ui.text_field().unwrap().text, "");
    ["den/ACD", "den/ACDEFG"].into_iter().for_each(|text| ui.handle(DeviceEvent::Edited(text.into())));
    assert_eq!(tap_on(&mut ui, "Join"), Some(Request::Join("den/ACDEFG".into())));
    assert_eq!(place_of(&ui, "Esc"), None);
    tap_on(&mut ui, "Back");
    ui.frame(FRAME, None);
    assert_eq!(ui.text_field(), None);
}

#[test]
fn one_thumb_steers_while_the_other_attacks_and_the_controls_appear_at_the_first_touch() {
    let game = new_game();
    let (mut ui, view) = (playing(&game), view(MatchScreen::Play, &game));
    tick(&mut ui, &view);
    assert_eq!(place_of(&ui, "Swap"), None);
    // Beside the canvas, where a wide phone has room for a thumb.
    touch(&mut ui, 7, Began, vec2(-20.0, 200.0));
    touch(&mut ui, 7, Moved, vec2(80.0, 200.0));
    assert_eq!(tick(&mut ui, &view), Input::default().with_heading(Some(Angle::of(1, 0))));
    let [attack, crouch] = ["Attack", "Crouch"].map(|label| place_of(&ui, label).unwrap());
    touch(&mut ui, 8, Began, attack);
    touch(&mut ui, 7, Moved, vec2(20.0, 200.0));
    let attacking = Input::default().with(Button::Primary, true);
    assert_eq!(tick(&mut ui, &view), attacking.with_heading(Some(Angle::of(-1, 0))));
    touch(&mut ui, 7, Ended, Vec2::ZERO);
    touch(&mut ui, 8, Cancelled, attack);
    tap_at(&mut ui, crouch);
    let crouching = Input::default().with(Button::Crouch, true);
    assert_eq!([tick(&mut ui, &view), tick(&mut ui, &view)], [crouching; 2]);
    tap_at(&mut ui, vec2(620.0, 24.0));
    tick(&mut ui, &view);
    assert!(tick(&mut ui, &view).holds(Button::Pause));
}

#[test]
fn the_first_tap_on_a_tile_points_at_it_and_the_second_builds() {
    let game = game_of(Mode::Altair, Party::Pair);
    let (mut ui, view) = (playing(&game), view(MatchScreen::Play, &game));
    tick(&mut ui, &view);
    let taps = [300.0, 340.0, 340.0].map(|x| {
        tap_at(&mut ui, vec2(x, 180.0));
        tick(&mut ui, &view)
    });
    assert_eq!(taps.map(|input| input.holds(Button::Primary)), [false, false, true]);
    assert!(taps[0].cursor().is_some() && taps[0].cursor() != taps[1].cursor());
    assert_eq!(taps[1].cursor(), taps[2].cursor());
}

#[test]
fn a_thumb_slides_from_the_button_to_a_phrase_which_is_shown_and_heard_once_across_a_rollback() {
    for &mode in Mode::ALL {
        let (start, text) = (game_of(mode, Party::Pair), ModeText::of(mode));
        let (mut ui, view) = (playing(&start), view(MatchScreen::Play, &start));
        tick(&mut ui, &view);
        let (_, button) = text.touch_buttons().find(|(_, button)| button.action == Action::PING).unwrap();
        let (from, words) = (I16Vec2::from(button.centre).as_vec2(), text.words_for(Phrase::Thanks).unwrap());
        touch(&mut ui, 3, Began, from);
        tick(&mut ui, &view);
        touch(&mut ui, 3, Moved, from - vec2(30.0, 0.0));
        assert_eq!((tick(&mut ui, &view).phrase(), place_of(&ui, words).is_some()), (None, true), "{mode}");
        touch(&mut ui, 3, Ended, Vec2::ZERO);
        let input = tick(&mut ui, &view);
        assert_eq!((input.phrase(), place_of(&ui, words)), (Some(Phrase::Thanks), None), "{mode}");

        let sounds = [(); 3].map(|()| {
            let mut game = start.clone();
            for input in [input, Input::default()] {
                game.step([input, Input::default()]);
                ui.stepped(&game);
            }
            tick(&mut ui, &view);
            assert!(ui.canvas().text_log().iter().any(|(line, _)| line.ends_with(words)), "{mode}");
            ui.soundscape().shots.iter().filter(|shot| shot.name == "notice").count()
        });
        assert_eq!(sounds, [1, 0, 0], "{mode}");
    }
}

#[test]
fn a_prompt_does_not_repeat_the_name_of_its_button() {
    let game = new_game();
    let (mut ui, view) = (playing(&game), view(MatchScreen::Play, &game));
    tick(&mut ui, &view);
    tap_at(&mut ui, vec2(320.0, 20.0));
    tick(&mut ui, &view);
    // On the button, and on the prompt's picture of it.
    assert_eq!(ui.canvas().text_log().iter().filter(|(line, _)| line == "Attack").count(), 2);
}

#[test]
fn a_tap_or_the_keys_switch_an_action_between_hold_and_toggle() {
    let mut ui = logging_text();
    ui.main_menu.open(Page::Rebinding);
    (0..2).for_each(|_| _ = ui.frame(FRAME, None));
    let of_moving = |ui: &Ui| ui.settings().hold_mode(Mode::Cuscuta, Action::Left);
    let button = place_of(&ui, "Hold").unwrap();
    tap_at(&mut ui, button);
    ui.frame(FRAME, None);
    assert_eq!(of_moving(&ui), Some(HoldMode::Toggle));
    tap(&mut ui, None, &[ArrowLeft, ArrowRight, Enter]);
    assert_eq!(of_moving(&ui), Some(HoldMode::Hold));
}

#[test]
fn every_control_of_a_body_has_a_button_and_no_two_buttons_overlap() {
    for text in Mode::ALL.iter().map(|&mode| ModeText::of(mode)) {
        let buttons = Vec::from_iter(text.touch_buttons().map(|(_, button)| button));
        let actions = text.controls.iter().flat_map(|(actions, _)| actions);
        for action in actions.filter(|it| text.steering == Steering::Body && !Action::DIRECTIONS.contains(it))
        {
            assert!(buttons.iter().any(|button| button.action == *action), "{}: {action:?}", text.title);
        }
        for (index, one) in buttons.iter().enumerate() {
            assert!(Canvas::text_width(&one.label) < 2 * i32::from(one.radius), "{one:?}");
            for other in &buttons[..index] {
                let apart = (I16Vec2::from(one.centre) - I16Vec2::from(other.centre)).as_vec2().length();
                assert!(apart > f32::from(one.radius + other.radius), "{one:?} and {other:?}");
            }
        }
    }
}
