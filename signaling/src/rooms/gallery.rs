//! A host and the spectators who have come to watch. Each of them reaches the host, and nobody else.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use axum::extract::ws::Message;
use matchbox_protocol::{JsonPeerEvent, PeerId};
use tokio::sync::OwnedSemaphorePermit;
use tokio::sync::mpsc::Sender;

use crate::quota::Permit;
use crate::refusal::Refusal;
use crate::room::Outgoing;
use crate::room_request::Token;
use crate::tunnel::Tunnel;

/// Twice as many as a game takes, which it counts itself: most spectators need the server only to connect.
pub(super) const PLACES: usize = 16;
/// A host sends something through a tunnel every second, and WebRTC has connected or failed by then.
const NEEDED_FOR: Duration = Duration::from_secs(10);

struct Visitor {
    id: PeerId,
    /// Dropping it closes the websocket.
    outbox: Sender<Outgoing>,
    token: Option<Token>,
    /// When it entered, or was last sent a tunnel's packet.
    needed_at: Instant,
}

pub(super) struct Gallery {
    owner: Option<Token>,
    host: Option<(PeerId, Sender<Outgoing>)>,
    visitors: Vec<Visitor>,
    /// Those who have been in lately, who can come back with no guess, and wait for a host who is away.
    known: VecDeque<Token>,
    pub(super) host_left_at: Instant,
    pub(super) may_have_tunnel: bool,
    pub(super) tunnel: Option<Tunnel>,
    _creators_permit: Permit,
}

impl Gallery {
    pub(super) fn new(owner: Option<Token>, creators_permit: Permit, now: Instant) -> Self {
        Self {
            owner,
            host: None,
            visitors: Vec::new(),
            known: VecDeque::new(),
            host_left_at: now,
            may_have_tunnel: false,
            tunnel: None,
            _creators_permit: creators_permit,
        }
    }

    pub(super) fn host(&self) -> Option<PeerId> {
        self.host.as_ref().map(|(id, _)| *id)
    }

    pub(super) fn knows(&self, token: Option<Token>) -> bool {
        token.is_some_and(|token| self.owner == Some(token) || self.known.contains(&token))
    }

    /// Lets the host in, and tells them of everybody who is waiting.
    pub(super) fn admit_host(
        &mut self,
        token: Option<Token>,
        id: PeerId,
        outbox: Sender<Outgoing>,
    ) -> Result<(), Refusal> {
        if token != self.owner {
            return Err(Refusal::NotTheHost);
        }
        self.host().into_iter().for_each(|stale| self.evict(stale));
        self.host = Some((id, outbox));
        self.tell(id, &JsonPeerEvent::IdAssigned(id));
        self.visitor_ids().into_iter().for_each(|visitor| self.tell(id, &JsonPeerEvent::NewPeer(visitor)));
        Ok(())
    }

    /// In a full gallery, whoever has had no need of the server for longest makes way.
    pub(super) fn admit_visitor(
        &mut self,
        token: Option<Token>,
        id: PeerId,
        outbox: Sender<Outgoing>,
        now: Instant,
    ) -> Result<(), Refusal> {
        if self.host.is_none() && !self.knows(token) {
            return Err(Refusal::NothingToWatch);
        }
        if let Some(stale) = self.visitors.iter().find(|it| token.is_some() && it.token == token) {
            self.evict(stale.id);
        } else if self.visitors.len() == PLACES {
            let idle = self.visitors.iter().filter(|it| now >= it.needed_at + NEEDED_FOR);
            self.evict(idle.min_by_key(|it| it.needed_at).ok_or(Refusal::GalleryFull)?.id);
        }
        self.known.retain(|known| Some(*known) != token);
        self.known.extend(token);
        self.known.drain(..self.known.len().saturating_sub(2 * PLACES));
        self.visitors.push(Visitor { id, outbox, token, needed_at: now });
        self.tell(id, &JsonPeerEvent::IdAssigned(id));
        self.host().into_iter().for_each(|host| self.tell(host, &JsonPeerEvent::NewPeer(id)));
        Ok(())
    }

    /// Whether one is the host, and the other a visitor.
    pub(super) fn links(&self, one: PeerId, other: PeerId) -> bool {
        let leads = |from, to| self.host() == Some(from) && self.visitors.iter().any(|it| it.id == to);
        leads(one, other) || leads(other, one)
    }

    pub(super) fn note_need(&mut self, id: PeerId, now: Instant) {
        self.visitors.iter_mut().filter(|it| it.id == id).for_each(|visitor| visitor.needed_at = now);
    }

    /// A visitor waits for the host to read, and the host waits for nobody: a visitor whose queue overflows is evicted.
    pub(super) fn send(&mut self, to: PeerId, message: Message, credit: Option<OwnedSemaphorePermit>) {
        let sent = match (&self.host, self.visitors.iter().find(|it| it.id == to)) {
            (_, Some(visitor)) => visitor.outbox.try_send(Outgoing::new(message, None)),
            (Some((host, outbox)), None) if *host == to => outbox.try_send(Outgoing::new(message, credit)),
            _ => Ok(()),
        };
        if sent.is_err() {
            self.evict(to);
        }
    }

    pub(super) fn evict(&mut self, id: PeerId) {
        let listeners = if self.host.take_if(|(host, _)| *host == id).is_some() {
            self.host_left_at = Instant::now();
            self.visitor_ids()
        } else {
            let was_here = self.visitors.extract_if(.., |it| it.id == id).count() > 0;
            Vec::from_iter(self.host().filter(|_| was_here))
        };
        listeners.into_iter().for_each(|listener| self.tell(listener, &JsonPeerEvent::PeerLeft(id)));
    }

    fn visitor_ids(&self) -> Vec<PeerId> {
        self.visitors.iter().map(|visitor| visitor.id).collect()
    }

    fn tell(&mut self, to: PeerId, event: &JsonPeerEvent) {
        self.send(to, Message::text(event.to_string()), None);
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::mpsc;
    use uuid::Uuid;

    use super::*;
    use crate::address::Address;
    use crate::quota::Quota;

    #[test]
    fn in_a_full_gallery_whoever_has_had_no_packet_for_ten_seconds_makes_way() {
        let address = Address(std::net::Ipv4Addr::LOCALHOST.into());
        let (permit, began) = (Quota::new(1, 1).admit(address, Refusal::AtCapacity).unwrap(), Instant::now());
        let (mut gallery, (outbox, _queue)) = (Gallery::new(None, permit, began), mpsc::channel(1000));
        let id = |number: usize| PeerId(Uuid::from_u128(number as u128));
        gallery.admit_host(None, id(100), outbox.clone()).unwrap();
        (0..PLACES).for_each(|it| gallery.admit_visitor(None, id(it), outbox.clone(), began).unwrap());
        assert!(gallery.admit_visitor(None, id(50), outbox.clone(), began + NEEDED_FOR / 2).is_err());
        gallery.note_need(id(0), began + NEEDED_FOR / 2);
        gallery.admit_visitor(None, id(50), outbox, began + NEEDED_FOR).unwrap();
        assert_eq!([0, 1, 2, 50].map(|it| gallery.links(id(100), id(it))), [true, false, true, true]);
    }
}
