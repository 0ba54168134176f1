//! Matches between two homes, each behind its own router.

use tandem_tests::{Exit, Internet, Nat, Process, built_binary, headless};

use crate::{PublicServer, SECRET, paths, play};

fn play_behind(nats: [Nat; 2], signaling_flags: &str) -> [Exit; 2] {
    let mut internet = Internet::default();
    let server = PublicServer::start(&mut internet, signaling_flags, &[]);
    let homes = nats.map(|nat| internet.site(nat));
    let peers = homes.each_ref().map(|site| site.command(built_binary("tandem-headless")));
    play(peers, &format!("ws://{}:3536", server.site.public_address()))
}

#[test]
fn a_symmetric_nat_plays_through_the_relay_with_another_or_with_an_ordinary_router_whichever_hosts() {
    let (symmetric, ordinary) = (Nat::Symmetric, Nat::PortPreserving);
    for nats in [[symmetric, symmetric], [symmetric, ordinary], [ordinary, symmetric]] {
        assert_eq!(paths(play_behind(nats, &format!("--relay-secret {SECRET}"))), ["relay"; 2], "{nats:?}");
    }
}

#[test]
fn a_match_through_the_server_moves_to_a_direct_line_with_no_new_epoch_and_outlives_the_server() {
    let mut internet = Internet::default();
    let server = PublicServer::start(&mut internet, "", &[]);
    let [near, far] = [(); 2].map(|()| internet.site(Nat::PortPreserving));
    far.block("meta l4proto udp");
    let address = server.site.public_address();
    let mut host =
        headless(&near.machine, &format!("host --server {address} --ticks 1200 --bot skilled --json"));
    let mut guest = headless(&far.machine, &format!("join {} --bot skilled --json", host.invitation()));
    guest.wait_for_line("Playing");
    far.unblock();
    // By then a second try has had time to succeed, whatever has become of the first.
    std::thread::sleep(std::time::Duration::from_secs(14));
    drop(server);
    assert_eq!(paths([host, guest].map(Process::finish)), ["direct"; 2]);
}

#[test]
fn the_test_of_the_connection_tells_each_way_that_works_from_each_that_does_not() {
    let mut internet = Internet::default();
    let server = PublicServer::start(&mut internet, &format!("--relay-secret {SECRET}"), &[]);
    let busy = PublicServer::start(&mut internet, "--max-tunnels 0", &[]);
    let (mut open, strict) = (internet.site(Nat::PortPreserving), internet.site(Nat::Symmetric));
    open.answer_to(&[tandem_tests::Protocol::Upnp], "");
    strict.block("meta l4proto udp");
    let [server, busy, nobody] = [&server.site, &busy.site, &strict].map(|site| site.public_address());
    // This network, the router, the server, through the server, a direct line and the relay.
    let cases = [
        (&open, format!("--server {server} --internet"), "works works works works works works"),
        (&strict, format!("--server {server} --internet"), "works fails works works fails fails"),
        (&open, format!("--server {busy}"), "works untested works fails works untested"),
        (&open, format!("--server {nobody}"), "works untested fails"),
    ];
    let tests = cases
        .map(|(site, flags, it)| (headless(&site.machine, &format!("test-connection {flags} --json")), it));
    for (test, expected) in tests {
        let checks = test.finish().json()["checks"].take();
        let verdicts = checks.as_array().unwrap().iter().map(|check| check["verdict"].as_str().unwrap());
        assert_eq!(Vec::from_iter(verdicts).join(" "), expected, "{checks:#}");
    }
    assert_eq!(open.ports_open(), 0);
}
