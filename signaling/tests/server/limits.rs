//! Each limit, and whom it is counted against.

use std::io::{Read, Write};

use matchbox_protocol::PeerEvent::{NewPeer, PeerLeft};

use crate::client::{Client, GUEST, HOST, assert_starts};
use crate::program::{Program, dial};

const BEHIND_A_PROXY: &str = "--trusted-proxies 127.0.0.1,10.0.0.0/8";

#[test]
fn rooms_and_connections_are_limited_for_an_address_and_in_all_and_come_back() {
    for (what, sentence) in [("rooms", "429 Too many rooms"), ("connections", "429 Too many players")] {
        let server = Program::start(&format!("{BEHIND_A_PROXY} --max-{what} 3 --max-{what}-per-address 2"));
        let enter = |room, address| Client::enter(server.address, room, address);
        let [first, _second] = ["a", "b"].map(|room| enter(room, "192.0.2.1").unwrap());
        assert_starts(&enter("c", "192.0.2.1").unwrap_err(), sentence);
        let _third = enter("c", "192.0.2.2").unwrap();
        assert_starts(&enter("d", "192.0.2.3").unwrap_err(), "503 The server has no space");
        drop(first);
        server.await_metric(&format!("tandem_{what} 2"));
        enter("d", "192.0.2.1").unwrap();
    }
}

#[test]
fn a_guesser_learns_nothing_past_the_limit_and_owners_still_come_back() {
    let server = Program::start("--max-guesses-per-minute 4");
    let _pair = server.pair("room");
    server.refuses("miss?role=join", "404");
    let _created = server.enter("created");
    for guess in ["miss?role=join", "room?role=join", "created?role=join", "new", "new?role=return"] {
        server.refuses(guess, "429 Too many room codes");
    }
    for seat in [HOST, GUEST].repeat(10) {
        server.enter(&format!("room?role=return&{seat}"));
    }
}

#[test]
fn requests_are_limited_except_for_health() {
    let server = Program::start("--max-requests-per-minute 3");
    assert_eq!(["/ice", "/metrics", "/a/b", "/ice"].map(|path| server.get(path).0), [200, 200, 404, 429]);
    server.refuses("room", "429 Too many requests");
    assert_eq!(server.get("/health").0, 200);
}

/// Whether a request with each `X-Forwarded-For` is counted against a new address.
fn are_new<const N: usize>(flags: &str, forwarded_for: [&str; N]) -> [bool; N] {
    let server = Program::start(&format!("--max-requests-per-minute 1 {flags}"));
    forwarded_for.map(|hops| server.get_with("/ice", &format!("X-Forwarded-For: {hops}\r\n")).0 == 200)
}

#[test]
fn only_a_trusted_proxy_can_say_who_its_client_is() {
    assert_eq!(are_new("", ["192.0.2.1", "192.0.2.2"]), [true, false]);
    let forged = ["192.0.2.1", "192.0.2.2, 192.0.2.1", "é, 192.0.2.1, 10.1.1.1", "192.0.2.2"];
    assert_eq!(are_new(BEHIND_A_PROXY, forged), [true, false, false, true]);
}

#[test]
fn an_ipv6_prefix_is_one_address_and_so_are_both_spellings_of_an_ipv4_one() {
    let addresses = ["2001:db8:0:1::1", "2001:db8:0:ff::2", "2001:db8:0:100::1"];
    assert_eq!(are_new(BEHIND_A_PROXY, addresses), [true, false, true]);
    assert_eq!(are_new(&format!("{BEHIND_A_PROXY} --ipv6-prefix-bits 64"), addresses), [true; 3]);
    let spellings = ["::ffff:192.0.2.1", "192.0.2.1", "::ffff:192.0.2.2"];
    assert_eq!(are_new(BEHIND_A_PROXY, spellings), [true, false, true]);
}

#[test]
fn an_oversized_message_drops_its_sender() {
    let server = Program::start("--max-message-bytes 200");
    let [mut host, mut guest] = server.pair("room");
    guest.signal(host.id, &"x".repeat(200));
    host.expect(PeerLeft(guest.id));
}

#[test]
fn too_many_messages_drop_their_sender() {
    let server = Program::start("--max-messages-per-minute 3");
    let [mut host, mut guest] = server.pair("room");
    (0..4).for_each(|_| assert!(guest.signal(host.id, "again")));
    (0..3).for_each(|_| host.expect_signal(guest.id, "again"));
    host.expect(PeerLeft(guest.id));
}

#[test]
fn bursts_both_ways_that_are_longer_than_the_queue_wait_and_lose_nothing() {
    let server = Program::start("--max-queued-signals 1");
    let [mut host, mut guest] = server.pair("room");
    let texts = || (0..100).map(|number| number.to_string());
    texts().for_each(|text| assert!(guest.signal(host.id, &text) && host.signal(guest.id, &text)));
    texts().for_each(|text| host.expect_signal(guest.id, &text));
    texts().for_each(|text| guest.expect_signal(host.id, &text));
}

#[test]
fn silent_sockets_are_dropped_and_one_that_answers_pings_is_kept() {
    let server = Program::start("--idle-timeout-seconds 2");
    let mut never_asks = dial(server.address);
    let [mut answers, silent] = server.pair("room");
    answers.expect(PeerLeft(silent.id));
    let returned = server.enter(&format!("room?{GUEST}"));
    answers.expect(NewPeer(returned.id));
    never_asks.read_to_end(&mut Vec::new()).expect("the server closes it");
}

#[test]
fn an_address_cannot_hoard_connections_that_ask_nothing() {
    let server = Program::start("--max-connections-per-address 1 --idle-timeout-seconds 600");
    let [_first, _second, mut third] = [(); 3].map(|()| dial(server.address));
    assert_eq!(third.read(&mut [0]).expect("the server closes it"), 0);
}

#[test]
fn a_request_over_8_kib_is_refused() {
    let server = Program::start("");
    let (mut stream, mut status) = (dial(server.address), [0; 12]);
    stream.write_all(format!("GET /ice HTTP/1.1\r\nPadding: {}", "x".repeat(8200)).as_bytes()).unwrap();
    stream.read_exact(&mut status).unwrap();
    assert_eq!(&status, b"HTTP/1.1 431");
}
