//! Spectators who do not keep to the protocol, for the tests and the fault simulation.

use super::wire::Reply;
use crate::protocol::codec;
use crate::{Carrier, Channel, ConnectionId, Link, LinkEvent, LinkPath, RoomRequest};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mischief {
    NoHello,
    /// It says hello, and then only guesses at acknowledgements.
    BlindAcks,
    Garbage,
    Flood,
    ResyncRequests,
}

pub(crate) const MISCHIEF: [Mischief; 5] =
    [Mischief::NoHello, Mischief::BlindAcks, Mischief::Garbage, Mischief::Flood, Mischief::ResyncRequests];

impl Mischief {
    pub(crate) fn on(self, honest: impl Link + 'static, seed: u64) -> Box<dyn Link> {
        Box::new(HostileLink(Box::new(honest), self, fastrand::Rng::with_seed(seed)))
    }
}

/// An honest spectator's link, which sends other things than it is given.
struct HostileLink(Box<dyn Link>, Mischief, fastrand::Rng);

impl Link for HostileLink {
    fn send(&mut self, id: ConnectionId, channel: Channel, packet: Vec<u8>) {
        let Self(link, mischief, rng) = self;
        let noise = Vec::from_iter((0..rng.usize(..12)).map(|_| rng.u8(..)));
        let packets = match (mischief, codec::decode::<Reply>(&packet)) {
            (Mischief::NoHello, _) => vec![],
            (Mischief::BlindAcks, Some(_)) => vec![codec::encode(&Reply::Ack(rng.u32(..).to_le_bytes()))],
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
