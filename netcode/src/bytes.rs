//! Values as bincode, read within a limit.

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) const MAX_STATE_BYTES: usize = 8 * 1024 * 1024;

pub(crate) fn to_bincode(value: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("plain data of known length")
}

pub(crate) fn from_bincode<T: DeserializeOwned, const LIMIT_BYTES: usize>(bytes: &[u8]) -> Option<T> {
    split_bincode::<_, LIMIT_BYTES>(bytes).and_then(|(value, rest)| rest.is_empty().then_some(value))
}

/// The value that `bytes` begin with, and the bytes after it.
pub(crate) fn split_bincode<T: DeserializeOwned, const LIMIT_BYTES: usize>(
    bytes: &[u8],
) -> Option<(T, &[u8])> {
    let config = bincode::config::standard().with_limit::<LIMIT_BYTES>();
    let (value, bytes_read) = bincode::serde::decode_from_slice(bytes, config).ok()?;
    Some((value, &bytes[bytes_read..]))
}
