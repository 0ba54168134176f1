//! Altair before and after a game: stars that are spent, what a guest brings, and retries.

use tandem_app::{Launch, Venue};
use tandem_match::{Controller, Driver, JoinOptions, LocalSession, Match};
use tandem_sim::{Difficulty, PlayerId, Setup};

use super::*;

/// Has a bot win the first hull for the player's profile, and opens their game again.
fn win_a_hull(player: &mut Player) {
    let picks = [tandem_sim::Picks::default().with("difficulty", "easy"), Default::default()];
    let setup = Setup { picks, ..Setup::new(Mode::Altair, 1, 1, Party::Solo) };
    let seats = [Controller::Bot("skilled".into()), Controller::Person];
    let (mut game, mut driver) =
        (Match::local(setup, seats, LocalSession::Plain).unwrap(), Driver::default());
    game.count_for(&player.data, tandem_match::ProfileChoice::Chosen);
    while game.status().finished.is_none() {
        game.frame(&mut driver, Default::default(), 8, &mut ());
    }
    game.wait_until_stored();
    assert_eq!(career(player).total_stars(), 3);
    player.restart();
}

fn career(player: &Player) -> tandem_sim::Career {
    let profiles = player.data.profiles().unwrap();
    profiles.career(profiles.chosen().unwrap().id, Mode::Altair).unwrap()
}

fn setup_of(player: &Player) -> Setup {
    player.app.current_match().unwrap().confirmed().unwrap().setup().clone()
}

#[test]
fn a_guest_brings_what_their_stars_have_bought_and_a_difficulty_that_the_host_has_not_earned() {
    let mut evening = Evening::of(&["Host", "Guest"]);
    win_a_hull(&mut evening.players[GUEST]);
    evening.tap(HOST, &choose(Mode::Altair));
    evening.tap(HOST, &[ArrowUp, ArrowUp, ArrowUp, Enter, Enter, Enter]);
    evening.until_shown(HOST, "Nobody yet");
    evening.tap(HOST, &[KeyC]);
    evening.tap(GUEST, &[ArrowDown, Enter, Paste, Enter]);
    evening.until_all_are_in(Phase::Lobby);
    evening.until_shown(GUEST, "Equipment");
    // Past the other two buttons and the assist. The second seat has the clamp, and cryo is beside that.
    evening.tap(GUEST, &[Tab, Tab, Tab, Tab, Enter, ArrowRight, Enter]);
    evening.until_shown(GUEST, "0 of 3 to spend");
    evening.until_shown(HOST, "Cryo");
    evening.tap(GUEST, &[Escape, Tab, Tab, Tab, Enter]);
    for _ in 0..12 {
        if !evening.players[HOST].screen().contains("To earn Challenge 1") {
            evening.tap(HOST, &[Tab]);
        }
    }
    evening.tap(HOST, &[ArrowRight]);
    evening.until_shown(GUEST, "Host's difficulty: Hard");
    evening.tap(HOST, &[Tab, Tab, Tab, Tab, Tab, Tab, Enter]);
    evening.tap(GUEST, &[Enter]);
    evening.until_all_are_in(Phase::Playing);
    for setup in evening.players.iter().map(setup_of) {
        assert_eq!(setup.difficulty(), Some(Difficulty::Hard));
        assert_eq!(setup.picks[PlayerId::Two].given("ability"), Some("cryo"));
    }

    // On another evening the guest still has it, and begins at the second hull.
    evening.players[GUEST].restart();
    evening.tap(GUEST, &choose(Mode::Altair));
    evening.tap(GUEST, &[Enter, Enter]);
    evening.wait(1);
    let setup = setup_of(&evening.players[GUEST]);
    assert_eq!((setup.level, setup.picks[PlayerId::One].given("ability")), (2, Some("cryo")));

    // So they have if they come by a link, past all the menus.
    evening.players[HOST].app.close();
    evening.players.iter_mut().for_each(Player::restart);
    evening.tap(HOST, &choose(Mode::Altair));
    evening.tap(HOST, &[ArrowUp, ArrowUp, ArrowUp, Enter, Enter, Enter]);
    evening.until_shown(HOST, "Nobody yet");
    let invitation = evening.players[HOST].app.current_match().unwrap().invitation().unwrap().to_string();
    let venue = Venue::Join(JoinOptions { invitation, ..Default::default() });
    evening.players[GUEST]
        .app
        .launch(Launch { venue, controller: Controller::Person, tick_limit: None })
        .unwrap();
    evening.until_shown(HOST, "Cryo");
    assert_eq!(evening.players[HOST].status().setup.unwrap().guest.hardest, Some(Difficulty::Hard));
}

#[test]
fn a_guest_asks_for_a_retry_which_both_play_and_no_profile_counts_twice() {
    let mut evening = playing_altair();
    lose(&mut evening);
    let first = evening.players[HOST].status().finished.unwrap().state.played();
    evening.until_shown(GUEST, "Retry from wave");
    evening.tap(GUEST, &[Enter]);
    evening.until_shown(HOST, "Guest wants to retry from wave");
    evening.tap(HOST, &[Enter]);
    evening.until_all_are_in(Phase::Playing);
    let start = tandem_sim::Game::new(&setup_of(&evening.players[GUEST])).unwrap().played();
    assert!(Ticks::ZERO < start && start < first);

    evening.wait(3);
    let ends = lose(&mut evening);
    assert_eq!(ends[HOST], ends[GUEST]);
    let second = evening.players[HOST].status().finished.unwrap().state.played();
    for player in &evening.players {
        let (career, profiles) = (career(player), player.data.profiles().unwrap());
        assert_eq!((career.games, career.played), (2, first + second.since(start)));
        assert!(career.counts.contains(&("waves_rushed".into(), rushes(&evening, player))));
        assert_eq!(profiles.saved_runs(profiles.chosen().unwrap().id).unwrap().len(), 1);
    }

    // The host offers another, and then thinks better of it.
    evening.tap(HOST, &[Enter]);
    evening.until_shown(GUEST, "Host wants to retry from wave");
    evening.tap(HOST, &[KeyR]);
    evening.until_shown(GUEST, "Host wants to play again");
    evening.tap(GUEST, &[KeyR]);
    evening.until_all_are_in(Phase::Playing);
    assert_eq!(setup_of(&evening.players[GUEST]).progress, None);
}

/// In the whole of the last game, its first sitting included.
fn rushes(evening: &Evening, player: &Player) -> u64 {
    let (game, seat) = (
        &evening.players[HOST].status().finished.unwrap().state,
        player.app.current_match().unwrap().viewer(),
    );
    game.counts(seat).into_iter().find(|it| it.0 == "waves_rushed").unwrap().1.into()
}
