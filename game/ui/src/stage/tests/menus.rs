//! The menus, with the keyboard alone, the mouse alone and a pad alone.

use std::time::Duration;

use glam::Vec2;

use tandem_sim::Career;

use super::*;
use crate::{Company, Errand, GameChoice, ReplayEntry, art::art, screens::Page, widgets::PAD_PICTURES};

fn first(seed: Option<u64>, kit: Picks) -> GameChoice {
    GameChoice::New { mode: Mode::Cuscuta, level: 1, seed, picks: [kit, Picks::default()] }
}

fn play(company: Company) -> Request {
    Request::Play { choice: first(None, Picks::default()), company }
}

fn veteran() -> Stage {
    let mut career = Career::default();
    (career.games, career.unlocks) = (1, vec![("kit".into(), "reaver".into())]);
    let mut stage = Stage::default();
    stage.set_records(Records {
        profiles: vec!["First".into(), "Second".into()],
        chosen: 0,
        careers: [(Mode::Cuscuta, career)].into(),
        histories: Default::default(),
        saved_runs: vec![crate::SavedRunEntry {
            age: Duration::ZERO,
            played: None,
            place: String::new(),
            is_exact: false,
            checkpoint: Err("It is damaged".into()),
        }],
        replays: vec![ReplayEntry { is_pinned: false, game: Err("It is damaged".into()) }; 12],
    });
    stage
}

fn click(stage: &mut Stage, point: Vec2) -> Vec<Request> {
    stage.frame(FRAME, None);
    stage.handle(DeviceEvent::Pointed(point));
    tap(stage, None, &["MouseLeft"])
}

#[test]
fn a_new_player_is_led_to_the_tutorial_and_one_who_has_played_is_not() {
    let tutorial = Request::Play { choice: GameChoice::Tutorial(Mode::Cuscuta), company: Company::Alone };
    assert_eq!(tap(&mut Stage::default(), None, &["Enter"; 3]), [tutorial]);
    assert_eq!(tap(&mut veteran(), None, &["PadSouth"; 4]), [play(Company::Alone)]);
}

#[test]
fn keys_that_come_in_one_slow_frame_each_reach_their_own_page() {
    let mut stage = Stage::default();
    for key in ["Enter", "Enter", "ArrowDown", "ArrowDown", "Enter", "Enter"] {
        stage.handle(DeviceEvent::Pressed(key.into()));
        stage.handle(DeviceEvent::Released(key.into()));
    }
    assert_eq!(Vec::from_iter((0..12).filter_map(|_| stage.frame(FRAME, None))), [play(Company::Bot)]);
}

#[test]
fn the_mouse_alone_starts_a_game() {
    let mut stage = Stage::default();
    let requests = [(320.0, 220.0), (200.0, 140.0), (450.0, 108.0), (450.0, 58.0)];
    assert_eq!(requests.map(|point| click(&mut stage, point.into())).concat(), [play(Company::Bot)]);
}

#[test]
fn hosting_needs_nothing_typed() {
    let keys = ["Enter", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter"];
    assert_eq!(tap(&mut veteran(), None, &keys), [Request::Host(first(None, Picks::default()))]);
}

#[test]
fn only_a_kit_that_the_profile_has_earned_is_offered() {
    let keys = ["Enter", "Enter", "Enter", "ArrowDown", "ArrowRight", "ArrowUp", "Enter"];
    let choice = first(None, Picks::default().with("kit", "reaver"));
    assert_eq!(tap(&mut veteran(), None, &keys), [Request::Play { choice, company: Company::Alone }]);
}

#[test]
fn a_seed_is_taken_as_people_copy_it_and_anything_else_is_refused() {
    for (typed, seed) in
        [("4071", Some(4071)), (" Seed 4,071\r\n", Some(4071)), ("40.71", None), ("-1", None)]
    {
        let mut stage = veteran();
        tap(&mut stage, None, &["Enter", "Enter", "Enter", "ArrowDown", "ArrowDown", "Enter", "Shift"]);
        stage.handle(DeviceEvent::Pasted(typed.into()));
        let choice = first(seed, Picks::default());
        let expected = seed.map(|_| Request::Play { choice, company: Company::Alone });
        let keys: &[_] =
            if seed.is_some() { &["Enter", "ArrowUp", "ArrowUp", "Enter"] } else { &["Enter", "Enter"] };
        assert_eq!(tap(&mut stage, None, keys), Vec::from_iter(expected), "{typed}");
    }
}

#[test]
fn enter_or_space_on_a_forms_back_button_goes_back() {
    for key in ["Enter", "Space"] {
        let mut stage = Stage::default();
        assert_eq!(tap(&mut stage, None, &["ArrowDown", "Enter", "Tab", "Tab", "Tab", key, "Shift"]), []);
        assert_eq!(stage.screen, Screen::default());
    }
}

#[test]
fn a_saved_runs_page_closes_when_the_list_changes_under_it() {
    let mut stage = veteran();
    tap(&mut stage, None, &["Tab", "Tab", "Enter", "Enter", "Tab"]);
    assert_eq!(
        tap(&mut stage, None, &["Enter", "Tab", "Enter"]),
        [Request::Errand(Errand::DeleteSavedRun(0))]
    );
    stage.set_records(stage.front.records.clone());
    stage.frame(FRAME, None);
    assert_eq!(stage.screen, Screen::Front(Page::SavedRuns));
}

#[test]
fn a_pad_alone_types_an_invitation() {
    let keys = [
        "PadDown", "PadSouth", "PadDown", "PadSouth", "PadDown", "PadSouth", "PadWest", "PadRight",
        "PadSouth", "PadStart",
    ];
    assert_eq!(tap(&mut Stage::default(), None, &keys), [Request::Join("1b".into())]);
}

#[test]
fn a_name_that_is_refused_stays_to_be_mended() {
    let mut stage = veteran();
    tap(&mut stage, None, &["ArrowUp", "Enter", "ArrowRight", "Enter", "Shift"]);
    stage.handle(DeviceEvent::Typed("Zoë \"/".into()));
    let create = [Request::Errand(Errand::CreateProfile("Zoë \"/".into()))];
    assert_eq!(tap(&mut stage, None, &["Enter"]), create);
    stage.refuse("It is taken".into());
    assert_eq!(tap(&mut stage, None, &["Enter"]), create);
    stage.frame(FRAME, None);
    assert_eq!(stage.screen, Screen::Front(Page::Profiles));
}

#[test]
fn a_slider_follows_a_drag_and_sets_the_volume() {
    let mut stage = Stage::default();
    click(&mut stage, (270.0, 297.0).into());
    stage.frame(FRAME, None);
    for event in [
        DeviceEvent::Pointed((300.0, 90.0).into()),
        DeviceEvent::Pressed("MouseLeft".into()),
        DeviceEvent::Pointed((0.0, 200.0).into()),
    ] {
        stage.handle(event);
        stage.frame(FRAME, None);
    }
    assert_eq!((stage.settings().volume.0, stage.soundscape().volumes.master), (0, 0.0));
}

#[test]
fn a_pad_reaches_every_control_of_every_page_and_none_overlaps_another() {
    let mut stage = veteran();
    let (mut seen, mut trails) = (Vec::new(), vec![Vec::new()]);
    while let Some(trail) = trails.pop() {
        let open = |stage: &mut Stage| {
            *stage = veteran();
            for &index in &trail {
                stage.frame(FRAME, None);
                stage.focus.put_on(index);
                tap(stage, None, &["PadSouth"]);
            }
            stage.frame(FRAME, None);
        };
        open(&mut stage);
        if seen.contains(&stage.screen) || stage.front.is_listening() {
            continue;
        }
        seen.push(stage.screen);
        let areas = stage.focus.areas();
        for (index, &area) in areas.iter().enumerate() {
            assert_eq!(area.intersection(Canvas::BOUNDS), area, "{:?}", stage.screen);
            let overlaps = |other: &crate::Rect| other.intersection(area).size().min_element() > 0;
            assert!(!areas[..index].iter().any(overlaps), "{:?}", stage.screen);
        }
        assert_eq!(stage.focus.within_reach_of_a_pad(), areas.len(), "{:?}", stage.screen);
        trails.extend((0..areas.len().min(12)).map(|index| [&trail[..], &[index]].concat()));
    }
    assert!(seen.len() >= 20, "{seen:?}");
}

#[test]
fn every_button_of_a_pad_has_its_picture() {
    assert!(PAD_PICTURES.iter().all(|(_, picture)| art().picture(picture).is_some()));
}
