//! What goes wrong ends in one clear line and exit code 1, in good time.

use std::thread::sleep;
use std::time::{Duration, Instant};

use tandem_tests::{Friends, Host, Process, built_binary, headless, host_and_guest, server, signaling};

use crate::{odd_peer, playing};

/// Requires each of these, which have just been started or wronged, to fail for `cause` within `seconds`.
#[track_caller]
fn expect_failures<const N: usize>(processes: [Process; N], seconds: u64, cause: &str) {
    let began = Instant::now();
    for process in processes {
        process.finish().expect_failure(1, cause);
    }
    assert!(began.elapsed() < Duration::from_secs(seconds), "{cause:?} took {:?}", began.elapsed());
}

#[track_caller]
fn let_a_guest_play(mut host: Process, on: &Host) {
    headless(on, &format!("join {} --bot idle", host.invitation())).finish().expect_success();
    host.finish().expect_success();
}

#[test]
fn a_wrong_code_is_named() {
    let Friends { far, cloud, .. } = &Friends::default();
    let (_server, url) = signaling(cloud);
    expect_failures([headless(far, &format!("join {url}/KX7M4P --bot idle"))], 15, "no room KX7M4P");
}

#[test]
fn a_third_player_is_told_that_the_room_is_full() {
    let Friends { near, far, cloud, .. } = &Friends::default();
    let [mut host, _guest] = playing([near, far], "--seed 1", "--bot idle");
    expect_failures([headless(cloud, &format!("join {} --bot idle", host.invitation()))], 15, "is full");
}

#[test]
fn a_server_that_refuses_or_never_answers_is_named() {
    let Friends { near: player, far: empty, cloud: walled, .. } = &Friends::default();
    walled.drop_incoming("meta l4proto tcp");
    for address in [empty.address(), walled.address()] {
        let host = headless(player, &format!("host --server {address} --bot idle"));
        let guest = headless(player, &format!("join {address}/KX7M4P --bot idle"));
        expect_failures([host, guest], 15, &format!("Cannot reach the server at ws://{address}:3536"));
    }
}

#[test]
fn another_version_or_tuning_is_named_and_the_host_goes_on_waiting() {
    let Friends { near, far, .. } = &Friends::default();
    let mut host = headless(near, "host --ticks 30 --bot idle");
    for (oddity, cause) in [
        ("protocol", "another version of the game: network protocol 999"),
        ("rules", "another version of the game: rules version 999"),
        ("tuning", "other tuning: 00000000000003e7"),
    ] {
        let guest = odd_peer(far, &format!("{oddity} {}", host.invitation()));
        host.wait_for_line(cause);
        drop(guest);
        // The server keeps the seat for a moment.
        sleep(Duration::from_secs(2));
    }
    let_a_guest_play(host, far);
}

#[test]
fn a_partner_who_declines_the_rematch_has_left() {
    let Friends { near, far, .. } = &Friends::default();
    let [host, guest] = host_and_guest([near, far], "--ticks 30 --matches 2", "--bot idle");
    guest.finish().expect_success();
    expect_failures([host], 15, "Your partner left");
}

#[test]
fn a_link_that_never_forms_is_explained_to_both_and_the_host_goes_on_waiting() {
    let Friends { near, far, cloud, .. } = &Friends::default();
    let (_busy, url) = server(cloud, "--max-tunnels 0");
    far.drop_incoming("meta l4proto udp");
    let [mut host, guest] = host_and_guest([near, far], &format!("--server {url} --ticks 30"), "--bot idle");
    expect_failures([guest], 30, "no link could be made");
    host.wait_for_line("no link could be made");
    far.heal();
    sleep(Duration::from_secs(2));
    let_a_guest_play(host, far);
}

#[test]
fn a_machine_on_no_network_is_told_so() {
    let offline = &Friends::default().near;
    let mut unshare = offline.command("unshare");
    unshare.arg("--net").arg(built_binary("tandem-headless")).args(["host", "--bot", "idle"]);
    expect_failures([Process::spawn(&mut unshare)], 15, "on no network");
}

#[test]
fn a_port_that_was_asked_for_and_is_taken_is_named() {
    let machine = &Friends::default().near;
    let _server = signaling(machine);
    let host = headless(machine, "host --listen 0.0.0.0:3536 --bot idle");
    expect_failures([host], 15, "Cannot listen on 0.0.0.0:3536");
}

#[test]
fn garbage_packets_are_ignored() {
    let Friends { near, far, .. } = &Friends::default();
    let mut host = headless(near, "host --seed 1 --ticks 240 --bot skilled --json");
    let guest = odd_peer(far, &format!("garbage {}", host.invitation()));
    let host = host.finish().json();
    assert_eq!(host["ticks"], 240);
    assert_eq!(host["checksum"], guest.finish().expect_success().stdout[0]);
}
