//! The confirmed copy of the game, which advances only on both players' real inputs.
//!
//! GGRS never steps a well-predicted frame again to say that it is confirmed. So the timeline logs the inputs
//! of every step, lets a rollback overwrite them, and commits them when the confirmed frame has passed.

use std::collections::VecDeque;

use ggrs::Frame;

use super::Checkpoint;
use crate::{Simulation, Tick};

pub(super) struct Timeline<S: Simulation> {
    state: S::State,
    first_tick: Tick,
    tick_limit: Option<Tick>,
    /// How many frames the state has been stepped by, which makes it the frame of the first logged input.
    frames: Frame,
    log: VecDeque<[S::Input; 2]>,
}

impl<S: Simulation> Timeline<S> {
    pub(super) fn new(state: S::State, tick_limit: Option<Tick>) -> Self {
        Self { first_tick: S::tick(&state), state, tick_limit, frames: 0, log: VecDeque::new() }
    }

    pub(super) fn state(&self) -> &S::State {
        &self.state
    }

    pub(super) fn frames(&self) -> Frame {
        self.frames
    }

    /// The tick that the game has reached after `frames` of this epoch.
    pub(super) fn tick_after(&self, frames: Frame) -> Tick {
        Tick(self.first_tick.0.saturating_add_signed(frames))
    }

    pub(super) fn checkpoint(&self) -> Checkpoint {
        Checkpoint { frames: self.frames, checksum: S::checksum(&self.state) }
    }

    /// Whether the state is at the final tick. Both peers find the same one without being told.
    pub(super) fn has_ended(&self) -> bool {
        S::is_decided(&self.state) || self.tick_limit.is_some_and(|limit| S::tick(&self.state) >= limit)
    }

    pub(super) fn log(&mut self, frame: Frame, inputs: [S::Input; 2]) {
        if let Ok(index) = usize::try_from(frame - self.frames) {
            self.log.truncate(index);
            self.log.push_back(inputs);
        }
    }

    /// Commits one frame, if there is one to commit. GGRS's confirmed frame can be one not yet stepped.
    pub(super) fn commit_next(&mut self, confirmed_frame: Frame) -> bool {
        if self.frames > confirmed_frame || self.has_ended() {
            return false;
        }
        let Some(inputs) = self.log.pop_front() else { return false };
        S::step(&mut self.state, inputs);
        self.frames += 1;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Toy, ToySetup, toy_after};

    fn timeline(length: u32, tick_limit: Option<Tick>) -> Timeline<Toy> {
        Timeline::new(Toy::start(&ToySetup::lasting(length)).unwrap(), tick_limit)
    }

    fn commit(timeline: &mut Timeline<Toy>, confirmed_frame: Frame) {
        while timeline.commit_next(confirmed_frame) {}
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
        assert_eq!(*timeline.state(), toy_after(100, &[[1, 0], [1, 7]]));
    }

    #[test]
    fn a_frame_confirmed_before_it_is_stepped_waits() {
        let mut timeline = timeline(100, None);
        timeline.log(0, [1, 2]);
        commit(&mut timeline, 5);
        assert_eq!(timeline.frames(), 1);
    }

    #[test]
    fn nothing_is_committed_past_the_decision_or_the_limit() {
        for (mut timeline, final_tick) in [(timeline(4, None), 4), (timeline(4, Some(Tick(2))), 2)] {
            (0..9).for_each(|frame| timeline.log(frame, [0, 0]));
            commit(&mut timeline, 8);
            assert_eq!(timeline.frames(), final_tick);
            assert!(timeline.has_ended());
        }
    }
}
