//! The seam between the lifecycle and the network.

use serde::Serialize;

use crate::identity::{Secret, TokenDigest};
use crate::{Failure, Invitation};

/// A room on a signaling server, and the lines that lead from it to other peers.
///
/// No method blocks and none decides anything: when to give up and when to try again is the lifecycle's business.
pub trait Link: Send + Sync {
    /// The next thing that has happened, if any has.
    fn receive(&mut self) -> Option<LinkEvent>;
    /// Drops any connection to the server, and makes a new one. Lines that are open do not depend on it.
    fn enter_room(&mut self, entry: &RoomRequest);
    /// Drops any connection to the server.
    fn leave_room(&mut self);
    /// Asks the server for a [`LinkEvent::RoomAnswered`].
    fn ping_room(&mut self);
    /// Begins to open the line to somebody who has [`Arrived`](LinkEvent::Arrived).
    fn connect(&mut self, line: ConnectionId);
    /// Closes a line, or declines to open it.
    fn close(&mut self, line: ConnectionId);
    /// Sends one packet. On a line that is not open it is dropped.
    fn send(&mut self, line: ConnectionId, channel: Channel, packet: Vec<u8>);
    /// How a line's packets travel, once that is known.
    fn path(&self, line: ConnectionId) -> Option<LinkPath>;
}

impl<L: Link + 'static> From<L> for Box<dyn Link> {
    fn from(link: L) -> Self {
        Box::new(link)
    }
}

/// One attempt at a pair of data channels to one peer. A link never gives two lines the same number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u32);

/// What each end said in order to open a line. For WebRTC these are the session descriptions, which name the
/// certificates that the line is encrypted with, so no other line has the same two.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handshake {
    /// What we sent.
    pub ours: String,
    /// What we received.
    pub theirs: String,
}

/// A request to be let into a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRequest {
    pub(crate) invitation: Invitation,
    pub(crate) purpose: Purpose,
    pub(crate) token: Secret,
    /// For whom a host keeps the other seat. A restarted server learns it from this.
    pub(crate) guest: Option<TokenDigest>,
    /// Whether the server is to stop holding the other seat for whoever had it.
    pub(crate) vacate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Host,
    /// Unlike the others this never makes a room, so that a wrong code is noticed.
    Join,
    Return,
}

impl RoomRequest {
    /// The websocket's address. It holds the token, so it is for the server alone.
    #[cfg(feature = "webrtc")]
    pub(crate) fn url(&self) -> String {
        let role = match self.purpose {
            Purpose::Host => "host",
            Purpose::Join => "join",
            Purpose::Return => "return",
        };
        let vacate = if self.vacate { "&vacate=true" } else { "" };
        let guest = self.guest.map(|guest| format!("&guest={guest}")).unwrap_or_default();
        format!("{}?role={role}&seat={}{vacate}{guest}", self.invitation, self.token.0.simple())
    }
}

/// One of a line's two channels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    /// Every packet arrives, once and in order.
    Reliable,
    /// A packet may be lost, repeated or overtaken.
    Unreliable,
}

/// What a link can report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent {
    /// The server has let us into the room, or answered a ping.
    RoomAnswered,
    /// The server could not be reached, has refused us, or has gone.
    RoomLost(Failure),
    /// Somebody has come into the room after us, which makes it our turn to call.
    Arrived(ConnectionId),
    /// Somebody is calling us, and the link has answered.
    Incoming(ConnectionId),
    /// Somebody's connection to the server has ended. Somebody who came before us may have no line.
    LeftRoom(Option<ConnectionId>),
    /// Both channels are open at our end.
    Connected(ConnectionId, Handshake),
    /// The peer has sent something.
    Packet(ConnectionId, Channel, Vec<u8>),
    /// The line has closed for good.
    Closed(ConnectionId),
}

/// How packets reach the partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LinkPath {
    /// From one machine to the other.
    Direct,
    /// Through a TURN server.
    Relay,
}
