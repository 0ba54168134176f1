//! Matches between two homes, each behind its own router.

use tandem_tests::{Exit, Internet, Nat, Process, built_binary};
use tempfile::TempDir;

use crate::{PublicServer, SECRET, paths, start};

fn play_behind(nats: [Nat; 2], signaling_flags: &str) -> [Exit; 2] {
    with_peers_behind(nats, signaling_flags, |peers| peers.map(Process::finish))
}

fn with_peers_behind<T>(nats: [Nat; 2], signaling_flags: &str, follow: impl FnOnce([Process; 2]) -> T) -> T {
    let mut internet = Internet::default();
    let server = PublicServer::start(&mut internet, signaling_flags, &[]);
    let homes = nats.map(|nat| (internet.site(nat), TempDir::new().unwrap()));
    let peers = homes.each_ref().map(|(site, data)| {
        let mut headless = site.command(built_binary("tandem-headless"));
        headless.env("TANDEM_DATA_DIR", data.path());
        headless
    });
    follow(start(peers, &format!("ws://{}:3536", server.site.public_address())))
}

#[test]
fn stun_alone_links_two_ordinary_routers_directly() {
    assert_eq!(paths(play_behind([Nat::PortPreserving; 2], "")), ["direct"; 2]);
}

#[test]
fn a_symmetric_nat_plays_through_the_relay_with_another_or_with_an_ordinary_router_whichever_hosts() {
    let (symmetric, ordinary) = (Nat::Symmetric, Nat::PortPreserving);
    for nats in [[symmetric, symmetric], [symmetric, ordinary], [ordinary, symmetric]] {
        assert_eq!(paths(play_behind(nats, &format!("--relay-secret {SECRET}"))), ["relay"; 2], "{nats:?}");
    }
}

#[test]
fn symmetric_nats_without_a_relay_are_told_that_they_need_one() {
    with_peers_behind([Nat::Symmetric; 2], "", |[mut host, guest]| {
        guest.finish().expect_failure(1, "a router (NAT) or firewall");
        host.wait_for_line("a router (NAT) or firewall");
    });
}
