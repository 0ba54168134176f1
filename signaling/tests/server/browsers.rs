//! What a page needs, since it can send no ping frame and read no refused upgrade.

use tungstenite::Message;

use crate::program::{Program, dial};

#[test]
fn a_ping_message_is_answered_and_matchboxs_keep_alive_is_not() {
    let server = Program::start("");
    let [mut host, mut guest] = server.pair("room");
    for text in [r#""KeepAlive""#, r#""Ping""#] {
        host.socket.send(Message::text(text)).unwrap();
    }
    assert_eq!(host.socket.read().unwrap(), Message::text(r#""Pong""#));
    guest.signal(host.id, "next");
    host.expect_signal(guest.id, "next");
}

#[test]
fn any_refusal_comes_as_a_close_frame_to_a_client_that_asks_for_that() {
    let server = Program::start("--max-requests-per-minute 5");
    let _pair = server.pair("full");
    for (room, code, sentence) in [
        ("missing?role=join&", 4404, "There is no such room."),
        ("full?", 4409, "This room is full"),
        ("room?role=other&", 4400, "The role has to be"),
        ("room?", 4429, "Too many requests"),
    ] {
        let url = format!("ws://{}/{room}refusal=close", server.address);
        let message = tungstenite::client(url, dial(server.address)).unwrap().0.read().unwrap();
        let Message::Close(Some(frame)) = message else { panic!("{message:?}") };
        assert!(u16::from(frame.code) == code && frame.reason.starts_with(sentence), "{frame:?}");
    }
}
