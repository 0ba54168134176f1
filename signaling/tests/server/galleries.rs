//! A host and their spectators.

use matchbox_protocol::PeerEvent::{NewPeer, PeerLeft};

use crate::client::{Client, GUEST, STRANGER};
use crate::program::Program;
use crate::tunnels::{is_carried, packet};

/// This token spells the code.
const BROADCAST: &str = "X4YTVT?role=broadcast&seat=000000000000000000000000000006b0";
const WATCH: &str = "x4ytvt?role=watch";

fn visit(server: &Program, host: &mut Client, query: &str) -> Client {
    let visitor = server.enter(&format!("{WATCH}&{query}"));
    host.expect(NewPeer(visitor.id));
    visitor
}

#[test]
fn spectators_reach_the_host_and_not_each_other() {
    let server = Program::start("");
    let mut host = server.enter(BROADCAST);
    let [mut one, mut other] = [(); 2].map(|()| visit(&server, &mut host, ""));
    one.signal(other.id, "psst");
    assert!(is_carried(&mut host, &mut one) && is_carried(&mut one, &mut host));
    host.signal(other.id, "offer");
    other.expect_signal(host.id, "offer");
    one.leave(&mut host);
}

#[test]
fn a_gallerys_code_leads_to_no_seat_and_only_its_own_token_opens_it() {
    let server = Program::start("");
    server.refuses(WATCH, "404 There is no game to watch");
    server.refuses(&format!("X4YTVT?role=broadcast&{STRANGER}"), "403");
    let _host = server.enter(BROADCAST);
    server.refuses("X4YTVT?role=join", "404 There is no such room");
}

#[test]
fn a_rooms_code_sends_a_spectator_where_its_owner_says_and_takes_no_seat() {
    let server = Program::start("");
    let mut host = server.enter(&format!("NFRDTT?role=host&seat={:032x}&gallery=x4ytvt", 0x9be));
    server.refuses("NFRDTT?role=watch", "303 X4YTVT");
    let guest = server.enter(&format!("NFRDTT?role=join&{GUEST}&gallery=AAAAAA"));
    host.expect(NewPeer(guest.id));
    server.refuses("NFRDTT?role=watch", "303 X4YTVT");
    let _no_owner = server.enter("room?gallery=AAAAAA");
    server.refuses("room?role=watch", "404");
}

#[test]
fn a_spectator_who_has_been_in_waits_for_the_host_and_spends_no_guess() {
    let server = Program::start("--max-guesses-per-minute 3");
    let mut host = server.enter(BROADCAST);
    let mut stale = visit(&server, &mut host, GUEST);
    host.leave(&mut stale);
    server.refuses(&format!("{WATCH}&{STRANGER}"), "404");
    let waiting = (0..5).map(|_| server.enter(&format!("{WATCH}&{GUEST}"))).collect::<Vec<_>>();
    server.enter(BROADCAST).expect(NewPeer(waiting[4].id));
}

#[test]
fn a_gallery_takes_sixteen() {
    let server = Program::start("");
    let mut host = server.enter(BROADCAST);
    let _visitors = [(); 16].map(|()| visit(&server, &mut host, ""));
    server.refuses(WATCH, "409 Too many are coming");
}

#[test]
fn a_spectator_who_does_not_read_is_dropped_and_holds_up_no_other() {
    let server = Program::start(
        "--max-tunnel-bytes-per-second 4000000000 --max-total-tunnel-bytes-per-second 4000000000",
    );
    let mut host = server.enter(BROADCAST);
    let [stuck, mut other] = [(); 2].map(|()| visit(&server, &mut host, ""));
    // Far more than the kernel's buffers take.
    (0..1500).for_each(|_| host.socket.send(packet(stuck.id, &[0; 16_000])).unwrap());
    host.expect(PeerLeft(stuck.id));
    assert!(is_carried(&mut host, &mut other));
}
