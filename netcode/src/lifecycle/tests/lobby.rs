//! Agreeing on a match.

use super::*;

#[test]
fn the_lobby_shows_both_names_who_is_ready_the_setup_and_the_ping() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(50), 100);
    pair.guest.lifecycle.set_ready(true);
    pair.run_for(2);
    for peer in pair.peers() {
        let status = peer.lifecycle.status();
        assert_eq!(status.phase, Phase::Lobby);
        let players = [Player { name: "Ada", ready: false }, Player { name: "Bo", ready: true }];
        assert_eq!(status.players, players.map(Some));
        assert_eq!(status.setup, Some(&ToySetup::lasting(50)));
        let ping = peer.lifecycle.network_stats().ping.unwrap();
        assert!(ping.abs_diff(Duration::from_millis(100)) < 2 * TICK, "{ping:?}");
    }
}

#[test]
fn readiness_that_crosses_a_new_proposal_does_not_count() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(50), 100);
    pair.guest.lifecycle.set_ready(true);
    pair.host.lifecycle.propose(ToySetup::lasting(70)).unwrap();
    pair.host.lifecycle.set_ready(true);
    pair.run_for(3);
    assert_eq!(pair.phases(), [Phase::Lobby, Phase::Lobby]);
    pair.start();
    pair.run_until_both(Phase::Finished);
    assert_eq!(pair.guest.result().unwrap().tick, 70);
}

#[test]
fn only_the_host_proposes_and_only_what_can_be_played() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(50), 20);
    pair.guest.lifecycle.propose(ToySetup::lasting(70)).unwrap();
    let refusal = pair.host.lifecycle.propose(ToySetup::lasting(0));
    assert_eq!(refusal, Err(Failure::BadSetup { cause: "too short".into() }));
    pair.run_for(1);
    assert_eq!(pair.host.lifecycle.status().setup, Some(&ToySetup::lasting(50)));
    assert_eq!(pair.guest.lifecycle.status().setup, Some(&ToySetup::lasting(50)));
}

#[test]
fn both_take_the_input_delay_that_the_round_trip_calls_for() {
    for (round_trip_ms, input_delay) in [(0, 1), (100, 2), (250, 4)] {
        let pair = Pair::playing(ToySetup::lasting(500), round_trip_ms);
        assert_eq!(pair.host.lifecycle.network_stats().input_delay, input_delay);
        assert_eq!(pair.guest.lifecycle.network_stats().input_delay, input_delay);
    }
}

#[test]
fn a_snapshot_too_large_for_one_message_arrives_whole() {
    let mut pair = Pair::playing(ToySetup { ballast_bytes: 200_000, ..ToySetup::lasting(40) }, 20);
    pair.finish();
}

#[test]
fn a_rematch_needs_only_that_both_are_ready_again() {
    let mut pair = Pair::playing(ToySetup::lasting(60), 100);
    pair.run_until_both(Phase::Finished);
    pair.guest.lifecycle.set_ready(true);
    pair.host.lifecycle.return_to_lobby();
    pair.run_for(20);
    assert_eq!(pair.phases(), [Phase::Lobby, Phase::Finished]);
    pair.start();
    assert_eq!(pair.host.result(), None);
    pair.finish();
    assert_eq!((pair.host.result().unwrap().tick, pair.guest.lifecycle.network_stats().epochs), (61, 2));
}

fn hats(pair: &Pair) -> [[u8; 2]; 2] {
    pair.peers().map(|peer| peer.lifecycle.status().setup.unwrap().hats)
}

#[test]
fn seat_options_set_before_connecting_outlast_proposals_and_rematches() {
    let mut pair = Pair::new(ToySetup::lasting(50), 100, Engine::Ggrs);
    pair.host.lifecycle.set_seat_options(1);
    pair.guest.lifecycle.set_seat_options(2);
    pair.run_until_both(Phase::Lobby);
    pair.host.lifecycle.propose(ToySetup::lasting(30)).unwrap();
    pair.start();
    pair.guest.lifecycle.set_seat_options(3);
    assert_eq!(hats(&pair), [[1, 2]; 2]);
    pair.finish();
    assert_eq!(pair.host.result().unwrap().setup.hats, [1, 2]);
    pair.start();
    pair.finish();
    assert_eq!(pair.host.result().unwrap().setup.hats, [1, 3]);
}

#[test]
fn a_guest_who_sets_seat_options_and_is_ready_in_one_frame_gets_them_from_a_host_who_was_ready() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(50), 100);
    pair.host.lifecycle.set_ready(true);
    pair.run_for(1);
    pair.guest.lifecycle.set_seat_options(7);
    pair.guest.lifecycle.set_ready(true);
    pair.finish();
    assert_eq!(pair.host.result().unwrap().setup.hats, [0, 7]);
}

#[test]
fn a_hosts_seat_options_unready_the_guest_only_if_they_change_the_offer() {
    for (hat, stays_ready) in [(0, true), (5, false)] {
        let mut pair = Pair::in_lobby(ToySetup::lasting(50), 100);
        pair.guest.lifecycle.set_ready(true);
        pair.host.lifecycle.set_seat_options(hat);
        pair.run_for(1);
        assert_eq!(pair.host.lifecycle.status().players[1].unwrap().ready, stays_ready);
        assert_eq!(hats(&pair), [[hat, 0]; 2]);
    }
}

#[test]
fn seat_options_change_nothing_when_they_come_from_the_host_or_in_play() {
    let mut pair = Pair::in_lobby(ToySetup::lasting(200), 20);
    let ControlMessage::Ready { revision, .. } = pair.host.lifecycle.lobby.readiness() else { panic!() };
    let packet =
        codec::to_fragments(&ControlMessage::<(), u8>::SeatOptions { revision, options: 9 }).remove(0);
    pair.network.world().inject(GUEST, Channel::Reliable, &packet);
    pair.run_for(1);
    assert_eq!(hats(&pair), [[0, 0]; 2]);
    pair.start();
    pair.network.world().inject(HOST, Channel::Reliable, &packet);
    pair.run_for(1);
    assert_eq!(hats(&pair), [[0, 0]; 2]);
}
