//! Matches that something interrupts, and that end on one checksum all the same.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tandem_tests::{BadLink, Friends, Process, headless, host_and_guest, signaling};

use crate::finish_alike;

const LINK: BadLink = BadLink { round_trip_ms: 100, loss_percent: 0, jitter_ms: 0 };
const PLAYER: &str = "--bot skilled --json";
const STAND_IN: &str = "Playing on with a stand-in";

/// A match that has begun, between the two.
fn playing(Friends { near, far, .. }: &Friends, host_arguments: &str) -> [Process; 2] {
    crate::playing([near, far], host_arguments, PLAYER)
}

#[test]
fn a_killed_guest_returns_with_the_same_command_to_a_seat_that_nobody_else_could_take() {
    for mode in ["cuscuta", "outbreak --pick role=survivor,zombie", "racers"] {
        let friends = Friends::over(LINK);
        let [mut host, guest] = playing(&friends, &format!("--mode {mode} --seed 1 --ticks 900"));
        drop(guest);
        host.wait_for_line(STAND_IN);
        let join = format!("join {} {PLAYER}", host.invitation());
        headless(&friends.cloud, &join).finish().expect_failure(1, "is full");
        let guest = headless(&friends.far, &join);
        host.wait_for_line("takes the bot's place");
        let [host, _] = finish_alike([host, guest], 900);
        let [epochs, delay_changes] = ["epochs", "delay_changes"].map(|field| host[field].as_u64().unwrap());
        assert!(epochs - delay_changes == 3 && host["desyncs"] == 0, "{mode}: {host}");
    }
}

#[test]
fn a_killed_host_returns_with_the_same_command_though_its_server_and_its_seed_died_with_it() {
    let friends = Friends::over(LINK);
    let [mut host, mut guest] = playing(&friends, "--mode altair --ticks 900");
    let invitation = host.invitation();
    drop(host);
    guest.wait_for_line(STAND_IN);
    let mut host = headless(&friends.near, &format!("host --mode altair --ticks 900 {PLAYER}"));
    assert_eq!(host.invitation(), invitation);
    guest.wait_for_line("takes the bot's place");
    finish_alike([host, guest], 900);
    assert_eq!(fs::read_dir(friends.near.data_folder().join("tickets")).unwrap().count(), 0);
}

#[test]
fn whoever_quits_on_the_first_tick_leaves_the_other_to_finish_with_a_stand_in() {
    for quitter in 0..2 {
        let Friends { near, far, .. } = &Friends::over(LINK);
        let mut peers = Vec::from(host_and_guest([near, far], "--seed 1 --ticks 120", PLAYER));
        peers[quitter].wait_for_line("Playing");
        peers.remove(quitter).signal("TERM");
        let left = peers.remove(0).finish();
        assert!(left.json()["ticks"] == 120 && left.stdout.contains(&STAND_IN.into()), "{left:#?}");
    }
}

#[test]
fn a_three_second_freeze_is_shown_and_waited_out() {
    let friends = Friends::over(LINK);
    let [mut host, guest] = playing(&friends, "--seed 1 --ticks 300");
    guest.signal("STOP");
    sleep(Duration::from_secs(3));
    guest.signal("CONT");
    host.wait_for_line("Waiting for your partner");
    finish_alike([host, guest], 300);
}

#[test]
fn after_a_twenty_second_cut_the_hosts_timeline_wins_and_the_guest_is_told() {
    let friends = Friends::over(LINK);
    let [host, mut guest] = playing(&friends, "--seed 1 --ticks 1800");
    friends.network.cut(&friends.far);
    sleep(Duration::from_secs(20));
    friends.network.mend(&friends.far);
    guest.wait_for_line(STAND_IN);
    guest.wait_for_line("goes on from the host's");
    finish_alike([host, guest], 1800);
}

#[test]
fn a_change_of_address_is_survived() {
    let friends = Friends::over(LINK);
    let peers = playing(&friends, "--seed 1 --ticks 600");
    friends.far.change_address();
    let [host, _] = finish_alike(peers, 600);
    assert!(host["epochs"].as_u64() > Some(1), "{host}");
}

#[test]
fn play_goes_on_without_the_server_and_the_room_comes_back_with_it() {
    let friends = Friends::over(LINK);
    let (server, url) = signaling(&friends.cloud);
    let [mut host, guest] = playing(&friends, &format!("--server {url} --seed 1 --ticks 900"));
    drop(server);
    sleep(Duration::from_secs(3));
    let _server = signaling(&friends.cloud);
    drop(guest);
    let guest = headless(&friends.far, &format!("join {} {PLAYER}", host.invitation()));
    finish_alike([host, guest], 900);
}

#[test]
fn a_killed_player_gets_their_seat_back_from_a_stranger_who_was_first_on_the_restarted_server() {
    for (killed, told_to_stranger) in [(0, "both did the same"), (1, "is full")] {
        let friends = Friends::over(LINK);
        let (server, url) = signaling(&friends.cloud);
        let setup = format!("--server {url} --seed 1 --ticks 1200");
        let mut peers = Vec::from(playing(&friends, &setup));
        let join = format!("join {} {PLAYER}", peers[0].invitation());
        drop((server, peers.remove(killed)));
        let _server = signaling(&friends.cloud);
        peers[0].wait_for_line(STAND_IN);
        headless(&friends.cloud, &join).finish().expect_failure(1, told_to_stranger);
        let (machine, command) =
            &[(&friends.near, format!("host {setup} {PLAYER}")), (&friends.far, join)][killed];
        finish_alike([peers.remove(0), headless(machine, command)], 1200);
    }
}

#[test]
fn a_friend_joins_a_run_in_progress() {
    let friends = Friends::over(LINK);
    let mut host = headless(&friends.near, &format!("host --start-now --seed 1 --ticks 600 {PLAYER}"));
    host.wait_for_line(STAND_IN);
    let guest = headless(&friends.far, &format!("join {} {PLAYER}", host.invitation()));
    host.wait_for_line("takes the bot's place");
    finish_alike([host, guest], 600);
}

#[test]
fn a_corrupted_game_is_reported_by_both_with_its_tick_field_and_states_and_play_resumes() {
    for (host_fault, guest_fault) in [("--corrupt-at 100", ""), ("", "--corrupt-at 100")] {
        let Friends { near, far, .. } = &Friends::over(LINK);
        let mut host = headless(near, &format!("host --seed 1 --ticks 300 {PLAYER} {host_fault}"));
        let guest = headless(far, &format!("join {} {PLAYER} {guest_fault}", host.invitation()));
        for result in finish_alike([host, guest], 300) {
            assert_eq!((&result["desyncs"], &result["epochs"]), (&1.into(), &2.into()));
        }
        let [hosts, guests] = [near, far].map(|machine| {
            let report =
                fs::read_dir(machine.data_folder().join("desyncs")).unwrap().next().unwrap().unwrap();
            serde_json::from_slice::<Value>(&fs::read(report.path()).unwrap()).unwrap()
        });
        for report in [&hosts, &guests] {
            let summary = report["summary"].as_str().unwrap();
            assert!(summary.starts_with("The games first differ at tick 100, in state."), "{summary}");
        }
        assert!(hosts["ours"] == guests["theirs"] && hosts["theirs"] == guests["ours"]);
        assert_ne!(hosts["ours"], hosts["theirs"]);
    }
}

#[test]
fn a_data_folder_that_cannot_be_made_is_a_warning() {
    let Friends { near, far, .. } = &Friends::over(LINK);
    let [mut host, guest] = host_and_guest([near, far], "--ticks 30 --data-dir /dev/null/tandem", PLAYER);
    host.wait_for_line("nothing can be stored: /dev/null/tandem");
    finish_alike([host, guest], 30);
}
