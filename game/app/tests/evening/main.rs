//! Whole evenings, played by the keys and read off the screen.

mod editing;
mod finding;
mod learning;
mod partying;
mod player;
mod voyaging;

use player::{Evening, Player};
use tandem_match::{Phase, testing::services};
use tandem_sim::{Mode, Outcome, Party, Ticks};
use tandem_ui::Key::{self, *};

const HOST: usize = 0;
const GUEST: usize = 1;

/// From the title to the page that asks who plays.
fn choose(mode: Mode) -> Vec<Key> {
    let place = Mode::ALL.iter().position(|&listed| listed == mode).unwrap();
    // Past a page's four cards to the pager, and past Back to the next page's first card.
    let turns = [Tab, Tab, Tab, Tab, ArrowRight, Tab, Tab].repeat(place / 4);
    [vec![Enter], turns, vec![Tab; place % 4], vec![Enter]].concat()
}

/// Two friends who have gone from the title screen into a game of Altair.
fn playing_altair() -> Evening {
    let mut evening = Evening::of(&["Host", "Guest"]);
    evening.network.set_round_trip(std::time::Duration::from_millis(120));
    evening.network.set_loss(0.05);
    evening.tap(HOST, &choose(Mode::Altair));
    evening.tap(HOST, &[ArrowUp, ArrowUp, ArrowUp, Enter, Enter, Enter]);
    evening.until_shown(HOST, "Nobody yet");
    evening.tap(HOST, &[KeyC]);
    evening.until_shown(HOST, "Copied");
    evening.tap(GUEST, &[ArrowDown, Enter, Paste, Enter]);
    evening.until_all_are_in(Phase::Lobby);
    evening.until_shown(HOST, "Guest");
    evening.until_shown(GUEST, "Altair");
    evening.tap(GUEST, &[Enter]);
    evening.tap(HOST, &[Enter]);
    evening.until_all_are_in(Phase::Playing);
    evening
}

/// Each player's seed and checksum, once the aliens that they hurry along have won.
fn lose(evening: &mut Evening) -> [(u64, u64); 2] {
    evening.wait(1);
    evening.tap(HOST, &[KeyF, KeyR]);
    evening.tap(GUEST, &[KeyF, KeyR]);
    evening.until_all_are_in(Phase::Finished);
    evening.until_shown(GUEST, "Play again");
    // The result screen waits for every hand to be still.
    evening.wait(2);
    [HOST, GUEST].map(|player| {
        let game = &evening.players[player].status().finished.unwrap().state;
        assert_eq!((game.setup().mode, game.outcome()), (Mode::Altair, Some(Outcome::Lost)));
        (game.setup().seed, game.checksum())
    })
}

#[test]
fn two_friends_go_from_the_title_through_the_lobby_to_a_result_and_a_rematch() {
    let mut evening = playing_altair();
    let first = lose(&mut evening);
    assert_eq!(first[HOST], first[GUEST]);

    evening.tap(GUEST, &[KeyR]);
    evening.until_shown(HOST, "Guest wants to play again");
    evening.tap(HOST, &[KeyR]);
    evening.until_all_are_in(Phase::Playing);
    let second = lose(&mut evening);
    assert_eq!((second[HOST], second[HOST].0), (second[GUEST], first[HOST].0 + 1));

    for Player { app, data, .. } in &evening.players {
        let (stats, profiles) = (app.current_match().unwrap().network_stats(), data.profiles().unwrap());
        assert!(stats.desyncs == 0 && stats.rolled_back_ticks > 0, "{stats:?}");
        assert_eq!(profiles.career(profiles.chosen().unwrap().id, Mode::Altair).unwrap().games, 2);
        assert_eq!(data.replays().unwrap().list().unwrap().len(), 2);
    }
    evening.tap(GUEST, &[Escape]);
    evening.until_shown(HOST, "Your partner has left.");
    evening.until_shown(GUEST, "Join a friend");
}

#[test]
fn a_friend_who_is_cut_off_is_waited_for_and_comes_back_to_the_same_game() {
    let mut evening = playing_altair();
    evening.network.set_cut(GUEST, true);
    evening.until_shown(HOST, "Waiting for");
    evening.wait(10);
    evening.network.set_cut(GUEST, false);
    evening.until_all_are_in(Phase::Playing);
    let ends = lose(&mut evening);
    assert_eq!(ends[HOST], ends[GUEST]);
    assert_eq!(evening.players[HOST].app.current_match().unwrap().network_stats().epochs, 2);
}

#[test]
fn a_host_who_reloads_again_and_again_is_back_in_the_same_room_and_game() {
    let mut evening = playing_altair();
    let room = |evening: &Evening| evening.players[HOST].app.current_match().unwrap().invitation();
    let first_room = room(&evening);
    for seconds in [3, 6] {
        evening.wait(3);
        evening.players[HOST].reload();
        evening.until_all_are_in(Phase::Playing);
        assert!(room(&evening) == first_room && evening.players[HOST].tick() > Ticks(seconds * 50));
    }
    let ends = lose(&mut evening);
    assert_eq!(ends[HOST], ends[GUEST]);
    evening.players[HOST].reload();
    assert_eq!(room(&evening), first_room);
}

#[test]
fn a_game_on_one_machine_goes_on_from_its_very_tick_after_a_reload() {
    for &mode in Mode::ALL {
        let mut evening = Evening::of(&["Alone"]);
        evening.tap(0, &choose(mode));
        evening.tap(0, &[ArrowDown, ArrowDown, Enter, Enter]);
        evening.wait(2);
        let before = evening.players[0].tick();
        evening.players[0].reload();
        evening.until_shown(0, "Get ready");
        let after = evening.players[0].tick();
        assert!(before > Ticks(60) && (before..before + Ticks(10)).contains(&after), "{before:?}, {after:?}");
    }
}

#[test]
fn the_keys_lead_from_the_title_into_a_match_of_each_mode() {
    for &mode in Mode::ALL {
        let mut evening = Evening::of(&["Alone"]);
        evening.tap(0, &choose(mode));
        // With a bot, and Start.
        evening.tap(0, &[ArrowDown, ArrowDown, Enter, Enter]);
        evening.wait(2);
        let Player { app, data, .. } = &mut evening.players[0];
        assert_eq!(app.close().failure, None);
        let info = data.replays().unwrap().list().unwrap().remove(0).info.unwrap();
        assert_eq!((info.mode, info.party, info.is_tutorial), (mode, Party::Pair, false));
        assert!(info.ticks >= Ticks(60));
    }
}

#[test]
fn a_guest_who_finds_no_server_is_told_so_and_so_is_the_shell() {
    let mut evening = Evening::of(&["Host", "Guest"]);
    evening.network.set_cut(GUEST, true);
    evening.tap(GUEST, &[ArrowDown, Enter]);
    evening.players[GUEST].app.pasted(Ok("server/ACDEFH".into()));
    evening.tap(GUEST, &[Enter]);
    evening.until_shown(GUEST, "Cannot reach the server");
    assert!(evening.players[GUEST].app.close().failure.unwrap().to_string().contains("Cannot reach"));
}

#[test]
fn a_guest_who_comes_while_the_host_is_away_can_try_again() {
    let mut evening = Evening::of(&["Host", "Guest"]);
    evening.tap(HOST, &choose(Mode::Altair));
    evening.tap(HOST, &[ArrowUp, ArrowUp, ArrowUp, Enter, Enter, Enter, KeyC]);
    evening.network.set_cut(HOST, true);
    evening.tap(GUEST, &[ArrowDown, Enter, Paste, Enter]);
    evening.until_shown(GUEST, "Try again");
    evening.network.set_cut(HOST, false);
    evening.wait(15);
    evening.tap(GUEST, &[Enter]);
    evening.until_all_are_in(Phase::Lobby);
}

#[test]
fn a_broken_settings_file_is_named_with_its_line_and_the_game_still_plays() {
    let (mut evening, broken) = (Evening::of(&[]), "name = 'Zoë'\nvolume = loud\n");
    let (machine, mut warning) = (services(&evening.network, 0), String::new());
    let (storage, file) = (machine.data.storage().clone(), machine.data.settings_file().unwrap());
    storage.rewrite(&file, broken).unwrap();
    evening.players.push(Player::new(machine, "Alone", |cause| warning = cause.into()));
    assert!(warning.contains("settings.toml, line 2: "), "{warning}");
    evening.until_shown(0, "settings.toml, line 2: ");
    evening.tap(0, &[Enter, Enter, ArrowDown, Enter, Enter]);
    evening.until_all_are_in(Phase::Playing);
    evening.players[0].app.close();
    assert_eq!(storage.read_text(&file, 100).unwrap(), broken);
}
