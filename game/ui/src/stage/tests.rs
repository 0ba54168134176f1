//! The screens of a match, and what is heard on them.

mod chords;
mod interruptions;
mod menus;
mod pausing;
mod scripts;
mod watching;

use tandem_sim::{Bot, Button, Mode, Party, Setup};

use super::*;
use crate::{Online, PadId, Phase, Saving, fixtures::new_game, screens::DEAF_SECONDS};

const FRAME: f32 = 1.0 / 60.0;

/// Taps each key in a frame of its own, and returns what that asked for.
fn tap(stage: &mut Stage, situation: Option<&Situation>, keys: &[&'static str]) -> Vec<Request> {
    let mut requests = Vec::new();
    for &key in keys {
        stage.frame(FRAME, situation);
        let events = match Device::of(key) {
            Device::Pad => {
                [PadEvent::Pressed(key), PadEvent::Released(key)].map(|it| DeviceEvent::Pad(PadId(0), it))
            }
            _ => [DeviceEvent::Pressed(key.into()), DeviceEvent::Released(key.into())],
        };
        let [press, release] = events;
        let text =
            [("Enter", "\r"), ("Tab", "\t"), ("Space", " ")].into_iter().find(|&(name, _)| name == key);
        let typed = text.map(|(_, text)| DeviceEvent::Typed(text.into()));
        [Some(press), typed, Some(release)].into_iter().flatten().for_each(|event| stage.handle(event));
        stage.read_controls();
        requests.extend(stage.frame(FRAME, situation));
    }
    requests
}

fn press(key: &'static str) -> DeviceEvent {
    match Device::of(key) {
        Device::Pad => DeviceEvent::Pad(PadId(0), PadEvent::Pressed(key)),
        _ => DeviceEvent::Pressed(key.into()),
    }
}

fn situation(phase: Phase, game: &Game) -> Situation<'_> {
    let online = Online {
        seat: PlayerId::One,
        code: "ACDEFG".into(),
        invitation: "ws://server:3536/ACDEFG".into(),
        ready: [false; 2],
        can_play_on: false,
        has_stand_in: false,
        ping: None,
        input_delay: 2,
        rollback_ticks: 0,
        relayed: None,
    };
    Situation {
        phase,
        message: "What happened".into(),
        setup: Some(game.setup()),
        finished: Some(game),
        names: [Some("Host"), Some("Guest")],
        can_invite: false,
        online: Some(online),
        saving: Saving::Pending,
        sync_test: false,
    }
}

fn playing(game: &Game) -> Stage {
    let mut stage = Stage::default();
    stage.begin(game, &[PlayerId::One]);
    stage
}

#[test]
fn an_invitation_that_failed_is_still_there_to_be_mended() {
    let (mut stage, game) = (Stage::default(), new_game());
    tap(&mut stage, None, &["ArrowDown", "Enter"]);
    stage.handle(DeviceEvent::Typed("old".into()));
    assert_eq!(tap(&mut stage, None, &["Paste"]), [Request::Paste]);
    stage.handle(DeviceEvent::Pasted("server/ACDEFX\r\n".into()));
    assert_eq!(tap(&mut stage, None, &["Enter"]), [Request::Join("server/ACDEFX".into())]);

    let failed = Situation { finished: None, ..situation(Phase::Failed, &game) };
    stage.frame(DEAF_SECONDS, Some(&failed));
    assert_eq!(tap(&mut stage, Some(&failed), &["Enter"]), [Request::Leave]);
    tap(&mut stage, None, &["Backspace"]);
    stage.handle(DeviceEvent::Typed("G".into()));
    assert_eq!(tap(&mut stage, None, &["Enter"]), [Request::Join("server/ACDEFG".into())]);
}

#[test]
fn a_long_message_is_passed_on_whole_with_its_line_breaks() {
    let (mut stage, message) = (Stage::default(), "> 快来 play\n".repeat(500) + "server/ACDEFG\nsee you");
    tap(&mut stage, None, &["ArrowDown", "Enter"]);
    stage.handle(DeviceEvent::Pasted(message.clone()));
    assert_eq!(tap(&mut stage, None, &["Enter"]), [Request::Join(message)]);
}

#[test]
fn the_lobby_says_copied_only_once_it_was() {
    let game = new_game();
    let lobby = situation(Phase::Lobby, &game);
    let picture = |keys, answer: fn(&mut Stage)| {
        let mut stage = Stage::default();
        tap(&mut stage, Some(&lobby), keys);
        answer(&mut stage);
        stage.frame(FRAME, Some(&lobby));
        stage.canvas().vertices().to_vec()
    };
    let untouched = picture(&["KeyZ"], |_| ());
    assert!(picture(&["KeyC"], |_| ()) == untouched);
    assert!(picture(&["KeyC"], Stage::confirm_copy) != untouched);
}

#[test]
fn the_lobby_gets_ready_copies_and_can_be_left() {
    let game = new_game();
    let requests =
        tap(&mut Stage::default(), Some(&situation(Phase::Lobby, &game)), &["Enter", "KeyC", "Escape"]);
    assert_eq!(
        requests,
        [Request::Ready(true), Request::Copy("ws://server:3536/ACDEFG".into()), Request::Leave]
    );
}

#[test]
fn no_key_meant_for_play_gives_up_on_a_stalled_partner() {
    let game = new_game();
    let (mut stage, stalled) = (playing(&game), situation(Phase::Stalled, &game));
    assert_eq!(tap(&mut stage, Some(&stalled), &["Escape"]), [], "that one was meant to pause");
    stage.frame(DEAF_SECONDS, Some(&stalled));
    assert_eq!(tap(&mut stage, Some(&stalled), &["Space", "Enter", "MouseLeft"]), []);
    assert_eq!(tap(&mut stage, Some(&stalled), &["Escape", "ArrowRight", "Enter"]), []);
    stage.frame(DEAF_SECONDS, Some(&stalled));
    assert_eq!(tap(&mut stage, Some(&stalled), &["ArrowRight", "Enter"]), [Request::Leave]);
}

#[test]
fn a_player_who_is_left_chooses_to_wait_and_can_still_take_the_bot() {
    let game = new_game();
    let (mut stage, mut alone) = (playing(&game), situation(Phase::Stalled, &game));
    alone.online.as_mut().unwrap().can_play_on = true;
    for (key, screen) in [("Escape", Screen::StallChoice), ("Escape", Screen::Stall)] {
        stage.frame(DEAF_SECONDS, Some(&alone));
        assert_eq!(stage.screen, screen);
        assert_eq!(tap(&mut stage, Some(&alone), &[key]), []);
    }
    stage.frame(DEAF_SECONDS, Some(&alone));
    assert_eq!(tap(&mut stage, Some(&alone), &["Enter"]), [Request::PlayOn]);
}

#[test]
fn the_mouse_alone_pauses_and_gets_out_of_a_stall() {
    let game = new_game();
    let mut stage = playing(&game);
    stage.handle(DeviceEvent::Pointed((629.0, 10.0).into()));
    tap(&mut stage, Some(&situation(Phase::Playing, &game)), &["MouseLeft"]);
    assert!(stage.take_inputs()[0].holds(Button::Pause));
    let (mut stage, stalled) = (playing(&game), situation(Phase::Stalled, &game));
    stage.frame(5.0, Some(&stalled));
    stage.handle(DeviceEvent::Pointed((320.0, 200.0).into()));
    tap(&mut stage, Some(&stalled), &["MouseLeft", "Shift"]);
    assert_eq!(stage.screen, Screen::StallChoice);
}

#[test]
fn a_paused_game_with_a_bot_can_be_opened_to_a_friend() {
    let game = new_game();
    let (mut stage, local) =
        (playing(&game), Situation { online: None, can_invite: true, ..situation(Phase::Playing, &game) });
    assert_eq!(
        tap(&mut stage, Some(&local), &["Escape", "ArrowDown", "Enter", "Enter"]),
        [Request::UseServer { address: String::new(), invites: true }]
    );
}

#[test]
fn a_won_level_offers_the_next() {
    let setup = Setup::new(Mode::Altair, 1, 1, Party::Solo);
    let mut game = Game::new(&setup).unwrap();
    let mut bot = Bot::named(setup.mode, tandem_sim::PARTNER_BOT, setup.seed, PlayerId::One).unwrap();
    while game.outcome().is_none() {
        game.step([bot.input(&game.view(PlayerId::One)), Input::default()]);
    }
    let (mut stage, finished) = (playing(&game), situation(Phase::Finished, &game));
    stage.frame(DEAF_SECONDS, Some(&finished));
    let next = Request::Propose { mode: Mode::Altair, level: 2, seed: None, ready: true };
    assert_eq!(tap(&mut stage, Some(&finished), &["Enter"]), [next]);
}

#[test]
fn a_partner_who_leaves_does_not_take_the_result_away() {
    let game = new_game();
    for before in [Phase::Playing, Phase::Finished] {
        let mut stage = playing(&game);
        for phase in [before, Phase::Failed, Phase::Failed] {
            stage.frame(FRAME, Some(&situation(phase, &game)));
        }
        assert_eq!(stage.screen, Screen::Result, "after {before:?}");
        stage.frame(FRAME, Some(&Situation { finished: None, ..situation(Phase::Failed, &game) }));
        assert_eq!(stage.screen, Screen::Trouble);
    }
}

#[test]
fn two_at_one_keyboard_each_steer_their_own_seat() {
    let (mut stage, game) = (Stage::default(), new_game());
    stage.begin(&game, &PlayerId::BOTH);
    tap(&mut stage, Some(&situation(Phase::Playing, &game)), &["KeyL", "KeyD"]);
    let inputs = stage.take_inputs().map(|input| (input.holds(Button::Dodge), input.heading().is_some()));
    assert_eq!(inputs, [(false, true), (true, false)]);
}

#[test]
fn each_pad_keeps_its_seat_and_pulling_one_out_pauses() {
    let (mut stage, game) = (Stage::default(), new_game());
    let playing = situation(Phase::Playing, &game);
    [0, 1].into_iter().for_each(|pad| stage.handle(DeviceEvent::Pad(PadId(pad), PadEvent::Connected)));
    stage.begin(&game, &PlayerId::BOTH);
    tap(&mut stage, Some(&playing), &["PadLeftTrigger"]);
    assert_eq!(stage.take_inputs().map(|input| input.holds(Button::Dodge)), [false, true]);

    stage.handle(DeviceEvent::Pad(PadId(0), PadEvent::Disconnected));
    assert!(stage.take_inputs()[0].holds(Button::Pause));
    stage.frame(DEAF_SECONDS, Some(&playing));
    tap(&mut stage, Some(&playing), &["Escape", "Shift"]);
    stage.handle(DeviceEvent::Pad(PadId(1), PadEvent::Pressed("PadLeftTrigger")));
    stage.read_controls();
    assert_eq!(stage.take_inputs().map(|input| input.holds(Button::Dodge)), [true, false]);
}

#[test]
fn a_key_that_is_rebound_in_the_pause_acts_when_play_resumes() {
    let game = new_game();
    let mut stage = playing(&game);
    let keys = [
        &["Escape", "ArrowDown", "Enter"][..],
        &["Tab"; 6],
        &["Enter", "Tab", "Tab", "Enter", "KeyY", "Escape", "Escape", "Escape"],
    ]
    .concat();
    assert_eq!(tap(&mut stage, Some(&situation(Phase::Playing, &game)), &keys), []);
    stage.frame(FRAME, Some(&situation(Phase::Playing, &game)));
    tap(&mut stage, Some(&situation(Phase::Playing, &game)), &["KeyY"]);
    assert_eq!(stage.take_inputs()[0].heading(), Some(tandem_sim::geometry::Angle::degrees(-90)));
}

#[test]
fn a_host_whose_partner_has_gone_can_play_again_with_a_bot() {
    let game = new_game();
    let (mut stage, mut finished) = (playing(&game), situation(Phase::Finished, &game));
    finished.online.as_mut().unwrap().can_play_on = true;
    stage.frame(DEAF_SECONDS, Some(&finished));
    assert_eq!(tap(&mut stage, Some(&finished), &["PadNorth"]), [Request::PlayOn]);
}

fn times_heard(stage: &Stage, name: &str) -> usize {
    stage.soundscape().shots.iter().filter(|shot| shot.name == name).count()
}

#[test]
fn a_swing_that_is_rolled_back_eight_times_sounds_once() {
    let before = new_game();
    let (mut stage, mut swings) = (playing(&before), 0);
    for rollback in 0..=8 {
        let mut game = before.clone();
        for tick in 0..10 + rollback {
            game.step([Input::default().with(Button::Primary, tick == 0), Input::default()]);
            stage.stepped(&game);
        }
        stage.frame(FRAME, Some(&situation(Phase::Playing, &game)));
        swings += times_heard(&stage, "swing");
    }
    assert_eq!(swings, 1);
}

#[test]
fn the_menus_have_music_and_their_buttons_sound_until_f4_silences_both() {
    let mut stage = Stage::default();
    for (key, sound) in [("ArrowDown", "menu_move"), ("Enter", "menu_choose")] {
        tap(&mut stage, None, &[key]);
        assert_eq!((times_heard(&stage, sound), &stage.soundscape().stems[..]), (1, &[soundtrack::MENU][..]));
    }
    tap(&mut stage, None, &["F4", "ArrowDown"]);
    assert_eq!(stage.soundscape(), &Soundscape::default());
}
