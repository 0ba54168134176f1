//! Spectators of two peers in memory.

mod mischief;
mod places;

use std::time::Duration;

use super::*;
use crate::testing::{GUEST, HOST, Show, ToySetup, credentials};
use crate::{Corruption, Failure, LinkPath, Tick, Ticket};

const ENDLESS: u32 = 100_000;

/// A match under way, and spectators who have come in the lobby.
fn watched(length: u32, viewers: usize) -> Show {
    let mut show = Show::new(ToySetup::lasting(length), 50);
    show.add_viewers(viewers);
    show.run_until(|show| show.viewers.iter().all(|viewer| viewer.phase() == SpectatorPhase::Waiting));
    show.start();
    show
}

#[track_caller]
fn assert_all_see_the_end(show: &mut Show) {
    let result = show.finish();
    show.run_until(|show| show.viewers.iter().all(|viewer| viewer.results.last() == Some(&result)));
}

fn lag(show: &Show, viewer: usize) -> u32 {
    let played = show.players[HOST].lifecycle.confirmed().unwrap().state.tick;
    played - show.viewers[viewer].spectator.game().unwrap().tick
}

#[test]
fn a_spectator_from_the_lobby_sees_every_tick_of_a_match_and_its_rematch_at_an_even_pace() {
    let mut show = watched(600, 1);
    show.run_for(9);
    assert!((6..30).contains(&lag(&show, 0)));
    assert!(show.viewers[0].steps.iter().rev().take(400).all(|&steps| steps == 1));
    assert_eq!(show.viewers[0].spectator.names(), &["Ada", "Bo"]);
    let first = show.finish();
    show.start();
    assert_all_see_the_end(&mut show);
    let viewer = &show.viewers[0];
    assert_eq!((viewer.starts, viewer.steps.iter().sum::<u32>(), &viewer.results[0]), (2, 600 + 601, &first));
    assert_eq!(viewer.phase(), SpectatorPhase::Waiting);
}

#[test]
fn eight_who_arrive_together_in_mid_match_share_one_snapshot_within_the_upload_limit() {
    let mut show = Show::new(ToySetup { ballast_bytes: 40_000, ..ToySetup::lasting(1200) }, 50);
    show.start();
    show.run_for(2);
    show.add_viewers(8);
    let took = show.run_until(|show| show.viewers.iter().all(|viewer| viewer.starts == 1));
    let sent = show.network.world().galleries.sent.concat().len() as f64;
    assert!(sent > 8.0 * 40_000.0 && sent / took.as_secs_f64() < 70_000.0, "{sent} bytes in {took:?}");
    assert_all_see_the_end(&mut show);
    let seen = Vec::from_iter(show.viewers.iter().map(|viewer| viewer.steps.iter().sum::<u32>()));
    assert_eq!(seen, [seen[0]; 8]);
}

#[test]
fn somebody_who_comes_between_matches_is_shown_the_result_and_then_the_next() {
    let mut show = watched(60, 0);
    let first = show.finish();
    show.add_viewers(1);
    show.run_until(|show| show.viewers[0].results == [first.clone()]);
    show.start();
    assert_all_see_the_end(&mut show);
}

#[test]
fn a_short_cut_loses_no_tick_and_after_a_long_one_a_snapshot_brings_the_spectator_back() {
    for (seconds, starts) in [(3, 1), (9, 1), (40, 2)] {
        let mut show = watched(ENDLESS, 1);
        show.run_for(2);
        show.network.set_cut(Show::machine_of(0), true);
        show.run_for(seconds);
        assert_eq!(show.viewers[0].phase() == SpectatorPhase::Reconnecting, seconds > 6);
        show.network.set_cut(Show::machine_of(0), false);
        show.run_for(20);
        assert!(show.viewers[0].starts == starts && lag(&show, 0) < 60, "after {seconds} s");
    }
}

#[test]
fn a_spectator_with_no_udp_watches_through_a_tunnel() {
    let mut show = watched(900, 0);
    show.network.set_udp(false);
    show.add_viewers(1);
    assert_all_see_the_end(&mut show);
    assert_eq!(show.viewers[0].spectator.path(), Some(LinkPath::Websocket));
}

#[test]
fn a_spectator_whose_game_goes_astray_is_sent_the_hosts() {
    let mut show = Show::new(ToySetup::lasting(600), 50);
    show.add_viewers(1);
    show.players[HOST].lifecycle.corrupt(Corruption { tick: Tick(200), damage: |state| state.marks ^= 1 });
    show.start();
    assert_all_see_the_end(&mut show);
    assert!(show.viewers[0].starts > 1);
}

#[test]
fn a_host_who_leaves_at_the_last_tick_gets_the_end_across_first() {
    let mut show = watched(120, 2);
    show.viewers[1].is_frozen = true;
    let result = show.finish();
    let host = &mut show.players[HOST];
    host.broadcaster.as_mut().unwrap().leave(&host.lifecycle);
    let took = show.run_until(|show| show.players[HOST].broadcaster.as_ref().unwrap().has_parted());
    assert!(took < Duration::from_secs(6), "somebody who is stuck holds the host up only so long");
    assert_eq!(show.viewers[0].results, [result]);
    assert_eq!(show.viewers[0].phase(), SpectatorPhase::Ended(WatchEnd::HostLeft));
}

#[test]
fn a_spectator_gives_up_on_a_host_who_never_comes_back() {
    let mut show = watched(ENDLESS, 1);
    show.crash_host();
    show.run_until(|show| show.viewers[0].phase() == SpectatorPhase::Ended(WatchEnd::HostLost));
}

#[test]
fn a_server_that_is_down_is_named_at_once() {
    let mut show = watched(ENDLESS, 0);
    show.network.world().replace_server(None);
    show.add_viewers(1);
    show.run_for(1);
    let phase = show.viewers[0].phase();
    assert!(matches!(phase, SpectatorPhase::Ended(WatchEnd::Failed(Failure::ServerUnreachable { .. }))));
}
