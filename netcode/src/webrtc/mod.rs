//! The real [`Link`]: two WebRTC data channels from matchbox, whose message loop runs on its own thread.

mod ice;
mod signaller;

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread;

use futures::channel::mpsc::{self, UnboundedReceiver};
use futures::future::{AbortHandle, abortable};
use matchbox_socket::{PeerId, PeerState, WebRtcSocket};

pub use self::ice::IceServers;
use self::signaller::RoomDialler;
use crate::failure::printable;
use crate::{Channel, Failure, Invitation, Link, LinkEvent, Path, Role};

/// In the order in which they are added to the socket.
const CHANNELS: [Channel; 2] = [Channel::Reliable, Channel::Unreliable];
const MDNS_GROUP: (Ipv4Addr, u16) = (Ipv4Addr::new(224, 0, 0, 251), 5353);

/// This machine's address on its local network, or `None` if it is on none. Nothing is sent to find it.
pub fn lan_address() -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(MDNS_GROUP).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// A link to whoever else enters a room. Dropping it leaves the room and closes the channels.
pub struct WebRtcLink {
    socket: WebRtcSocket,
    thread_events: UnboundedReceiver<LinkEvent>,
    events: VecDeque<LinkEvent>,
    partner: Option<PeerId>,
    message_loop: AbortHandle,
}

impl WebRtcLink {
    /// Begins to connect, and returns at once.
    pub fn open(invitation: &Invitation, role: Role, ice: &IceServers) -> Result<Self, Failure> {
        let ice = ice.to_matchbox()?;
        // The message loop joins the mDNS group, and panics if no route covers it.
        lan_address().ok_or(Failure::NoNetwork)?;
        let (events, thread_events) = mpsc::unbounded();
        let dialler = RoomDialler { invitation: invitation.clone(), role, events: events.clone() };
        let (socket, message_loop) = WebRtcSocket::builder(invitation.room_url(role))
            .signaller_builder(Arc::new(dialler))
            .ice_server(ice)
            .add_reliable_channel()
            .add_unreliable_channel()
            .build();
        let (future, message_loop) = abortable(message_loop);
        thread::Builder::new()
            .name("webrtc".into())
            .spawn(move || events.unbounded_send(LinkEvent::Failed(run_to_failure(future))).ok())
            .map_err(|error| Failure::LinkBroke { cause: error.to_string() })?;
        Ok(Self { socket, thread_events, events: VecDeque::new(), partner: None, message_loop })
    }

    /// Queues what has happened, such that packets come after `Connected` and before `Closed`.
    ///
    /// It uses only those methods of the socket that do not panic once the message loop has ended.
    fn gather(&mut self) {
        let changes = self.socket.try_update_peers().unwrap_or_default();
        while let Ok(event) = self.thread_events.try_recv() {
            self.events.push_back(event);
        }
        if let Some(&(peer, _)) = changes.iter().find(|(_, state)| *state == PeerState::Connected) {
            self.partner = Some(peer);
            self.events.push_back(LinkEvent::Connected);
        }
        if self.partner.is_some() {
            for (index, channel) in CHANNELS.into_iter().enumerate() {
                let packets = self.socket.channel_mut(index).receive();
                self.events
                    .extend(packets.iter().map(|(_, packet)| LinkEvent::Packet(channel, packet.to_vec())));
            }
        }
        if changes.iter().any(|(_, state)| *state == PeerState::Disconnected) {
            self.events.push_back(LinkEvent::Closed);
        }
    }
}

impl Link for WebRtcLink {
    fn receive(&mut self) -> Option<LinkEvent> {
        if self.events.is_empty() {
            self.gather();
        }
        self.events.pop_front()
    }

    fn send(&mut self, channel: Channel, packet: Vec<u8>) {
        if let Some(partner) = self.partner {
            let index = usize::from(channel == CHANNELS[1]);
            // This fails only when the message loop has ended, which its thread reports.
            self.socket.channel_mut(index).try_send(packet.into(), partner).ok();
        }
    }

    fn path(&self) -> Option<Path> {
        Some(if self.socket.is_relayed(self.partner?)? { Path::Relay } else { Path::Direct })
    }
}

impl Drop for WebRtcLink {
    fn drop(&mut self) {
        self.message_loop.abort();
    }
}

/// Runs a message loop and says why it ended. It unwraps what a partner sends, a bad SDP for one.
fn run_to_failure(message_loop: impl Future) -> Failure {
    let cause = match catch_unwind(AssertUnwindSafe(|| futures::executor::block_on(message_loop))) {
        Ok(_) => "WebRTC stopped",
        Err(ref panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            &printable(message.or(panic.downcast_ref::<&str>().copied()).unwrap_or("WebRTC failed"), 200)
        }
    };
    Failure::LinkBroke { cause: cause.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_in_the_message_loop_becomes_a_failure() {
        let failure = run_to_failure(async { panic!("bad SDP") });
        assert_eq!(failure, Failure::LinkBroke { cause: "bad SDP".into() });
    }
}
