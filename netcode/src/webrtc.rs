//! The real [`Link`]: a websocket to the room, and for each connection two WebRTC data channels or a tunnel.
//!
//! The websocket and each WebRTC connection is a task at the far end of some queues. `native` and `browser` have the
//! tasks, and the rest is shared.

#[cfg(target_family = "wasm")]
mod browser;
mod connection;
mod ice;
#[cfg(not(target_family = "wasm"))]
mod native;
mod probe;
mod room_client;
mod tunnel;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use matchbox_protocol::{PeerEvent, PeerId};

#[cfg(target_family = "wasm")]
use self::browser as platform;
use self::connection::ConnectionHandle;
use self::ice::IceSource;
#[cfg(not(target_family = "wasm"))]
use self::native as platform;
#[cfg(not(target_family = "wasm"))]
pub use self::native::lan_address;
pub use self::probe::ServerProbe;
use self::room_client::{RoomClient, RoomEvent, Signal};
use self::tunnel::Tunnel;
use crate::link::Purpose;
use crate::{
    Carrier, Channel, ConnectionId, Failure, IceServers, Link, LinkEvent, LinkPath, PortForwarder,
    RoomRequest,
};

/// Twice what a gallery takes. A stock server lets any number into a room.
const PEERS_REMEMBERED: usize = 32;

/// A link over WebRTC, which can fall back on the server. Dropping it leaves the room and closes every connection.
pub struct WebRtcLink {
    ice: IceSource,
    forwarder: Option<Arc<dyn PortForwarder>>,
    room: Option<RoomClient>,
    /// Whom we have seen since we last entered the room, each with the latest WebRTC connection, which gets their
    /// signals. Whoever enters anew has a new id.
    peers: VecDeque<(PeerId, ConnectionId)>,
    connections: BTreeMap<ConnectionId, ConnectionHandle>,
    /// One to each peer at most.
    tunnels: BTreeMap<ConnectionId, Tunnel>,
    /// What has happened to tunnels, and has yet to be reported.
    events: VecDeque<LinkEvent>,
    ids_issued: u32,
    /// A gallery's host makes every offer, so that no spectator can have it start a connection.
    is_broadcasting: bool,
}

/// One that asks the signaling server for its STUN and TURN servers.
impl Default for WebRtcLink {
    fn default() -> Self {
        Self::new(IceServers::default()).expect("there is no address to be wrong")
    }
}

impl WebRtcLink {
    /// A link that has yet to contact anything. If `ice` names no servers, it asks the signaling server for some.
    pub fn new(ice: IceServers) -> Result<Self, Failure> {
        let (forwarder, room, peers, connections, tunnels, events) = Default::default();
        Ok(Self {
            ice: IceSource::new(ice)?,
            forwarder,
            room,
            peers,
            connections,
            tunnels,
            events,
            ids_issued: 0,
            is_broadcasting: false,
        })
    }

    /// Has each connection's port forwarded, and offers the partner its outside address. A page's ports are hidden.
    #[must_use]
    pub fn with_forwarder(self, forwarder: Option<Arc<dyn PortForwarder>>) -> Self {
        Self { forwarder, ..self }
    }

    fn handle(&mut self, event: RoomEvent) -> Option<LinkEvent> {
        match event {
            RoomEvent::Lost(failure) => {
                self.close_tunnels(|_| true);
                Some(LinkEvent::RoomLost(failure))
            }
            RoomEvent::Pong | RoomEvent::Peer(PeerEvent::IdAssigned(_)) => Some(LinkEvent::RoomAnswered),
            RoomEvent::Peer(PeerEvent::NewPeer(peer)) => Some(LinkEvent::Arrived(self.add_peer(peer))),
            RoomEvent::Peer(PeerEvent::PeerLeft(peer)) => {
                self.close_tunnels(|other| other == peer);
                Some(LinkEvent::LeftRoom(self.connection_to(peer)))
            }
            RoomEvent::Peer(PeerEvent::Signal { sender, data: Signal::Offer(offer) })
                if !self.is_broadcasting =>
            {
                let id = self.add_peer(sender);
                self.open(id, sender, Some(offer)).map(|()| LinkEvent::Incoming(id))
            }
            RoomEvent::Peer(PeerEvent::Signal { sender, data }) => {
                self.connections.get_mut(&self.connection_to(sender)?)?.signals.try_send(data).ok();
                None
            }
            RoomEvent::Frame(peer, frame) => self.receive_frame(peer, frame),
        }
    }

    fn receive_frame(&mut self, peer: PeerId, frame: Vec<u8>) -> Option<LinkEvent> {
        if Tunnel::is_offer(&frame) && !self.is_broadcasting {
            let id = self.add_tunnel(Tunnel::new(peer, self.room.as_ref()?.sender.clone()));
            self.events.push_back(LinkEvent::Incoming(id));
        }
        let (&id, tunnel) = self.tunnels.iter_mut().find(|(_, tunnel)| tunnel.peer == peer)?;
        tunnel.receive(id, frame).unwrap_or_else(|_| self.tunnels.remove(&id).map(|_| LinkEvent::Closed(id)))
    }

    fn connection_to(&self, peer: PeerId) -> Option<ConnectionId> {
        self.peers.iter().find(|(known, _)| *known == peer).map(|&(_, id)| id)
    }

    fn peer_on(&self, id: ConnectionId) -> Option<PeerId> {
        let by_webrtc = self.peers.iter().find(|(_, known)| *known == id).map(|&(peer, _)| peer);
        by_webrtc.or(self.tunnels.get(&id).map(|tunnel| tunnel.peer))
    }

    fn issue_id(&mut self) -> ConnectionId {
        self.ids_issued += 1;
        ConnectionId(self.ids_issued)
    }

    fn add_peer(&mut self, peer: PeerId) -> ConnectionId {
        let id = self.issue_id();
        self.peers.retain(|(known, _)| *known != peer);
        self.peers.truncate(PEERS_REMEMBERED - 1);
        self.peers.push_front((peer, id));
        id
    }

    fn open(&mut self, id: ConnectionId, peer: PeerId, offer: Option<String>) -> Option<()> {
        let (room, ice, forwarder) =
            (self.room.as_ref()?.sender.clone(), self.ice.usable(), self.forwarder.clone());
        self.connections.entry(id).or_insert_with(|| {
            ConnectionHandle::open(id, peer, room, ice, forwarder, offer, self.is_broadcasting)
        });
        Some(())
    }

    fn add_tunnel(&mut self, tunnel: Tunnel) -> ConnectionId {
        let id = self.issue_id();
        self.close_tunnels(|peer| peer == tunnel.peer);
        self.tunnels.insert(id, tunnel);
        id
    }

    fn close_tunnels(&mut self, is_gone: impl Fn(PeerId) -> bool) {
        let closed = self.tunnels.extract_if(.., |_, tunnel| is_gone(tunnel.peer));
        self.events.extend(closed.map(|(id, _)| LinkEvent::Closed(id)));
    }
}

impl Link for WebRtcLink {
    fn receive(&mut self) -> Option<LinkEvent> {
        self.tunnels.values_mut().for_each(Tunnel::flush);
        while self.events.is_empty()
            && let Some(event) = self.room.as_mut().and_then(|room| room.events.try_recv().ok())
        {
            let event = self.handle(event);
            self.events.extend(event);
        }
        if let Some(event) = self.events.pop_front() {
            return Some(event);
        }
        let event = self.connections.iter_mut().find_map(|(&id, handle)| match handle.events.try_recv() {
            Ok(event) => Some(event),
            Err(error) => error.is_closed().then_some(LinkEvent::Closed(id)),
        });
        if let Some(LinkEvent::Closed(id)) = event {
            self.close(id);
        }
        event
    }

    fn enter_room(&mut self, request: &RoomRequest) {
        self.leave_room();
        self.is_broadcasting = request.is_for_gallery && request.purpose == Purpose::Host;
        self.room = Some(RoomClient::enter(request.clone(), self.ice.clone()));
    }

    fn leave_room(&mut self) {
        self.peers.clear();
        self.close_tunnels(|_| true);
        self.room = None;
    }

    fn ping_room(&mut self) {
        self.room.iter_mut().for_each(|room| room.sender.ping());
    }

    fn connect(&mut self, id: ConnectionId) {
        self.peer_on(id).and_then(|peer| self.open(id, peer, None));
    }

    fn connect_beside(&mut self, id: ConnectionId, carrier: Carrier) -> Option<ConnectionId> {
        let (peer, room) = (self.peer_on(id)?, self.room.as_ref()?.sender.clone());
        match carrier {
            Carrier::Tunnel => Some(self.add_tunnel(Tunnel::offer(peer, room))),
            Carrier::WebRtc => {
                let id = self.add_peer(peer);
                self.open(id, peer, None).map(|()| id)
            }
        }
    }

    fn close(&mut self, id: ConnectionId) {
        self.connections.remove(&id);
        self.tunnels.remove(&id);
    }

    fn send(&mut self, id: ConnectionId, channel: Channel, packet: Vec<u8>) {
        if let Some(tunnel) = self.tunnels.get_mut(&id) {
            tunnel.send(channel, packet);
        } else if let Some(handle) = self.connections.get(&id) {
            // This fails only when the connection has ended, which `receive` reports.
            handle.packets.unbounded_send((channel, packet)).ok();
        }
    }

    fn path(&self, id: ConnectionId) -> Option<LinkPath> {
        if self.tunnels.contains_key(&id) {
            return Some(LinkPath::Websocket);
        }
        *self.connections.get(&id)?.path.lock().ok()?
    }
}
