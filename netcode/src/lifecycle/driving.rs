//! The calls by which a driver runs a [`Lifecycle`].

use std::time::Duration;

use ggrs::Frame;

use super::{Lifecycle, Order, Stage};
use crate::{ConfirmedTick, Failure, Report, Simulation, TICKS_PER_SECOND, Tick, TickAttempt};

impl<S: Simulation> Lifecycle<S> {
    /// Handles what the partner has sent and what time has brought. `now` counts from any fixed moment.
    #[must_use = "the driver has to obey the order"]
    pub fn poll(&mut self, now: Duration) -> Option<Order<S>> {
        self.clock.read(now);
        // A hidden window would hold the partner to a crawl. Silent, it is an absence like any other.
        if !(self.clock.is_dozing() && self.needs_partner())
            && let Err(failure) = self.advance()
        {
            self.fail(failure);
        }
        self.order.take()
    }

    fn advance(&mut self) -> Result<(), Failure> {
        self.listen()?;
        if self.is_closed() {
            return Ok(());
        }
        self.time_waits()?;
        self.settle();
        if self.epoch_is_worn_out() {
            self.fall_out_of_step();
        }
        self.stand_in_if_wanted();
        self.convene();
        self.start_if_agreed()?;
        self.open_epoch();
        self.time_inquest();
        Ok(())
    }

    /// Announces one call of the session's `advance_frame`.
    pub fn begin_tick(&mut self) -> TickAttempt {
        match &mut self.stage {
            Stage::Playing(epoch) => epoch.begin_tick(&mut self.figures),
            _ => TickAttempt::Repeat,
        }
    }

    /// Takes the inputs that `frame` was just stepped with, guessed or not, and the state that came of it.
    pub fn stepped(&mut self, frame: Frame, inputs: [S::Input; 2], state: &S::State) {
        if let Stage::Playing(epoch) = &mut self.stage
            && let Err(failure) = epoch.stepped(frame, inputs, state, &mut self.figures)
        {
            self.fail(failure);
        }
    }

    /// Does to the predicted game any damage that was asked for.
    pub(crate) fn tamper_with(&self, predicted: &mut S::State) {
        if let Stage::Playing(epoch) = &self.stage {
            epoch.tamper_with(predicted);
        }
    }

    /// Advances the confirmed game, showing `on_confirmed` each new tick of it, and sends this frame's packets.
    ///
    /// The session must not be polled between its last tick and this call.
    pub fn report(&mut self, report: Report, mut on_confirmed: impl FnMut(ConfirmedTick<S>)) {
        if let Stage::Playing(epoch) = &mut self.stage {
            let frames_before = epoch.confirmed_frames();
            epoch.report(report, self.clock.now(), |confirmed| {
                self.since_preview.iter_mut().for_each(|inputs| inputs.push(confirmed.inputs));
                on_confirmed(confirmed);
            });
            if epoch.shared_plan().is_some() {
                (frames_before..epoch.confirmed_frames()).for_each(|frame| self.confirm_shared_tick(frame));
            } else {
                self.has_played_on |= epoch.has_confirmed_a_tick();
            }
            if !self.clock.is_dozing() {
                self.settle();
            }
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
        match &self.stage {
            Stage::Playing(epoch) if epoch.is_ahead() => tick * 11 / 10,
            _ => tick,
        }
    }
}
