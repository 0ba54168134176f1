//! A match as a resource, for a game that needs no hand in its ticks.

use std::mem;
use std::time::Duration;

use bevy::prelude::*;
use bevy_ggrs::ggrs::Frame;
use tandem_netcode::{Lifecycle, Order, Report, Simulation, TickAttempt};

use crate::Driven;

/// The match that is being played. Inserting another, or removing it, ends it with no goodbye: first
/// [`leave`](Lifecycle::leave), and wait until it [`has_parted`](Lifecycle::has_parted).
#[derive(Resource)]
pub struct Netplay<S: Simulation> {
    /// For the lobby, the status, the ticket and the confirmed game.
    pub lifecycle: Lifecycle<S>,
    /// What each seat holds. Ours counts, and the partner's too while a stand-in plays it.
    pub inputs: [S::Input; 2],
    has_played_inputs: bool,
    is_new: bool,
}

impl<S: Simulation> Netplay<S> {
    /// With nothing held.
    pub fn new(lifecycle: Lifecycle<S>) -> Self {
        Self { lifecycle, inputs: Default::default(), has_played_inputs: false, is_new: true }
    }

    /// Whether the latest frame had a new tick. On a fast monitor or in a stall many have none, so keep a short press
    /// in [`inputs`](Self::inputs) until one has.
    pub fn has_played_inputs(&self) -> bool {
        self.has_played_inputs
    }
}

impl<S: Simulation> Driven for Netplay<S> {
    type Game = S;

    fn poll(&mut self, now: Duration) -> Option<Order<S>> {
        self.has_played_inputs = false;
        self.lifecycle.poll(now).or(mem::take(&mut self.is_new).then_some(Order::Stop))
    }

    fn begin_tick(&mut self, _: &S::State) -> [S::Input; 2] {
        self.has_played_inputs |= self.lifecycle.begin_tick() == TickAttempt::First;
        self.inputs
    }

    fn stepped(&mut self, frame: Frame, inputs: [S::Input; 2], predicted: &S::State) {
        self.lifecycle.stepped(frame, inputs, predicted);
    }

    fn sync_test_mismatched(&mut self, frames: &[Frame]) {
        self.lifecycle.sync_test_mismatched(frames);
    }

    fn report(&mut self, report: Report) {
        self.lifecycle.report(report, |_| {});
    }
}
