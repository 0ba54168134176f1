//! What a host asks of a real router, and what it is told when that leads nowhere.

use std::thread::sleep;
use std::time::Duration;

use tandem_tests::{Internet, Nat, Process, Protocol, Site, headless};

const HOST: &str = "host --internet --seed 1 --bot idle";

fn homes(nat: Nat, protocols: &[Protocol], settings: &str) -> (Site, Site, Internet) {
    let mut internet = Internet::default();
    let (mut home, away) = (internet.site(nat), internet.site(Nat::Symmetric));
    home.answer_to(protocols, settings);
    (home, away, internet)
}

fn join(host: &mut Process, from: &Site) -> Process {
    let mut guest = headless(&from.machine, &format!("join {} --bot idle", host.invitation()));
    guest.wait_for_whole_line("Playing");
    guest
}

#[test]
fn ports_are_opened_only_when_asked_for_and_are_closed_on_leaving() {
    for protocol in Protocol::ALL {
        let (home, away, _internet) = &homes(Nat::PortPreserving, &[protocol], "");
        let mut on_this_network = headless(&home.machine, "host --ticks 30 --bot idle");
        let neighbour = join(&mut on_this_network, home);
        assert_eq!(home.ports_open(), 0, "{protocol:?}");
        [on_this_network, neighbour].into_iter().for_each(|peer| _ = peer.finish().expect_success());

        let mut host = headless(&home.machine, HOST);
        assert!(host.invitation().starts_with(&format!("ws://{}:3536/", home.public_address())));
        let _guest = join(&mut host, away);
        assert_eq!(home.ports_open(), 2, "{protocol:?}: the server's and the connection's");
        host.signal("TERM");
        host.finish();
        assert_eq!(home.ports_open(), 0, "{protocol:?}");
    }
}

#[test]
fn a_lease_is_renewed_even_on_a_router_that_has_restarted() {
    // No other protocol lets a router shorten a lease so far.
    let (pcp, short_leases) = ([Protocol::Pcp], "min_lifetime=2\nmax_lifetime=4");
    let (mut home, away, _internet) = homes(Nat::PortPreserving, &pcp, short_leases);
    let mut host = headless(&home.machine, HOST);
    host.invitation();
    home.answer_to(&pcp, short_leases);
    sleep(Duration::from_secs(14));
    join(&mut host, &away);
}

#[test]
fn a_host_who_has_crashed_gets_the_same_address_back() {
    for protocol in Protocol::ALL {
        let (home, away, _internet) = &homes(Nat::PortPreserving, &[protocol], "");
        let mut host = headless(&home.machine, HOST);
        let (invitation, _guest) = (host.invitation(), join(&mut host, away));
        drop(host);
        let mut host = headless(&home.machine, HOST);
        assert_eq!(host.invitation(), invitation, "{protocol:?}");
        host.wait_for_whole_line("Playing");
    }
}

#[test]
fn a_router_that_lets_nobody_in_is_explained_with_what_to_try() {
    let by_hand = "Let your friend host, or use a server. Or forward TCP port 3536 to 192.168.1.2";
    let (silent, denial) =
        (format!("(by UPnP, NAT-PMP or PCP). {by_hand}"), "deny 0-65535 0.0.0.0/0 0-65535");
    let (refused, carrier) = (format!("refuses to let your friend in. {by_hand}"), "(carrier-grade NAT)");
    let mut cases = vec![(Nat::PortPreserving, Vec::new(), "", &*silent)];
    for protocol in Protocol::ALL {
        cases.push((Nat::PortPreserving, vec![protocol], denial, &refused));
        cases.push((Nat::Double, vec![protocol], "", carrier));
    }
    let started = cases.into_iter().map(|(nat, protocols, settings, cause)| {
        let homes = homes(nat, &protocols, settings);
        (headless(&homes.0.machine, HOST), homes, cause, protocols)
    });
    for (host, (home, ..), cause, protocols) in Vec::from_iter(started) {
        println!("{protocols:?}");
        host.finish().expect_failure(1, cause);
        assert_eq!(home.ports_open(), 0);
    }
}

#[test]
fn a_machine_with_a_public_address_of_its_own_needs_no_router() {
    let mut internet = Internet::default();
    let (public, away) = (internet.host(), internet.site(Nat::Symmetric));
    join(&mut headless(&public, HOST), &away);
}

#[test]
fn a_game_that_hosts_carries_nobody_elses_match_and_cannot_be_asked_for_its_code_from_outside() {
    let (home, away, _internet) = &homes(Nat::PortPreserving, &Protocol::ALL, "");
    let mut host = headless(&home.machine, &format!("{HOST} --let-in Bo"));
    host.invitation();
    let server = home.public_address();
    let checks =
        headless(&away.machine, &format!("test-connection --server {server} --json")).finish().json();
    assert_eq!([2, 3].map(|index| &checks["checks"][index]["verdict"]), ["works", "fails"], "{checks:#}");
    let asking = headless(&away.machine, &format!("join --ask {server} --name Bo --bot idle"));
    asking.finish().expect_failure(1, "404");

    drop(host);
    home.forward("tcp dport 3536");
    let mut on_this_network = headless(&home.machine, "host --seed 2 --let-in Bo --bot idle");
    on_this_network.invitation();
    let asking = headless(&away.machine, &format!("join --ask {server} --name Bo --bot idle"));
    asking.finish().expect_failure(1, "has not let you in");
}
