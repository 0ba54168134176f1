//! Spectators.

use tandem_tests::{Friends, headless, host_and_guest};

use crate::finish_alike;

#[test]
fn eight_behind_one_address_watch_to_the_players_checksum_and_the_ninth_is_told_why_not() {
    let Friends { near, far, cloud, .. } = &Friends::default();
    let mut host =
        headless(near, "host --mode racers --seed 7 --ticks 120 --bot skilled --json --allow-watchers");
    let (players, link) = (host.invitation(), host.wait_for_line("watch: ").replace("watch: ", ""));
    let watch = |invitation: &str| headless(cloud, &format!("watch {invitation} --json"));
    let mut watchers = Vec::from_iter([&players, &link].repeat(4).into_iter().map(|it| watch(it)));
    watchers.iter_mut().for_each(|watcher| drop(watcher.wait_for_line("Waiting for the players")));
    watch(&link).finish().expect_failure(1, "eight are watching");
    headless(far, &format!("join {link} --bot idle")).finish().expect_failure(1, "a link for watchers");

    let guest = headless(far, &format!("join {players} --bot skilled --json"));
    let [result, _] = finish_alike([host, guest], 120);
    for seen in watchers.into_iter().map(|watcher| watcher.finish().json()) {
        let fields = ["mode", "seed", "ticks", "outcome", "checksum"];
        assert!(fields.iter().all(|field| seen[field] == result[field]) && seen["first_tick"] == 0, "{seen}");
    }
}

#[test]
fn somebody_with_no_udp_who_comes_in_mid_match_watches_through_the_hosts_own_server() {
    let Friends { near, far, cloud, .. } = &Friends::default();
    cloud.drop_incoming("meta l4proto udp");
    let [mut host, guest] =
        host_and_guest([near, far], "--seed 3 --ticks 420 --allow-watchers", "--bot skilled --json");
    host.wait_for_whole_line("Playing");
    let seen = headless(cloud, &format!("watch {} --json", host.invitation())).finish().json();
    let [result, _] = finish_alike([host, guest], 420);
    assert!(seen["checksum"] == result["checksum"] && seen["path"] == "websocket", "{seen}");
    assert!(seen["first_tick"].as_u64() > Some(0), "{seen}");
}

#[test]
fn a_host_who_allows_no_watchers_is_not_disturbed_by_one() {
    let Friends { near, far, .. } = &Friends::default();
    let mut host = headless(near, "host --ticks 30 --bot idle --json");
    headless(far, &format!("watch {}", host.invitation())).finish().expect_failure(1, "allows no watchers");
    let guest = headless(far, &format!("join {} --bot idle --json", host.invitation()));
    finish_alike([host, guest], 30);
}
