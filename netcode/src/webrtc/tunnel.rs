//! A connection through the two players' websockets, which the server passes on and cannot read.
//!
//! Each end sends an X25519 public key, and then packets that are sealed with ChaCha20-Poly1305. As with WebRTC's
//! certificates, the signed hellos say whose those keys are. A packet's nonce is its number, which does not travel, so
//! one that is dropped, repeated or changed on the way ends the tunnel.

use std::collections::VecDeque;

use matchbox_protocol::PeerId;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use ring::agreement::{EphemeralPrivateKey, PublicKey, UnparsedPublicKey, X25519, agree_ephemeral};
use ring::error::Unspecified;
use ring::rand::SystemRandom;
use sha2::{Digest, Sha256};

use super::room_client::RoomSender;
use crate::{Channel, ConnectionId, Handshake, LinkEvent};

/// A frame's last byte says what is before it.
const OFFER: u8 = 0;
const ANSWER: u8 = 1;
const SEALED: u8 = 2;

pub(super) struct Tunnel {
    pub(super) peer: PeerId,
    room: RoomSender,
    public_key: PublicKey,
    /// Until the peer's public key has come.
    private_key: Option<EphemeralPrivateKey>,
    /// For sending and for receiving, from then on.
    ciphers: Option<[Cipher; 2]>,
    /// Frames for which the websocket has had no room yet.
    waiting: VecDeque<Vec<u8>>,
}

/// One direction.
struct Cipher {
    key: LessSafeKey,
    packets: u64,
}

impl Tunnel {
    pub(super) fn is_offer(frame: &[u8]) -> bool {
        frame.last() == Some(&OFFER)
    }

    /// One that answers the offer which it [receives](Self::receive).
    pub(super) fn new(peer: PeerId, room: RoomSender) -> Self {
        let private_key =
            EphemeralPrivateKey::generate(&X25519, &SystemRandom::new()).expect("random numbers");
        let public_key = private_key.compute_public_key().expect("every private key has one");
        Self {
            peer,
            room,
            public_key,
            private_key: Some(private_key),
            ciphers: None,
            waiting: VecDeque::new(),
        }
    }

    pub(super) fn offer(peer: PeerId, room: RoomSender) -> Self {
        let mut tunnel = Self::new(peer, room);
        tunnel.push(tunnel.public_key.as_ref().to_vec(), OFFER);
        tunnel
    }

    /// An unreliable packet is dropped while the websocket is behind, since a later one makes up for it.
    pub(super) fn send(&mut self, channel: Channel, mut packet: Vec<u8>) {
        let is_worth_sending = channel == Channel::Reliable || self.waiting.is_empty();
        if let Some([cipher, _]) = self.ciphers.as_mut().filter(|_| is_worth_sending) {
            packet.push(u8::from(channel == Channel::Reliable));
            let nonce = cipher.next_nonce();
            cipher.key.seal_in_place_append_tag(nonce, Aad::empty(), &mut packet).expect("it is short");
            self.push(packet, SEALED);
        }
    }

    /// An error ends the tunnel.
    pub(super) fn receive(
        &mut self,
        id: ConnectionId,
        mut frame: Vec<u8>,
    ) -> Result<Option<LinkEvent>, Unspecified> {
        match (frame.pop(), &mut self.ciphers) {
            (Some(kind @ (OFFER | ANSWER)), None) => {
                let handshake = self.agree(&frame)?;
                if kind == OFFER {
                    self.push(self.public_key.as_ref().to_vec(), ANSWER);
                }
                Ok(Some(LinkEvent::Connected(id, handshake)))
            }
            (Some(SEALED), Some([_, cipher])) => {
                let nonce = cipher.next_nonce();
                let opened = cipher.key.open_in_place(nonce, Aad::empty(), &mut frame)?;
                let (&is_reliable, packet) = opened.split_last().ok_or(Unspecified)?;
                let channel = if is_reliable == 1 { Channel::Reliable } else { Channel::Unreliable };
                Ok(Some(LinkEvent::Packet(id, channel, packet.to_vec())))
            }
            // The last packets of an earlier tunnel can cross our offer.
            _ => Ok(None),
        }
    }

    /// Hands the websocket as much as it has room for.
    pub(super) fn flush(&mut self) {
        while self.waiting.pop_front_if(|frame| self.room.send_frame(self.peer, frame)).is_some() {}
    }

    fn push(&mut self, mut frame: Vec<u8>, kind: u8) {
        frame.push(kind);
        self.waiting.push_back(frame);
        self.flush();
    }

    fn agree(&mut self, their_key: &[u8]) -> Result<Handshake, Unspecified> {
        let (private_key, keys) =
            (self.private_key.take().ok_or(Unspecified)?, [self.public_key.as_ref(), their_key]);
        let derive = |secret: &[u8]| keys.map(|senders_key| Cipher::new(secret, senders_key));
        self.ciphers =
            Some(agree_ephemeral(private_key, &UnparsedPublicKey::new(&X25519, their_key), derive)?);
        let [ours, theirs] = keys.map(|key| format!("{key:02x?}"));
        Ok(Handshake { ours, theirs })
    }
}

impl Cipher {
    fn new(secret: &[u8], senders_key: &[u8]) -> Self {
        let key =
            Sha256::new().chain_update("Tandem's tunnel").chain_update(secret).chain_update(senders_key);
        let key = UnboundKey::new(&CHACHA20_POLY1305, &key.finalize()).expect("it takes 32 bytes");
        Self { key: LessSafeKey::new(key), packets: 0 }
    }

    fn next_nonce(&mut self) -> Nonce {
        self.packets += 1;
        Nonce::assume_unique_for_key(*u128::from(self.packets).to_le_bytes().first_chunk().expect("16 bytes"))
    }
}

#[cfg(test)]
mod tests {
    use futures::channel::mpsc::Receiver;

    use super::*;
    use crate::webrtc::room_client::{Outgoing, QUEUE_LENGTH, RoomEvent};

    const ID: ConnectionId = ConnectionId(1);

    /// What the server is handed.
    struct Wire(Receiver<Outgoing>);

    impl Iterator for Wire {
        type Item = Vec<u8>;

        fn next(&mut self) -> Option<Vec<u8>> {
            let Outgoing::Binary(message) = self.0.try_recv().ok()? else { panic!("not a frame") };
            let Some(RoomEvent::Frame(_, frame)) = RoomEvent::of_binary(&message) else {
                panic!("too short")
            };
            Some(frame)
        }
    }

    fn connected() -> (Tunnel, Wire, Tunnel) {
        let ((there, out), (back, back_in)) = (RoomSender::new(), RoomSender::new());
        let (mut out, peer) = (Wire(out), PeerId(Default::default()));
        let (mut caller, mut callee) = (Tunnel::offer(peer, there), Tunnel::new(peer, back));
        let Ok(Some(LinkEvent::Connected(_, callees))) = callee.receive(ID, out.next().unwrap()) else {
            panic!()
        };
        let mirrored = Handshake { ours: callees.theirs, theirs: callees.ours };
        assert_eq!(
            caller.receive(ID, Wire(back_in).next().unwrap()),
            Ok(Some(LinkEvent::Connected(ID, mirrored)))
        );
        (caller, out, callee)
    }

    #[test]
    fn a_packet_arrives_on_its_channel_and_the_server_cannot_read_it() {
        let (mut caller, mut wire, mut callee) = connected();
        for channel in [Channel::Reliable, Channel::Unreliable] {
            caller.send(channel, b"Ada's name".to_vec());
            let frame = wire.next().unwrap();
            assert!(!frame.windows(3).any(|it| it == b"Ada"));
            assert_eq!(
                callee.receive(ID, frame),
                Ok(Some(LinkEvent::Packet(ID, channel, b"Ada's name".to_vec())))
            );
        }
    }

    #[test]
    fn a_packet_that_is_changed_skipped_repeated_or_sent_back_ends_the_tunnel() {
        type IsNoticed = fn(&mut Tunnel, &mut Tunnel, [Vec<u8>; 2]) -> bool;
        let tamperings: [IsNoticed; 4] = [
            |_, callee, [first, _]| callee.receive(ID, [&[first[0] ^ 1], &first[1..]].concat()).is_err(),
            |_, callee, [_, second]| callee.receive(ID, second).is_err(),
            |_, callee, [first, _]| {
                callee.receive(ID, first.clone()).is_ok() && callee.receive(ID, first).is_err()
            },
            |caller, _, [first, _]| caller.receive(ID, first).is_err(),
        ];
        for is_noticed in tamperings {
            let (mut caller, mut wire, mut callee) = connected();
            let frames =
                [1, 2].map(|byte| (caller.send(Channel::Reliable, vec![byte]), wire.next().unwrap()).1);
            assert!(is_noticed(&mut caller, &mut callee, frames));
        }
    }

    #[test]
    fn a_websocket_that_is_behind_loses_unreliable_packets_and_no_reliable_one() {
        let (mut caller, mut wire, mut callee) = connected();
        (0..10_000).for_each(|_| caller.send(Channel::Unreliable, vec![0]));
        (0..200).for_each(|number| caller.send(Channel::Reliable, vec![number]));
        let frames = std::iter::from_fn(|| (caller.flush(), wire.next()).1);
        let events = Vec::from_iter(frames.map(|frame| callee.receive(ID, frame).unwrap().unwrap()));
        let reliable = Vec::from_iter((0..200).map(|it| LinkEvent::Packet(ID, Channel::Reliable, vec![it])));
        assert!(events.ends_with(&reliable) && events.len() < 200 + 2 * QUEUE_LENGTH);
    }
}
