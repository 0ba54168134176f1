//! Messages as bytes: hashed against garbage, bounded as they are read, and cut into fragments for a narrow path.

use std::mem;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::{Datagram, Segment};
use crate::bytes::{from_bincode, split_bincode, to_bincode};

/// SCTP bundles whatever is waiting into up to 1,191 bytes, and never learns that a path drops packets so large. Two
/// fragments of this size do not fit into one bundle, so each travels alone, however often it has to be sent again.
pub(crate) const FRAGMENT_BYTES: usize = 600;
pub(crate) const MAX_PACKET_BYTES: usize = 32 * 1024;
pub(crate) const MAX_CONTROL_BYTES: usize = 2 * 1024 * 1024;
/// One of each kind.
const MAX_DATAGRAMS: usize = 3;

/// Up to [`FRAGMENT_BYTES`] of a control message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fragment {
    is_last: bool,
    bytes: Vec<u8>,
    /// A short fragment would be bundled with its neighbour.
    padding: Vec<u8>,
}

impl Fragment {
    pub(crate) fn packet(bytes: &[u8], is_last: bool) -> Vec<u8> {
        let padding = vec![0; FRAGMENT_BYTES.saturating_sub(bytes.len())];
        encode(&Segment::Fragment(Self { is_last, bytes: bytes.to_vec(), padding }))
    }
}

/// The packets that carry a control message.
pub(crate) fn to_fragments(message: &impl Serialize) -> Vec<Vec<u8>> {
    let bytes = to_bincode(message);
    let fragments = bytes.chunks(FRAGMENT_BYTES);
    let count = fragments.len();
    (1..).zip(fragments).map(|(number, fragment)| Fragment::packet(fragment, number == count)).collect()
}

/// Puts control messages together again.
#[derive(Default)]
pub(crate) struct Reassembler(Vec<u8>);

impl Reassembler {
    /// Gives the message that a fragment completes. One past the limit is cut, and so is garbage.
    pub(crate) fn add<T: DeserializeOwned>(
        &mut self,
        Fragment { is_last, bytes, .. }: Fragment,
    ) -> Option<T> {
        self.0.extend(bytes);
        self.0.truncate(MAX_CONTROL_BYTES);
        is_last.then(|| from_bincode::<_, MAX_CONTROL_BYTES>(&mem::take(&mut self.0)))?
    }

    /// Whether a message has begun to arrive.
    pub(crate) fn is_midway(&self) -> bool {
        !self.0.is_empty()
    }
}

/// Encodes a packet, and appends its hash.
pub(crate) fn encode(packet: &impl Serialize) -> Vec<u8> {
    with_hash(to_bincode(packet))
}

pub(crate) fn with_hash(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(hash(&bytes));
    bytes
}

/// Decodes what [`encode`] has made; garbage gives `None`.
pub(crate) fn decode<T: DeserializeOwned>(packet: &[u8]) -> Option<T> {
    from_bincode::<_, MAX_PACKET_BYTES>(without_hash(packet)?)
}

/// Encodes datagrams as one packet.
pub(crate) fn encode_datagrams<'a>(datagrams: impl IntoIterator<Item = &'a Datagram>) -> Vec<u8> {
    with_hash(datagrams.into_iter().flat_map(to_bincode).collect())
}

/// Decodes what [`encode_datagrams`] has made; garbage gives `None`.
pub(crate) fn decode_datagrams(packet: &[u8]) -> Option<Vec<Datagram>> {
    let (mut rest, mut datagrams) = (without_hash(packet)?, Vec::new());
    while !rest.is_empty() && datagrams.len() < MAX_DATAGRAMS {
        let (datagram, after) = split_bincode::<_, MAX_PACKET_BYTES>(rest)?;
        datagrams.push(datagram);
        rest = after;
    }
    rest.is_empty().then_some(datagrams)
}

fn without_hash(packet: &[u8]) -> Option<&[u8]> {
    let (bytes, claimed_hash) = packet.split_last_chunk()?;
    (bytes.len() <= MAX_PACKET_BYTES && *claimed_hash == hash(bytes)).then_some(bytes)
}

/// Turns a value into another type of the same serialised shape.
pub(crate) fn transcode<T: DeserializeOwned>(value: &impl Serialize) -> Option<T> {
    from_bincode::<_, MAX_PACKET_BYTES>(&to_bincode(value))
}

/// The encoding is so dense that two stray bytes can spell a goodbye. With a hash behind them they spell nothing.
fn hash(bytes: &[u8]) -> [u8; 4] {
    (xxh3_64(bytes) as u32).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::protocol::ControlMessage;

    type Message = ControlMessage<u8, u8>;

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
    fn a_packet_holds_up_to_three_whole_datagrams() {
        let pings = |count| Vec::from_iter((0..count).map(Duration::from_secs).map(Datagram::Ping));
        assert_eq!(decode_datagrams(&encode_datagrams(&pings(3))), Some(pings(3)));
        assert_eq!(decode_datagrams(&encode_datagrams(&pings(4))), None);
        assert_eq!(decode_datagrams(&encode(&(&pings(1)[0], 0_u8))), None);
    }

    #[test]
    fn a_fragment_that_claims_a_terabyte_does_not_decode() {
        assert_eq!(decode::<Segment>(&encode(&(0, true, 1_u64 << 40))), None);
    }

    #[test]
    fn fragments_without_end_take_bounded_memory_and_spoil_only_their_own_message() {
        let mut reassembler = Reassembler::default();
        let fragment = |bytes, is_last| Fragment { is_last, bytes, padding: Vec::new() };
        for is_last in [vec![false; 200], vec![true]].concat() {
            assert_eq!(reassembler.add::<Message>(fragment(vec![0; 16_000], is_last)), None);
            assert!(reassembler.0.len() <= MAX_CONTROL_BYTES);
        }
        let request = fragment(to_bincode(&Message::ResyncRequest), true);
        assert_eq!(reassembler.add(request), Some(Message::ResyncRequest));
    }
}
