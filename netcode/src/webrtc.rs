//! The real [`Link`]: a websocket to the room, and for each connection two WebRTC data channels.
//!
//! Each of those is a task at the far end of some queues. `native` and `browser` have the tasks, and the rest is shared.

#[cfg(target_family = "wasm")]
mod browser;
mod connection;
mod ice;
#[cfg(not(target_family = "wasm"))]
mod native;
mod room_client;

use std::collections::{BTreeMap, VecDeque};

use matchbox_protocol::{PeerEvent, PeerId};

#[cfg(target_family = "wasm")]
use self::browser as platform;
use self::connection::ConnectionHandle;
use self::ice::IceSource;
#[cfg(not(target_family = "wasm"))]
use self::native as platform;
#[cfg(not(target_family = "wasm"))]
pub use self::native::lan_address;
use self::room_client::{RoomClient, RoomEvent, Signal};
use crate::{Channel, ConnectionId, Failure, IceServers, Link, LinkEvent, LinkPath, RoomRequest};

/// A stock server lets any number into a room.
const PEERS_REMEMBERED: usize = 16;

/// A link over WebRTC. Dropping it leaves the room and closes every connection.
pub struct WebRtcLink {
    ice: IceSource,
    room: Option<RoomClient>,
    /// Whom we have seen since we last entered the room. Whoever enters anew has a new id.
    peers: VecDeque<(PeerId, ConnectionId)>,
    connections: BTreeMap<ConnectionId, ConnectionHandle>,
    ids_issued: u32,
}

impl WebRtcLink {
    /// A link that has yet to contact anything. If `ice` names no servers, it asks the signaling server for some.
    pub fn new(ice: IceServers) -> Result<Self, Failure> {
        let ice = IceSource::new(ice)?;
        platform::check_network()?;
        Ok(Self { ice, room: None, peers: VecDeque::new(), connections: BTreeMap::new(), ids_issued: 0 })
    }

    fn handle(&mut self, event: RoomEvent) -> Option<LinkEvent> {
        match event {
            RoomEvent::Lost(failure) => Some(LinkEvent::RoomLost(failure)),
            RoomEvent::Pong | RoomEvent::Peer(PeerEvent::IdAssigned(_)) => Some(LinkEvent::RoomAnswered),
            RoomEvent::Peer(PeerEvent::NewPeer(peer)) => Some(LinkEvent::Arrived(self.add_peer(peer))),
            RoomEvent::Peer(PeerEvent::PeerLeft(peer)) => Some(LinkEvent::LeftRoom(self.connection_to(peer))),
            RoomEvent::Peer(PeerEvent::Signal { sender, data }) => match (self.connection_to(sender), data) {
                (None, Signal::Offer(offer)) => {
                    let id = self.add_peer(sender);
                    self.open(id, sender, Some(offer)).map(|()| LinkEvent::Incoming(id))
                }
                (id, signal) => {
                    self.connections.get_mut(&id?)?.signals.try_send(signal).ok();
                    None
                }
            },
        }
    }

    fn connection_to(&self, peer: PeerId) -> Option<ConnectionId> {
        self.peers.iter().find(|(known, _)| *known == peer).map(|&(_, id)| id)
    }

    fn add_peer(&mut self, peer: PeerId) -> ConnectionId {
        self.ids_issued += 1;
        self.peers.truncate(PEERS_REMEMBERED - 1);
        self.peers.push_front((peer, ConnectionId(self.ids_issued)));
        ConnectionId(self.ids_issued)
    }

    fn open(&mut self, id: ConnectionId, peer: PeerId, offer: Option<String>) -> Option<()> {
        let (room, ice) = (self.room.as_ref()?.sender.clone(), self.ice.usable());
        self.connections.entry(id).or_insert_with(|| ConnectionHandle::open(id, peer, room, ice, offer));
        Some(())
    }
}

impl Link for WebRtcLink {
    fn receive(&mut self) -> Option<LinkEvent> {
        while let Some(event) = self.room.as_mut().and_then(|room| room.events.try_recv().ok()) {
            if let Some(event) = self.handle(event) {
                return Some(event);
            }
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
        self.peers.clear();
        self.room = Some(RoomClient::enter(request.clone(), self.ice.clone()));
    }

    fn leave_room(&mut self) {
        self.room = None;
    }

    fn ping_room(&mut self) {
        self.room.iter_mut().for_each(|room| room.sender.ping());
    }

    fn connect(&mut self, id: ConnectionId) {
        if let Some(&(peer, _)) = self.peers.iter().find(|(_, known)| *known == id) {
            self.open(id, peer, None);
        }
    }

    fn close(&mut self, id: ConnectionId) {
        self.connections.remove(&id);
    }

    fn send(&mut self, id: ConnectionId, channel: Channel, packet: Vec<u8>) {
        if let Some(handle) = self.connections.get(&id) {
            // This fails only when the connection has ended, which `receive` reports.
            handle.packets.unbounded_send((channel, packet)).ok();
        }
    }

    fn path(&self, id: ConnectionId) -> Option<LinkPath> {
        *self.connections.get(&id)?.path.lock().ok()?
    }
}
