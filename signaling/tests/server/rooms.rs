//! Rooms, as a stock matchbox client sees them.

use matchbox_protocol::PeerEvent::NewPeer;
use tungstenite::Message;

use crate::program::Program;

#[test]
fn two_in_a_room_exchange_signals_and_a_seat_without_a_token_is_freed() {
    let server = Program::start("");
    let (mut host, mut guest) = (server.enter("KX7M4P?next=2"), server.enter("KX7M4P"));
    host.expect(NewPeer(guest.id));
    host.signal(guest.id, "offer");
    guest.expect_signal(host.id, "offer");
    guest.signal(host.id, "answer");
    host.expect_signal(guest.id, "answer");
    guest.leave(&mut host);
    let next = server.enter("kx7m4p?role=join");
    host.expect(NewPeer(next.id));
    drop((host, next));
    server.await_metric("tandem_rooms 0");
}

#[test]
fn a_guest_never_creates_a_room_and_a_third_is_refused() {
    let server = Program::start("");
    server.refuses("KX7M4P?role=join", "404 There is no such room");
    let _pair = server.pair("KX7M4P");
    server.refuses("KX7M4P?role=join", "409 This room is full: it has two");
    server.refuses("KX7M4P", "409");
}

#[test]
fn what_is_no_entry_gets_a_sentence() {
    let server = Program::start("");
    for code in [&"A".repeat(65), "no/such/room", "%ff", "a%20b"] {
        server.refuses(code, "404 There is no such room");
    }
    for query in
        ["role=spy", "seat=abc", "seat=%2B0000000000000000000000000000000", "partner=abc", "vacate=1"]
    {
        server.refuses(&format!("room?{query}"), "400 The role has to be");
    }
    assert!(server.get("/KX7M4P").1.ends_with("Paste it into the game to join."));
}

#[test]
fn garbage_and_signals_for_another_room_go_nowhere() {
    let server = Program::start("");
    let ([mut host, mut guest], [mut stranger, mut neighbour]) = (server.pair("one"), server.pair("two"));
    stranger.signal(host.id, "intrusion");
    for garbage in [Message::text("{"), Message::binary(vec![0xff]), Message::text("\"KeepAlive\"")] {
        stranger.socket.send(garbage).unwrap();
    }
    stranger.signal(neighbour.id, "still here");
    neighbour.expect_signal(stranger.id, "still here");
    guest.signal(host.id, "the first to arrive");
    host.expect_signal(guest.id, "the first to arrive");
}
