//! Two games that come to differ.

use super::*;

fn corrupted(length: u32, machine: usize, tick: u32) -> Pair {
    let mut pair = Pair::in_lobby(ToySetup::lasting(length), 100);
    pair.peer(machine).corrupt_at(tick);
    pair.start();
    pair
}

#[test]
fn both_learn_the_first_tick_and_both_states_and_are_playing_again_within_two_seconds() {
    for machine in [HOST, GUEST] {
        let mut pair = corrupted(500, machine, 103);
        pair.run_until(|pair| pair.host.tick() >= Some(103));
        let took = pair.run_until(|pair| pair.guest.lifecycle.network_stats().epochs == 2)
            + pair.run_until_both(Phase::Playing);
        assert!(took < Duration::from_secs(2), "{took:?}");
        pair.finish();
        let ([host], [guest]) = (&pair.host.desyncs[..], &pair.guest.desyncs[..]) else { panic!("one each") };
        assert_eq!([host, guest].map(|desync| (desync.tick, desync.is_first)), [(Tick(103), true); 2]);
        assert_eq!((host.theirs.as_ref(), guest.theirs.as_ref()), (Some(&guest.ours), Some(&host.ours)));
        assert_eq!(host.ours.marks ^ guest.ours.marks, 1);
        assert_eq!(pair.peers().map(|peer| peer.lifecycle.network_stats().desyncs), [1, 1]);
    }
}

#[test]
fn a_desync_on_the_final_tick_ends_on_the_hosts_result() {
    let mut pair = corrupted(105, GUEST, 105);
    pair.finish();
    assert_eq!(Some(&pair.host.desyncs[0].ours), pair.guest.result().as_ref());
}

#[test]
fn a_desync_is_reported_even_if_the_partner_vanishes_before_answering() {
    let mut pair = corrupted(500, HOST, 100);
    pair.run_until(|pair| pair.host.lifecycle.network_stats().desyncs == 1);
    pair.kill(GUEST);
    pair.run_until(|pair| !pair.host.desyncs.is_empty());
    assert!(pair.host.desyncs[0].theirs.is_none());
}

#[test]
fn the_third_desync_sends_the_guest_away_and_leaves_the_host_the_game() {
    let mut pair = corrupted(5000, GUEST, 100);
    for (epoch, tick) in [(2, 400), (3, 700)] {
        pair.guest.corrupt_at(tick);
        pair.run_until(|pair| pair.guest.lifecycle.network_stats().epochs == epoch);
    }
    let failure = Failure::KeepsDesyncing { tick: Tick(700) };
    pair.run_until(|pair| pair.guest.phase() == Phase::Failed(failure.clone()));
    pair.run_for(1);
    assert!(pair.host.was_told(Notice::Trouble(failure)));
    assert!(pair.host.lifecycle.status().can_play_on);
    assert_eq!(pair.peers().map(|peer| peer.desyncs.len()), [3, 3]);
    assert_eq!((pair.host.result(), pair.guest.result()), (None, None));
}
