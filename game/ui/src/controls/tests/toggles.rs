//! Actions that are switched on and off in place of being held, and the other way about.

use tandem_sim::{Game, Party, Setup};

use super::*;

fn toggling(mode: Mode, actions: &[Action]) -> Rig {
    let mut settings = Settings::default();
    actions.iter().for_each(|&action| settings.set_hold_mode(mode, action, Some(HoldMode::Toggle)));
    Rig::with(mode, &settings)
}

#[test]
fn each_toggle_lasts_until_the_next_press_a_menu_or_the_loss_of_focus() {
    for &mode in Mode::ALL {
        let interact = Action::Button(Button::Interact);
        for &action in
            ModeText::of(mode).can_toggle.iter().filter(|&it| ![Action::PING, interact].contains(it))
        {
            let key = Rebindings::default().bindings(mode, Layout::Whole).keys_of(action)[0];
            let mut rig = toggling(mode, &[action]);
            let is_on_after = |rig: &mut Rig, events: Vec<DeviceEvent>| {
                rig.ticks(events, 60)[59] != Input::default() || rig.1.wants_overview()
            };
            let frames = [tap(key), tap(key), tap(key), vec![FocusLost], tap(key)];
            let states = frames.map(|events| is_on_after(&mut rig, events));
            assert_eq!(states, [true, false, true, false, true], "{mode}: {action:?}");
            rig.1.rest();
            assert!(!is_on_after(&mut rig, Vec::new()), "{mode}: {action:?}");
        }
    }
}

#[test]
fn a_toggled_direction_gives_way_to_the_next_and_two_together_go_between() {
    let mut rig = toggling(Mode::Racers, &[Action::Up]);
    let chord = [vec![Pressed(KeyS)], tap(KeyA), vec![Released(KeyS)]];
    let frames = [[tap(KeyW), tap(KeyD), Vec::new()], chord].concat().into_iter();
    let headings = Vec::from_iter(frames.map(|events| rig.frame(events).take_input().heading()));
    assert_eq!(headings, [270, 0, 0, 90, 135, 135].map(|degrees| Some(Angle::degrees(degrees))));
}

#[test]
fn toggled_work_goes_on_until_it_is_done_or_stopped_and_a_press_with_no_work_is_only_a_press() {
    let mut rig = toggling(Mode::Cuscuta, &[Action::Button(Button::Interact)]);
    let mut scene = crate::tests::new_game().scene(PlayerId::One);
    let mut holds = |pose: &'static str, events: Vec<DeviceEvent>, ticks| {
        scene.sprites.iter_mut().for_each(|sprite| sprite.pose = pose.into());
        rig.1.observe(&scene);
        Vec::from_iter(rig.ticks(events, ticks).into_iter().map(|input| input.holds(Button::Interact)))
    };
    assert_eq!([holds("idle", tap(KeyE), 3), holds("idle", tap(KeyE), 3)], [[true; 3], [false, true, true]]);
    assert_eq!(holds("revive", Vec::new(), 200), [true; 200]);
    assert!(!holds("idle", Vec::new(), 40)[39]);
    assert_eq!([holds("idle", tap(KeyE), 2), holds("revive", tap(KeyE), 2)], [[true; 2], [false; 2]]);
}

#[test]
fn held_fast_forward_runs_while_its_key_is_down_whatever_the_input_delay() {
    let mut rig =
        Rig::with(Mode::Altair, &toml::from_str("controls.altair.holding.fast_forward = 'hold'").unwrap());
    let mut game = Game::new(&Setup::new(Mode::Altair, 1, 1, Party::Solo)).unwrap();
    let mut on_the_way = std::collections::VecDeque::from([Input::default(); 6]);
    let frames = [vec![Pressed(KeyF)], vec![Released(KeyF)], tap(KeyF), vec![Pressed(KeyF)], vec![FocusLost]];
    let is_fast = frames.map(|mut events| {
        for _ in 0..20 {
            rig.1.observe(&game.scene(PlayerId::One));
            on_the_way.push_back(rig.frame(std::mem::take(&mut events)).take_input());
            game.step([on_the_way.pop_front().unwrap(), Input::default()]);
        }
        matches!(game.scene(PlayerId::One).hud, Hud::Altair(hud) if hud.fast_forward)
    });
    assert_eq!(is_fast, [true, false, false, true, false]);
}
