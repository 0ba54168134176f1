//! A fake GGRS session and its driver, for the toy game.
//!
//! GGRS reads the wall clock and draws its own random numbers, so a failure under it could not be played again
//! from a seed. This guesses, rolls back and stalls as GGRS does, through the same socket.

use ggrs::Frame;

use super::Toy;
use super::toy::ToyState;
use crate::protocol::{Inputs, SessionMessage};
use crate::session::{PREDICTION_WINDOW, SessionKind, Socket};
use crate::{EpochStart, Lifecycle, Report, Simulation, TickAttempt};

pub(crate) struct FakeSession {
    /// The socket and our seat, if there is a partner.
    remote: Option<(Socket, usize)>,
    ours: Vec<u8>,
    theirs: Vec<u8>,
    /// How many of ours the partner has.
    acknowledged: usize,
    /// The state after the last frame that needed no guess, and how many frames that is.
    certain: (ToyState, usize),
    frames: usize,
}

impl FakeSession {
    pub(super) fn new(EpochStart { state, kind }: EpochStart<Toy>) -> Self {
        let (remote, input_delay) = match kind {
            SessionKind::Online { role, plan, socket } => (Some((socket, role.seat())), plan.input_delay),
            SessionKind::Local(_) => (None, 0),
        };
        let ours = vec![0; input_delay.into()];
        Self { remote, ours, theirs: Vec::new(), acknowledged: 0, certain: (state, 0), frames: 0 }
    }

    pub(super) fn tick(&mut self, lifecycle: &mut Lifecycle<Toy>, input: impl FnOnce(TickAttempt) -> u8) {
        self.receive();
        let input = input(lifecycle.begin_tick());
        if self.frames < self.theirs.len() + PREDICTION_WINDOW {
            self.ours.push(input);
            self.theirs.extend(self.remote.is_none().then_some(input));
            self.frames += 1;
        }
        let (mut state, first_frame) = self.certain.clone();
        for frame in first_frame..self.frames {
            let mut inputs = [self.theirs.get(frame).or(self.theirs.last()).copied().unwrap_or(0); 2];
            inputs[self.remote.as_ref().map_or(0, |(_, seat)| *seat)] = self.ours[frame];
            Toy::step(&mut state, inputs);
            lifecycle.stepped(frame as Frame, inputs, &state);
            if frame < self.theirs.len() {
                self.certain = (state.clone(), frame + 1);
            }
        }
        self.send();
    }

    pub(super) fn report(&self) -> Report {
        Report { confirmed_frame: self.theirs.len() as Frame - 1, frames_ahead: 0, predictions_differ: false }
    }

    fn receive(&mut self) {
        let Some((socket, _)) = &self.remote else { return };
        for message in socket.queues().to_session.drain(..) {
            let SessionMessage::Inputs(inputs) = message else { continue };
            self.acknowledged = self.acknowledged.max((inputs.ack_frame + 1) as usize);
            for (frame, flips) in (inputs.first_frame as usize..).zip(inputs.differences()) {
                if frame == self.theirs.len() {
                    self.theirs.push(self.theirs.last().unwrap_or(&0) ^ flips);
                }
            }
        }
    }

    fn send(&self) {
        let Some((socket, _)) = &self.remote else { return };
        let first_frame = self.acknowledged.min(self.ours.len() - 1);
        let before = |frame: usize| frame.checked_sub(1).map_or(0, |before| self.ours[before]);
        let differences: Vec<_> =
            (first_frame..self.ours.len()).map(|frame| self.ours[frame] ^ before(frame)).collect();
        let differences: Vec<_> = differences.chunks(1).collect();
        let inputs = Inputs::new(first_frame as Frame, self.theirs.len() as Frame - 1, &differences);
        socket.queues().from_session.push(SessionMessage::Inputs(inputs));
    }
}
