//! The menus, with the keyboard alone, the mouse alone and a pad alone.

use std::time::Duration;

use tandem_api::{AccountEntry, AccountList, Board, BoardEntry, Credentials, RunEntry, RunList};
use tandem_sim::{Career, Day};

use super::*;
use crate::model::account::{AccountRequest, AccountView, Fetched, List, Query};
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

fn on_a_server(is_signed_in: bool) -> Ui {
    let (mut ui, server, name) = (veteran(), Some("example.org".into()), Some("Ada".into()));
    ui.set_account(AccountView { server, name, is_signed_in, is_admin: true, ..AccountView::default() });
    ui
}

/// Draws the open page, with a full page of whatever it asks the server for.
fn answer_queries(ui: &mut Ui) {
    let (id, name, next) = (String::new, String::new, Some(String::new()));
    let ranked = BoardEntry { id: id(), rank: 1, names: vec![], score: 1, ticks: 1, is_won: true, sent: 0 };
    let player = AccountEntry { name: name(), created: 0, games: 0, is_admin: false };
    let run = RunEntry { id: id(), mode: Mode::Altair, level: 1, date: None, score: 1, sent: 0 };
    for _ in 0..4 {
        ui.frame(FRAME, None);
        let Some(query) = ui.query().cloned() else { continue };
        let next = next.clone();
        let fetched = match &query {
            Query::Api => Fetched::Api,
            Query::Daily(_) => Fetched::Daily(Day(1), 7),
            Query::List { list: List::Board(..), .. } => {
                Fetched::Board(Board { friends: vec![], runs: vec![ranked.clone(); 20], next })
            }
            Query::List { list: List::Accounts(_), .. } => {
                Fetched::Accounts(AccountList { accounts: vec![player.clone(); 20], next })
            }
            Query::List { list: List::Runs(_), .. } => {
                Fetched::Runs(RunList { runs: vec![run.clone(); 20], next })
            }
        };
        ui.set_fetched(query, Ok(fetched));
    }
}

#[test]
fn a_pad_reaches_every_control_of_the_pages_that_a_server_fills() {
    for (page, is_signed_in, controls) in [
        (Page::Account, false, 6),
        (Page::Account, true, 7),
        (Page::Daily, true, 19),
        (Page::Boards, true, 17),
        (Page::Accounts, true, 16),
        (Page::Player, true, 16),
        (Page::Run, true, 3),
    ] {
        let mut ui = on_a_server(is_signed_in);
        ui.main_menu.jump(&[page]);
        answer_queries(&mut ui);
        assert_eq!(ui.focus.checked_controls(&format!("{page:?}")), controls, "{page:?}");
    }
}

#[test]
fn the_daily_run_is_hosted_with_the_servers_seed() {
    let mut ui = on_a_server(false);
    ui.main_menu.jump(&[Page::Daily]);
    answer_queries(&mut ui);
    let choice = GameChoice::Daily { mode: Mode::Cuscuta, day: Day(1), seed: 7 };
    let requests = tap(&mut ui, None, &[PadDown, PadDown, PadDown, PadSouth, PadSouth]);
    assert_eq!(requests, [Request::Host(choice, Whereabouts::ThisNetwork)]);
}

#[test]
fn a_pad_alone_signs_in_with_a_password_that_has_a_symbol() {
    let mut ui = on_a_server(false);
    ui.main_menu.jump(&[Page::Account]);
    tap(&mut ui, None, &[PadSouth, PadStart, PadDown]);
    // The key that changes the keypad, twice, and then the first key of its row.
    for control in [30, 30, 16] {
        ui.focus.put_on(control);
        tap(&mut ui, None, &[PadSouth]);
    }
    let request = AccountRequest::SignIn(Credentials { name: "Ada".into(), password: "!".into() });
    assert!(!format!("{request:?}").contains('!'));
    assert_eq!(tap(&mut ui, None, &[PadStart]), [Request::Account(request)]);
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
