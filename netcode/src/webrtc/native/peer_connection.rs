//! The life of one peer connection: the offer and the answer, then candidates and packets until either end closes it.

use std::any::Any;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures::channel::mpsc;
use futures::{FutureExt, Stream, StreamExt, select, stream};
use futures_timer::Delay;
use webrtc::data_channel::{DataChannel, DataChannelEvent};
use webrtc::error::{Error, Result};
use webrtc::peer_connection::{
    RTCIceCandidate, RTCIceCandidateInit, RTCIceCandidateType, RTCSessionDescription,
};

use super::endpoint::{Change, Endpoint};
use crate::webrtc::connection::{ConnectionTask, MAX_CANDIDATES, PATH_INTERVAL};
use crate::webrtc::room_client::Signal;
use crate::{Channel, Handshake, IceServers, LinkEvent, LinkPath, PortForwarder};

/// What ICE gives an address that STUN has found, which a forwarded one is like.
const REFLEXIVE_PRIORITY: u32 = 1_694_498_815;

impl ConnectionTask {
    pub(in crate::webrtc) async fn run(
        mut self,
        ice: IceServers,
        forwarder: Option<Arc<dyn PortForwarder>>,
        offer: Option<String>,
    ) -> Result<()> {
        let (on_change, mut changes) = mpsc::unbounded();
        let endpoint = Endpoint::new(ice, self.is_to_spectator, on_change).await?;
        let reliable = endpoint.channel(Channel::Reliable).await?;
        let unreliable = endpoint.channel(Channel::Unreliable).await?;
        let handshake = match offer {
            Some(offer) => self.answer(&endpoint, offer).await?,
            None => self.offer(&endpoint).await?,
        };
        let mut events = stream::select(
            events_of(Channel::Reliable, &reliable),
            events_of(Channel::Unreliable, &unreliable),
        );
        // One channel can bring packets before the other is open.
        let (mut unopened, mut held) = (2, vec![LinkEvent::Connected(self.id, handshake)]);
        let (mut their_candidates, mut path_timer) = (Vec::new(), Delay::new(PATH_INTERVAL).fuse());
        let mut forwarded_ports = Vec::new();
        loop {
            select! {
                event = events.next() => match event {
                    Some((_, DataChannelEvent::OnOpen)) => {
                        (unopened, path_timer) = (unopened - 1, Delay::new(Duration::ZERO).fuse());
                    }
                    Some((channel, DataChannelEvent::OnMessage(message))) => {
                        held.push(LinkEvent::Packet(self.id, channel, message.data.to_vec()));
                    }
                    Some((_, DataChannelEvent::OnClose)) | None => return Ok(()),
                    Some(_) => {}
                },
                (channel, packet) = self.our_packets.select_next_some() => {
                    let channel = if channel == Channel::Reliable { &reliable } else { &unreliable };
                    if let Err(error) = channel.send(packet.as_slice().into()).await {
                        tracing::debug!(%error, "a packet was not sent");
                    }
                }
                change = changes.next() => match change {
                    Some(Change::Candidate(ours)) => {
                        ours.to_json().iter().for_each(|ours| self.room.signal(self.peer, signal_of(ours)));
                        forwarded_ports.extend(forwarder.as_deref().and_then(|it| self.forward(it, &ours)));
                    }
                    Some(Change::Ended) | None => return Ok(()),
                },
                signal = self.their_signals.select_next_some() => {
                    if let Some(theirs) = candidate_in(&signal).filter(|_| their_candidates.len() < MAX_CANDIDATES) {
                        their_candidates.push(theirs.candidate.clone());
                        // One that is of no use takes nothing from the others.
                        endpoint.0.add_ice_candidate(theirs).await.ok();
                    }
                }
                () = path_timer => {
                    if let Some(pair) = endpoint.candidates_in_use().await {
                        *self.path.lock().expect("no holder panics") = Some(path_of(&pair, &their_candidates));
                    }
                    path_timer = Delay::new(PATH_INTERVAL).fuse();
                }
            }
            if unopened <= 0 {
                held.drain(..).for_each(|event| drop(self.to_game.unbounded_send(event)));
            }
        }
    }

    async fn offer(&mut self, Endpoint(connection): &Endpoint) -> Result<Handshake> {
        let offer = connection.create_offer(None).await?;
        let ours = offer.sdp.clone();
        connection.set_local_description(offer).await?;
        self.room.signal(self.peer, Signal::Offer(ours.clone()));
        let theirs = self.their_answer().await.ok_or(Error::ErrConnectionClosed)?;
        connection.set_remote_description(RTCSessionDescription::answer(theirs.clone())?).await?;
        Ok(Handshake { ours, theirs })
    }

    async fn answer(&mut self, Endpoint(connection): &Endpoint, theirs: String) -> Result<Handshake> {
        connection.set_remote_description(RTCSessionDescription::offer(theirs.clone())?).await?;
        let answer = connection.create_answer(None).await?;
        let ours = answer.sdp.clone();
        self.room.signal(self.peer, Signal::Answer(ours.clone()));
        connection.set_local_description(answer).await?;
        Ok(Handshake { ours, theirs })
    }

    /// Offers the peer the outside address of one of our own, once the router has given it one.
    fn forward(&self, forwarder: &dyn PortForwarder, ours: &RTCIceCandidate) -> Option<Box<dyn Any + Send>> {
        let inside = SocketAddr::new(ours.address.parse().ok()?, ours.port);
        let (json, mut room, peer) = (ours.to_json().ok()?, self.room.clone(), self.peer);
        let announce = move |outside: SocketAddr| {
            let (address, port) = (outside.ip(), outside.port());
            let candidate = format!(
                "candidate:1 1 udp {REFLEXIVE_PRIORITY} {address} {port} typ srflx raddr 0.0.0.0 rport 0"
            );
            room.signal(peer, signal_of(&RTCIceCandidateInit { candidate, ..json }));
        };
        (ours.typ == RTCIceCandidateType::Host).then(|| forwarder.forward(inside, Box::new(announce)))
    }
}

fn signal_of(candidate: &RTCIceCandidateInit) -> Signal {
    Signal::IceCandidate(serde_json::to_string(candidate).expect("it is plain data"))
}

/// They end with `OnClose`, whether or not the channel has said so.
fn events_of(
    channel: Channel,
    source: &Arc<dyn DataChannel>,
) -> impl Stream<Item = (Channel, DataChannelEvent)> + Unpin {
    let next = move || async move { (channel, source.poll().await.unwrap_or(DataChannelEvent::OnClose)) };
    Box::pin(stream::repeat(()).then(move |()| next()))
}

fn candidate_in(signal: &Signal) -> Option<RTCIceCandidateInit> {
    let Signal::IceCandidate(json) = signal else { return None };
    serde_json::from_str(json).ok()
}

/// A candidate whose first packet came before its signal has no type of its own, so the signal's counts.
fn path_of([ours, theirs]: &[RTCIceCandidate; 2], their_candidates: &[String]) -> LinkPath {
    let as_relay = format!(" {} {} typ relay", theirs.address, theirs.port);
    let is_relayed = [ours.typ, theirs.typ].contains(&RTCIceCandidateType::Relay)
        || their_candidates.iter().any(|candidate| candidate.contains(&as_relay));
    if is_relayed { LinkPath::Relay } else { LinkPath::Direct }
}
