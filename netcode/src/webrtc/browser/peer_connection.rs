//! The life of one peer connection in a page.

use std::pin::pin;
use std::sync::Arc;

use futures::channel::mpsc;
use futures::{StreamExt, select, stream};
use gloo_timers::future::sleep;
use serde::Deserialize;
use web_sys::RtcSdpType::{Answer, Offer};

use super::endpoint::{Change, Endpoint, Result};
use crate::webrtc::connection::{ConnectionTask, MAX_CANDIDATES, PATH_INTERVAL};
use crate::webrtc::room_client::Signal;
use crate::{Channel, Handshake, IceServers, LinkEvent, PortForwarder};

/// A browser's SCTP fills its packets, whatever the size of the messages, and never learns that a path drops them. So
/// this goes ahead of the hello, which then arrives only where a snapshot would. The partner ignores it.
const MTU_PROBE: [u8; 1400] = [0; 1400];

#[derive(Deserialize)]
struct Candidate {
    candidate: String,
}

impl ConnectionTask {
    pub(in crate::webrtc) async fn run(
        mut self,
        ice: IceServers,
        _: Option<Arc<dyn PortForwarder>>,
        offer: Option<String>,
    ) -> Result<()> {
        let (on_change, mut changes) = mpsc::unbounded();
        let endpoint = &Endpoint::new(ice, &on_change)?;
        let handshake = self.shake_hands(endpoint, offer).await?;
        // One channel can bring packets before the other is open.
        let (mut unopened, mut held) = (2, vec![LinkEvent::Connected(self.id, handshake)]);
        let mut candidates = 0;
        let paths = stream::repeat(()).then(|()| async {
            sleep(PATH_INTERVAL).await;
            endpoint.path().await
        });
        let mut paths = pin!(paths.fuse());
        loop {
            select! {
                change = changes.select_next_some() => match change {
                    Change::Candidate(ours) => self.room.signal(self.peer, Signal::IceCandidate(ours)),
                    Change::Opened => {
                        unopened -= 1;
                        if unopened == 0 {
                            endpoint.send(Channel::Reliable, &MTU_PROBE)?;
                        }
                    }
                    Change::Packet(channel, packet) => held.push(LinkEvent::Packet(self.id, channel, packet)),
                    Change::Ended => return Ok(()),
                },
                (channel, packet) = self.our_packets.select_next_some() => {
                    if let Err(error) = endpoint.send(channel, &packet) {
                        tracing::debug!(?error, "a packet was not sent");
                    }
                }
                signal = self.their_signals.select_next_some() => {
                    if let Signal::IceCandidate(json) = signal
                        && let Ok(Candidate { candidate }) = serde_json::from_str(&json)
                        && candidates < MAX_CANDIDATES
                    {
                        candidates += 1;
                        endpoint.add_candidate(&candidate);
                    }
                }
                path = paths.select_next_some() => {
                    if path.is_some() {
                        *self.path.lock().expect("no holder panics") = path;
                    }
                }
            }
            if unopened <= 0 {
                held.drain(..).for_each(|event| drop(self.to_game.unbounded_send(event)));
            }
        }
    }

    async fn shake_hands(&mut self, endpoint: &Endpoint, offer: Option<String>) -> Result<Handshake> {
        if let Some(theirs) = offer {
            endpoint.accept(Offer, &theirs).await?;
            let ours = endpoint.describe(Answer).await?;
            self.room.signal(self.peer, Signal::Answer(ours.clone()));
            return Ok(Handshake { ours, theirs });
        }
        let ours = endpoint.describe(Offer).await?;
        self.room.signal(self.peer, Signal::Offer(ours.clone()));
        let theirs = self.their_answer().await.ok_or("closed")?;
        endpoint.accept(Answer, &theirs).await?;
        Ok(Handshake { ours, theirs })
    }
}
