//! The seam between the lifecycle and the network.

use serde::Serialize;

use crate::Failure;

/// A way to reach one partner. No method blocks, and none keeps time: timeouts are the lifecycle's.
pub trait Link: Send + Sync {
    /// The next thing that has happened, if any has.
    fn receive(&mut self) -> Option<LinkEvent>;
    /// Sends one packet. Before [`LinkEvent::Connected`] and after the link has closed, it is dropped.
    fn send(&mut self, channel: Channel, packet: Vec<u8>);
    /// How packets travel, once that is known.
    fn path(&self) -> Option<Path>;
}

/// One of a link's two channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Every packet arrives, once and in order.
    Reliable,
    /// A packet may be lost, repeated or overtaken.
    Unreliable,
}

/// What a link can report, in the order of a good connection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// The signaling server has let us into the room.
    EnteredRoom,
    /// Somebody else is in the room, and the search for a path to them has begun.
    PartnerFound,
    /// Both channels are open at our end.
    Connected,
    /// The partner has sent something.
    Packet(Channel, Vec<u8>),
    /// The partner's connection to the server has ended. An open link does not depend on it.
    PartnerLeftRoom,
    /// Our connection to the server has ended. An open link does not depend on it.
    ServerLost,
    /// The link to the partner has closed for good.
    Closed,
    /// The link cannot go on.
    Failed(Failure),
}

/// How packets reach the partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Path {
    /// From one machine to the other.
    Direct,
    /// Through a TURN server.
    Relay,
}
