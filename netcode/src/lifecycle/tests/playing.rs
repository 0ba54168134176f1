//! An online match from its first tick to its last, and the ways in which it is cut short.

use std::thread;

use super::*;
use crate::protocol::Datagram;

#[test]
fn both_confirm_exactly_the_inputs_that_were_given_however_bad_the_link() {
    for seed in 0..20 {
        let mut pair = Pair::playing(ToySetup::lasting(300), 25 * seed);
        pair.network.world().rng.seed(seed);
        pair.network.set_loss(0.2);
        pair.run_until_both(Phase::Finished);

        let delay = vec![[0, 0]; pair.host.lifecycle.network_stats().input_delay.into()];
        let given = pair.host.inputs.iter().zip(&pair.guest.inputs).map(|(&host, &guest)| [host, guest]);
        let expected = toy_after(300, &delay.into_iter().chain(given).take(300).collect::<Vec<_>>());
        assert_eq!(pair.host.result(), Some(expected), "seed {seed}");
        assert_eq!(pair.guest.result(), pair.host.result(), "seed {seed}");
    }
}

#[test]
fn a_long_link_rolls_back_without_stalling_and_leaves_the_reliable_channel_quiet() {
    let mut pair = Pair::playing(ToySetup::lasting(10_000), 150);
    pair.network.world().sent[HOST].clear();
    pair.run_for(10);
    let stats = pair.host.lifecycle.network_stats();
    assert!((2..=16).contains(&stats.max_rollback), "{stats:?}");
    assert_eq!(stats.stalled_ticks, 0);
    assert!(pair.network.world().sent[HOST].iter().all(|(channel, _)| *channel == Channel::Unreliable));
}

#[test]
fn a_very_long_link_plays_through_eight_lost_packets_in_a_row() {
    let mut pair = Pair::playing(ToySetup::lasting(10_000), 350);
    pair.run_for(2);
    pair.network.world().is_muted[GUEST] = true;
    (0..2 * 8 - 1).for_each(|_| pair.tick());
    pair.network.world().is_muted[GUEST] = false;
    pair.run_for(2);
    assert_eq!(pair.host.lifecycle.network_stats().stalled_ticks, 0);
}

#[test]
fn in_play_the_heartbeat_needs_no_packet_of_its_own() {
    let mut pair = Pair::playing(ToySetup::lasting(10_000), 100);
    pair.run_for(1);
    pair.network.world().sent[HOST].clear();
    pair.run_for(5);
    let sent = pair.network.world().sent[HOST].clone();
    let packets = Vec::from_iter(sent.iter().map(|(_, packet)| codec::decode_datagrams(packet).unwrap()));
    assert!(packets.iter().all(|packet| matches!(packet.last(), Some(Datagram::Epoch(..)))));
    assert!(packets.iter().filter(|packet| matches!(packet[0], Datagram::Pong(..))).count() >= 9);
}

#[test]
fn the_first_to_finish_keeps_sending_until_the_other_has_finished_too() {
    let mut pair = Pair::playing(ToySetup::lasting(100), 20);
    pair.run_until(|pair| pair.host.tick() >= Some(92));
    pair.network.world().is_muted[HOST] = true;
    pair.run_for(1);
    assert_eq!(pair.phases(), [Phase::Ending, Phase::WaitingForPartner]);
    pair.network.world().is_muted[HOST] = false;
    pair.finish();
}

#[test]
fn the_input_delay_follows_a_lasting_change_of_the_round_trip() {
    let mut pair = Pair::playing(ToySetup::lasting(10_000), 20);
    for (round_trip_ms, input_delay) in [(250, 4), (100, 2)] {
        pair.network.set_round_trip(Duration::from_millis(round_trip_ms));
        pair.run_for(25);
        assert_eq!(pair.guest.lifecycle.network_stats().input_delay, input_delay);
    }
    assert_eq!(pair.guest.lifecycle.network_stats().epochs, 3);
    assert_eq!(pair.host.lifecycle.network_stats().delay_changes, 2);
}

#[test]
fn packets_of_the_last_epoch_do_not_reach_the_next() {
    let mut pair = Pair::playing(ToySetup::lasting(100), 20);
    pair.run_until_both(Phase::Finished);
    let old_packets = pair.network.world().sent[GUEST].clone();
    pair.start();
    let unreliable = old_packets.into_iter().filter(|(channel, _)| *channel == Channel::Unreliable);
    unreliable.for_each(|(channel, packet)| pair.network.world().inject(HOST, channel, &packet));
    pair.finish();
    assert_eq!(pair.host.lifecycle.network_stats().epochs, 2);
}

#[test]
fn the_peer_that_is_ahead_eases_off_until_the_other_has_caught_up() {
    let mut pair = Pair::playing(ToySetup::lasting(10_000), 20);
    pair.guest.is_frozen = true;
    (0..12).for_each(|_| pair.tick());
    pair.guest.is_frozen = false;
    let lead = |pair: &Pair| pair.host.inputs.len().abs_diff(pair.guest.inputs.len());
    assert!(lead(&pair) >= 10);

    let mut next_ticks = [pair.now(); 2];
    for frame in 0..240 {
        // The sessions tell each other how far ahead they are every 200 ms, by the wall clock.
        if frame % 12 == 0 {
            thread::sleep(Duration::from_millis(201));
        }
        let now = pair.now() + TICK;
        pair.network.advance_to(now);
        for (peer, next_tick) in [&mut pair.host, &mut pair.guest].into_iter().zip(&mut next_ticks) {
            let ticks = u32::from(*next_tick < now);
            *next_tick += peer.lifecycle.tick_duration() * ticks;
            peer.frame(now, ticks);
        }
    }
    assert!(lead(&pair) <= 2, "{}", lead(&pair));
}
