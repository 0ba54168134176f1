//! The account, the daily run and the boards, by the mouse and against a server that fails.

mod fake;
mod person;

use fake::{Fake, Mood, PASSWORD, SEED};
use person::Person;
use serde_json::json;
use tandem_app::{GameSource, Launch, Venue};
use tandem_match::{Controller, GameOptions, LocalSession};
use tandem_sim::{Day, Mode, Picks};
use tandem_ui::{DeviceEvent, Key, LocalPlayers};

const SERVER: &str = "https://example.org";

fn signed_up() -> (Fake, Person) {
    let fake = Fake::default();
    let mut ada = Person::new(fake.services(), SERVER);
    ada.sign_up("Ada", PASSWORD);
    (fake, ada)
}

#[test]
fn a_wrong_password_is_said_and_tried_again_and_is_never_shown_unasked_or_copied() {
    let mut ada = Person::new(Fake::default().services(), SERVER);
    ada.click(&["Account", "Sign in"]);
    ada.fill(&["Ada"]);
    ada.send([DeviceEvent::Typed("hunter22".into())]);
    assert!(ada.screen().contains("********") && !ada.screen().contains("hunter"));
    ada.click(&["Show"]);
    ada.until_shown("hunter22");
    ada.tap(&[Key::SelectAll, Key::Copy]);
    ada.click(&["Enter"]);
    ada.until_shown("That password is wrong.");
    ada.fill(&[PASSWORD]);
    ada.until_shown("You are signed in on example.org.");
    assert_eq!(ada.clipboard, "");
}

#[test]
fn a_server_that_cannot_keep_an_account_is_explained_before_anything_is_typed() {
    let fake = Fake::default();
    fake.state().mood = Mood::WithoutApi;
    for (server, words, offers_form) in [
        ("", "none is set", false),
        ("ftp://example.org", "of no use", false),
        ("http://localhost.example.org", "plain http", false),
        (SERVER, "example.org keeps no accounts", true),
    ] {
        let mut ada = Person::new(fake.services(), server);
        ada.click(&["Account"]);
        ada.until_shown(words);
        assert_eq!(
            (ada.screen().contains("Sign up"), fake.state().requests.len()),
            (offers_form, offers_form.into())
        );
    }
}

#[test]
fn a_game_that_is_played_offline_is_sent_once_after_a_restart_though_its_replay_is_gone() {
    let (fake, mut ada) = signed_up();
    assert_eq!(ada.clipboard, "ABCD-EFGH");
    fake.state().mood = Mood::Down;
    assert_eq!(ada.lose_the_daily_run(), Day(0).seed(Mode::Altair));
    fake.state().requests.clear();
    (0..80).for_each(|_| ada.send([]));
    let tries = fake.state().requests.iter().filter(|request| request.url.ends_with("/sync")).count();
    assert!((3..=4).contains(&tries), "{tries} tries in 20 s");

    let replay = ada.services.data.replays().unwrap().list().unwrap().remove(0).file;
    ada.services.data.storage().remove(&replay).unwrap();
    ada.restart();
    ada.click(&["Account: Ada"]);
    ada.until_shown("1 game waits to be sent. example.org does not answer: it is down.");
    fake.state().mood = Mood::Well;
    fake.state().refusals = [429, 503, 202].into();
    ada.until_shown("40 is number 3 on its board");
    ada.restart();
    ada.click(&["Account: Ada"]);
    ada.until_shown("Every game has been sent.");
    let state = fake.state();
    assert_eq!((state.games.len(), state.runs.len()), (1, 1));
}

#[test]
fn a_revoked_token_loses_nothing_and_a_refused_run_is_told_and_not_sent_again() {
    let (fake, mut ada) = signed_up();
    fake.state().sessions += 1;
    fake.state().refusals = [422].into();
    assert_eq!(ada.lose_the_daily_run(), SEED);
    ada.until_shown("The server has signed you out.");
    ada.restart();
    ada.click(&["Account", "Sign in", "Next"]);
    ada.fill(&[PASSWORD]);
    ada.until_shown("refused its run. It will not do.");
    ada.until_shown("Every game has been sent.");
    let state = fake.state();
    assert_eq!((&state.games[0]["daily"], state.games.len(), state.runs.len()), (&json!("2027-01-31"), 1, 0));
}

#[test]
fn an_assisted_game_is_counted_and_its_run_is_not_sent() {
    let (fake, mut ada) = signed_up();
    let picks = [Picks::default().with("assist", "some"), Picks::default()];
    let game =
        GameSource::New(GameOptions { mode: Mode::Altair, seed: Some(1), picks, ..GameOptions::default() });
    let venue = Venue::Local(game, LocalPlayers::Alone, LocalSession::Plain);
    ada.app.launch(Launch { venue, controller: Controller::Person, tick_limit: None }).unwrap();
    ada.lose();
    ada.until_shown("not ranked, because it was assisted or slowed.");
    ada.until(|_| fake.state().games.len() == 1);
    (0..8).for_each(|_| ada.send([]));
    assert_eq!(fake.state().runs.len(), 0);
}

#[test]
fn a_long_history_comes_whole_past_a_game_of_a_later_releases_mode() {
    let fake = Fake::default();
    let game = |number: u32| {
        let mode = if number == 5 { "chess" } else { "altair" };
        json!({ "match_id": number.to_string(), "finished": number, "mode": mode, "level": 1, "seed": 1, "ticks": 60, "is_won": true, "stars": 2, "partner": "Bo", "score": number })
    };
    fake.state().games = (0..250).map(game).collect();
    let mut ada = Person::new(fake.services(), SERVER);
    ada.sign_up("Ada", PASSWORD);
    ada.click(&["Statistics", "Partners"]);
    ada.until_shown("Bo 249 - 249");
    assert_eq!((ada.career().total_stars(), fake.state().games.len()), (2, 250));
}

#[test]
fn a_board_has_friends_before_the_world_and_is_paged_both_ways_over_plain_http() {
    let mut ada = Person::new(Fake::default().services(), "http://example.org");
    ada.open_altair();
    ada.click(&["Boards"]);
    ada.until_shown("You and your friends 99 Rank99. 9 Won 0:01 The world 1 Rank1.");
    for (button, shown) in [
        ("Next", "Rank20."),
        ("Next", "Rank23."),
        ("Next", "Rank23."),
        ("Previous", "Rank20."),
        ("Previous", "Rank99."),
    ] {
        ada.click(&[button]);
        ada.until_shown(shown);
    }
}

#[test]
fn the_daily_run_does_not_wait_for_a_silent_server_and_keeps_its_best_without_one() {
    let fake = Fake::default();
    fake.state().mood = Mood::Silent;
    let mut ada = Person::new(fake.services(), SERVER);
    ada.open_altair();
    ada.click(&["Daily run", "Play without it"]);
    ada.until_shown(&format!("Seed {}.", Day(0).seed(Mode::Altair)));

    let mut bo = Person::new(fake.services(), "");
    bo.lose_the_daily_run();
    bo.restart();
    bo.open_altair();
    bo.click(&["Daily run"]);
    bo.until_shown(&format!("Your best: {} alone", bo.career().best_score.unwrap()));
}
