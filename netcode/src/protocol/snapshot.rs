//! A game's state on its way to the partner.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};

use crate::bytes::{MAX_STATE_BYTES, from_bincode, to_bincode};
use crate::printable::printable;
use crate::{Failure, Simulation, TICKS_PER_SECOND};

/// No baseline is waited for so long. The limit bounds the work that a partner can ask of us.
const MAX_CATCH_UP_TICKS: usize = 30 * TICKS_PER_SECOND as usize;
const MAX_CATCH_UP_BYTES: usize = 256 * 1024;
const COMPRESSION_LEVEL: u8 = 6;

/// It is compressed because a new connection starts slowly: each doubling of its size costs another round trip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    /// Of the state before it was written, so that a snapshot that loses something is caught at once.
    checksum: u64,
    deflated: Vec<u8>,
}

impl Snapshot {
    pub(crate) fn of<S: Simulation>(state: &S::State) -> Self {
        let deflated = compress_to_vec(&S::to_bytes(state), COMPRESSION_LEVEL);
        Self { checksum: S::checksum(state), deflated }
    }

    pub(crate) fn restore<S: Simulation>(&self) -> Result<S::State, Failure> {
        let inflated = decompress_to_vec_with_limit(&self.deflated, MAX_STATE_BYTES);
        let bytes = inflated.map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => unusable("it is over 8 MiB"),
            _ => unusable("it is damaged"),
        })?;
        checked::<S>(S::from_bytes(&bytes).map_err(|cause| unusable(&cause))?, self.checksum)
    }
}

/// The inputs that lead from a baseline that the partner has to our state. It is small however large the game is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CatchUp {
    checksum: u64,
    deflated: Vec<u8>,
}

impl CatchUp {
    /// With `None`, they are too many.
    pub(crate) fn of<S: Simulation>(inputs: &[[S::Input; 2]], state: &S::State) -> Option<Self> {
        (inputs.len() <= MAX_CATCH_UP_TICKS).then(|| Self {
            checksum: S::checksum(state),
            deflated: compress_to_vec(&to_bincode(&inputs), COMPRESSION_LEVEL),
        })
    }

    pub(crate) fn apply<S: Simulation>(&self, mut state: S::State) -> Result<S::State, Failure> {
        let inputs = (decompress_to_vec_with_limit(&self.deflated, MAX_CATCH_UP_BYTES).ok())
            .and_then(|bytes| from_bincode::<Vec<[S::Input; 2]>, MAX_STATE_BYTES>(&bytes))
            .filter(|inputs| inputs.len() <= MAX_CATCH_UP_TICKS)
            .ok_or_else(|| unusable("it is damaged"))?;
        inputs.into_iter().for_each(|inputs| S::step(&mut state, inputs));
        checked::<S>(state, self.checksum)
    }
}

fn checked<S: Simulation>(state: S::State, checksum: u64) -> Result<S::State, Failure> {
    (S::checksum(&state) == checksum).then_some(state).ok_or_else(|| unusable("it has the wrong checksum"))
}

pub(crate) fn unusable(cause: &str) -> Failure {
    Failure::BadSnapshot { cause: printable(cause, 200) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Toy, toy_after};

    fn refusal(snapshot: &Snapshot) -> String {
        snapshot.restore::<Toy>().unwrap_err().to_string()
    }

    #[test]
    fn a_few_kilobytes_that_inflate_past_the_limit_are_refused() {
        let deflated = compress_to_vec(&vec![0; MAX_STATE_BYTES + 1], 1);
        assert!(refusal(&Snapshot { checksum: 0, deflated }).contains("over 8 MiB"));
    }

    #[test]
    fn a_snapshot_of_another_state_is_refused() {
        let snapshot = Snapshot::of::<Toy>(&toy_after(10, &[]));
        assert!(refusal(&Snapshot { checksum: !snapshot.checksum, ..snapshot }).contains("wrong checksum"));
    }
}
