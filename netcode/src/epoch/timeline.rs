//! The confirmed copy of the game, which advances only on both players' real inputs.
//!
//! GGRS never steps a well-predicted frame again to say that it is confirmed. So the timeline logs the inputs
//! of every step, lets a rollback overwrite them, and commits them when the confirmed frame has passed.

use std::collections::VecDeque;

use ggrs::Frame;

use crate::protocol::ConfirmedChecksum;
use crate::{ConfirmedMatch, Simulation, Tick};

/// A deliberate fault, to exercise the recovery from a desync.
pub struct Corruption<S: Simulation> {
    /// It is done to the state that has just reached this tick, every time that one does.
    pub tick: Tick,
    /// What is done.
    pub damage: fn(&mut S::State),
}

impl<S: Simulation> Corruption<S> {
    pub(super) fn apply(&self, state: &mut S::State) {
        if self.tick == S::tick(state) {
            (self.damage)(state);
        }
    }
}

/// A tick that no rollback will take back.
pub struct ConfirmedTick<'a, S: Simulation> {
    /// What both seats really held.
    pub inputs: [S::Input; 2],
    /// The state that came of it.
    pub state: &'a S::State,
}

pub(super) struct Timeline<S: Simulation> {
    pub(super) confirmed: ConfirmedMatch<S>,
    /// How many frames the state has been stepped by, which makes it the frame of the first logged input.
    pub(super) frames: Frame,
    log: VecDeque<[S::Input; 2]>,
    pub(super) corruption: Option<Corruption<S>>,
}

impl<S: Simulation> Timeline<S> {
    pub(super) fn new(confirmed: ConfirmedMatch<S>, corruption: Option<Corruption<S>>) -> Self {
        Self { confirmed, frames: 0, log: VecDeque::new(), corruption }
    }

    pub(super) fn checksum(&self) -> ConfirmedChecksum {
        ConfirmedChecksum { frames: self.frames, checksum: S::checksum(&self.confirmed.state) }
    }

    pub(super) fn log(&mut self, frame: Frame, inputs: [S::Input; 2]) {
        if let Ok(index) = usize::try_from(frame - self.frames) {
            self.log.truncate(index);
            self.log.push_back(inputs);
        }
    }

    /// Commits one frame, if there is one to commit. GGRS's confirmed frame can be one not yet stepped.
    pub(super) fn commit_next(&mut self, confirmed_frame: Frame) -> Option<ConfirmedTick<'_, S>> {
        if self.frames > confirmed_frame || self.confirmed.has_ended() {
            return None;
        }
        let inputs = self.log.pop_front()?;
        S::step(&mut self.confirmed.state, inputs);
        self.corruption.iter().for_each(|corruption| corruption.apply(&mut self.confirmed.state));
        self.frames += 1;
        Some(ConfirmedTick { inputs, state: &self.confirmed.state })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Toy, ToySetup, toy_after};
    use crate::{MatchId, MatchSettings};

    fn timeline(length: u32, tick_limit: Option<Tick>) -> Timeline<Toy> {
        let settings = MatchSettings { setup: ToySetup::lasting(length), tick_limit };
        Timeline::new(
            ConfirmedMatch {
                id: MatchId::random(),
                state: toy_after(length, &[]),
                settings,
                is_called_off: false,
            },
            None,
        )
    }

    fn commit(timeline: &mut Timeline<Toy>, confirmed_frame: Frame) {
        while timeline.commit_next(confirmed_frame).is_some() {}
    }

    #[test]
    fn a_rollback_overwrites_the_guesses_and_a_good_guess_stands() {
        let mut timeline = timeline(100, None);
        for frame in 0..3 {
            timeline.log(frame, [1, 0]);
        }
        timeline.log(1, [1, 7]);
        timeline.log(2, [1, 7]);
        commit(&mut timeline, 1);
        assert_eq!(timeline.confirmed.state, toy_after(100, &[[1, 0], [1, 7]]));
    }

    #[test]
    fn a_frame_confirmed_before_it_is_stepped_waits() {
        let mut timeline = timeline(100, None);
        timeline.log(0, [1, 2]);
        commit(&mut timeline, 5);
        assert_eq!(timeline.frames, 1);
    }

    #[test]
    fn nothing_is_committed_past_the_decision_or_the_limit() {
        for (mut timeline, final_tick) in [(timeline(4, None), 4), (timeline(4, Some(Tick(2))), 2)] {
            (0..9).for_each(|frame| timeline.log(frame, [0, 0]));
            commit(&mut timeline, 8);
            assert_eq!(timeline.frames, final_tick);
            assert!(timeline.confirmed.has_ended());
        }
    }
}
