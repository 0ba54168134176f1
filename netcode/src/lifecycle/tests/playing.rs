//! An online match from its first tick to its last, and the ways in which it is cut short.

use std::thread;
use std::time::Duration;

use crate::testing::*;
use crate::{Channel, Failure, LinkEvent, Phase, Tick};

const LOST: Phase = Phase::Failed(Failure::PartnerLost { seconds: 10 });

#[test]
fn both_confirm_exactly_the_inputs_that_were_given_however_bad_the_link() {
    for seed in 0..20 {
        let mut pair = Pair::playing(ToySetup::lasting(300), 25 * seed);
        pair.network.seed(seed);
        pair.network.wires().loss = 0.2;
        pair.run_until_both(Phase::Finished);

        let delay = vec![[0, 0]; pair.host.lifecycle.figures().input_delay.into()];
        let given = pair.host.inputs.iter().zip(&pair.guest.inputs).map(|(&host, &guest)| [host, guest]);
        let expected = toy_after(300, &delay.into_iter().chain(given).take(300).collect::<Vec<_>>());
        assert_eq!(pair.host.result(), Some(expected), "seed {seed}");
        assert_eq!(pair.guest.result(), pair.host.result(), "seed {seed}");
    }
}

#[test]
fn a_long_link_rolls_back_without_stalling_and_leaves_the_reliable_channel_quiet() {
    let mut pair = Pair::playing(ToySetup::lasting(10_000), 150);
    pair.network.wires().sent[0].clear();
    pair.run_for(10);
    let figures = pair.host.lifecycle.figures();
    assert!((2..=16).contains(&figures.max_rollback), "{figures:?}");
    assert_eq!(figures.stalled_ticks, 0);
    assert!(pair.network.wires().sent[0].iter().all(|(channel, _)| *channel == Channel::Unreliable));
}

#[test]
fn the_first_to_finish_keeps_sending_until_the_other_has_finished_too() {
    let mut pair = Pair::playing(ToySetup::lasting(100), 20);
    pair.run_until(|pair| pair.host.lifecycle.confirmed().unwrap().tick >= 92);
    pair.network.wires().cut_from[0] = true;
    pair.run_for(2);
    assert!(matches!(pair.phases(), [Phase::Ending, Phase::WaitingForPartner { .. }]));
    pair.network.wires().cut_from[0] = false;
    pair.run_until_both(Phase::Finished);
    assert_eq!(pair.host.result(), pair.guest.result());
}

#[test]
fn a_match_that_we_have_finished_stays_finished_when_the_partner_vanishes() {
    let mut pair = Pair::playing(ToySetup::lasting(100), 100);
    pair.run_until(|pair| pair.host.phase() == Phase::Ending);
    pair.network.wires().cut_from = [true; 2];
    pair.run_until(|pair| pair.host.phase() == LOST);
    assert_eq!(pair.host.result().unwrap().tick, 100);
}

#[test]
fn a_freeze_shows_as_waiting_and_play_resumes() {
    let mut pair = Pair::playing(ToySetup::lasting(200), 50);
    pair.guest.is_frozen = true;
    pair.run_for(5);
    assert!(matches!(pair.host.phase(), Phase::WaitingForPartner { .. }));
    pair.guest.is_frozen = false;
    pair.run_until_both(Phase::Finished);
    assert_eq!(pair.host.result(), pair.guest.result());
    assert!(pair.host.lifecycle.figures().stalled_ticks > 4 * 60);
}

#[test]
fn a_silent_partner_is_given_up_within_fifteen_seconds_in_the_lobby_and_in_play() {
    for mut pair in [Pair::in_lobby(ToySetup::lasting(500), 50), Pair::playing(ToySetup::lasting(500), 50)] {
        pair.network.wires().cut_from = [true; 2];
        assert!(pair.run_until_both(LOST) < Duration::from_secs(15));
        assert_eq!(pair.host.result(), None);
    }
}

#[test]
fn sessions_that_never_find_each_other_are_given_up() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(500), 50);
    pair.run_for(1);
    pair.host.lifecycle.set_ready(true);
    pair.guest.lifecycle.set_ready(true);
    pair.guest.is_frozen = true;
    // The guest's lifecycle answers pings, but nothing runs its session.
    while !matches!(pair.host.phase(), Phase::Failed(_)) && pair.now() < Duration::from_secs(30) {
        pair.tick();
        drop(pair.guest.lifecycle.poll(pair.now()));
    }
    assert_eq!(pair.host.phase(), Phase::Failed(Failure::PartnerLost { seconds: 25 }));
}

#[test]
fn a_goodbye_is_heard_and_answered_at_once() {
    let mut pair = Pair::playing(ToySetup::lasting(500), 100);
    pair.guest.lifecycle.leave();
    assert!(!pair.guest.lifecycle.has_parted());
    let took = pair.run_until(|pair| pair.host.lifecycle.has_parted() && pair.guest.lifecycle.has_parted());
    assert!(took < Duration::from_millis(300), "{took:?}");
    assert_eq!(pair.phases(), [Phase::Failed(Failure::PartnerLeft), Phase::Left]);
}

#[test]
fn a_desync_ends_the_match_for_both_and_names_the_next_checkpoint() {
    for (length, tick) in [(500, 120), (105, 105)] {
        let mut pair = Pair::playing(ToySetup { fault_at: Some(100), ..ToySetup::lasting(length) }, 50);
        pair.run_until_both(Phase::Failed(Failure::Desync { tick: Tick(tick) }));
        assert_eq!((pair.host.result(), pair.guest.result()), (None, None));
        assert_eq!(pair.host.lifecycle.figures().desyncs, 1);
    }
}

#[test]
fn packets_of_the_last_epoch_do_not_reach_the_next() {
    let mut pair = Pair::playing(ToySetup::lasting(100), 20);
    pair.run_until_both(Phase::Finished);
    let old_packets = pair.network.wires().sent[1].clone();
    pair.start();
    let unreliable = old_packets.into_iter().filter(|(channel, _)| *channel == Channel::Unreliable);
    pair.network.tell(0, unreliable.map(|(channel, packet)| LinkEvent::Packet(channel, packet)));
    pair.run_until_both(Phase::Finished);
    assert_eq!(pair.host.result(), pair.guest.result());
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
        pair.network.wires().now = now;
        for (peer, next_tick) in [&mut pair.host, &mut pair.guest].into_iter().zip(&mut next_ticks) {
            let ticks = u32::from(*next_tick < now);
            *next_tick += peer.lifecycle.tick_duration() * ticks;
            peer.frame(now, ticks);
        }
    }
    assert!(lead(&pair) <= 2, "{}", lead(&pair));
}
