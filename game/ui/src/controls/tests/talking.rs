//! The wheel of phrases, on each device.

use tandem_sim::Phrase;

use super::*;

/// Long enough for the wheel to open.
const HELD: usize = 20;

fn pad(event: PadEvent) -> DeviceEvent {
    Pad(PadId(0), event)
}

fn said(inputs: &[Input]) -> Vec<Phrase> {
    inputs.iter().filter_map(|input| input.phrase()).collect()
}

#[test]
fn a_tap_is_a_ping_at_what_was_pointed_at_when_the_key_went_down() {
    let mut rig = Rig::new(Mode::Cuscuta);
    rig.ticks([PointerMoved(vec2(0.0, 50.0)), Pressed(KeyG)], 6);
    let ping = Input::default().with(Button::Ping, true).with_aim(Some(Angle::degrees(90)));
    assert_eq!(rig.ticks([PointerMoved(vec2(50.0, 0.0)), Released(KeyG)], 2), [ping, Input::default()]);
    let mut rig = Rig::new(Mode::Altair);
    assert_eq!(rig.ticks(tap(KeyG), 2), [at(4, 5).with(Button::Ping, true), at(4, 5)]);
    assert_eq!(Rig::new(Mode::Racers).ticks(tap(KeyG), 2), [Input::default(); 2]);
}

#[test]
fn the_direction_keys_choose_each_of_a_modes_phrases_and_do_not_move() {
    let ways: [&[Key]; 8] =
        [&[KeyW], &[KeyW, KeyD], &[KeyD], &[KeyD, KeyS], &[KeyS], &[KeyS, KeyA], &[KeyA], &[KeyA, KeyW]];
    for &mode in Mode::ALL {
        for (phrase, keys) in Phrase::WHEEL.into_iter().zip(ways) {
            let mut rig = Rig::new(mode);
            let still = rig.ticks([Pressed(KeyG)], HELD)[0];
            assert_eq!(rig.ticks(keys.iter().copied().map(Pressed), 30), [still; 30]);
            let inputs = rig.ticks([Released(KeyG)], 3);
            assert_eq!(said(&inputs), Vec::from_iter(ModeText::of(mode).words_for(phrase).map(|_| phrase)));
            assert!(inputs.iter().all(|input| input.for_rules() == still), "{mode}: {inputs:?}");
        }
    }
}

#[test]
fn the_mouse_chooses_about_the_place_where_it_was_and_its_click_does_not_attack() {
    let mut rig = Rig::new(Mode::Cuscuta);
    rig.ticks([PointerMoved(vec2(200.0, 200.0)), Pressed(KeyC), Pressed(MouseMiddle)], HELD);
    rig.ticks([PointerMoved(vec2(200.0, 160.0))], 2);
    let inputs = rig.ticks([Pressed(MouseLeft)], 5);
    assert_eq!((said(&inputs), inputs[0].cursor()), (vec![Phrase::GoHere], Some(Tile::new(12, 12))));
    assert!(inputs.iter().all(|input| input.holds(Button::Crouch) && !input.holds(Button::Primary)));
}

#[test]
fn either_stick_chooses_without_moving_or_giving_orders_even_if_it_springs_back_first() {
    for (mode, stick) in Mode::ALL.iter().flat_map(|&mode| [(mode, Stick::Left), (mode, Stick::Right)]) {
        let mut rig = Rig::new(mode);
        let still = rig.ticks([pad(PadEvent::Pressed(PadRightStick))], HELD)[0];
        assert_eq!(rig.ticks([tilt(stick, 1.0, 0.0)], 30), [still; 30], "{mode}");
        rig.ticks([tilt(stick, 0.0, 0.0)], 5);
        assert_eq!(said(&rig.ticks([pad(PadEvent::Released(PadRightStick))], 3)), [Phrase::Mine], "{mode}");
    }
}

#[test]
fn nothing_is_said_from_the_middle_by_a_stick_that_was_running_or_after_an_interruption() {
    let choose = || vec![Pressed(KeyS)];
    for (before, during, after) in [
        (vec![], vec![], vec![]),
        (vec![], choose(), tap(KeyW)),
        (vec![], vec![tilt(Stick::Left, 1.0, 0.0)], vec![tilt(Stick::Left, 0.0, 0.0)]),
        (vec![tilt(Stick::Left, 1.0, 0.0)], vec![], vec![]),
        (vec![], choose(), vec![FocusLost]),
        (vec![], choose(), tap(Space)),
    ] {
        let mut rig = Rig::new(Mode::Cuscuta);
        rig.ticks([before, vec![Pressed(KeyG)]].concat(), HELD);
        let inputs = [rig.ticks(during, 2), rig.ticks(after, 30), rig.ticks([Released(KeyG)], 3)].concat();
        assert!(inputs.iter().all(|input| input.phrase().is_none() && !input.holds(Button::Ping)));
    }
}

#[test]
fn a_phrase_that_follows_hard_on_another_waits_until_the_game_will_take_it() {
    let mut rig = Rig::new(Mode::Outbreak);
    let mut say = |key, ticks| {
        rig.frame([Pressed(KeyG)]);
        rig.ticks([tap(key), vec![Released(KeyG)]].concat(), ticks)
    };
    let inputs = [say(KeyW, 2), say(KeyS, 40)].concat();
    let ticks = (0..).zip(inputs).filter_map(|(tick, input)| Some((tick, input.phrase()?)));
    assert_eq!(Vec::from_iter(ticks), [(0, Phrase::GoHere), (Phrase::INTERVAL.0, Phrase::Help)]);
}

#[test]
fn a_toggled_wheel_stays_open_until_the_next_press_and_its_middle_is_the_ping() {
    let mut rig =
        Rig::with(Mode::Altair, &toml::from_str("controls.altair.holding.ping = 'toggle'").unwrap());
    let inputs = [tap(KeyG), tap(KeyD), tap(KeyS)].map(|events| rig.ticks(events, HELD));
    assert_eq!(inputs.concat(), [at(4, 5); 3 * HELD]);
    assert_eq!(rig.ticks(tap(KeyG), 1), [at(4, 5).with_phrase(Some(Phrase::Save))]);
    assert_eq!(
        [rig.ticks(tap(KeyG), 1), rig.ticks(tap(KeyG), 1)].concat(),
        [at(4, 5), at(4, 5).with(Button::Ping, true)]
    );
}

#[test]
fn two_at_one_keyboard_each_have_a_wheel() {
    let mut devices = Devices::default();
    let mut both =
        PlayerId::BOTH.map(|seat| Controls::new(Mode::Racers, Some(seat), &Settings::default(), &devices));
    let frames = [
        vec![Pressed(KeyG), Pressed(KeyN)],
        vec![Pressed(KeyW), Pressed(ArrowLeft)],
        vec![Released(KeyG), Released(KeyN)],
    ];
    let [.., last] = frames.map(|events| {
        events.into_iter().for_each(|event| devices.handle(event));
        both.iter_mut().for_each(|controls| controls.read(&devices, TARGETS));
        devices.end_frame();
        both.each_mut().map(Controls::take_input)
    });
    assert_eq!(said(&last), [Phrase::GoHere, Phrase::Thanks]);
}
