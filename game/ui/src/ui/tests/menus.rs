//! The menus, with the keyboard alone, the mouse alone and a pad alone.

use std::time::Duration;

use tandem_sim::Career;

use super::*;
use crate::model::{GameChoice, LocalPlayers, ReplayEntry};

fn first(seed: Option<u64>, kit: Picks) -> GameChoice {
    GameChoice::New { mode: Mode::Cuscuta, level: 1, map: None, seed, picks: [kit, Picks::default()] }
}

fn play(players: LocalPlayers) -> Request {
    Request::Play { choice: first(None, Picks::default()), players }
}

fn veteran() -> Ui {
    let mut career = Career::default();
    (career.games, career.unlocks) = (1, vec![("kit".into(), "reaver".into())]);
    let mut ui = Ui::default();
    ui.set_records(Records {
        profiles: vec!["First".into(), "Second".into()],
        chosen: 0,
        careers: [(Mode::Cuscuta, career)].into(),
        saved_runs: vec![crate::SavedRunEntry {
            age: Duration::ZERO,
            played: None,
            place: String::new(),
            is_exact: false,
            checkpoint: Err("It is damaged".into()),
        }],
        replays: vec![ReplayEntry { is_pinned: false, game: Err("It is damaged".into()) }; 12],
        ..Records::default()
    });
    ui
}

fn click(ui: &mut Ui, point: Vec2) -> Vec<Request> {
    ui.frame(FRAME, None);
    ui.handle(DeviceEvent::PointerMoved(point));
    tap(ui, None, &[MouseLeft])
}

#[test]
fn a_new_player_is_led_to_the_tutorial_and_one_who_has_played_is_not() {
    let tutorial =
        Request::Play { choice: GameChoice::Tutorial(Mode::Cuscuta), players: LocalPlayers::Alone };
    assert_eq!(tap(&mut Ui::default(), None, &[Enter; 3]), [tutorial]);
    assert_eq!(tap(&mut veteran(), None, &[PadSouth; 4]), [play(LocalPlayers::Alone)]);
}

#[test]
fn keys_that_come_in_one_slow_frame_each_reach_their_own_page() {
    let mut ui = Ui::default();
    let keys = [Enter, Enter, ArrowDown, ArrowDown, Enter, Enter];
    keys.into_iter().flat_map(DeviceEvent::tap).for_each(|event| ui.handle(event));
    assert_eq!(Vec::from_iter((0..12).filter_map(|_| ui.frame(FRAME, None))), [play(LocalPlayers::Bot)]);
}

#[test]
fn the_mouse_alone_starts_a_game() {
    let mut ui = Ui::default();
    let requests = [(320.0, 220.0), (200.0, 140.0), (450.0, 108.0), (450.0, 58.0)];
    assert_eq!(requests.map(|point| click(&mut ui, point.into())).concat(), [play(LocalPlayers::Bot)]);
}

#[test]
fn hosting_needs_nothing_typed() {
    let keys = [Enter, Enter, ArrowDown, ArrowDown, ArrowDown, Enter, Enter, Enter];
    assert_eq!(
        tap(&mut veteran(), None, &keys),
        [Request::Host(first(None, Picks::default()), Whereabouts::ThisNetwork)]
    );
}

#[test]
fn only_a_kit_that_the_profile_has_earned_is_offered() {
    let keys = [Enter, Enter, Enter, Tab, Tab, Tab, ArrowRight, ArrowUp, ArrowUp, ArrowUp, Enter];
    let choice = first(None, Picks::default().with("kit", "reaver"));
    assert_eq!(tap(&mut veteran(), None, &keys), [Request::Play { choice, players: LocalPlayers::Alone }]);
}

#[test]
fn a_seed_is_taken_as_people_copy_it_and_anything_else_is_refused() {
    let cases = [("4071", Some(4071)), (" Seed 4,071\r\n", Some(4071)), ("40.71", None), ("-1", None)];
    for (typed, seed) in cases {
        let mut ui = veteran();
        tap(&mut ui, None, &[&[Enter; 3][..], &[Tab; 6], &[Enter, Unidentified]].concat());
        ui.handle(DeviceEvent::Pasted(typed.into()));
        let choice = first(seed, Picks::default());
        let expected = seed.map(|_| Request::Play { choice, players: LocalPlayers::Alone });
        let keys: &[_] = if seed.is_some() { &[Enter, ArrowUp, ArrowUp, Enter] } else { &[Enter, Enter] };
        assert_eq!(tap(&mut ui, None, keys), Vec::from_iter(expected), "{typed}");
    }
}

#[test]
fn enter_or_space_on_a_forms_back_button_goes_back() {
    for key in [Enter, Space] {
        let mut ui = Ui::default();
        assert_eq!(tap(&mut ui, None, &[ArrowDown, Enter, Tab, Tab, Tab, key, Unidentified]), []);
        assert_eq!(ui.screen, Screen::default());
    }
}

#[test]
fn a_saved_runs_page_closes_when_the_list_changes_under_it() {
    let mut ui = veteran();
    tap(&mut ui, None, &[Tab, Tab, Enter, Enter, Tab]);
    assert_eq!(tap(&mut ui, None, &[Enter, Tab, Enter]), [Request::DeleteSavedRun(0)]);
    ui.set_records(ui.main_menu.records.clone());
    ui.frame(FRAME, None);
    assert_eq!(ui.screen, Screen::MainMenu(Page::SavedRuns));
}

#[test]
fn a_pad_alone_types_an_invitation() {
    let keys =
        [PadDown, PadSouth, PadDown, PadSouth, PadDown, PadSouth, PadWest, PadRight, PadSouth, PadStart];
    assert_eq!(tap(&mut Ui::default(), None, &keys), [Request::Join("1b".into())]);
}

#[test]
fn a_name_that_is_refused_stays_to_be_mended() {
    let mut ui = veteran();
    tap(&mut ui, None, &[ArrowUp, Enter, ArrowRight, Enter, Unidentified]);
    ui.handle(DeviceEvent::Typed("Zoë \"/".into()));
    let create = [Request::CreateProfile("Zoë \"/".into())];
    assert_eq!(tap(&mut ui, None, &[Enter]), create);
    ui.refuse("It is taken".into());
    assert_eq!(tap(&mut ui, None, &[Enter]), create);
    ui.frame(FRAME, None);
    assert_eq!(ui.screen, Screen::MainMenu(Page::Profiles));
}

#[test]
fn a_slider_follows_a_drag_and_sets_the_volume() {
    let mut ui = Ui::default();
    click(&mut ui, (270.0, 297.0).into());
    ui.frame(FRAME, None);
    for event in [
        DeviceEvent::PointerMoved((300.0, 90.0).into()),
        DeviceEvent::Pressed(MouseLeft),
        DeviceEvent::PointerMoved((0.0, 200.0).into()),
    ] {
        ui.handle(event);
        ui.frame(FRAME, None);
    }
    assert_eq!((ui.settings().volume.0, ui.soundscape().volumes.master), (0, 0.0));
}

#[test]
fn a_pad_reaches_every_control_of_every_page_and_none_overlaps_another() {
    let (mut seen, mut trails) = (Vec::new(), vec![Vec::new()]);
    while let Some(trail) = trails.pop() {
        let mut ui = veteran();
        for &index in &trail {
            ui.frame(FRAME, None);
            ui.focus.put_on(index);
            tap(&mut ui, None, &[PadSouth]);
        }
        ui.frame(FRAME, None);
        if seen.contains(&ui.screen) || ui.main_menu.is_listening() {
            continue;
        }
        seen.push(ui.screen);
        let controls = ui.focus.checked_controls(&format!("{:?}", ui.screen));
        trails.extend((0..controls.min(12)).map(|index| [&trail[..], &[index]].concat()));
    }
    assert!(seen.len() >= 20, "{seen:?}");
}
