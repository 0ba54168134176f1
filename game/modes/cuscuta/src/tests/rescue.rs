//! Going down, getting up, and defeat.

use super::*;
use crate::{blows::Culprit, enemies::Kind};

pub(super) fn fell(drill: &mut Drill, seat: tandem_core::PlayerId) -> &mut Drill {
    drill.game.players[seat].invulnerable_until = Ticks::ZERO;
    drill.game.hurt_player(seat, u8::MAX, Angle::degrees(90), Culprit::Enemy(Kind::Lash));
    drill.wait(tuning().player.hit_stop_ticks.0)
}

#[test]
fn a_downed_player_crawls_for_thirty_seconds() {
    let mut drill = Drill::on_map("1..2#h");
    assert!(fell(&mut drill, One).wait(30).travel(30, towards(0)) > Distance::ZERO);
    assert_eq!(drill.until(Input::default(), |drill| drill.player().action == Action::Lost), 29 * 60);
}

#[test]
fn reviving_takes_two_and_a_half_seconds_in_all() {
    let mut drill = Drill::on_map("12");
    fell(&mut drill, Two).run(100, hold(Button::Interact)).wait(1);
    assert_eq!(drill.until(hold(Button::Interact), |drill| drill.game.players[Two].is_standing()), 50);
}

#[test]
fn a_player_past_reviving_returns_when_the_partner_clears_a_room() {
    let mut drill = Drill::on_map("2....1h");
    assert_eq!(fell(&mut drill, Two).wait(2_000).game.players[Two].action, Action::Lost);
    let partner = &drill.run(60, hold(Button::Interact)).game.players[Two];
    assert!(partner.is_standing() && partner.position.tile().x >= 5);
}

#[test]
fn both_down_ends_the_run_once_the_fall_has_played() {
    let mut drill = Drill::on_map("12");
    assert_eq!(fell(fell(&mut drill, One), Two).wait(100).game.outcome(), None);
    drill.until(Input::default(), |drill| drill.game.outcome() == Some(Outcome::Lost));
    let ending = drill.scene().ending.unwrap();
    assert_eq!((&*ending.headline, ending.portrait.as_deref()), ("Killed by the Lash", Some("cuscuta/lash")));
    assert_eq!(ending.chart.len(), 3);
}

#[test]
fn a_lone_player_gets_up_once() {
    let mut drill = Drill::on_map("1");
    assert!(fell(&mut drill, One).run(150, hold(Button::Interact)).player().is_standing());
    assert_eq!(fell(&mut drill, One).run(200, hold(Button::Interact)).game.outcome(), Some(Outcome::Lost));
}
