//! One invitation for the evening: proposals, chat, stepping out, practice and watchers.

use tandem_match::watching::WatchPhase;
use tandem_sim::Game;
use tandem_ui::DeviceEvent;

use super::*;

const MORE: &str = "Restart, chat and more";
const WATCHER: usize = 2;

fn game(evening: &Evening, player: usize) -> &Game {
    evening.players[player].app.current_match().unwrap().confirmed().unwrap()
}

/// From play, by way of the pause.
fn open_party(evening: &mut Evening, player: usize) {
    evening.tap(player, &[Escape]);
    if !evening.players[player].screen().contains(MORE) {
        evening.tap(player, &[Tab]);
    }
    evening.click(player, MORE);
}

/// With one key, once their hands are still.
fn agree(evening: &mut Evening, player: usize, to: &str) {
    evening.until_shown(player, to);
    evening.wait(1);
    evening.tap(player, &[Enter]);
}

fn until_both(evening: &mut Evening, phase: Phase) {
    evening.until(|evening| evening.players[..2].iter().all(|player| player.is_in(&phase)));
}

fn start(evening: &mut Evening) {
    until_both(evening, Phase::Lobby);
    evening.wait(1);
    for player in [GUEST, HOST] {
        evening.tap(player, &[Enter]);
    }
    until_both(evening, Phase::Playing);
}

fn say(evening: &mut Evening, player: usize, text: &str) {
    evening.tap(player, &[KeyY]);
    evening.send(player, [DeviceEvent::Typed(text.into())]);
    evening.tap(player, &[Enter]);
}

#[test]
fn either_player_can_restart_or_change_the_game_if_the_other_agrees() {
    let mut evening = playing_altair();
    let seed = game(&evening, HOST).setup().seed;
    for (asker, other) in [(GUEST, HOST), (HOST, GUEST)] {
        evening.wait(3);
        open_party(&mut evening, asker);
        evening.click(asker, "Restart");
        agree(&mut evening, other, "would like to restart");
        evening.until(|it| it.players.iter().all(|it| it.is_in(&Phase::Playing) && it.tick() < Ticks(60)));
        assert_eq!(game(&evening, GUEST).setup().seed, seed);
    }

    open_party(&mut evening, HOST);
    evening.click(HOST, "Back to the lobby");
    evening.until_shown(GUEST, "Not now");
    evening.wait(1);
    evening.tap(GUEST, &[Escape]);
    evening.until_shown(HOST, "would rather not");
    evening.click(HOST, "Change game");
    evening.click(HOST, "Outbreak");
    agree(&mut evening, GUEST, "would like to play Outbreak");
    start(&mut evening);
    assert_eq!(game(&evening, GUEST).setup().mode, Mode::Outbreak);
    for Player { data, .. } in &evening.players {
        let profiles = data.profiles().unwrap();
        let id = profiles.chosen().unwrap().id;
        assert_eq!(profiles.career(id, Mode::Altair).unwrap().games, 0);
        assert!(!profiles.saved_runs(id).unwrap().is_empty());
    }
}

#[test]
fn a_restart_waits_for_a_guest_who_is_cut_off() {
    let mut evening = playing_altair();
    open_party(&mut evening, HOST);
    evening.network.set_cut(GUEST, true);
    evening.click(HOST, "Restart");
    evening.until_shown(HOST, "Start with a bot");
    evening.network.set_cut(GUEST, false);
    until_both(&mut evening, Phase::Lobby);
}

#[test]
fn a_retry_in_play_replaces_the_save_and_counts_nothing_twice() {
    let mut evening = playing_altair();
    lose(&mut evening);
    let place = evening.players[HOST].app.current_match().unwrap().retry_place().unwrap().to_lowercase();
    for player in [HOST, GUEST] {
        evening.click(player, &format!("Retry from {place}"));
    }
    until_both(&mut evening, Phase::Playing);
    evening.wait(3);
    let played = game(&evening, HOST).played();
    open_party(&mut evening, GUEST);
    evening.click(GUEST, &format!("Retry from {place}"));
    agree(&mut evening, HOST, "would like to retry");
    evening.until(|it| it.players[GUEST].is_in(&Phase::Playing) && game(it, GUEST).played() < played);
    evening.wait(3);
    for Player { data, .. } in &evening.players {
        let profiles = data.profiles().unwrap();
        let id = profiles.chosen().unwrap().id;
        assert_eq!(
            (profiles.saved_runs(id).unwrap().len(), profiles.career(id, Mode::Altair).unwrap().games),
            (1, 1)
        );
    }
}

#[test]
fn a_game_is_slowed_once_both_agree_and_the_setting_of_the_one_who_was_asked_stays() {
    let mut evening = playing_altair();
    evening.tap(GUEST, &[Escape, Tab]);
    for label in ["Options", "Accessibility"] {
        evening.click(GUEST, label);
    }
    evening.click(GUEST, "Game speed: 100%");
    evening.until_shown(HOST, "Guest would like");
    let (settings, asked) =
        (evening.players[HOST].app.ui().settings().clone(), game(&evening, HOST).speed().percent());
    assert_eq!(asked, 100);
    evening.wait(1);
    let asked = game(&evening, HOST).speed_asked_by(tandem_sim::PlayerId::Two).unwrap().percent();
    evening.tap(HOST, &[Tab]);
    evening.click(HOST, &format!("Agree to {asked}% speed"));
    evening.wait(1);
    let before = evening.players[HOST].tick();
    evening.wait(5);
    let ticks = evening.players[HOST].tick().since(before).0;
    assert!(asked < 100 && ticks.abs_diff(3 * u32::from(asked)) < 15, "{ticks} ticks at {asked}%");
    assert!(*evening.players[HOST].app.ui().settings() == settings);
}

#[test]
fn a_game_on_one_machine_restarts_at_once() {
    let mut evening = Evening::of(&["Alone"]);
    evening.tap(0, &choose(Mode::Cuscuta));
    evening.tap(0, &[ArrowDown, ArrowDown, Enter, Enter]);
    evening.wait(2);
    let setup = game(&evening, 0).setup().clone();
    evening.tap(0, &[Escape]);
    evening.click(0, "Restart or change game");
    evening.click(0, "Restart");
    evening.until(|it| it.players[0].is_in(&Phase::Playing) && it.players[0].tick() < Ticks(60));
    evening.wait(1);
    assert!(*game(&evening, 0).setup() == setup && game(&evening, 0).played() > Ticks(30));
    assert!(!evening.players[0].screen().contains("Start over"));
}

#[test]
fn what_is_typed_in_play_reaches_the_partner_as_text_unless_they_have_muted_it() {
    let mut evening = playing_altair();
    say(&mut evening, GUEST, "{move} <b>да</b>");
    evening.until_shown(HOST, "{move} <b>да</b>");
    say(&mut evening, GUEST, &"x".repeat(121));
    evening.until_shown(GUEST, "a message can have 120 characters");
    assert_eq!(evening.players[GUEST].app.ui().text_field().unwrap().text.len(), 121);
    evening.tap(GUEST, &[Backspace]);

    open_party(&mut evening, HOST);
    evening.click(HOST, "Chat");
    evening.click(HOST, "Mute");
    evening.tap(GUEST, &[Enter]);
    evening.until(|it| it.players[HOST].app.current_match().unwrap().party().chat.len() == 2);
    evening.wait(1);
    assert!(!evening.players[HOST].screen().contains("xxx"));
}

#[test]
fn either_can_leave_and_come_back_to_the_same_party_and_its_score() {
    let mut evening = playing_altair();
    let invitation = evening.players[HOST].app.current_match().unwrap().invitation();
    lose(&mut evening);
    evening.click(GUEST, "Another game");
    evening.until_shown(HOST, "Guest is in the lobby");
    evening.tap(HOST, &[KeyL]);
    for (leaver, other, name, seconds) in [(HOST, GUEST, "Host", 5), (GUEST, HOST, "Guest", 2)] {
        evening.wait(1);
        evening.tap(leaver, &[Escape]);
        evening.until_shown(other, &format!("{name} is away"));
        evening.wait(seconds);
        evening.until_shown(leaver, "Back to the party with");
        evening.tap(leaver, &[KeyP]);
        until_both(&mut evening, Phase::Lobby);
        evening.until_shown(leaver, "1 played");
    }
    assert_eq!(evening.players[HOST].app.current_match().unwrap().invitation(), invitation);

    evening.tap(HOST, &[KeyP]);
    evening.click(HOST, "End the party");
    evening.until_shown(GUEST, "Your partner left the game");
    evening.wait(2);
    evening.tap(GUEST, &[Enter]);
    evening.wait(1);
    assert!(
        evening
            .players
            .iter()
            .all(|it| it.screen().contains("Join a friend") && !it.screen().contains("party"))
    );
}

#[test]
fn the_last_half_minute_of_a_defeat_can_be_practised_and_counts_for_nothing() {
    let mut evening = playing_altair();
    lose(&mut evening);
    let (defeat, retry) =
        (game(&evening, HOST).played(), evening.players[HOST].app.current_match().unwrap().retry_place());
    evening.click(GUEST, "Practise");
    agree(&mut evening, HOST, "would like to practise");
    until_both(&mut evening, Phase::Playing);
    let back = defeat.since(game(&evening, GUEST).played()).0 / Ticks::PER_SECOND;
    assert!((30..=32).contains(&back), "{back} s");
    until_both(&mut evening, Phase::Finished);
    evening.until_shown(GUEST, "Practise");
    for Player { app, data, .. } in &evening.players {
        let (profiles, game) = (data.profiles().unwrap(), app.current_match().unwrap());
        assert_eq!(profiles.career(profiles.chosen().unwrap().id, Mode::Altair).unwrap().games, 1);
        assert_eq!((game.party().score.total().games, game.retry_place()), (1, retry.clone()));
    }
}

#[test]
fn a_friend_watches_from_either_side_and_is_given_the_guests_seat_between_games() {
    let mut evening = playing_altair();
    let services = evening.home.services(&evening.network, WATCHER);
    evening.players.push(Player::new(services, "Cy", |it| panic!("{it}")));
    open_party(&mut evening, HOST);
    evening.click(HOST, "Watchers: 0");
    evening.click(HOST, "Allow watchers");
    evening.wait(1);
    evening.tap(HOST, &[KeyC, Escape]);
    evening.tap(WATCHER, &[ArrowDown, Enter, Paste, Enter]);
    evening.until_shown(WATCHER, "Watching Host");
    evening.tap(WATCHER, &[ArrowRight]);
    evening.until_shown(WATCHER, "Watching Guest");
    evening.until_shown(GUEST, "1 watching");

    evening.click(HOST, "Back to the lobby");
    agree(&mut evening, GUEST, "would like to go back to the lobby");
    until_both(&mut evening, Phase::Lobby);
    evening.tap(HOST, &[KeyP]);
    evening.click(HOST, "Watchers: 1");
    evening.click(HOST, "Give the second seat");
    agree(&mut evening, GUEST, "would like to give Cy the second seat");
    evening.until(|it| it.players[WATCHER].is_in(&Phase::Lobby));
    evening.until(|it| {
        it.players[GUEST].app.current_watch().is_some_and(|it| it.phase() == WatchPhase::Waiting)
    });

    evening.until(|it| {
        it.players[WATCHER].app.current_match().unwrap().party().watchers.iter().map(|it| &it.1).eq(["Guest"])
    });
    evening.tap(WATCHER, &[KeyP]);
    evening.click(WATCHER, "Watchers: 1");
    evening.click(WATCHER, "Remove");
    evening.until_shown(GUEST, "removed");
}
