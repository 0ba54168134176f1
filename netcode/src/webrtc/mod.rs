//! The real [`Link`]: a websocket to the room, and for each line two WebRTC data channels.

mod channels;
mod endpoint;
mod ice;
mod lan;
mod peer_connection;
mod room;
mod signal;
mod task;

use std::collections::{BTreeMap, VecDeque};

use matchbox_protocol::PeerId;

use self::channels::Channels;
use self::ice::IceSource;
pub use self::lan::lan_address;
use self::room::{Heard, Room};
use self::signal::{PeerEvent, Signal};
use crate::{Channel, ConnectionId, Failure, IceServers, Link, LinkEvent, LinkPath, RoomRequest};

/// A stock server lets any number into a room.
const PEERS_REMEMBERED: usize = 16;

/// A link over WebRTC. Dropping it leaves the room and closes every line.
pub struct WebRtcLink {
    ice: IceSource,
    room: Option<Room>,
    /// Whom we have met since we last entered the room. Whoever enters anew has a new id.
    peers: VecDeque<(PeerId, ConnectionId)>,
    lines: BTreeMap<ConnectionId, Channels>,
    lines_made: u32,
    events: VecDeque<LinkEvent>,
}

impl WebRtcLink {
    /// A link that has yet to contact anything. If `ice` names no servers, it asks the signaling server for some.
    pub fn new(ice: IceServers) -> Result<Self, Failure> {
        let ice = IceSource::new(ice)?;
        lan_address(|_| true).ok_or(Failure::NoNetwork)?;
        let (peers, lines, events) = Default::default();
        Ok(Self { ice, room: None, peers, lines, lines_made: 0, events })
    }

    fn gather(&mut self) {
        while let Some(heard) = self.room.as_mut().and_then(|room| room.heard.try_recv().ok()) {
            let event = self.hear(heard);
            self.events.extend(event);
        }
        self.lines.retain(|&line, channels| {
            self.events.extend(channels.gather(line));
            self.events.back() != Some(&LinkEvent::Closed(line))
        });
    }

    fn hear(&mut self, heard: Heard) -> Option<LinkEvent> {
        match heard {
            Heard::Lost(failure) => Some(LinkEvent::RoomLost(failure)),
            Heard::Pong | Heard::Event(PeerEvent::IdAssigned(_)) => Some(LinkEvent::RoomAnswered),
            Heard::Event(PeerEvent::NewPeer(peer)) => Some(LinkEvent::Arrived(self.meet(peer))),
            Heard::Event(PeerEvent::PeerLeft(peer)) => Some(LinkEvent::LeftRoom(self.line_to(peer))),
            Heard::Event(PeerEvent::Signal { sender, data }) => match (self.line_to(sender), data) {
                (None, Signal::Offer(offer)) => {
                    let line = self.meet(sender);
                    self.open(line, sender, Some(offer)).map(|()| LinkEvent::Incoming(line))
                }
                (line, signal) => {
                    self.lines.get_mut(&line?)?.show(signal);
                    None
                }
            },
        }
    }

    fn line_to(&self, peer: PeerId) -> Option<ConnectionId> {
        self.peers.iter().find(|(known, _)| *known == peer).map(|&(_, line)| line)
    }

    fn meet(&mut self, peer: PeerId) -> ConnectionId {
        self.lines_made += 1;
        self.peers.truncate(PEERS_REMEMBERED - 1);
        self.peers.push_front((peer, ConnectionId(self.lines_made)));
        ConnectionId(self.lines_made)
    }

    fn open(&mut self, line: ConnectionId, peer: PeerId, offer: Option<String>) -> Option<()> {
        let voice = self.room.as_ref()?.voice.clone();
        self.lines.entry(line).or_insert_with(|| Channels::new(peer, voice, self.ice.usable(), offer));
        Some(())
    }
}

impl Link for WebRtcLink {
    fn receive(&mut self) -> Option<LinkEvent> {
        if self.events.is_empty() {
            self.gather();
        }
        self.events.pop_front()
    }

    fn enter_room(&mut self, entry: &RoomRequest) {
        self.peers.clear();
        self.room = Some(Room::enter(entry.clone(), self.ice.clone()));
    }

    fn leave_room(&mut self) {
        self.room = None;
    }

    fn ping_room(&mut self) {
        self.room.iter_mut().for_each(|room| room.voice.ping());
    }

    fn connect(&mut self, line: ConnectionId) {
        if let Some(&(peer, _)) = self.peers.iter().find(|(_, known)| *known == line) {
            self.open(line, peer, None);
        }
    }

    fn close(&mut self, line: ConnectionId) {
        self.lines.remove(&line);
    }

    fn send(&mut self, line: ConnectionId, channel: Channel, packet: Vec<u8>) {
        if let Some(channels) = self.lines.get_mut(&line) {
            channels.send(channel, packet);
        }
    }

    fn path(&self, line: ConnectionId) -> Option<LinkPath> {
        self.lines.get(&line)?.path()
    }
}
