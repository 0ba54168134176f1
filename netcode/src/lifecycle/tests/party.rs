//! Two who stay together from one match to the next: calling a match off, stepping out, and presence.

use super::*;

fn play_another(pair: &mut Pair) {
    pair.host.lifecycle.propose(ToySetup::lasting(120)).unwrap();
    pair.start();
    pair.finish();
}

fn is_called_off(peer: &Peer) -> bool {
    peer.lifecycle.status().finished.is_some_and(|it| it.is_called_off)
}

#[test]
fn a_match_that_the_host_calls_off_ends_for_both_at_one_tick_and_the_next_is_whole() {
    let mut pair = Pair::playing(ToySetup::lasting(5000), 120);
    pair.guest.lifecycle.call_off();
    pair.run_for(2);
    pair.host.lifecycle.call_off();
    pair.finish();
    assert!(pair.peers().into_iter().all(is_called_off) && pair.host.tick() < Some(200));
    play_another(&mut pair);
    assert!(!is_called_off(&pair.guest) && pair.guest.tick() == Some(120));
}

#[test]
fn a_guest_who_was_cut_off_when_the_match_was_called_off_hears_of_it_on_their_return() {
    let mut pair = Pair::playing(ToySetup::lasting(5000), 120);
    pair.network.set_cut(GUEST, true);
    pair.host.lifecycle.call_off();
    pair.run_until(|pair| is_called_off(&pair.host));
    pair.network.set_cut(GUEST, false);
    pair.finish();
    assert!(is_called_off(&pair.guest));
}

#[test]
fn a_guest_who_waits_outlasts_a_host_who_steps_out_but_not_one_who_leaves() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(100), 60);
    pair.guest.lifecycle.wait_for_host();
    pair.host.lifecycle.step_out();
    pair.run_until(|pair| pair.host.lifecycle.has_parted());
    pair.kill(HOST);
    pair.run_for(300);
    pair.restart(HOST);
    play_another(&mut pair);
    pair.host.lifecycle.leave();
    pair.run_until(|pair| pair.guest.phase() == Phase::Failed(Failure::PartnerLeft));
}

#[test]
fn a_host_who_steps_out_of_a_match_gets_it_back_from_the_guest_and_is_told() {
    let mut pair = Pair::playing(ToySetup::lasting(600), 60);
    let id = pair.host.match_id();
    pair.host.lifecycle.step_out();
    pair.run_for(20);
    pair.host.ticket = pair.host.ticket.map(crate::Ticket::between_matches);
    pair.restart(HOST);
    pair.finish();
    assert!(pair.host.match_id() == id && pair.host.was_told(Notice::LostMatchRestored));
}

#[test]
fn a_presence_is_sent_when_it_changes_and_again_to_a_partner_who_has_crashed() {
    let mut pair = Pair::playing(ToySetup::lasting(5000), 60);
    let heard_after_saying = |pair: &mut Pair, words: &str| {
        pair.host.lifecycle.set_presence(&words);
        pair.run_for(8);
        pair.guest.lifecycle.take_presence::<String>()
    };
    assert_eq!(heard_after_saying(&mut pair, "here").as_deref(), Some("here"));
    assert_eq!(heard_after_saying(&mut pair, "here"), None);
    pair.restart(GUEST);
    assert_eq!(heard_after_saying(&mut pair, "here").as_deref(), Some("here"));
    assert_eq!(heard_after_saying(&mut pair, &"x".repeat(40_000)), None);
}
