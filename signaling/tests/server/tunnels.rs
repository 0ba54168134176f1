//! The packets that are carried between two players.

use std::io::ErrorKind;
use std::time::Duration;

use matchbox_protocol::PeerEvent::PeerLeft;
use matchbox_protocol::PeerId;
use tungstenite::{Error, Message};

use crate::client::Client;
use crate::program::Program;

pub(crate) fn packet(peer: PeerId, payload: &[u8]) -> Message {
    Message::binary([peer.0.as_bytes(), payload].concat())
}

/// Whether it arrives before a signal that is sent after it.
pub(crate) fn is_carried(from: &mut Client, to: &mut Client) -> bool {
    from.socket.send(packet(to.id, b"sealed")).unwrap();
    from.signal(to.id, "after");
    let mut messages = std::iter::repeat_with(|| to.socket.read().unwrap()).take_while(|it| !it.is_text());
    messages.by_ref().filter(|message| *message == packet(from.id, b"sealed")).count() == 1
}

#[test]
fn packets_pass_between_the_seats_of_one_room_and_to_nobody_else() {
    let server = Program::start("");
    let ([mut host, mut guest], [mut other, mut others_guest]) = (server.pair("room"), server.pair("other"));
    for stray in [packet(other.id, b"stray"), packet(host.id, b"own"), Message::binary(vec![1, 2, 3])] {
        host.socket.send(stray).unwrap();
    }
    assert!(is_carried(&mut host, &mut guest) && is_carried(&mut guest, &mut host));
    others_guest.signal(other.id, "first");
    assert!(other.socket.read().unwrap().is_text());
    server.await_metric("tandem_tunnel_bytes_total 44");
}

#[test]
fn packets_are_not_counted_as_messages_unless_they_lead_nowhere() {
    let server = Program::start("--max-messages-per-minute 3");
    let [mut host, mut guest] = server.pair("room");
    (0..100).for_each(|_| host.socket.send(packet(guest.id, b"play")).unwrap());
    (0..100).for_each(|_| assert_eq!(guest.socket.read().unwrap(), packet(host.id, b"play")));
    (0..4).for_each(|_| host.socket.send(packet(host.id, b"stray")).unwrap());
    guest.expect(PeerLeft(host.id));
}

#[test]
fn only_so_many_rooms_are_carried_and_one_that_ends_gives_its_place_back() {
    for limit in ["--max-tunnels 1", "--max-tunnels-per-address 1"] {
        let server = Program::start(&format!("{limit} --empty-room-seconds 0"));
        let ([mut host, mut guest], [mut late, mut lates_guest]) = (server.pair("room"), server.pair("late"));
        assert!(is_carried(&mut host, &mut guest) && !is_carried(&mut late, &mut lates_guest));
        server.await_metric(r#"tandem_refusals_total{cause="no_tunnel"} 1"#);
        drop((host, guest));
        server.await_metric("tandem_tunnels 0");
        assert!(is_carried(&mut late, &mut lates_guest));
    }
}

#[test]
fn a_sender_is_made_to_wait_by_a_partner_who_does_not_read_and_by_either_rate() {
    let unlimited = "--max-tunnel-bytes-per-second 4000000000 --max-total-tunnel-bytes-per-second 4000000000";
    let cases = [unlimited, "--max-tunnel-bytes-per-second 1", "--max-total-tunnel-bytes-per-second 1"];
    for flags in cases {
        let server = Program::start(flags);
        let [mut host, guest] = server.pair("room");
        host.socket.get_ref().set_write_timeout(Some(Duration::from_secs(1))).unwrap();
        // Far more than the kernel's buffers take.
        let refusal = (0..10_000).find_map(|_| host.socket.send(packet(guest.id, &[0; 16_000])).err());
        assert!(matches!(&refusal, Some(Error::Io(it)) if it.kind() == ErrorKind::WouldBlock), "{refusal:?}");
        if flags != unlimited {
            server.await_metric("tandem_tunnel_bytes_total 16016");
        }
    }
}
