//! The server as a matchbox client sees it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::num::{NonZeroU16, NonZeroUsize};
use std::process::Command;
use std::thread;
use std::time::Duration;

use matchbox_protocol::{JsonPeerEvent, JsonPeerRequest, PeerId};
use serde_json::json;
use tandem_signaling::{Limits, Server};
use tungstenite::{Error, HandshakeError, Message, WebSocket};

fn server(adjust: impl FnOnce(&mut Limits)) -> Server {
    let mut limits = Limits::default();
    adjust(&mut limits);
    Server::start(([127, 0, 0, 1], 0).into(), limits).unwrap()
}

fn dial(server: &Server) -> TcpStream {
    let stream = TcpStream::connect(server.address()).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
    stream
}

#[derive(Debug)]
struct Client {
    socket: WebSocket<TcpStream>,
    id: PeerId,
}

/// A client in the room, or the status that it was refused with.
fn enter(server: &Server, room: &str) -> Result<Client, u16> {
    match tungstenite::client(format!("ws://{}/{room}", server.address()), dial(server)) {
        Ok((socket, _)) => {
            let mut client = Client { socket, id: PeerId(Default::default()) };
            let JsonPeerEvent::IdAssigned(id) = client.next_event() else { panic!("no id") };
            Ok(Client { id, ..client })
        }
        Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
        Err(error) => panic!("{error}"),
    }
}

fn pair(server: &Server, room: &str) -> [Client; 2] {
    let mut host = enter(server, room).unwrap();
    let guest = enter(server, &format!("{room}?role=join")).unwrap();
    assert_eq!(host.next_event(), JsonPeerEvent::NewPeer(guest.id));
    [host, guest]
}

fn get(server: &Server, request: &str) -> String {
    let mut stream = dial(server);
    write!(stream, "GET {request}\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
    std::io::read_to_string(stream).unwrap()
}

impl Client {
    fn next_event(&mut self) -> JsonPeerEvent {
        loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                return text.parse().unwrap();
            }
        }
    }

    fn signal(&mut self, receiver: PeerId, text: &str) -> bool {
        self.socket
            .send(Message::text(JsonPeerRequest::Signal { receiver, data: json!(text) }.to_string()))
            .is_ok()
    }

    fn expect_signal(&mut self, sender: PeerId, text: &str) {
        assert_eq!(self.next_event(), JsonPeerEvent::Signal { sender, data: json!(text) });
    }
}

#[test]
fn two_in_a_room_exchange_signals_and_see_each_other_leave() {
    let server = server(|_| {});
    let [mut host, mut guest] = pair(&server, "KX7M4P");
    host.signal(guest.id, "offer");
    guest.expect_signal(host.id, "offer");
    guest.signal(host.id, "answer");
    host.expect_signal(guest.id, "answer");
    let guest_id = guest.id;
    drop(guest);
    assert_eq!(host.next_event(), JsonPeerEvent::PeerLeft(guest_id));
    assert!(enter(&server, "kx7m4p?role=join").is_ok(), "the seat is free, and case does not count");
}

#[test]
fn a_guest_never_creates_a_room_and_a_third_is_refused() {
    let server = server(|limits| limits.max_rooms = 1);
    assert_eq!(enter(&server, "KX7M4P?role=join").unwrap_err(), 404);
    assert_eq!(enter(&server, &"A".repeat(65)).unwrap_err(), 404);
    let _pair = pair(&server, "KX7M4P");
    assert_eq!(enter(&server, "KX7M4P?role=join").unwrap_err(), 409);
    assert_eq!(enter(&server, "KX7M4P").unwrap_err(), 409);
    assert_eq!(enter(&server, "another").unwrap_err(), 503);
}

#[test]
fn health_is_200_and_a_refusal_is_a_sentence() {
    let server = server(|_| {});
    assert!(get(&server, "/health HTTP/1.1").starts_with("HTTP/1.1 200"));
    assert!(get(&server, "/no/such/room HTTP/1.1").ends_with("that your friend is still hosting."));
    assert!(get(&server, "/KX7M4P HTTP/1.1").ends_with("Paste it into the game to join."));
}

#[test]
fn garbage_and_signals_for_another_room_go_nowhere() {
    let server = server(|_| {});
    let ([mut host, mut guest], [mut stranger, mut neighbour]) = (pair(&server, "one"), pair(&server, "two"));
    stranger.signal(host.id, "intrusion");
    for garbage in [Message::text("{"), Message::binary(vec![0xff]), Message::text("\"KeepAlive\"")] {
        stranger.socket.send(garbage).unwrap();
    }
    stranger.signal(neighbour.id, "still here");
    neighbour.expect_signal(stranger.id, "still here");
    guest.signal(host.id, "the first to arrive");
    host.expect_signal(guest.id, "the first to arrive");
}

#[test]
fn an_empty_room_is_dropped() {
    let server = server(|limits| limits.max_rooms = 1);
    drop(enter(&server, "first").unwrap());
    let has_space = (0..300).any(|_| {
        thread::sleep(Duration::from_millis(20));
        enter(&server, "second").is_ok()
    });
    assert!(has_space);
    assert_eq!(enter(&server, "first?role=join").unwrap_err(), 404);
}

#[test]
fn an_oversized_message_drops_its_sender() {
    let server = server(|limits| limits.max_message_bytes = 200);
    let [mut host, mut guest] = pair(&server, "room");
    guest.signal(host.id, &"x".repeat(200));
    assert_eq!(host.next_event(), JsonPeerEvent::PeerLeft(guest.id));
}

#[test]
fn a_burst_longer_than_the_queue_waits_and_loses_nothing() {
    let server = server(|limits| limits.max_queued_signals = NonZeroUsize::new(2).unwrap());
    let [mut host, mut guest] = pair(&server, "room");
    (0..100).for_each(|number| assert!(guest.signal(host.id, &number.to_string())));
    (0..100).for_each(|number| host.expect_signal(guest.id, &number.to_string()));
}

#[test]
fn silent_sockets_are_dropped_and_one_that_answers_pings_is_kept() {
    let server = server(|limits| limits.idle_timeout_seconds = NonZeroU16::new(2).unwrap());
    let mut never_asks = dial(&server);
    let [mut answers, silent] = pair(&server, "room");
    assert_eq!(answers.next_event(), JsonPeerEvent::PeerLeft(silent.id));
    let newcomer = enter(&server, "room?role=join").unwrap();
    assert_eq!(answers.next_event(), JsonPeerEvent::NewPeer(newcomer.id));
    never_asks.read_to_end(&mut Vec::new()).expect("the server closes it");
}

#[test]
fn stopping_closes_the_clients_and_frees_the_port() {
    let server = server(|_| {});
    let address = server.address();
    let mut client = enter(&server, "room").unwrap();
    drop(server);
    assert!(client.socket.read().unwrap().is_close());
    Server::start(address, Limits::default()).unwrap();
}

#[test]
fn the_health_check_takes_its_address_from_the_environment_and_tells_up_from_down() {
    let server = server(|_| {});
    let mut check = Command::new(env!("CARGO_BIN_EXE_tandem-signaling"));
    check.arg("--check-health").env("TANDEM_LISTEN", server.address().to_string());
    assert_eq!(check.output().unwrap().status.code(), Some(0));
    drop(server);
    assert_eq!(check.output().unwrap().status.code(), Some(1));
}

#[test]
fn every_flag_has_an_environment_variable() {
    let help = Command::new(env!("CARGO_BIN_EXE_tandem-signaling")).arg("--help").output().unwrap().stdout;
    let help = String::from_utf8(help).unwrap();
    let flags = help.lines().filter(|line| line.trim_start().starts_with("--")).count();
    assert!(flags > 0);
    assert_eq!(help.matches("[env: TANDEM_").count(), flags);
}
