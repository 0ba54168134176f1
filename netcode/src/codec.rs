//! Packets as bytes: sealed against garbage, bounded as they are read, and cut into pieces that a narrow path will carry.

use std::mem;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// SCTP bundles whatever is waiting into up to 1,191 bytes, and never learns that a path drops packets so large. Two
/// pieces of this size do not fit into one bundle, so each travels alone, however often it has to be sent again.
pub(crate) const PIECE_BYTES: usize = 600;
pub(crate) const MAX_PACKET_BYTES: usize = 32 * 1024;
const MAX_CONTROL_BYTES: usize = 2 * 1024 * 1024;

/// A packet on the reliable channel.
#[derive(Serialize, Deserialize)]
pub(crate) struct Piece {
    is_last: bool,
    bytes: Vec<u8>,
    /// A short piece would be bundled with its neighbour.
    padding: Vec<u8>,
}

impl Piece {
    pub(crate) fn packet(bytes: &[u8], is_last: bool) -> Vec<u8> {
        let padding = vec![0; PIECE_BYTES.saturating_sub(bytes.len())];
        encode(&Self { is_last, bytes: bytes.to_vec(), padding })
    }
}

/// The packets that carry a control.
pub(crate) fn split(control: &impl Serialize) -> Vec<Vec<u8>> {
    let bytes = to_bincode(control);
    let pieces = bytes.chunks(PIECE_BYTES);
    let count = pieces.len();
    (1..).zip(pieces).map(|(number, piece)| Piece::packet(piece, number == count)).collect()
}

/// Puts controls together again.
#[derive(Default)]
pub(crate) struct Joiner(Vec<u8>);

impl Joiner {
    /// Takes a packet, and gives the control that it completes. One past the limit is cut, and so is garbage.
    pub(crate) fn add<Control: DeserializeOwned>(&mut self, packet: &[u8]) -> Option<Control> {
        let Piece { is_last, bytes, .. } = decode(packet)?;
        self.0.extend(bytes);
        self.0.truncate(MAX_CONTROL_BYTES);
        is_last.then(|| from_bincode::<_, MAX_CONTROL_BYTES>(&mem::take(&mut self.0)))?
    }

    /// Whether a control has begun to arrive.
    pub(crate) fn is_midway(&self) -> bool {
        !self.0.is_empty()
    }
}

/// Encodes a packet and seals it.
pub(crate) fn encode(packet: &impl Serialize) -> Vec<u8> {
    sealed(to_bincode(packet))
}

pub(crate) fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(seal(&bytes));
    bytes
}

/// Decodes a sealed packet; garbage gives `None`.
pub(crate) fn decode<T: DeserializeOwned>(packet: &[u8]) -> Option<T> {
    let (bytes, claimed_seal) = packet.split_last_chunk()?;
    (bytes.len() <= MAX_PACKET_BYTES && *claimed_seal == seal(bytes))
        .then(|| from_bincode::<_, MAX_PACKET_BYTES>(bytes))?
}

/// Turns a value into another type of the same serialised shape.
pub(crate) fn transcode<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    from_bincode::<_, MAX_PACKET_BYTES>(&to_bincode(value))
}

/// The encoding is so dense that two stray bytes can spell a goodbye. With a seal they spell nothing.
fn seal(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}

pub(crate) fn to_bincode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("packets are plain data")
}

pub(crate) fn from_bincode<T: DeserializeOwned, const LIMIT_BYTES: usize>(bytes: &[u8]) -> Option<T> {
    let config = bincode::config::standard().with_limit::<LIMIT_BYTES>();
    let (value, bytes_read) = bincode::serde::decode_from_slice(bytes, config).ok()?;
    (bytes_read == bytes.len()).then_some(value)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::wire::{Control, Datagram};

    #[test]
    fn a_damaged_packet_does_not_decode() {
        let packet = encode(&Datagram::Ping(Duration::from_secs(1)));
        assert_eq!(decode(&packet), Some(Datagram::Ping(Duration::from_secs(1))));
        for index in 0..packet.len() {
            let mut damaged = packet.clone();
            damaged[index] ^= 1;
            assert_eq!(decode::<Datagram>(&damaged), None);
            assert_eq!(decode::<Datagram>(&packet[..index]), None);
        }
    }

    #[test]
    fn a_piece_that_claims_a_terabyte_does_not_decode() {
        assert_eq!(Joiner::default().add::<Control<u8, u8>>(&encode(&(true, 1_u64 << 40))), None);
    }

    #[test]
    fn pieces_without_end_take_bounded_memory_and_spoil_only_their_own_control() {
        let mut joiner = Joiner::default();
        for is_last in [vec![false; 200], vec![true]].concat() {
            assert_eq!(joiner.add::<Control<u8, u8>>(&Piece::packet(&[0; 16_000], is_last)), None);
            assert!(joiner.0.len() <= MAX_CONTROL_BYTES);
        }
        assert_eq!(joiner.add(&split(&Control::<u8, u8>::AskToMeet)[0]), Some(Control::<u8, u8>::AskToMeet));
    }
}
