//! Hashing a state field by field, without first writing it out.
//!
//! A rollback takes nine checksums, and copying the fields into a buffer for a library's hash cost more than twice
//! this. The hashers that take integers one at a time give other results on a 32-bit machine.

use bincode::{enc::write::Writer, error::EncodeError};
use xxhash_rust::xxh3::xxh3_64;

/// Odd, so that multiplying by it loses nothing. Its bits are those of the golden ratio.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Six polynomial hashes take the fields in turn, so that one multiplication need not wait for the last. With eight the
/// compiler stops inlining the fields. Every step can be undone, so a difference in one cannot be lost on the way.
pub(super) struct Digest([u64; 6]);

impl Default for Digest {
    /// Not zero, or leading zeroes would not count.
    #[inline]
    fn default() -> Self {
        Self([1, 2, 3, 4, 5, 6])
    }
}

impl Digest {
    pub(super) fn finish(self) -> u64 {
        xxh3_64(self.0.map(u64::to_le_bytes).as_flattened())
    }
}

impl Writer for Digest {
    #[inline(always)]
    fn write(&mut self, field: &[u8]) -> Result<(), EncodeError> {
        // A product carries a difference only upwards, so two differences in a lane's top bits could cancel.
        for piece in field.chunks(4) {
            let mut word = [0; 8];
            word[..piece.len()].copy_from_slice(piece);
            let [oldest, a, b, c, d, e] = self.0;
            self.0 = [a, b, c, d, e, oldest.wrapping_mul(MULTIPLIER).wrapping_add(u64::from_le_bytes(word))];
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::snapshot::checksum;

    #[test]
    fn no_two_states_that_differ_in_one_or_two_bits_share_a_checksum() {
        let pairs = (0..512).flat_map(|one| (0..=one).map(move |other| [one, other]));
        let checksums = pairs.clone().map(|bits| {
            let mut fields = [0_u64; 8];
            bits.into_iter().for_each(|bit| fields[bit / 64] |= 1 << (bit % 64));
            checksum(&fields.map(|field| (field as u32, (field >> 32) as u32)))
        });
        assert_eq!(checksums.collect::<BTreeSet<_>>().len(), pairs.count());
    }

    #[test]
    fn a_checksum_counts_zeroes_and_minds_order() {
        assert_ne!(checksum(&[0_u32; 2]), checksum(&[0_u32; 4]));
        assert_ne!(checksum(&[1_u32, 0, 2]), checksum(&[2_u32, 0, 1]));
    }
}
