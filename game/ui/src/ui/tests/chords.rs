//! Keys that are pressed with Ctrl or Alt down.

use super::*;
use crate::devices::{Keystroke, Modifiers};

fn stroke(modifiers: Modifiers, key: Key, character: char) -> Keystroke {
    let text = character.to_string();
    let character =
        Some(character).filter(|character| character.is_alphanumeric() || character.is_ascii_graphic());
    Keystroke { key, character, text, modifiers, is_repeat: false }
}

fn command(key: Key, character: char) -> Keystroke {
    stroke(Modifiers::Command, key, character)
}

/// Holds a key through these strokes of it, and returns what that asked for.
fn hold(ui: &mut Ui, view: Option<&MatchView>, strokes: &[Keystroke]) -> Vec<Request> {
    ui.frame(FRAME, view);
    let release = DeviceEvent::Released(strokes[0].key);
    let events = strokes.iter().cloned().map(DeviceEvent::Keystroke).chain([release]);
    let mut frame = |event| {
        ui.handle(event);
        ui.frame(FRAME, view)
    };
    events.filter_map(&mut frame).collect()
}

/// What the strokes ask for on the Join screen, where `old text` has been typed, and what is then joined.
fn in_a_field(strokes: &[Keystroke]) -> (Vec<Request>, String) {
    let mut ui = Ui::default();
    tap(&mut ui, None, &[ArrowDown, Enter]);
    ui.handle(DeviceEvent::Typed("old text".into()));
    ui.frame(FRAME, None);
    let requests = strokes.chunks(1).flat_map(|stroke| hold(&mut ui, None, stroke)).collect();
    match &tap(&mut ui, None, &[Enter])[..] {
        [Request::Join(text)] => (requests, text.clone()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn paste_is_where_the_layout_has_its_v_or_else_where_a_us_keyboard_does() {
    let [qwerty, russian, dvorak] = [command(KeyV, 'V'), command(KeyV, 'м'), command(Period, 'v')];
    for paste in [qwerty, russian, dvorak, stroke(Modifiers::Shift, Insert, '\0')] {
        assert_eq!(in_a_field(&[paste]), (vec![Request::Paste], "old text".into()));
    }
    assert_eq!(in_a_field(&[command(KeyV, 'k')]), (vec![], "old text".into()));
}

#[test]
fn a_chord_types_nothing_but_alt_gr_does() {
    let strokes = [
        command(KeyB, 'b'),
        stroke(Modifiers::Alt, KeyF, 'f'),
        stroke(Modifiers::AltGraph, KeyV, '@'),
        stroke(Modifiers::Shift, KeyV, 'М'),
    ];
    assert_eq!(in_a_field(&strokes), (vec![], "old text@М".into()));
}

#[test]
fn a_field_that_is_all_selected_is_replaced_deleted_copied_or_cut() {
    let plain = |key, character| stroke(Modifiers::None, key, character);
    let copied = || vec![Request::Copy("old text".into())];
    for (then, requests, text) in [
        (vec![], vec![], "old text"),
        (vec![plain(KeyN, 'n'), plain(KeyO, 'o')], vec![], "no"),
        (vec![plain(Backspace, '\u{8}')], vec![], ""),
        (vec![plain(Delete, '\u{7f}')], vec![], ""),
        (vec![plain(ArrowRight, '\0'), plain(KeyS, 's')], vec![], "old texts"),
        (vec![command(KeyC, 'с')], copied(), "old text"),
        (vec![command(KeyX, 'x')], copied(), ""),
    ] {
        assert_eq!(in_a_field(&[vec![command(KeyA, 'ф')], then].concat()), (requests, text.into()));
    }
    assert_eq!(in_a_field(&[command(Backspace, '\u{8}')]).1, "old ");
}

#[test]
fn a_chord_presses_no_button_even_if_its_modifier_comes_up_first() {
    let game = new_game();
    let lobby = view(MatchScreen::Lobby, &game);
    for modifiers in [Modifiers::Command, Modifiers::Alt, Modifiers::AltGraph] {
        for (key, character) in [(Enter, '\r'), (Space, ' '), (Escape, '\u{1b}')] {
            let chord = stroke(modifiers, key, character);
            let repeat = Keystroke { is_repeat: true, ..chord.clone() };
            let bare = Keystroke { modifiers: Modifiers::None, ..repeat.clone() };
            let strokes = [chord, repeat, bare];
            // AltGr types, so a key that is held with it goes on typing.
            let held = if modifiers == Modifiers::AltGraph && key != Enter { 2 } else { 3 };
            let mut ui = Ui::default();
            assert_eq!(hold(&mut ui, Some(&lobby), &strokes[..held]), [], "{modifiers:?} {key:?}");
            assert_eq!(ui.settings().full_screen, key == Enter && modifiers != Modifiers::Command);
        }
    }
}

#[test]
fn ctrl_c_copies_the_invitation() {
    let game = new_game();
    let requests = hold(&mut Ui::default(), Some(&view(MatchScreen::Lobby, &game)), &[command(KeyI, 'c')]);
    assert_eq!(requests, [Request::Copy(INVITATION.into())]);
}

#[test]
fn in_play_a_key_does_the_same_while_ctrl_crouches() {
    let game = new_game();
    let input_with = |modifiers| {
        let mut ui = playing(&game);
        ui.frame(FRAME, Some(&view(MatchScreen::Play, &game)));
        for (key, character) in [(ControlLeft, '\0'), (KeyA, 'a'), (Space, ' ')] {
            ui.handle(DeviceEvent::Keystroke(stroke(modifiers, key, character)));
        }
        ui.read_controls();
        ui.take_inputs()[0]
    };
    let input = input_with(Modifiers::Command);
    assert!(input.holds(Button::Crouch) && input.holds(Button::Dodge));
    assert_eq!(input, input_with(Modifiers::None));
}

#[test]
fn a_ctrl_that_is_still_down_from_crouching_makes_no_chord() {
    let game = new_game();
    let (mut ui, lobby) = (playing(&game), view(MatchScreen::Lobby, &game));
    let (ctrl, escape) = ([command(ControlLeft, '\0')], [command(Escape, '\u{1b}')]);
    hold(&mut ui, Some(&view(MatchScreen::Play, &game)), &ctrl);
    assert_eq!(hold(&mut ui, Some(&lobby), &escape), [Request::Leave]);
    hold(&mut ui, Some(&lobby), &ctrl);
    assert_eq!(hold(&mut ui, Some(&lobby), &escape), []);
}
