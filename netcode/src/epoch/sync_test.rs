//! Finding the tick and the field at which a sync test goes wrong.
//!
//! GGRS reports only that some checksums differ, a tick later, when it no longer has the states. So the first
//! result of each frame is kept here, and every replay of that frame is held against it.

use std::collections::VecDeque;

use ggrs::Frame;

use crate::session::CHECK_DISTANCE;
use crate::{Failure, Simulation};

struct FirstResult<State> {
    frame: Frame,
    checksum: u64,
    state: State,
}

pub(super) struct SyncTest<S: Simulation> {
    first_results: VecDeque<FirstResult<S::State>>,
}

impl<S: Simulation> SyncTest<S> {
    pub(super) fn new() -> Self {
        Self { first_results: VecDeque::new() }
    }

    /// Takes the state that stepping `frame` has just given.
    pub(super) fn check(&mut self, frame: Frame, state: &S::State) -> Result<(), Failure> {
        let checksum = S::checksum(state);
        match self.first_results.iter().find(|first| first.frame == frame) {
            Some(first) if first.checksum == checksum => {}
            Some(first) => {
                let field = S::first_difference(&first.state, state).unwrap_or_else(|| "its checksum".into());
                return Err(Failure::SyncTestMismatch { tick: S::tick(&first.state), field });
            }
            None => {
                self.first_results.truncate(CHECK_DISTANCE);
                self.first_results.push_front(FirstResult { frame, checksum, state: state.clone() });
            }
        }
        Ok(())
    }
}
