//! Where each wait on the partner ends.
//!
//! The heartbeat says only that their program is running. These end every wait on it, whatever the wait is for.

use std::time::Duration;

use super::runner::Runner;
use crate::transport::Transport;
use crate::{Failure, Role, Simulation, TICKS_PER_SECOND};

/// How long a guest waits for the host when there is no match to lose.
const HOST_TIMEOUT: Duration = Duration::from_secs(60);
/// How long nothing at all may come of a partner. A large snapshot on a bad link has to fit into it.
const STALL_TIMEOUT: Duration = Duration::from_secs(25);
/// The lag at which a stand-in is offered. It leaves time for a stuck epoch to be replaced first.
const LAG_FOR_STAND_IN: Duration = Duration::from_secs(10);
/// Under a quarter of its speed, a match counts as held up.
const LAG_REPAID_BY_A_TICK: Duration = Duration::from_micros(4_000_000 / TICKS_PER_SECOND as u64);
/// How long an epoch may stand still though the partner answers, before a new one is tried.
const STUCK_EPOCH_TIMEOUT: Duration = Duration::from_secs(5);
/// A new input delay needs a new epoch, which is a hitch, so a passing change of the round trip gets none.
const WRONG_DELAY_TIMEOUT: Duration = Duration::from_secs(15);

/// Fails a guest who is between matches, and whose host has gone.
pub(super) fn check_host(
    transport: &Transport,
    runner: &Runner<impl Simulation>,
    now: Duration,
) -> Result<(), Failure> {
    if transport.role() == Role::Guest && runner.is_between_matches() && transport.has_connected() {
        let silence = transport.silent_for().ok_or(Failure::PartnerLeft)?;
        if silence.min(now - runner.finished_at) > HOST_TIMEOUT {
            return Err(Failure::PartnerLost);
        }
    }
    Ok(())
}

/// How long a partner who answers has kept us from playing.
#[derive(Default)]
pub(super) struct StallTimer {
    /// Time spent waiting since the two were last in sync. It outlasts a connection, since each new one may fail alike.
    pub(super) stalled_for: Duration,
    /// Time for which our game has needed the partner, less what their ticks have repaid.
    lag: Duration,
}

impl StallTimer {
    /// Lets time pass in which the partner owes us something, and our game may be waiting for it.
    pub(super) fn wait(&mut self, frame: Duration, game_waits: bool) {
        self.stalled_for += frame;
        self.lag = if game_waits { (self.lag + frame).min(LAG_FOR_STAND_IN * 5 / 4) } else { Duration::ZERO };
    }

    /// Lets time pass without a partner. What an earlier one has cost is forgotten by and by.
    pub(super) fn decay(&mut self, frame: Duration) {
        self.stalled_for = self.stalled_for.saturating_sub(frame);
        self.lag = self.lag.saturating_sub(frame);
    }

    pub(super) fn confirm_tick(&mut self) {
        *self = Self { stalled_for: Duration::ZERO, lag: self.lag.saturating_sub(LAG_REPAID_BY_A_TICK) };
    }

    pub(super) fn calls_for_stand_in(&self) -> bool {
        self.lag >= LAG_FOR_STAND_IN
    }

    pub(super) fn has_timed_out(&self) -> bool {
        self.stalled_for > STALL_TIMEOUT
    }
}

/// Why the watchdog calls for a new epoch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EpochFault {
    Stuck,
    WrongDelay,
}

/// Notices an epoch that stands still or has the wrong input delay, though the partner is there.
#[derive(Default)]
pub(super) struct EpochWatchdog {
    /// Since when the round trip has called for another input delay.
    wrong_delay_since: Option<Duration>,
}

impl EpochWatchdog {
    pub(super) fn check(
        &mut self,
        transport: &Transport,
        runner: &Runner<impl Simulation>,
        now: Duration,
    ) -> Option<EpochFault> {
        let (Some((epoch, plan)), Some(present_for)) = (runner.shared_epoch(), transport.present_for())
        else {
            self.wrong_delay_since = None;
            return None;
        };
        // Before the first tick the snapshot may still be on its way, and another would only queue behind it.
        let is_stuck =
            epoch.has_confirmed_a_tick() && present_for.min(epoch.stuck_for(now)) > STUCK_EPOCH_TIMEOUT;
        // It rises less readily than it falls, so that a round trip on the edge of a step settles.
        let is_wrong = |wanted| !(plan.input_delay..=plan.input_delay + 1).contains(&wanted);
        let delay_is_wrong = transport.role() == Role::Host && transport.input_delay().is_some_and(is_wrong);
        self.wrong_delay_since = delay_is_wrong.then(|| self.wrong_delay_since.unwrap_or(now));
        let is_overdue = self.wrong_delay_since.take_if(|since| now > *since + WRONG_DELAY_TIMEOUT).is_some();
        is_stuck.then_some(EpochFault::Stuck).or(is_overdue.then_some(EpochFault::WrongDelay))
    }
}
