//! Knowing a room's host without having stored anything: the room's code is a hash of the host's seat token.

use sha2::{Digest, Sha256};

/// Those of the game's room codes.
const ALPHABET: &[u8] = b"ABCDEFGHJKMNPRSTVWXYZ3479";
pub(crate) const CODE_LENGTH: usize = 6;
/// A code has only 28 bits, so a token for a given code would be found in seconds. With only one token in 4,096
/// having any code, a host needs a millisecond to make one, and a stranger 10¹² hashes to match it.
const WORK_BITS: u32 = 12;

/// The first half of a token's SHA-256. It names the token, and cannot be used in its place.
pub(crate) fn digest(token: u128) -> u128 {
    u128::from_be_bytes(*Sha256::digest(token.to_be_bytes()).first_chunk().expect("SHA-256 gives 32 bytes"))
}

pub(crate) fn code_owned_by(token: u128) -> Option<String> {
    (digest(token).leading_zeros() >= WORK_BITS).then(|| code_spelled_by(token))
}

/// A gallery's code needs no work, because a host names one whenever it enters its room.
pub(crate) fn code_spelled_by(token: u128) -> String {
    let (digest, base) = (digest(token), ALPHABET.len() as u128);
    let digits = std::iter::successors(Some(digest), |rest| Some(rest / base)).map(|rest| rest % base);
    digits.take(CODE_LENGTH).map(|digit| char::from(ALPHABET[digit as usize])).collect()
}
