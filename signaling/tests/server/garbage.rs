//! No bytes from a client make the server panic, or leave anything behind in it.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};

use fastrand::Rng;
use matchbox_protocol::{JsonPeerRequest, PeerId};
use serde_json::json;
use tungstenite::Message;

use crate::client::{Client, GUEST, HOST, STRANGER};
use crate::program::{Program, dial};

const SEEDS: u64 = 300;
/// With these, no garbage is turned away before it is parsed.
const FLAGS: &str = "--max-requests-per-minute 999999 --max-guesses-per-minute 999999 --empty-room-seconds 0 \
    --max-rooms-per-address 9999 --trusted-proxies 127.0.0.1 --relay-address relay.example.org --relay-secret hush";
const SNIPPETS: [&[u8]; 12] = [
    b"%",
    b"%00",
    b"%c3",
    b"&seat=",
    b"\r\n",
    b"\r\nContent-Length: 18446744073709551615",
    b"\r\nTransfer-Encoding: chunked",
    b"\\ud800",
    b"1e999",
    "é".as_bytes(),
    &[0xff; 9],
    &[b'['; 500],
];

fn damaged(rng: &mut Rng, whole: &[u8]) -> Vec<u8> {
    let mut bytes = whole.to_vec();
    for _ in 0..rng.usize(..4) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..3));
        let noise = [rng.u8(..)];
        let snippet = if rng.bool() { &noise } else { rng.choice(SNIPPETS).unwrap() };
        bytes.splice(start..end, snippet.iter().copied());
    }
    bytes
}

/// Sends the last bytes, and waits until the server has done with them.
fn finish(stream: &mut TcpStream, bytes: &[u8]) {
    stream.write_all(bytes).and_then(|()| stream.shutdown(Shutdown::Write)).ok();
    stream.read_to_end(&mut Vec::new()).ok();
}

/// Runs each seed, then requires a server that is empty, still works and never wrote a panic.
fn survives(attempt: impl Fn(&Program, &mut Rng)) {
    let server = Program::start(FLAGS);
    for seed in 0..SEEDS {
        println!("seed {seed}");
        attempt(&server, &mut Rng::with_seed(seed));
    }
    server.await_metric("tandem_connections 0");
    server.await_metric("tandem_rooms 0");
    let [mut host, mut guest] = server.pair("room");
    host.signal(guest.id, "well");
    guest.expect_signal(host.id, "well");
    server.stop();
}

#[test]
fn damaged_requests_do_no_harm() {
    survives(|server, rng| {
        let entry = format!("/room?role=return&{HOST}&vacate=true");
        let path = rng.choice(["/ice", "/metrics", &entry, &entry]).unwrap();
        let request = format!(
            "GET {path} HTTP/1.1\r\nX-Forwarded-For: 2001:db8::1, 127.0.0.1\r\nConnection: upgrade\r\n\
             Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        );
        finish(&mut dial(server.address), &damaged(rng, request.as_bytes()));
    });
}

#[test]
fn damaged_signals_and_frames_do_no_harm() {
    let signal =
        |receiver: PeerId| JsonPeerRequest::Signal { receiver, data: json!({ "Offer": ["é", 1.5] }) };
    survives(|server, rng| {
        let [host, mut guest] = server.pair(&rng.u64(..).to_string());
        for _ in 0..8 {
            let text = damaged(rng, signal(host.id).to_string().as_bytes());
            guest.socket.send(Message::text(String::from_utf8_lossy(&text).as_ref())).unwrap();
        }
        // A first fragment, a ping, a last fragment and a close, each masked with zeroes.
        let frames = b"\x01\x82\0\0\0\0{\"\x89\x81\0\0\0\0p\x80\xfe\0\x02\0\0\0\0\"}\x88\x82\0\0\0\0\x03\xe8";
        finish(guest.socket.get_mut(), &damaged(rng, frames));
    });
}

#[test]
fn entries_and_departures_in_any_order_do_no_harm() {
    survives(|server, rng| {
        let (room, mut clients) = (rng.u64(..), Vec::new());
        for _ in 0..5 {
            let role = rng.choice(["host", "join", "return"]).unwrap();
            let seat = rng.choice([HOST, GUEST, STRANGER, ""]).unwrap();
            let url = format!("{room}?role={role}&{seat}&vacate={}", rng.bool());
            clients.extend(Client::enter(server.address, &url, ""));
            clients.retain(|_| rng.u8(..4) > 0);
        }
    });
}
