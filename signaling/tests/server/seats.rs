//! Seats that are held for a token.

use matchbox_protocol::PeerEvent::{NewPeer, PeerLeft};

use crate::client::{GUEST, HOST, STRANGER};
use crate::program::Program;

/// The first half of the SHA-256 of [`GUEST`]'s token.
const NAMES_GUEST: &str = "guest=5df9fb8172e62116d42bd4719d9da1da";
const ACCOMPLICE: &str = "seat=11111111111111111111111111111111";

/// A room, and the address by which its host enters it.
fn owned_room(index: usize) -> (String, String) {
    let (code, token) = [("X4YTVT", 0x6b0), ("NFRDTT", 0x9be)][index];
    (code.into(), format!("{code}?role=host&seat={token:032x}"))
}

#[test]
fn a_seat_is_held_for_its_owner_alone() {
    let server = Program::start("");
    let [mut host, guest] = server.pair("room");
    guest.leave(&mut host);
    let guesses = ["role=return", "vacate=true", "partner=11111111111111111111111111111111"];
    let guesses = guesses.map(|guess| format!("{STRANGER}&{guess}"));
    for query in guesses.iter().map(String::as_str).chain(["", "role=join"]) {
        server.refuses(&format!("room?{query}"), "409 This room is full: a seat is held");
    }
    let guest = server.enter(&format!("room?role=join&{}", GUEST.to_lowercase()));
    host.expect(NewPeer(guest.id));
}

#[test]
fn an_owner_evicts_its_own_stale_connection() {
    let server = Program::start("");
    let [mut host, mut stale] = server.pair("room");
    let mut fresh = server.enter(&format!("room?role=return&{GUEST}"));
    stale.signal(host.id, "from the past");
    host.expect(PeerLeft(stale.id));
    host.expect(NewPeer(fresh.id));
    assert!(stale.socket.read().unwrap().is_close());
    server.await_metric("tandem_connections 2");
    fresh.signal(host.id, "back");
    host.expect_signal(fresh.id, "back");
}

#[test]
fn an_owner_can_vacate_the_other_seat_only_while_it_is_empty() {
    let server = Program::start("");
    let [stale, mut guest] = server.pair("room");
    let mut host = server.enter(&format!("room?role=host&{HOST}&vacate=true"));
    guest.expect(PeerLeft(stale.id));
    guest.expect(NewPeer(host.id));
    guest.leave(&mut host);
    server.refuses(&format!("room?role=join&{STRANGER}"), "409");
    let mut host = server.enter(&format!("room?role=host&{HOST}&vacate=true"));
    let next = server.enter(&format!("room?role=join&{STRANGER}"));
    host.expect(NewPeer(next.id));
    server.refuses(&format!("room?role=return&{GUEST}"), "409");
}

#[test]
fn a_seat_that_is_held_for_a_stranger_goes_to_the_partner_whichever_of_the_two_names_the_other() {
    let host = format!("{HOST}&{}", GUEST.replace("seat", "partner"));
    for [first, second] in [[&host, GUEST], [GUEST, &host]] {
        let server = Program::start("");
        let mut first = server.enter(&format!("room?role=return&{first}"));
        let stranger = server.enter(&format!("room?role=join&{STRANGER}"));
        first.expect(NewPeer(stranger.id));
        let second = format!("room?role=return&{second}");
        server.refuses(&second, "409");
        stranger.leave(&mut first);
        let second = server.enter(&second);
        first.expect(NewPeer(second.id));
        second.leave(&mut first);
        server.refuses(&format!("room?role=join&{STRANGER}"), "409");
    }
}

#[test]
fn a_room_with_nobody_in_it_is_there_only_for_its_owners() {
    let server = Program::start("");
    drop(server.pair("room"));
    server.await_metric("tandem_connections 0");
    server.refuses(&format!("room?role=join&{STRANGER}"), "404");
    server.refuses(&format!("room?role=host&{STRANGER}"), "409");
    server.enter(&format!("room?role=join&{GUEST}"));
}

#[test]
fn an_empty_room_is_dropped_in_time_and_either_player_can_bring_it_back() {
    let server = Program::start("--empty-room-seconds 1");
    let _occupied = server.enter(&format!("other?{HOST}"));
    drop(server.pair("room"));
    server.await_metric("tandem_rooms 1");
    server.refuses(&format!("room?role=join&{GUEST}"), "404");
    let mut guest = server.enter(&format!("room?role=return&{GUEST}"));
    let host = server.enter(&format!("room?role=return&{HOST}"));
    guest.expect(NewPeer(host.id));
    server.enter("other?role=join");
}

#[test]
fn the_owner_of_a_code_gets_in_past_strangers_who_are_connected_or_hold_both_seats() {
    let (server, (room, host)) = (Program::start(""), owned_room(0));
    let strangers = |room: &str| [STRANGER, ACCOMPLICE].map(|seat| server.enter(&format!("{room}?{seat}")));
    let _connected = strangers(&room);
    let mut host = server.enter(&host);
    let guest = server.enter(&format!("{room}?role=join&{GUEST}"));
    host.expect(NewPeer(guest.id));
    drop((host, guest));

    let (room, host) = owned_room(1);
    drop(strangers(&room));
    server.await_metric("tandem_connections 0");
    server.refuses(&format!("{room}?{HOST}"), "409");
    server.enter(&host);
}

#[test]
fn the_guest_whom_the_owner_names_keeps_their_seat_or_takes_it_from_a_stranger() {
    let (server, (room, host)) = (Program::start(""), owned_room(0));
    let mut guest = server.enter(&format!("{room}?role=return&{GUEST}"));
    let stranger = server.enter(&format!("{room}?{STRANGER}"));
    let host = server.enter(&format!("{host}&{NAMES_GUEST}"));
    for event in [NewPeer(stranger.id), PeerLeft(stranger.id), NewPeer(host.id)] {
        guest.expect(event);
    }

    let (room, host) = owned_room(1);
    let mut host = server.enter(&format!("{host}&{NAMES_GUEST}"));
    let stranger = server.enter(&format!("{room}?{STRANGER}"));
    let guest = server.enter(&format!("{room}?role=return&{GUEST}"));
    for event in [NewPeer(stranger.id), PeerLeft(stranger.id), NewPeer(guest.id)] {
        host.expect(event);
    }
}

#[test]
fn the_digest_of_a_token_takes_no_seat() {
    let server = Program::start("");
    let [host, mut guest] = server.pair("room");
    host.leave(&mut guest);
    let digest = NAMES_GUEST.trim_start_matches("guest=");
    for query in [
        format!("seat={digest}"),
        format!("{STRANGER}&partner={digest}"),
        format!("{STRANGER}&{NAMES_GUEST}"),
    ] {
        server.refuses(&format!("room?{query}"), "409");
    }
}
