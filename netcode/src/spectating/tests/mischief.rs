//! Spectators who do not keep to the protocol.

use super::super::wire::Reply;
use super::*;
use crate::protocol::codec;
use crate::{Carrier, Channel, ConnectionId, Link, LinkEvent, RoomRequest};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mischief {
    NoHello,
    /// It says hello, and then only guesses at acknowledgements.
    BlindAcks,
    Garbage,
    Flood,
    ResyncRequests,
}

pub(super) const MISCHIEF: [Mischief; 5] =
    [Mischief::NoHello, Mischief::BlindAcks, Mischief::Garbage, Mischief::Flood, Mischief::ResyncRequests];

/// An honest spectator's link, which sends other things than it is given.
struct HostileLink(Box<dyn Link>, Mischief, fastrand::Rng);

impl Link for HostileLink {
    fn send(&mut self, id: ConnectionId, channel: Channel, packet: Vec<u8>) {
        let Self(link, mischief, rng) = self;
        let noise = Vec::from_iter((0..rng.usize(..12)).map(|_| rng.u8(..)));
        let packets = match (mischief, codec::decode::<Reply>(&packet)) {
            (Mischief::NoHello, _) => vec![],
            (Mischief::BlindAcks, Some(_)) => vec![codec::encode(&Reply::Ack(rng.u32(..)))],
            (Mischief::Garbage, _) => vec![noise.clone(), codec::with_hash(noise), packet],
            (Mischief::Flood, Some(_)) => vec![packet; 300],
            (Mischief::ResyncRequests, Some(_)) => vec![packet, codec::encode(&Reply::Resync)],
            (_, _) => vec![packet],
        };
        packets.into_iter().for_each(|packet| link.send(id, channel, packet));
    }

    fn receive(&mut self) -> Option<LinkEvent> {
        self.0.receive()
    }

    fn enter_room(&mut self, request: &RoomRequest) {
        self.0.enter_room(request);
    }

    fn leave_room(&mut self) {}

    fn ping_room(&mut self) {}

    fn connect(&mut self, _: ConnectionId) {}

    fn connect_beside(&mut self, _: ConnectionId, _: Carrier) -> Option<ConnectionId> {
        None
    }

    fn close(&mut self, _: ConnectionId) {}

    fn path(&self, id: ConnectionId) -> Option<LinkPath> {
        self.0.path(id)
    }
}

pub(super) fn link(show: &Show, viewer: usize, mischief: Mischief) -> impl Link + use<> {
    let honest = show.network.link_to_either(Show::machine_of(viewer));
    HostileLink(honest.into(), mischief, fastrand::Rng::with_seed(viewer as u64))
}

fn with_hostile(mischief: Mischief, count: usize) -> Show {
    let mut show = Show::new(ToySetup { ballast_bytes: 10_000, ..ToySetup::lasting(ENDLESS) }, 50);
    show.start();
    let code = show.broadcaster().code();
    (0..count).for_each(|viewer| show.seat_viewer(viewer, link(&show, viewer, mischief), code));
    show
}

#[test]
fn connections_that_never_say_hello_hold_no_place() {
    let mut show = with_hostile(Mischief::NoHello, 8);
    show.run_for(1);
    show.add_viewers(1);
    show.run_for(2);
    assert_eq!((show.names(), show.viewers[8].phase()), (vec!["8"], SpectatorPhase::Watching));
}

#[test]
fn a_flood_ends_its_senders_connection() {
    let mut show = with_hostile(Mischief::Flood, 1);
    show.run_until(|show| show.names() == ["0"]);
    assert!(show.run_until(|show| show.names().is_empty()) < Duration::from_secs(1));
}

#[test]
fn whoever_acknowledges_nothing_is_sent_one_window_and_no_more() {
    let mut show = with_hostile(Mischief::BlindAcks, 1);
    show.run_for(6);
    assert_eq!(show.network.world().galleries.sent.len(), 1 + 32, "a hello, and the window");
}

#[test]
fn asking_for_snapshots_without_end_gets_one_in_two_seconds() {
    let mut show = with_hostile(Mischief::ResyncRequests, 1);
    show.run_for(20);
    assert!((5..=10).contains(&show.viewers[0].starts), "{}", show.viewers[0].starts);
}
