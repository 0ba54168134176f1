//! The calls by which a driver runs a [`Lifecycle`].

use std::time::Duration;

use ggrs::Frame;

use super::timeouts::{EpochFault, StallTimer, check_host};
use super::{Lifecycle, Notice, Order, Resync, Stage};
use crate::{ConfirmedTick, Failure, Report, Simulation, TICKS_PER_SECOND, Tick, TickAttempt};

impl<S: Simulation> Lifecycle<S> {
    /// Handles what the partner has sent and what time has brought. `now` counts from any fixed moment.
    #[must_use = "the driver has to apply the order"]
    pub fn poll(&mut self, now: Duration) -> Option<Order<S>> {
        self.clock.read(now);
        // A hidden window would hold the partner to a crawl. Silent, it is an absence like any other.
        if !(self.clock.is_throttled() && self.runner.needs_partner())
            && let Err(failure) = self.update()
        {
            self.fail(failure);
        }
        self.runner.order.take()
    }

    fn update(&mut self) -> Result<(), Failure> {
        let now = self.clock.now;
        self.receive_all()?;
        if self.runner.is_closed() {
            return Ok(());
        }
        self.check_timeouts()?;
        self.update_epoch();
        if let Some(fault) = self.transport.as_ref().and_then(|it| self.watchdog.check(it, &self.runner, now))
        {
            self.runner.stats.delay_changes += u32::from(fault == EpochFault::WrongDelay);
            self.require_resync();
        }
        self.play_on_if_wanted();
        self.advance_resync();
        self.start_if_agreed()?;
        self.send_presence();
        self.runner.start_session_if_due(now);
        if self.desyncs.has_timed_out(now) {
            self.finish_desync_report();
        }
        Ok(())
    }

    fn check_timeouts(&mut self) -> Result<(), Failure> {
        let Some(transport) = &self.transport else { return Ok(()) };
        if !self.waits_for_host || transport.is_closing() {
            check_host(transport, &self.runner, self.clock.now)?;
        }
        // We wait for the partner's program, and not for a person to make up their mind.
        let partner_owes_us = self.resync != Resync::Synced
            || self.runner.needs_partner()
            || self.lobby.both_are_ready()
            || self.lobby.setup().is_none();
        if transport.partner_is_absent() {
            self.stall.decay(self.clock.frame);
        } else if self.is_in_lobby() && self.lobby.both_are_ready() && transport.may_await_webrtc() {
            // That wait has a limit of its own, and must not use up the time that the snapshot has.
        } else if partner_owes_us {
            self.stall.wait(self.clock.frame, self.runner.needs_partner());
        } else {
            self.stall = StallTimer::default();
        }
        if self.lost.expire(transport) {
            self.events.notify(Notice::LostMatchOverdue);
        }
        if self.stall.has_timed_out() { self.give_up_on_partner(Failure::Stalled) } else { Ok(()) }
    }

    /// Announces one call of the session's `advance_frame`.
    pub fn begin_tick(&mut self) -> TickAttempt {
        match &mut self.runner.stage {
            Stage::Playing(epoch) => epoch.begin_tick(&mut self.runner.stats),
            _ => TickAttempt::Repeat,
        }
    }

    /// Takes the inputs that `frame` was just stepped with, guessed or not, and the state that came of it.
    pub fn stepped(&mut self, frame: Frame, inputs: [S::Input; 2], state: &S::State) {
        if let Stage::Playing(epoch) = &mut self.runner.stage
            && let Err(failure) = epoch.stepped(frame, inputs, state, &mut self.runner.stats)
        {
            self.fail(failure);
        }
    }

    /// Does to the predicted game any damage that was asked for.
    pub(crate) fn corrupt_prediction(&self, predicted: &mut S::State) {
        if let Stage::Playing(epoch) = &self.runner.stage {
            epoch.corrupt_prediction(predicted);
        }
    }

    /// Advances the confirmed game, showing `on_confirmed` each new tick of it, and sends this frame's packets.
    ///
    /// The session must not be polled between its last tick and this call.
    pub fn report(&mut self, report: Report, mut on_confirmed: impl FnMut(ConfirmedTick<S>)) {
        let Stage::Playing(epoch) = &mut self.runner.stage else { return };
        let frames_before = epoch.confirmed_frames();
        epoch.report(report, self.clock.now, |confirmed| {
            self.transfer.inputs_since_baseline.iter_mut().for_each(|inputs| inputs.push(confirmed.inputs));
            on_confirmed(confirmed);
        });
        if epoch.shared_plan().is_none() {
            self.stand_in.has_played |= epoch.has_confirmed_a_tick();
        } else {
            for frame in frames_before..epoch.confirmed_frames() {
                self.stall.confirm_tick();
                self.events.forget_trouble();
                if self.stand_in.confirm_shared_tick(frame) {
                    self.events.notify(Notice::PartnerTookSeat);
                }
            }
        }
        if !self.clock.is_throttled() {
            self.update_epoch();
        }
    }

    /// Takes GGRS's own finding that a sync test has failed.
    ///
    /// A fault in a step is caught sooner, with its field. This one is in what the driver saves and loads.
    pub fn sync_test_mismatched(&mut self, frames: &[Frame]) {
        let tick = Tick(frames.iter().min().map_or(0, |frame| frame.unsigned_abs()));
        self.fail(Failure::SyncTestMismatch { tick, field: "its snapshot".into() });
    }

    /// How long the next tick should last: a tenth longer while we are ahead of the partner.
    ///
    /// The peer that is ahead does all the guessing and all the rolling back. Easing off is smoother than
    /// skipping a tick, and bevy_ggrs does just this by itself, so any two drivers meet in the middle.
    pub fn tick_duration(&self) -> Duration {
        let tick = Duration::from_secs(1) / TICKS_PER_SECOND;
        match &self.runner.stage {
            Stage::Playing(epoch) if epoch.is_ahead => tick * 11 / 10,
            _ => tick,
        }
    }
}
