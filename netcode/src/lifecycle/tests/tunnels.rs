//! Playing through the server where WebRTC fails, and moving off it again.

use super::*;
use crate::LinkPath::{self, Direct, Websocket};

const START_TIME: Duration = Duration::from_secs(5);

fn without_udp(setup: ToySetup, round_trip_ms: u64) -> Pair {
    let pair = Pair::new(setup, round_trip_ms, Engine::Ggrs);
    pair.network.set_udp(false);
    pair
}

fn paths(pair: &Pair) -> [Option<LinkPath>; 2] {
    pair.peers().map(|peer| peer.lifecycle.network_stats().path)
}

fn until_on(pair: &mut Pair, path: LinkPath) -> Duration {
    pair.run_until(|pair| paths(pair) == [Some(path); 2])
}

#[test]
fn with_no_udp_the_match_is_played_through_the_server() {
    let mut pair = without_udp(ToySetup::lasting(3000), 100);
    assert!(pair.run_until_both(Phase::Lobby) < START_TIME);
    pair.start();
    pair.finish();
    assert_eq!((paths(&pair), pair.host.lifecycle.network_stats().epochs), ([Some(Websocket); 2], 1));
    assert!(pair.peers().iter().all(|peer| peer.only_notices().is_empty()));
}

#[test]
fn where_webrtc_works_nothing_goes_through_the_server() {
    let mut pair = Pair::playing(ToySetup::lasting(600), 250);
    pair.finish();
    assert!(pair.network.world().tunnels.is_empty());
}

#[test]
fn play_moves_to_a_direct_line_with_no_stall_and_no_new_epoch_and_then_needs_no_server() {
    for seconds_blocked in [0, 5, 200] {
        let mut pair = without_udp(ToySetup::lasting(100_000), 50);
        pair.start();
        pair.run_for(seconds_blocked);
        pair.network.set_udp(true);
        assert!(until_on(&mut pair, Direct) < Duration::from_secs(31));
        pair.run_for(1);
        pair.network.world().replace_server(None);
        pair.run_for(5);
        for stats in pair.peers().map(|peer| peer.lifecycle.network_stats()) {
            assert_eq!((stats.epochs, stats.stalled_ticks), (1, 0));
        }
    }
}

#[test]
fn a_new_match_waits_for_webrtc_that_is_about_to_open_and_takes_its_delay_from_that() {
    let mut pair = without_udp(ToySetup::lasting(600), 250);
    pair.run_until_both(Phase::Lobby);
    pair.network.set_udp(true);
    pair.run_for(8);
    assert_eq!(paths(&pair), [Some(Websocket); 2]);
    pair.start();
    assert_eq!((paths(&pair), pair.host.lifecycle.network_stats().input_delay), ([Some(Direct); 2], 4));
}

#[test]
fn a_new_match_does_not_wait_long_for_webrtc_that_never_opens() {
    let mut pair = Pair::new(ToySetup::lasting(600), 20, Engine::Ggrs);
    pair.network.world().max_fragments = 0;
    pair.run_until_both(Phase::Lobby);
    let began = pair.now();
    pair.start();
    assert!(pair.now() - began < START_TIME);
    assert_eq!(paths(&pair), [Some(Websocket); 2]);
}

#[test]
fn the_wait_for_webrtc_leaves_a_first_snapshot_all_of_its_time() {
    let mut pair = Pair::new(ToySetup { ballast_bytes: 20_000, ..ToySetup::lasting(600) }, 350, Engine::Ggrs);
    pair.network.world().max_fragments = 0;
    pair.run_until_both(Phase::Lobby);
    [HOST, GUEST].into_iter().for_each(|machine| pair.peer(machine).lifecycle.set_ready(true));
    pair.run_for(10);
    assert_eq!(pair.host.lifecycle.status().phase, Phase::Lobby);
    assert!(
        [&pair.host, &pair.guest]
            .iter()
            .all(|peer| peer.lifecycle.stall.stalled_for < Duration::from_secs(2))
    );
}

#[test]
fn a_snapshot_that_is_on_its_way_during_the_move_arrives_whole() {
    for tick in (0..120).step_by(3) {
        let mut pair = without_udp(ToySetup { ballast_bytes: 20_000, ..ToySetup::lasting(60) }, 100);
        pair.run_until_both(Phase::Lobby);
        pair.network.set_udp(true);
        (0..7 * 60 + 20 + tick).for_each(|_| pair.tick());
        pair.start();
        pair.finish();
        until_on(&mut pair, Direct);
        assert_eq!(pair.host.lifecycle.network_stats().epochs, 1, "at {tick}");
    }
}

#[test]
fn a_match_whose_udp_is_cut_off_goes_on_through_the_server() {
    let mut pair = Pair::playing(ToySetup::lasting(1000), 100);
    pair.network.set_udp(false);
    assert!(until_on(&mut pair, Websocket) + pair.run_until_both(Phase::Playing) < START_TIME);
    pair.finish();
}

#[test]
fn a_snapshot_that_webrtc_cannot_carry_goes_through_the_server() {
    let mut pair = Pair::in_lobby(ToySetup { ballast_bytes: 20_000, ..ToySetup::lasting(600) }, 100);
    pair.network.world().max_fragments = 2;
    [HOST, GUEST].into_iter().for_each(|machine| pair.peer(machine).lifecycle.set_ready(true));
    let took = until_on(&mut pair, Websocket);
    assert!(took < START_TIME + Duration::from_secs(1), "{took:?}");
    pair.finish();
    assert_eq!(paths(&pair), [Some(Websocket); 2]);
}

#[test]
fn a_match_on_a_tunnel_outlives_either_program_and_the_server() {
    let mut pair = without_udp(ToySetup::lasting(1500), 50);
    pair.start();
    for machine in [GUEST, HOST] {
        pair.run_for(2);
        pair.restart(machine);
        pair.run_until_both(Phase::Playing);
    }
    pair.network.world().replace_server(None);
    pair.run_for(3);
    pair.network.world().replace_server(Some(Server::default()));
    pair.finish();
}

#[test]
fn a_tunnel_that_is_silent_for_two_seconds_is_waited_for() {
    let mut pair = without_udp(ToySetup::lasting(600), 50);
    pair.start();
    pair.network.set_cut(GUEST, true);
    pair.run_for(2);
    pair.network.set_cut(GUEST, false);
    pair.finish();
    assert_eq!(pair.host.lifecycle.network_stats().epochs, 1);
}
