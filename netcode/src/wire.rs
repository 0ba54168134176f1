//! The packets that follow the hello, and their encoding.
//!
//! Any change here needs a new [`PROTOCOL_VERSION`].

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use crate::Tick;
use crate::adapter::GgrsMessage;
use crate::epoch::Checkpoint;
use crate::lobby::{Revision, Terms};
use crate::snapshot::Manifest;

pub(crate) const PROTOCOL_VERSION: u32 = 1;

/// Twice the largest packet that we send, which is a chunk of a snapshot.
pub(crate) const MAX_PACKET_BYTES: usize = 32 * 1024;

/// Numbers the epochs of a connection from 1.
///
/// A new GGRS session panics on the late packets of the one before it, so every packet says whose it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EpochId(u32);

impl EpochId {
    pub(crate) fn next(self) -> Self {
        Self(self.0.wrapping_add(1))
    }
}

/// A packet on the reliable channel. None is sent during play, when it would hold up the inputs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Control<Setup> {
    /// From the host: what to play next.
    Propose {
        revision: Revision,
        terms: Terms<Setup>,
    },
    /// It names what it agrees to, because it can cross a new proposal or a start on the way.
    Ready {
        epoch: EpochId,
        revision: Revision,
        ready: bool,
    },
    /// From the host: a new epoch, whose snapshot follows in chunks.
    Start {
        plan: EpochPlan<Setup>,
        snapshot: Manifest,
    },
    Chunk(Vec<u8>),
    /// The sender's confirmed game has ended here, so it needs no more inputs.
    Final {
        epoch: EpochId,
        checkpoint: Checkpoint,
    },
    Goodbye(Farewell),
}

/// What both peers fix for the length of an epoch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct EpochPlan<Setup> {
    pub(crate) id: EpochId,
    pub(crate) terms: Terms<Setup>,
    pub(crate) input_delay: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Farewell {
    Left,
    Desync(Tick),
}

/// A packet on the unreliable channel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Datagram {
    /// The sender's clock, to be echoed.
    Ping(Duration),
    Pong(Duration),
    Epoch(EpochId, EpochPacket),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EpochPacket {
    Ggrs(GgrsMessage),
    Checkpoint(Checkpoint),
}

/// Encodes a packet and seals it.
pub(crate) fn encode(packet: &impl Serialize) -> Vec<u8> {
    let mut bytes = to_bincode(packet);
    bytes.extend(seal(&bytes));
    bytes
}

/// Decodes a sealed packet; garbage gives `None`.
pub(crate) fn decode<T: DeserializeOwned>(packet: &[u8]) -> Option<T> {
    let (bytes, claimed_seal) = packet.split_last_chunk()?;
    (bytes.len() <= MAX_PACKET_BYTES && *claimed_seal == seal(bytes)).then(|| from_bincode(bytes))?
}

/// Turns a value into another type of the same serialised shape.
pub(crate) fn transcode<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    from_bincode(&to_bincode(value))
}

/// The encoding is so dense that two stray bytes can spell a goodbye. With a seal they spell nothing.
fn seal(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}

fn to_bincode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("packets are plain data")
}

fn from_bincode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let config = bincode::config::standard().with_limit::<MAX_PACKET_BYTES>();
    let (value, bytes_read) = bincode::serde::decode_from_slice(bytes, config).ok()?;
    (bytes_read == bytes.len()).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_packet_does_not_decode() {
        let packet = encode(&Control::<u8>::Goodbye(Farewell::Left));
        assert_eq!(decode(&packet), Some(Control::<u8>::Goodbye(Farewell::Left)));
        for index in 0..packet.len() {
            let mut damaged = packet.clone();
            damaged[index] ^= 1;
            assert_eq!(decode::<Control<u8>>(&damaged), None);
            assert_eq!(decode::<Control<u8>>(&packet[..index]), None);
        }
    }

    #[test]
    fn a_chunk_that_claims_a_terabyte_does_not_decode() {
        let chunk_tag = encode(&Control::<u8>::Chunk(Vec::new()))[0];
        assert_eq!(decode::<Control<u8>>(&encode(&(chunk_tag, 1_u64 << 40))), None);
    }
}
