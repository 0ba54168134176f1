//! How long a partner who answers has kept us from playing.
//!
//! Pongs say only that their program is running. These measures give every wait on it an end, whatever the wait is for.

use std::time::Duration;

use crate::TICKS_PER_SECOND;

/// Arrears at which a stand-in is offered. It leaves time for a stuck epoch to be replaced first.
const ARREARS_FOR_STAND_IN: Duration = Duration::from_secs(10);
/// Under a quarter of its speed, a match counts as held up.
const TIME_PAID_BY_A_TICK: Duration = Duration::from_micros(4_000_000 / TICKS_PER_SECOND as u64);
/// How long nothing at all may come of a partner. A large snapshot on a bad link has to fit into it.
const LONGEST_STANDSTILL: Duration = Duration::from_secs(25);

#[derive(Default)]
pub(super) struct Holdup {
    /// Time spent waiting since the two were last in step. It outlasts a line, since each new one may fail alike.
    standstill: Duration,
    /// Time for which our game has needed the partner, less what their ticks have paid.
    arrears: Duration,
}

impl Holdup {
    /// Lets time pass in which the partner owes us something, and our game may be waiting for it.
    pub(super) fn wait(&mut self, frame: Duration, game_waits: bool) {
        self.standstill += frame;
        if game_waits {
            self.arrears = (self.arrears + frame).min(ARREARS_FOR_STAND_IN * 5 / 4);
        } else {
            self.arrears = Duration::ZERO;
        }
    }

    /// Lets time pass without a partner. What an earlier one has cost is forgotten by and by.
    pub(super) fn rest(&mut self, frame: Duration) {
        self.standstill = self.standstill.saturating_sub(frame);
        self.arrears = self.arrears.saturating_sub(frame);
    }

    pub(super) fn confirm_tick(&mut self) {
        *self =
            Self { standstill: Duration::ZERO, arrears: self.arrears.saturating_sub(TIME_PAID_BY_A_TICK) };
    }

    pub(super) fn calls_for_stand_in(&self) -> bool {
        self.arrears >= ARREARS_FOR_STAND_IN
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.standstill > LONGEST_STANDSTILL
    }
}
