//! Carrying a game's state to the partner in chunks.

use serde::{Deserialize, Serialize};

use crate::failure::printable;
use crate::{Failure, Simulation};

/// matchbox drops a message of more than 64 KiB and reports success.
pub(crate) const CHUNK_BYTES: usize = 16 * 1024;
const MAX_SNAPSHOT_BYTES: usize = 8 * 1024 * 1024;

/// Announces a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    length: usize,
    /// Of the state before it was written, so that a snapshot that loses something is caught at once.
    checksum: u64,
}

/// A state as its manifest and its bytes.
pub(crate) fn pack<S: Simulation>(state: &S::State) -> (Manifest, Vec<u8>) {
    let bytes = S::to_bytes(state);
    (Manifest { length: bytes.len(), checksum: S::checksum(state) }, bytes)
}

/// A snapshot that is arriving.
pub(crate) struct Download {
    manifest: Manifest,
    bytes: Vec<u8>,
}

impl Download {
    pub(crate) fn begin(manifest: Manifest) -> Result<Self, Failure> {
        if manifest.length > MAX_SNAPSHOT_BYTES {
            return Err(unusable(&format!("{} bytes, where the limit is 8 MiB", manifest.length)));
        }
        Ok(Self { manifest, bytes: Vec::new() })
    }

    /// Adds a chunk, and gives the state if it was the last.
    pub(crate) fn add<S: Simulation>(&mut self, chunk: &[u8]) -> Result<Option<S::State>, Failure> {
        self.bytes.extend_from_slice(chunk);
        if self.bytes.len() < self.manifest.length {
            return Ok(None);
        }
        let state = S::from_bytes(&self.bytes).map_err(|cause| unusable(&cause))?;
        if S::checksum(&state) != self.manifest.checksum {
            return Err(unusable("it has the wrong checksum"));
        }
        Ok(Some(state))
    }
}

fn unusable(cause: &str) -> Failure {
    Failure::BadSnapshot { cause: printable(cause, 200) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Toy, ToySetup};

    #[test]
    fn an_oversized_snapshot_is_refused_before_it_arrives() {
        let refusal = Download::begin(Manifest { length: usize::MAX, checksum: 0 }).err().unwrap();
        assert!(refusal.to_string().contains("the limit is 8 MiB"));
    }

    #[test]
    fn a_snapshot_of_another_state_is_refused() {
        let (manifest, _) = pack::<Toy>(&Toy::start(&ToySetup::lasting(10)).unwrap());
        let (_, other_bytes) = pack::<Toy>(&Toy::start(&ToySetup::lasting(11)).unwrap());
        let refusal = Download::begin(manifest).unwrap().add::<Toy>(&other_bytes).err().unwrap();
        assert!(refusal.to_string().contains("wrong checksum"));
    }
}
