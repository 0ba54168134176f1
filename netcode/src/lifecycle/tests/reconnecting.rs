//! Dropping out of a match and coming back to it.

use super::*;

const RECONNECT_TIME: Duration = Duration::from_secs(5);

fn playing() -> Pair {
    let mut pair = Pair::playing(ToySetup::lasting(3000), 100);
    pair.run_for(2);
    pair
}

/// Waits until `machine` is offered a stand-in, and takes it.
fn play_on(pair: &mut Pair, machine: usize) {
    pair.run_until(|pair| pair.peers()[machine].lifecycle.status().can_play_on);
    pair.peer(machine).lifecycle.play_on();
    pair.tick();
    assert_eq!(pair.peer(machine).phase(), Phase::PlayingOn);
}

#[track_caller]
fn expect_reconnect_from(pair: &mut Pair, tick: u32) {
    let took = pair.run_until_both(Phase::Playing);
    assert!(took < RECONNECT_TIME, "{took:?}");
    assert!(pair.host.tick() >= Some(tick) && pair.guest.tick() >= Some(tick));
    pair.finish();
}

#[test]
fn a_short_freeze_shows_as_waiting_and_the_same_epoch_resumes() {
    let mut pair = playing();
    pair.guest.is_frozen = true;
    pair.run_for(3);
    pair.host.lifecycle.play_on();
    pair.tick();
    assert_eq!(pair.host.phase(), Phase::WaitingForPartner);
    pair.guest.is_frozen = false;
    pair.finish();
    assert_eq!(pair.host.lifecycle.network_stats().epochs, 1);
}

#[test]
fn a_stand_in_is_offered_after_about_five_seconds() {
    let mut pair = playing();
    pair.kill(GUEST);
    let took = pair.run_until(|pair| pair.host.lifecycle.status().can_play_on);
    assert!((4.4..5.2).contains(&took.as_secs_f32()), "{took:?}");
}

#[test]
fn either_player_comes_back_from_a_crash_to_the_game_that_the_other_has_played_on() {
    for (crashed, left) in [(GUEST, HOST), (HOST, GUEST)] {
        let mut pair = playing();
        pair.kill(crashed);
        play_on(&mut pair, left);
        pair.run_for(20);
        let tick = pair.peer(left).tick().unwrap();
        assert!(tick > 1200);
        pair.restart(crashed);
        expect_reconnect_from(&mut pair, tick);
        assert!(pair.peer(left).was_told(Notice::PartnerTookSeat));
    }
}

#[test]
fn a_crash_is_survived_however_soon_the_player_is_back() {
    for crashed in [HOST, GUEST] {
        let mut pair = playing();
        pair.restart(crashed);
        expect_reconnect_from(&mut pair, 100);
    }
}

#[test]
fn a_player_who_waits_is_found_again_after_a_cut_of_any_length() {
    for (cut, seconds) in
        [HOST, GUEST].into_iter().flat_map(|cut| [2, 5, 9, 20, 21, 200].map(|long| (cut, long)))
    {
        let mut pair = playing();
        pair.network.set_cut(cut, true);
        pair.run_for(seconds);
        assert_eq!(pair.phases(), [Phase::WaitingForPartner, Phase::WaitingForPartner]);
        pair.network.set_cut(cut, false);
        expect_reconnect_from(&mut pair, 100);
    }
}

#[test]
fn a_change_of_address_is_survived() {
    for moved in [HOST, GUEST] {
        let mut pair = playing();
        pair.network.world().change_address(moved);
        let unnoticed = pair.run_until_both(Phase::WaitingForPartner);
        assert!(unnoticed + pair.run_until_both(Phase::Playing) < RECONNECT_TIME);
        pair.finish();
    }
}

#[test]
fn a_move_to_a_network_that_lets_no_connection_open_is_explained() {
    let mut pair = playing();
    pair.network.set_udp(false);
    pair.network.world().blocks_tunnels = true;
    pair.network.world().change_address(GUEST);
    pair.run_for(30);
    pair.peers().iter().for_each(|peer| assert_eq!(peer.only_notices(), [Notice::Trouble(Failure::NoLink)]));
    pair.network.set_udp(true);
    pair.finish();
}

#[test]
fn a_snapshot_that_cannot_be_used_does_not_cost_us_our_own_game() {
    let mut pair = playing();
    let unreadable = Corruption::<Toy> { tick: Tick(200), damage: |state| state.setup.length = u32::MAX };
    pair.guest.lifecycle.corrupt(unreadable);
    pair.network.set_cut(HOST, true);
    play_on(&mut pair, GUEST);
    pair.run_for(5);
    pair.network.set_cut(HOST, false);
    pair.run_until(|pair| {
        pair.host.notices.iter().any(|it| matches!(it, Notice::Trouble(Failure::BadSnapshot { .. })))
    });
    assert!(pair.host.lifecycle.status().can_play_on && pair.host.tick() >= Some(100));
}

#[test]
fn a_hidden_window_counts_as_away_until_it_is_shown() {
    let mut pair = playing();
    pair.guest.is_frozen = true;
    for _ in 0..12 {
        pair.run_for(1);
        pair.guest.frame(pair.now(), 15);
        pair.host.lifecycle.play_on();
    }
    assert_eq!(pair.host.phase(), Phase::PlayingOn);
    pair.guest.is_frozen = false;
    let tick = pair.host.tick().unwrap();
    expect_reconnect_from(&mut pair, tick);
}

#[test]
fn when_both_have_played_on_the_hosts_timeline_wins_and_the_guest_is_told() {
    let mut pair = playing();
    pair.network.set_cut(GUEST, true);
    play_on(&mut pair, GUEST);
    pair.run_for(20);
    play_on(&mut pair, HOST);
    pair.network.set_cut(GUEST, false);
    pair.run_until_both(Phase::Playing);
    assert!(pair.guest.tick() < Some(600));
    assert!(pair.guest.was_told(Notice::TimelineReplaced));
    pair.finish();
}

#[test]
fn a_guests_progress_is_kept_when_the_host_only_waited() {
    let mut pair = playing();
    pair.network.set_cut(HOST, true);
    play_on(&mut pair, GUEST);
    pair.run_for(20);
    pair.network.set_cut(HOST, false);
    expect_reconnect_from(&mut pair, 1200);
}

#[test]
fn somebody_who_comes_back_after_the_end_gets_the_result_and_the_rematch() {
    for (crashed, left) in [(GUEST, HOST), (HOST, GUEST)] {
        let mut pair = Pair::playing(ToySetup::lasting(200), 100);
        pair.kill(crashed);
        play_on(&mut pair, left);
        pair.run_for(10);
        pair.restart(crashed);
        pair.finish();
        pair.start();
        pair.finish();
        assert_eq!(pair.guest.tick(), Some(201));
    }
}

#[test]
fn a_match_that_the_guest_finished_apart_stays_finished_and_the_host_plays_on() {
    let mut pair = Pair::playing(ToySetup::lasting(900), 100);
    pair.network.set_cut(GUEST, true);
    play_on(&mut pair, GUEST);
    pair.run_until(|pair| pair.guest.phase() == Phase::Finished);
    let result = pair.guest.result();
    play_on(&mut pair, HOST);
    pair.network.set_cut(GUEST, false);
    pair.run_until(|pair| pair.host.was_told(Notice::PartnerFinishedApart));
    pair.run_until_both(Phase::Finished);
    assert_eq!(pair.guest.result(), result);
    pair.start();
    pair.finish();
}

#[test]
fn a_match_that_we_have_finished_stays_finished_when_the_partner_vanishes() {
    let mut pair = Pair::playing(ToySetup::lasting(100), 100);
    pair.run_until(|pair| pair.host.phase() == Phase::Ending);
    pair.kill(GUEST);
    pair.run_until(|pair| pair.host.phase() == Phase::Finished);
    assert_eq!(pair.host.tick(), Some(100));
}

#[test]
fn a_goodbye_is_answered_at_once_and_the_other_can_play_on_at_once() {
    for (leaver, left) in [(GUEST, HOST), (HOST, GUEST)] {
        let mut pair = playing();
        pair.peer(leaver).lifecycle.leave();
        assert!(!pair.peer(leaver).lifecycle.has_parted());
        let took = pair.run_until(|pair| pair.peers()[leaver].lifecycle.has_parted());
        assert!(took < Duration::from_millis(300), "{took:?}");
        let left = pair.peer(left);
        assert!(left.lifecycle.status().can_play_on && left.was_told(Notice::PartnerLeft));
    }
}

#[test]
fn a_friend_joins_a_run_that_the_host_began_with_a_stand_in() {
    let mut pair = Pair::new(ToySetup::lasting(3000), 100, Engine::Ggrs);
    pair.kill(GUEST);
    play_on(&mut pair, HOST);
    pair.run_for(20);
    pair.restart(GUEST);
    expect_reconnect_from(&mut pair, 1190);
}

#[test]
fn a_friend_joins_a_local_run_whose_player_has_opened_a_room() {
    let mut pair = Pair::new(ToySetup::lasting(3000), 100, Engine::Ggrs);
    pair.kill(GUEST);
    pair.host.lifecycle = Lifecycle::local(ToySetup::lasting(3000).into(), LocalSession::Plain).unwrap();
    pair.run_for(20);
    pair.host.lifecycle.invite(pair.network.link(HOST), &credentials("Ada", None));
    pair.restart(GUEST);
    expect_reconnect_from(&mut pair, 1190);
}

#[test]
fn a_room_that_cannot_be_opened_is_mentioned_once_and_the_local_run_goes_on() {
    let mut pair = Pair::new(ToySetup::lasting(3000), 100, Engine::Ggrs);
    pair.network.world().replace_server(None);
    pair.host.lifecycle = Lifecycle::local(ToySetup::lasting(3000).into(), LocalSession::Plain).unwrap();
    pair.tick();
    pair.host.lifecycle.invite(pair.network.link(HOST), &credentials("Ada", None));
    pair.run_for(20);
    assert!(matches!(pair.host.only_notices(), [Notice::Trouble(_)]) && pair.host.tick() > Some(1190));
}

#[test]
fn sessions_that_stand_still_though_both_answer_are_replaced() {
    let mut pair = playing();
    pair.guest.is_frozen = true;
    // The guest's lifecycle answers pings, but nothing runs its session, and its orders are lost.
    for _ in 0..7 * 60 {
        pair.tick();
        drop(pair.guest.lifecycle.poll(pair.now()));
    }
    assert_eq!(pair.host.lifecycle.network_stats().epochs, 2);
}
