//! Going down, getting up, and defeat.

use crate::tests::*;

#[test]
fn a_downed_player_crawls_for_thirty_seconds() {
    let mut test = on_map("1..2#h");
    assert!(fell(&mut test, One).wait(30).travel(30, towards(0)) > Distance::ZERO);
    assert_eq!(test.wait_until(|test| test.player().action == Action::Lost), 29 * 60);
}

#[test]
fn reviving_takes_two_and_a_half_seconds_in_all() {
    let mut test = on_map("12");
    fell(&mut test, Two).run(100, hold(Button::Interact)).wait(1);
    assert_eq!(test.until(hold(Button::Interact), |test| test.game.actors.players[Two].is_standing()), 50);
}

#[test]
fn a_player_past_reviving_returns_when_the_partner_clears_a_room() {
    let mut test = on_map("2....1h");
    assert_eq!(fell(&mut test, Two).wait(2_000).game.actors.players[Two].action, Action::Lost);
    let partner = &test.run(60, hold(Button::Interact)).game.actors.players[Two];
    assert!(partner.is_standing() && partner.position.tile().x >= 5);
}

#[test]
fn both_down_ends_the_run_once_the_fall_has_played() {
    let mut test = on_map("12");
    assert_eq!(fell(fell(&mut test, One), Two).wait(100).game.outcome(), None);
    test.wait_until(|test| test.game.outcome() == Some(Outcome::Lost));
    let ending = test.scene().ending.unwrap();
    assert_eq!((&*ending.headline, ending.portrait.as_deref()), ("Killed by the Lash", Some("cuscuta/lash")));
    assert_eq!(ending.chart.len(), 3);
}

#[test]
fn a_lone_player_gets_up_once() {
    let mut test = on_map("1");
    assert!(fell(&mut test, One).run(150, hold(Button::Interact)).player().is_standing());
    assert_eq!(fell(&mut test, One).run(200, hold(Button::Interact)).game.outcome(), Some(Outcome::Lost));
}
