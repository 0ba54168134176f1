//! A fake GGRS session and its driver.
//!
//! GGRS reads the wall clock and draws its own random numbers, so a failure under it could not be played again
//! from a seed. This guesses, rolls back and stalls as GGRS does, through the same socket.

use std::iter::zip;

use ggrs::Frame;
use serde::Serialize;

use crate::protocol::{Inputs, SessionMessage};
use crate::session::{PREDICTION_WINDOW, SessionKind, Socket};
use crate::{EpochStart, Lifecycle, Report, Simulation, TickAttempt};

/// As GGRS writes an input: with integers at their full width.
const INPUT_FORMAT: bincode::config::Configuration<bincode::config::LittleEndian, bincode::config::Fixint> =
    bincode::config::legacy();

pub(super) fn bytes_of(input: &impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(input, INPUT_FORMAT).expect("an input is plain data")
}

pub(super) struct FakeSession<S: Simulation> {
    /// With `None`, both seats are on this machine.
    remote: Option<Remote>,
    seat: usize,
    ours: Vec<S::Input>,
    theirs: Vec<S::Input>,
    /// The state after the last frame that needed no guess, and how many frames that is.
    certain: (S::State, usize),
    /// The same, with guesses.
    predicted: (S::State, usize),
}

/// The inputs as they travel.
struct Remote {
    socket: Socket,
    /// The latest input's bytes.
    ours: Vec<u8>,
    theirs: Vec<u8>,
    /// Between each of our inputs and the one before, end to end.
    differences: Vec<u8>,
    /// How many of ours the partner has.
    acknowledged: usize,
}

impl<S: Simulation> FakeSession<S> {
    pub(super) fn new(EpochStart { state, kind }: EpochStart<S>) -> Self {
        let (remote, seat, delay) = match kind {
            SessionKind::Online { role, plan, socket } => {
                let (idle, delay) = (bytes_of(&S::Input::default()), plan.input_delay.into());
                let differences = vec![0; idle.len() * delay];
                let remote =
                    Remote { socket, ours: idle.clone(), theirs: idle, differences, acknowledged: 0 };
                (Some(remote), role.seat(), delay)
            }
            SessionKind::Local(_) => (None, 0, 0),
        };
        let (ours, theirs) = (vec![S::Input::default(); delay], Vec::new());
        Self { remote, seat, ours, theirs, certain: (state.clone(), 0), predicted: (state, 0) }
    }

    /// `input` is shown the predicted game, and asked for each seat that is on this machine.
    pub(super) fn tick(
        &mut self,
        lifecycle: &mut Lifecycle<S>,
        mut input: impl FnMut(TickAttempt, &S::State, usize) -> S::Input,
    ) {
        let (known, guess, frames) = (self.theirs.len(), self.inputs_at(usize::MAX), self.predicted.1);
        self.receive();
        let attempt = lifecycle.begin_tick();
        if (known..frames).any(|frame| self.inputs_at(frame)[1 - self.seat] != guess[1 - self.seat]) {
            self.predicted = self.certain.clone();
            self.predict(lifecycle, frames);
        }
        if frames < self.theirs.len() + PREDICTION_WINDOW {
            let ours = input(attempt, &self.predicted.0, self.seat);
            self.ours.push(ours);
            match &mut self.remote {
                Some(remote) => remote.add(bytes_of(&ours)),
                None => self.theirs.push(input(attempt, &self.predicted.0, 1)),
            }
            self.predict(lifecycle, frames + 1);
        }
        if let Some(remote) = &self.remote {
            while self.certain.1 < self.theirs.len().min(self.predicted.1) {
                let inputs = self.inputs_at(self.certain.1);
                S::step(&mut self.certain.0, inputs);
                self.certain.1 += 1;
            }
            remote.send(self.ours.len(), self.theirs.len());
        }
    }

    pub(super) fn report(&self) -> Report {
        Report { confirmed_frame: self.theirs.len() as Frame - 1, frames_ahead: 0, predictions_differ: false }
    }

    fn predict(&mut self, lifecycle: &mut Lifecycle<S>, frames: usize) {
        for frame in self.predicted.1..frames {
            let inputs = self.inputs_at(frame);
            S::step(&mut self.predicted.0, inputs);
            lifecycle.stepped(frame as Frame, inputs, &self.predicted.0);
        }
        self.predicted.1 = frames;
    }

    /// An input that has yet to come is guessed to be the last.
    fn inputs_at(&self, frame: usize) -> [S::Input; 2] {
        let [ours, theirs] =
            [&self.ours, &self.theirs].map(|all| all.get(frame).or(all.last()).copied().unwrap_or_default());
        if self.seat == 0 { [ours, theirs] } else { [theirs, ours] }
    }

    fn receive(&mut self) {
        let Some(remote) = &mut self.remote else { return };
        for message in remote.socket.queues().to_session.drain(..) {
            let SessionMessage::Inputs(inputs) = message else { continue };
            remote.acknowledged = remote.acknowledged.max((inputs.ack_frame + 1) as usize);
            let Some(known) = self.theirs.len().checked_sub(inputs.first_frame as usize) else { continue };
            for flips in inputs.differences().chunks(remote.theirs.len()).skip(known) {
                zip(&mut remote.theirs, flips).for_each(|(byte, flips)| *byte ^= flips);
                let decoded = bincode::serde::decode_from_slice(&remote.theirs, INPUT_FORMAT);
                self.theirs.push(decoded.expect("an input can be read as it was written").0);
            }
        }
    }
}

impl Remote {
    fn add(&mut self, input: Vec<u8>) {
        self.differences.extend(zip(&input, &self.ours).map(|(now, before)| now ^ before));
        self.ours = input;
    }

    fn send(&self, given: usize, received: usize) {
        let (first_frame, bytes_each) = (self.acknowledged.min(given - 1), self.ours.len());
        let differences = Vec::from_iter(self.differences[first_frame * bytes_each..].chunks(bytes_each));
        let inputs = Inputs::new(first_frame as Frame, received as Frame - 1, &differences);
        self.socket.queues().from_session.push(SessionMessage::Inputs(inputs));
    }
}
