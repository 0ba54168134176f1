//! The last few seconds of the confirmed game, kept to explain a desync.

use std::collections::VecDeque;

use crate::Simulation;
use crate::protocol::ChecksumHistory;

/// A desync is found within a second even on a bad link, and both peers' histories have to reach back to it.
const STATES_KEPT: usize = 120;

/// Consecutive states, oldest first. There is always one.
pub(crate) struct History<S: Simulation>(VecDeque<S::State>);

impl<S: Simulation> History<S> {
    pub(super) fn new(first: S::State) -> Self {
        Self([first].into())
    }

    pub(super) fn add(&mut self, state: S::State) {
        if self.0.len() == STATES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(state);
    }

    pub(crate) fn checksums(&self) -> ChecksumHistory {
        ChecksumHistory {
            first_tick: S::tick(&self.0[0]),
            checksums: self.0.iter().map(S::checksum).collect(),
        }
    }

    /// Our state at the first tick whose checksum differs from the partner's, and whether the tick before is known to
    /// agree. Failing that, the last that both have. The partner's call finds the same tick.
    pub(crate) fn first_mismatch(&self, theirs: &ChecksumHistory) -> (&S::State, bool) {
        let their_checksum = |state| {
            let index = S::tick(state).0.checked_sub(theirs.first_tick.0)?;
            theirs.checksums.get(index as usize)
        };
        let mut last_agreed = None;
        for (state, checksum) in self.0.iter().filter_map(|state| Some((state, *their_checksum(state)?))) {
            if S::checksum(state) != checksum {
                return (state, last_agreed.is_some());
            }
            last_agreed = Some(state);
        }
        (last_agreed.unwrap_or(self.newest()), false)
    }

    pub(crate) fn newest(&self) -> &S::State {
        &self.0[self.0.len() - 1]
    }
}
