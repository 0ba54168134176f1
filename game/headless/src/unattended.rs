//! A match that runs its own GGRS sessions, for a program with no engine.

use std::time::Duration;

use tandem_netcode::Driver;
use tandem_sim::Game;

use crate::{Match, Tandem};

/// A [`Match`] and the plain GGRS driver for it.
pub struct Unattended {
    /// The match, to read and to steer between frames.
    pub current: Match,
    driver: Driver<Tandem>,
}

impl Unattended {
    /// Takes over a match that has not been polled yet.
    pub fn new(game: Match) -> Self {
        Self { current: game, driver: Driver::default() }
    }

    /// Does one frame of `ticks` ticks, which may be none, and shows `on_confirmed` each newly confirmed one.
    pub fn frame(&mut self, now: Duration, ticks: u32, mut on_confirmed: impl FnMut(&Game)) {
        self.driver.apply(self.current.poll(now));
        let Match { lifecycle, seats, storage, .. } = &mut self.current;
        for _ in 0..ticks {
            self.driver
                .tick(lifecycle, |attempt, predicted| seats.inputs(attempt, predicted, Default::default));
        }
        self.driver.report(lifecycle, |confirmed| {
            storage.tick(&confirmed);
            on_confirmed(confirmed.state);
        });
        storage.keep_up(lifecycle, seats);
    }
}
