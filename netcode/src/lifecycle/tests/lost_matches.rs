//! A host who is back from a crash, and cannot reach the guest who has the game.

use super::*;

/// The host has given up waiting, and has played another match for ten seconds. Also gives the guest's match.
fn begun_anew(guest_plays_on: bool) -> (Pair, MatchId) {
    let mut pair = Pair::playing(ToySetup::lasting(6000), 50);
    let id = pair.guest.match_id().unwrap();
    pair.network.set_cut(GUEST, true);
    pair.restart(HOST);
    for _ in 0..40 {
        pair.run_for(1);
        pair.host.lifecycle.play_on();
        if guest_plays_on {
            pair.guest.lifecycle.play_on();
        }
    }
    assert!(pair.host.phase() == Phase::PlayingOn && pair.host.match_id() != Some(id));
    assert_eq!(pair.host.only_notices(), [Notice::LostMatchOverdue]);
    (pair, id)
}

#[test]
fn the_guests_game_replaces_the_one_that_the_host_began_meanwhile_even_after_a_second_crash() {
    for crashes_again in [false, true] {
        let (mut pair, id) = begun_anew(true);
        if crashes_again {
            pair.restart(HOST);
            pair.host.lifecycle.play_on();
            pair.run_for(1);
        }
        let tick = pair.guest.tick();
        pair.network.set_cut(GUEST, false);
        pair.run_until_both(Phase::Playing);
        assert!(pair.host.match_id() == Some(id) && pair.host.tick() > tick);
        pair.finish();
        assert!(pair.host.was_told(Notice::LostMatchRestored));
        assert_eq!(pair.guest.only_notices(), [Notice::PartnerTookSeat]);
    }
}

#[test]
fn when_the_new_match_has_come_further_each_keeps_their_own_and_the_guest_can_join_afresh() {
    let (mut pair, id) = begun_anew(false);
    let (hosts, tick) = (pair.host.match_id(), pair.guest.tick());
    pair.network.set_cut(GUEST, false);
    pair.run_for(10);
    assert_eq!(pair.guest.only_notices(), [Notice::DifferentMatches(Role::Guest)]);
    assert_eq!(pair.host.only_notices()[1..], [Notice::DifferentMatches(Role::Host)]);
    assert_eq!((pair.guest.match_id(), pair.guest.tick()), (Some(id), tick));
    pair.guest.lifecycle.play_on();
    pair.tick();
    assert_eq!(pair.phases(), [Phase::PlayingOn, Phase::PlayingOn]);
    pair.restart(GUEST);
    pair.run_until_both(Phase::Playing);
    assert_eq!(pair.guest.match_id(), hosts);
}

#[test]
fn only_the_guest_who_was_in_the_lost_match_can_bring_it_back() {
    let (mut pair, _) = begun_anew(true);
    let hosts = pair.host.match_id();
    pair.host.lifecycle.lost.overdue.as_mut().unwrap().partner = None;
    pair.network.set_cut(GUEST, false);
    pair.run_until(|pair| pair.guest.was_told(Notice::DifferentMatches(Role::Guest)));
    assert_eq!(pair.host.match_id(), hosts);
}

#[test]
fn a_guests_game_outlasts_a_host_who_has_finished_it_and_begun_the_next() {
    let mut pair = Pair::playing(ToySetup::lasting(600), 50);
    let id = pair.guest.match_id();
    pair.network.set_cut(GUEST, true);
    for _ in 0..20 {
        pair.run_for(1);
        pair.host.lifecycle.play_on();
    }
    assert_ne!(pair.host.match_id(), id);
    pair.network.set_cut(GUEST, false);
    pair.run_until(|pair| !pair.guest.only_notices().is_empty());
    assert_eq!(pair.guest.only_notices(), [Notice::DifferentMatches(Role::Guest)]);
    assert_eq!(pair.guest.match_id(), id);
}

#[test]
fn a_host_who_offers_a_save_is_told_when_the_guests_game_goes_on_instead() {
    let mut pair = Pair::playing(ToySetup::lasting(6000), 50);
    let id = pair.guest.match_id();
    pair.restart(HOST);
    pair.host.lifecycle.resume_from(toy_after(6000, &[[1, 2]; 3000]));
    pair.run_until_both(Phase::Playing);
    assert!(pair.host.match_id() == id && matches!(pair.host.only_notices(), [Notice::LostMatchRestored]));
}
