//! Partners who answer pings, and are no use otherwise.

use super::*;

/// Its snapshot takes many fragments, and everything else one.
fn heavy(length: u32) -> ToySetup {
    ToySetup { ballast_bytes: 20_000, ..ToySetup::lasting(length) }
}

fn host_playing_alone() -> Pair {
    let mut pair = Pair::new(heavy(100_000), 100, Engine::Fake);
    pair.kill(GUEST);
    pair.host.lifecycle.play_on();
    pair.run_for(2);
    assert_eq!(pair.host.phase(), Phase::PlayingOn);
    pair
}

/// Past this many fragments, with no tunnel to fall back on.
fn block_messages(pair: &Pair, max_fragments: usize) {
    let world = &mut *pair.network.world();
    (world.max_fragments, world.blocks_tunnels) = (max_fragments, true);
}

fn send_host(pair: &Pair, message: &ControlMessage<(), ()>) {
    pair.network.world().inject(HOST, Channel::Reliable, &codec::to_fragments(message)[0]);
}

fn was_told_of_stall(peer: &Peer) -> bool {
    peer.was_told(Notice::Trouble(Failure::Stalled))
}

/// How many ticks `machine` falls short of full speed while `act` runs.
fn ticks_lost(pair: &mut Pair, machine: usize, act: impl FnOnce(&mut Pair)) -> u32 {
    let (began, first_tick) = (pair.now(), pair.peer(machine).tick().unwrap());
    act(pair);
    let due = (pair.now() - began).div_duration_f64(TICK).round() as u32;
    due - (pair.peer(machine).tick().unwrap() - first_tick)
}

#[test]
fn a_first_snapshot_that_never_arrives_ends_both_waits_with_its_cause() {
    let mut pair = Pair::in_lobby(heavy(3000), 100);
    block_messages(&pair, 2);
    [HOST, GUEST].into_iter().for_each(|machine| pair.peer(machine).lifecycle.set_ready(true));
    let took = pair.run_until(|pair| pair.guest.phase() == Phase::Failed(Failure::Stalled));
    assert!(took < Duration::from_secs(26), "{took:?}");
    pair.run_for(1);
    assert!(was_told_of_stall(&pair.host) && pair.host.lifecycle.status().can_play_on);
}

#[test]
fn a_late_guest_whom_the_snapshot_never_reaches_costs_the_host_no_tick_and_keeps_no_seat() {
    let mut pair = host_playing_alone();
    block_messages(&pair, 2);
    pair.restart(GUEST);
    let fails =
        |pair: &mut Pair| _ = pair.run_until(|pair| pair.guest.phase() == Phase::Failed(Failure::Stalled));
    assert_eq!(ticks_lost(&mut pair, HOST, fails), 0);
    pair.run_for(8);
    assert!(was_told_of_stall(&pair.host));
    pair.network.world().unblock_messages();
    pair.bring_stranger();
    pair.run_until(|pair| pair.host.phase() == Phase::Playing);
}

#[test]
fn a_returning_host_whom_the_snapshot_never_reaches_costs_the_guest_no_tick() {
    let mut pair = Pair::playing(heavy(100_000), 100);
    pair.kill(HOST);
    pair.run_for(6);
    pair.guest.lifecycle.play_on();
    pair.run_for(1);
    block_messages(&pair, 2);
    pair.restart(HOST);
    assert_eq!(ticks_lost(&mut pair, GUEST, |pair| pair.run_for(30)), 0);
    assert!(was_told_of_stall(&pair.host) && was_told_of_stall(&pair.guest));
}

#[test]
fn the_game_stops_only_for_the_inputs_since_the_baseline() {
    let mut pair = host_playing_alone();
    pair.restart(GUEST);
    pair.run_until(|pair| pair.host.phase() == Phase::Starting);
    block_messages(&pair, 2);
    let took = pair.run_until_both(Phase::Playing);
    assert!(took < Duration::from_millis(500), "{took:?}");
}

#[test]
fn a_guest_who_takes_every_baseline_and_never_plays_is_let_in_ever_more_seldom() {
    let mut pair = host_playing_alone();
    pair.restart(GUEST);
    pair.guest.is_frozen = true;
    let minute = |pair: &mut Pair| {
        for _ in 0..3600 {
            pair.tick();
            // Its lifecycle answers everything, and nothing runs its session.
            drop(pair.guest.lifecycle.poll(pair.now()));
        }
    };
    let lost = [(); 5].map(|()| ticks_lost(&mut pair, HOST, minute));
    assert!(lost[0] < 21 * 60 && lost[2..].iter().sum::<u32>() < 9 * 60, "{lost:?}");
    assert!(!pair.host.was_told(Notice::PartnerTookSeat));
}

#[test]
fn a_partner_who_answers_but_stands_still_or_crawls_can_be_left_to_a_stand_in() {
    for (slow, left, ticks_a_second) in [(GUEST, HOST, 0), (GUEST, HOST, 2), (HOST, GUEST, 2)] {
        let mut pair = Pair::playing(ToySetup::lasting(3000), 50);
        pair.peer(slow).is_frozen = true;
        for tick in 0..13 * 60 {
            pair.tick();
            let now = pair.now();
            pair.peer(slow).frame(now, u32::from(tick % 60 < ticks_a_second));
        }
        pair.peer(slow).is_frozen = false;
        let left = pair.peer(left);
        assert_eq!(left.phase(), Phase::WaitingForPartner);
        left.lifecycle.play_on();
        pair.tick();
        assert!(pair.phases().contains(&Phase::PlayingOn));
    }
}

#[test]
fn a_result_is_final_though_the_partner_answers_and_never_agrees() {
    for (ended, other) in [(HOST, GUEST), (GUEST, HOST)] {
        let mut pair = Pair::playing(ToySetup::lasting(100), 100);
        block_messages(&pair, 0);
        pair.run_until_both(Phase::Ending);
        let took = pair.run_until(|pair| pair.peers()[ended].phase() == Phase::Finished);
        assert!(took < Duration::from_secs(11), "{took:?}");
        assert_eq!([ended, other].map(|machine| pair.peer(machine).tick()), [Some(100); 2]);
    }
}

#[test]
fn a_guest_who_claims_desyncs_cannot_end_the_hosts_match() {
    let mut pair = Pair::playing(ToySetup::lasting(300), 50);
    send_host(&pair, &ControlMessage::Goodbye(GoodbyeReason::KeepsDesyncing(Tick(1))));
    pair.kill(GUEST);
    pair.run_for(6);
    assert!(pair.host.lifecycle.status().can_play_on);
}

#[test]
fn a_partner_who_acknowledges_nothing_cannot_fill_our_memory() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(100), 100);
    pair.guest.is_frozen = true;
    (0..20_000).for_each(|number| pair.host.lifecycle.set_ready(number % 2 == 0));
    assert!(pair.network.world().sent[HOST].len() < 8000);
}

#[test]
fn asking_to_resync_again_and_again_does_not_keep_the_host_from_a_stand_in() {
    let mut pair = Pair::playing(ToySetup::lasting(3000), 100);
    for _ in 0..11 * 60 {
        if pair.host.lifecycle.resync == Resync::Synced {
            send_host(&pair, &ControlMessage::ResyncRequest);
        }
        pair.tick();
    }
    assert!(pair.host.lifecycle.status().can_play_on);
}

#[test]
fn a_guest_who_finishes_alone_after_a_stall_keeps_the_result_for_the_host_who_has_not_left() {
    let mut pair = Pair::playing(ToySetup::lasting(120), 20);
    pair.host.is_frozen = true;
    pair.guest.lifecycle.give_up_on_partner(Failure::Stalled).unwrap();
    pair.guest.lifecycle.play_on();
    pair.run_for(10);
    assert_eq!(pair.guest.phase(), Phase::Finished);
    pair.host.is_frozen = false;
    pair.finish();
}
