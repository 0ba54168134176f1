//! The seam between the lifecycle and the network.

mod gallery;

use std::any::Any;
use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

pub(crate) use self::gallery::Gallery;
use crate::ticket::{Secret, TokenDigest};
use crate::{Credentials, Failure, Invitation, Role, RoomCode};

/// A room on a signaling server, and the peer connections that it leads to.
///
/// No method blocks and none decides anything: when to give up and when to try again is the lifecycle's business.
/// A game never calls these. Another crate can wrap a link, to watch or hinder it, but cannot read a [`RoomRequest`].
pub trait Link: Send + Sync {
    /// The next thing that has happened, if any has.
    fn receive(&mut self) -> Option<LinkEvent>;
    /// Drops any websocket to the server, and makes a new one. Tunnels close with it, and WebRTC connections do not.
    fn enter_room(&mut self, request: &RoomRequest);
    /// Drops any websocket to the server.
    fn leave_room(&mut self);
    /// Asks the server for a [`LinkEvent::RoomAnswered`].
    fn ping_room(&mut self);
    /// Begins to open the WebRTC connection to somebody who has [`Arrived`](LinkEvent::Arrived).
    fn connect(&mut self, id: ConnectionId);
    /// Begins to open one more connection to whoever `id` leads to, unless either of us has left the room since.
    fn connect_beside(&mut self, id: ConnectionId, carrier: Carrier) -> Option<ConnectionId>;
    /// Closes a connection, or declines to open it.
    fn close(&mut self, id: ConnectionId);
    /// Sends one packet. On a connection that is not open it is dropped.
    fn send(&mut self, id: ConnectionId, channel: Channel, packet: Vec<u8>);
    /// How a connection's packets travel, once that is known. A tunnel's is known from the start.
    fn path(&self, id: ConnectionId) -> Option<LinkPath>;
}

impl<L: Link + 'static> From<L> for Box<dyn Link> {
    fn from(link: L) -> Self {
        Box::new(link)
    }
}

/// A peer connection: one attempt at a pair of channels to one peer. A link never uses a number twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub u32);

/// What a connection is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carrier {
    /// Two data channels, over UDP.
    WebRtc,
    /// Both players' websockets to the server. It works wherever the room does, but one lost packet holds up the rest.
    Tunnel,
}

/// What each end said in order to open a connection: WebRTC's session descriptions, or a tunnel's public keys. They
/// name what the connection is encrypted with, so no other has the same two.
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
    /// From a host: where the server is to send a spectator who comes with the room's code.
    pub(crate) gallery: Option<RoomCode>,
    /// Whether the code is to be taken for a gallery's. Its host broadcasts, and whoever joins it watches.
    pub(crate) is_for_gallery: bool,
}

impl RoomRequest {
    pub(crate) fn of(Credentials { invitation, ticket, .. }: &Credentials, role: Role) -> Self {
        let purpose = match role {
            _ if ticket.is_sought() => Purpose::Return,
            Role::Host => Purpose::Host,
            Role::Guest => Purpose::Join,
        };
        let guest = ticket.partner.filter(|_| role == Role::Host).map(|guest| guest.seat);
        let gallery = (role == Role::Host).then(|| Gallery::of(ticket).code);
        Self { guest, gallery, ..Self::new(invitation.clone(), purpose, ticket.token) }
    }

    pub(crate) fn to_broadcast(invitation: Invitation, token: Secret) -> Self {
        Self { is_for_gallery: true, ..Self::new(invitation, Purpose::Host, token) }
    }

    pub(crate) fn to_watch(invitation: Invitation, token: Secret) -> Self {
        Self { is_for_gallery: true, ..Self::new(invitation, Purpose::Join, token) }
    }

    fn new(invitation: Invitation, purpose: Purpose, token: Secret) -> Self {
        Self { invitation, purpose, token, guest: None, vacate: false, gallery: None, is_for_gallery: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Host,
    /// Unlike the others this never makes a room, so that a wrong code is noticed.
    Join,
    Return,
}

/// One of a connection's two channels.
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
    /// Somebody has come into the room after us, which makes it our turn to connect.
    Arrived(ConnectionId),
    /// Somebody is connecting to us, and the link has answered.
    Incoming(ConnectionId),
    /// Somebody's websocket to the server has closed. Somebody who came before us may have no id.
    LeftRoom(Option<ConnectionId>),
    /// Both channels are open at our end.
    Connected(ConnectionId, Handshake),
    /// The peer has sent something.
    Packet(ConnectionId, Channel, Vec<u8>),
    /// The connection has closed for good.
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
    /// Through the signaling server, in a [tunnel](Carrier::Tunnel).
    Websocket,
}

/// A way to have the router let in what comes for one of our UDP ports, so that no STUN server is needed.
pub trait PortForwarder: Send + Sync {
    /// Calls `announce` with the outside address, if it gets one. The port stays open until the result is dropped.
    fn forward(
        &self,
        inside: SocketAddr,
        announce: Box<dyn FnOnce(SocketAddr) + Send>,
    ) -> Box<dyn Any + Send>;
}

/// Servers that help two machines behind routers to find each other. With none, only the machines' own
/// addresses are tried, which serves a LAN or a VPN.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub struct IceServers {
    /// Each is `stun:HOST[:PORT]` or `turn:HOST[:PORT]`.
    pub urls: Vec<String>,
    /// For the TURN servers.
    pub username: Option<String>,
    /// For the TURN servers.
    #[serde(rename = "credential")]
    pub password: Option<String>,
}
