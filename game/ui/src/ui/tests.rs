//! The screens of a match, and what is heard on them.

mod chords;
mod earning;
mod editing;
mod interruptions;
mod menus;
mod pausing;
mod planning;
mod scripts;
mod sharing;
mod touch;
mod voyage;
mod watching;

use tandem_sim::{Bots, Button, Mode, Party, SaveStatus, Setup};

use super::*;
use crate::devices::Key::*;
use crate::devices::PadId;
use crate::model::{MatchScreen, OnlineView, Whereabouts};
use crate::screens::LOCKOUT_SECONDS;
use crate::tests::{game_of, new_game};

const FRAME: f32 = 1.0 / 60.0;
const INVITATION: &str = "ws://server:3536/ACDEFG";

/// Taps each key in a frame of its own, and returns what that asked for.
fn tap(ui: &mut Ui, view: Option<&MatchView>, keys: &[Key]) -> Vec<Request> {
    let mut requests = Vec::new();
    for &key in keys {
        ui.frame(FRAME, view);
        let release = match press(key) {
            DeviceEvent::Pad(pad, _) => DeviceEvent::Pad(pad, PadEvent::Released(key)),
            _ => DeviceEvent::Released(key),
        };
        let text = [(Enter, "\r"), (Tab, "\t"), (Space, " ")].into_iter().find(|&(name, _)| name == key);
        let typed = text.map(|(_, text)| DeviceEvent::Typed(text.into()));
        [Some(press(key)), typed, Some(release)].into_iter().flatten().for_each(|event| ui.handle(event));
        ui.read_controls();
        requests.extend(ui.frame(FRAME, view));
    }
    requests
}

fn press(key: Key) -> DeviceEvent {
    match key.device() {
        Device::Pad => DeviceEvent::Pad(PadId(0), PadEvent::Pressed(key)),
        _ => DeviceEvent::Pressed(key),
    }
}

fn view(screen: MatchScreen, game: &Game) -> MatchView<'_> {
    let online = OnlineView {
        seat: PlayerId::One,
        code: "ACDEFG".into(),
        invitation: INVITATION.into(),
        link: None,
        lacks_page: false,
        ready: [false; 2],
        can_play_on: false,
        has_stand_in: false,
        ping: None,
        input_delay: 2,
        rollback_ticks: 0,
        route: None,
        reachability: Default::default(),
        join_request: None,
        has_guest: false,
    };
    MatchView {
        screen,
        message: "What happened".into(),
        setup: Some(game.setup()),
        finished: Some(game),
        retry: None,
        names: [Some("Host"), Some("Guest")],
        can_invite: false,
        online: Some(online),
        save_status: SaveStatus::Pending,
        sync_test: false,
    }
}

fn logging_text() -> Ui {
    Ui { canvas: Canvas::logging_text(), ..Ui::default() }
}

fn playing(game: &Game) -> Ui {
    let mut ui = logging_text();
    ui.begin(game, &[PlayerId::One]);
    ui
}

#[test]
fn an_invitation_that_failed_is_still_there_to_be_mended() {
    let (mut ui, game) = (Ui::default(), new_game());
    tap(&mut ui, None, &[ArrowDown, Enter]);
    ui.handle(DeviceEvent::Typed("old".into()));
    assert_eq!(tap(&mut ui, None, &[Paste]), [Request::Paste]);
    ui.handle(DeviceEvent::Pasted("server/ACDEFX\r\n".into()));
    assert_eq!(tap(&mut ui, None, &[Enter]), [Request::Join("server/ACDEFX".into())]);

    let failed = MatchView { finished: None, ..view(MatchScreen::Failure, &game) };
    ui.frame(LOCKOUT_SECONDS, Some(&failed));
    assert_eq!(tap(&mut ui, Some(&failed), &[Enter]), [Request::Leave]);
    tap(&mut ui, None, &[Backspace]);
    ui.handle(DeviceEvent::Typed("G".into()));
    assert_eq!(tap(&mut ui, None, &[Enter]), [Request::Join("server/ACDEFG".into())]);
}

#[test]
fn a_long_message_is_passed_on_whole_with_its_line_breaks() {
    let (mut ui, message) = (Ui::default(), "> 快来 play\n".repeat(500) + "server/ACDEFG\nsee you");
    tap(&mut ui, None, &[ArrowDown, Enter]);
    ui.handle(DeviceEvent::Pasted(message.clone()));
    assert_eq!(tap(&mut ui, None, &[Enter]), [Request::Join(message)]);
}

#[test]
fn the_lobby_says_copied_only_once_it_was() {
    let game = new_game();
    let lobby = view(MatchScreen::Lobby, &game);
    let mut ui = logging_text();
    let says_copied = |ui: &mut Ui| {
        ui.frame(FRAME, Some(&lobby));
        ui.canvas.text_log().iter().any(|(text, _)| text == "Copied")
    };
    tap(&mut ui, Some(&lobby), &[KeyC]);
    assert!(!says_copied(&mut ui));
    ui.confirm_copy();
    assert!(says_copied(&mut ui));
}

#[test]
fn the_lobby_gets_ready_copies_and_can_be_left() {
    let game = new_game();
    let requests = tap(&mut Ui::default(), Some(&view(MatchScreen::Lobby, &game)), &[Enter, KeyC, Escape]);
    assert_eq!(requests, [Request::Ready(true), Request::Copy(INVITATION.into()), Request::Leave]);
}

#[test]
fn no_key_meant_for_play_gives_up_on_a_stalled_partner() {
    let game = new_game();
    let (mut ui, stalled) = (playing(&game), view(MatchScreen::Stall, &game));
    assert_eq!(tap(&mut ui, Some(&stalled), &[Escape]), [], "that one was meant to pause");
    ui.frame(LOCKOUT_SECONDS, Some(&stalled));
    assert_eq!(tap(&mut ui, Some(&stalled), &[Space, Enter, MouseLeft]), []);
    assert_eq!(tap(&mut ui, Some(&stalled), &[Escape, ArrowRight, Enter]), []);
    ui.frame(LOCKOUT_SECONDS, Some(&stalled));
    assert_eq!(tap(&mut ui, Some(&stalled), &[ArrowRight, Enter]), [Request::Leave]);
}

#[test]
fn a_player_who_is_left_chooses_to_wait_and_can_still_take_the_bot() {
    let game = new_game();
    let (mut ui, mut alone) = (playing(&game), view(MatchScreen::Stall, &game));
    alone.online.as_mut().unwrap().can_play_on = true;
    for (key, screen) in [(Escape, Screen::StallChoice), (Escape, Screen::Stall)] {
        ui.frame(LOCKOUT_SECONDS, Some(&alone));
        assert_eq!(ui.screen, screen);
        assert_eq!(tap(&mut ui, Some(&alone), &[key]), []);
    }
    ui.frame(LOCKOUT_SECONDS, Some(&alone));
    assert_eq!(tap(&mut ui, Some(&alone), &[Enter]), [Request::PlayOn]);
}

#[test]
fn the_mouse_alone_pauses_and_gets_out_of_a_stall() {
    let game = new_game();
    let mut ui = playing(&game);
    ui.handle(DeviceEvent::PointerMoved((629.0, 10.0).into()));
    tap(&mut ui, Some(&view(MatchScreen::Play, &game)), &[MouseLeft]);
    assert!(ui.take_inputs()[0].holds(Button::Pause));
    let (mut ui, stalled) = (playing(&game), view(MatchScreen::Stall, &game));
    ui.frame(5.0, Some(&stalled));
    ui.handle(DeviceEvent::PointerMoved((320.0, 200.0).into()));
    tap(&mut ui, Some(&stalled), &[MouseLeft, Unidentified]);
    assert_eq!(ui.screen, Screen::StallChoice);
}

#[test]
fn a_paused_game_with_a_bot_can_be_opened_to_a_friend() {
    let game = new_game();
    let local = MatchView { online: None, can_invite: true, ..view(MatchScreen::Play, &game) };
    let requests = tap(&mut playing(&game), Some(&local), &[Escape, ArrowDown, Enter, Enter]);
    assert_eq!(requests, [Request::Invite(Whereabouts::ThisNetwork)]);
}

#[test]
fn the_pause_screen_promises_no_save_where_a_browser_keeps_nothing() {
    let game = new_game();
    for keeps_data in [true, false] {
        let mut ui = playing(&game);
        ui.set_platform(Platform::Browser { has_server: true, keeps_data });
        tap(&mut ui, Some(&view(MatchScreen::Play, &game)), &[Escape, Unidentified]);
        assert_eq!(ui.canvas.text_log().iter().any(|(text, _)| text.contains("Continue a run")), keeps_data);
    }
}

#[test]
fn a_won_level_offers_the_next() {
    let mut game = game_of(Mode::Altair, Party::Solo);
    let mut bot = Bots::skilled(game.setup());
    while game.outcome().is_none() {
        bot.step(&mut game);
    }
    let (mut ui, finished) = (playing(&game), view(MatchScreen::Result, &game));
    ui.frame(LOCKOUT_SECONDS, Some(&finished));
    let next = Request::Propose { mode: Mode::Altair, level: 2, seed: None, is_tutorial: false, ready: true };
    assert_eq!(tap(&mut ui, Some(&finished), &[Enter]), [next]);
}

#[test]
fn a_partner_who_leaves_does_not_take_the_result_away() {
    let game = new_game();
    for before in [MatchScreen::Play, MatchScreen::Result] {
        let mut ui = playing(&game);
        for screen in [before, MatchScreen::Failure, MatchScreen::Failure] {
            ui.frame(FRAME, Some(&view(screen, &game)));
        }
        assert_eq!(ui.screen, Screen::Result, "after {before:?}");
        ui.frame(FRAME, Some(&MatchView { finished: None, ..view(MatchScreen::Failure, &game) }));
        assert_eq!(ui.screen, Screen::Failure);
    }
}

#[test]
fn two_at_one_keyboard_each_steer_their_own_seat() {
    let (mut ui, game) = (Ui::default(), new_game());
    ui.begin(&game, &PlayerId::BOTH);
    tap(&mut ui, Some(&view(MatchScreen::Play, &game)), &[KeyL, KeyD]);
    let inputs = ui.take_inputs().map(|input| (input.holds(Button::Dodge), input.heading().is_some()));
    assert_eq!(inputs, [(false, true), (true, false)]);
}

#[test]
fn each_pad_keeps_its_seat_and_pulling_one_out_pauses() {
    let (mut ui, game) = (Ui::default(), new_game());
    let playing = view(MatchScreen::Play, &game);
    [0, 1].into_iter().for_each(|pad| ui.handle(DeviceEvent::Pad(PadId(pad), PadEvent::Connected)));
    ui.begin(&game, &PlayerId::BOTH);
    tap(&mut ui, Some(&playing), &[PadLeftTrigger]);
    assert_eq!(ui.take_inputs().map(|input| input.holds(Button::Dodge)), [false, true]);

    ui.handle(DeviceEvent::Pad(PadId(0), PadEvent::Disconnected));
    assert!(ui.take_inputs()[0].holds(Button::Pause));
    ui.frame(LOCKOUT_SECONDS, Some(&playing));
    tap(&mut ui, Some(&playing), &[Escape, Unidentified]);
    ui.handle(DeviceEvent::Pad(PadId(1), PadEvent::Pressed(PadLeftTrigger)));
    ui.read_controls();
    assert_eq!(ui.take_inputs().map(|input| input.holds(Button::Dodge)), [true, false]);
}

#[test]
fn a_key_that_is_rebound_in_the_pause_acts_when_play_resumes() {
    let game = new_game();
    let mut ui = playing(&game);
    let keys =
        [&[Escape, ArrowDown, Enter][..], &[Tab; 6], &[Enter, Tab, Tab, Enter, KeyY, Escape, Escape, Escape]]
            .concat();
    assert_eq!(tap(&mut ui, Some(&view(MatchScreen::Play, &game)), &keys), []);
    ui.frame(FRAME, Some(&view(MatchScreen::Play, &game)));
    tap(&mut ui, Some(&view(MatchScreen::Play, &game)), &[KeyY]);
    assert_eq!(ui.take_inputs()[0].heading(), Some(tandem_sim::geometry::Angle::degrees(-90)));
}

#[test]
fn a_host_whose_partner_has_gone_can_play_again_with_a_bot() {
    let game = new_game();
    let (mut ui, mut finished) = (playing(&game), view(MatchScreen::Result, &game));
    finished.online.as_mut().unwrap().can_play_on = true;
    ui.frame(LOCKOUT_SECONDS, Some(&finished));
    assert_eq!(tap(&mut ui, Some(&finished), &[PadNorth]), [Request::PlayOn]);
}

fn times_heard(ui: &Ui, name: &str) -> usize {
    ui.soundscape().shots.iter().filter(|shot| shot.name == name).count()
}

#[test]
fn a_swing_that_is_rolled_back_eight_times_sounds_once() {
    let before = new_game();
    let (mut ui, mut swings) = (playing(&before), 0);
    for rollback in 0..=8 {
        let mut game = before.clone();
        for tick in 0..10 + rollback {
            game.step([Input::default().with(Button::Primary, tick == 0), Input::default()]);
            ui.stepped(&game);
        }
        ui.frame(FRAME, Some(&view(MatchScreen::Play, &game)));
        swings += times_heard(&ui, "swing");
    }
    assert_eq!(swings, 1);
}

#[test]
fn the_menus_have_music_and_their_buttons_sound_until_f4_silences_both() {
    let mut ui = Ui::default();
    for (key, sound) in [(ArrowDown, "menu_move"), (Enter, "menu_choose")] {
        tap(&mut ui, None, &[key]);
        assert_eq!((times_heard(&ui, sound), &ui.soundscape().stems[..]), (1, &[soundtrack::MENU][..]));
    }
    tap(&mut ui, None, &[F4, ArrowDown]);
    assert_eq!(ui.soundscape(), &Soundscape::default());
}
