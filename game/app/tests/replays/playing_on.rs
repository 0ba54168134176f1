//! Play from here.

use std::path::Path;

use tandem_match::{Phase, Replay};
use tandem_sim::{Game, Mode, Party, PlayerId, Setup};
use tandem_ui::Key::{self, *};

use crate::player::Evening;
use crate::{assert_shown, recorded, setup, watching};

fn game(evening: &Evening, player: usize) -> &Game {
    evening.players[player].app.current_match().and_then(|game| game.confirmed()).expect("a game")
}

/// Opens the panel, and presses `keys` once the game has been found.
fn take_over(evening: &mut Evening, keys: &[Key]) {
    evening.tap(0, &[KeyH]);
    evening.until_shown(0, "With a bot");
    assert!(evening.players[0].screen().contains("counts for nothing"));
    evening.tap(0, keys);
}

/// Chooses the control that says `label`, with a finger.
fn touch(evening: &mut Evening, label: &str) {
    evening.until_shown(0, label);
    let app = &mut evening.players[0].app;
    let area = app.ui().canvas().text_log().iter().rfind(|(line, _)| line.starts_with(label)).unwrap().1;
    app.handle(tandem_ui::DeviceEvent::Tapped(area.centre().as_vec2()));
    evening.frame();
}

#[test]
fn every_mode_goes_on_from_the_very_moment_and_seat_and_leaves_nothing_in_the_profile() {
    for (&mode, party) in Mode::ALL.iter().zip([Party::Solo, Party::Pair].repeat(2)) {
        let file = recorded(&setup(mode, Party::Pair), "skilled", 720);
        let mut evening = watching(&file, &["Alone"]);
        evening.tap(0, &[ArrowRight, Tab, Tab, Tab, Enter]);
        take_over(&mut evening, if party == Party::Solo { &[Enter] } else { &[ArrowRight, Enter] });
        evening.until_shown(0, "Get ready");

        // Nothing moves while it counts in.
        let (ours, mut replay) = (game(&evening, 0), Replay::from_bytes(Path::new("file"), &file).unwrap());
        let theirs = replay.game(ours.played()).unwrap();
        assert_eq!(
            (ours.setup().party, ours.setup().is_practice, ours.played().seconds()),
            (party, true, 10)
        );
        assert_eq!(ours.scene(PlayerId::One).focus, theirs.scene(PlayerId::Two).focus, "{mode}");
        evening.until(|evening| game(evening, 0).played().seconds() == 11);

        evening.tap(0, if mode == Mode::Altair { &[Escape, Tab] } else { &[Escape] });
        touch(&mut evening, "Leave");
        assert_shown(&mut evening, &["0:10 / 0:12", "Play", "Speed 1", "Bo"]);
        let profiles = evening.players[0].data.profiles().unwrap();
        let id = profiles.chosen().unwrap().id;
        assert_eq!(
            (profiles.career(id, mode).unwrap().games, profiles.saved_runs(id).unwrap().len()),
            (0, 0)
        );
        evening.tap(0, &[Escape]);
        evening.until_shown(0, "Join a friend");
    }
}

#[test]
fn a_host_is_asked_where_the_friend_is_and_both_play_on_from_a_game_that_was_played_alone() {
    let file = recorded(&setup(Mode::Cuscuta, Party::Solo), "skilled", 720);
    let mut evening = watching(&file, &["Host", "Guest"]);
    evening.tap(0, &[ArrowRight]);
    take_over(&mut evening, &[ArrowRight, ArrowRight, Enter]);
    evening.until_shown(0, "Where is your friend?");
    evening.tap(0, &[Escape]);
    evening.until_shown(0, "0:10 / 0:12");

    take_over(&mut evening, &[ArrowRight, ArrowRight, Enter, Enter]);
    evening.until_shown(0, "Nobody yet");
    evening.tap(0, &[KeyC]);
    evening.tap(1, &[ArrowDown, Enter, Paste, Enter]);
    evening.until_all_are_in(Phase::Lobby);
    evening.until_shown(1, "Cuscuta");
    evening.tap(1, &[Enter]);
    evening.tap(0, &[Enter]);
    evening.until_all_are_in(Phase::Playing);
    for game in [0, 1].map(|player| game(&evening, player)) {
        assert_eq!(
            (game.setup().party, game.setup().is_practice, game.played().seconds()),
            (Party::Pair, true, 10)
        );
    }
    evening.until(|evening| game(evening, 1).played().seconds() == 11);
    assert_eq!(evening.players[1].app.current_match().unwrap().network_stats().desyncs, 0);
}

#[test]
fn a_tutorial_goes_on_only_with_as_many_players_as_it_had() {
    for &mode in Mode::ALL {
        let file = recorded(&Setup { is_tutorial: true, ..setup(mode, Party::Solo) }, "idle", 60);
        let mut evening = watching(&file, &["Alone"]);
        take_over(&mut evening, &[ArrowRight, Enter]);
        evening.until_shown(0, "This tutorial was begun alone.");
        evening.tap(0, &[ArrowLeft, Enter]);
        evening.until_shown(0, "Get ready");
        assert!(game(&evening, 0).setup().is_tutorial);
    }
}

#[test]
fn a_game_that_is_over_and_a_replay_of_other_rules_say_why_nobody_can_play_on() {
    let mut evening = watching(&recorded(&setup(Mode::Altair, Party::Solo), "idle", 36_000), &["Alone"]);
    while !evening.players[0].screen().contains("Again") {
        evening.tap(0, &[ArrowRight]);
    }
    take_over(&mut evening, &[Enter]);
    evening.until_shown(0, "The game is over at this moment.");
    assert!(evening.players[0].app.current_match().is_none());

    let mut evening = watching(include_bytes!("../../../store/fixtures/0.1.0/altair.replay"), &["Alone"]);
    evening.tap(0, &[KeyH]);
    evening.until_shown(0, "recorded under other rules");
    evening.tap(0, &[Enter]);
    evening.until_shown(0, "Play from here");
}
