//! One GGRS session as the lifecycle sees it, from its snapshot to its final tick.

mod checkpoints;
mod exchange;
mod sync_test;
mod timeline;

use std::mem;
use std::time::Duration;

use ggrs::Frame;

use self::checkpoints::CHECKPOINT_INTERVAL;
pub(crate) use self::checkpoints::Checkpoint;
use self::exchange::Exchange;
use self::sync_test::SyncTest;
use self::timeline::Timeline;
use crate::adapter::Adapter;
use crate::connection::{Connection, SILENCE_TIMEOUT};
use crate::session::SessionKind;
use crate::wire::{EpochId, EpochPacket, EpochPlan};
use crate::{Failure, Figures, Finished, Phase, Report, Simulation};

/// GGRS would try for ever to find the other session. The snapshot has to cross in this time too.
const START_TIMEOUT: Duration = Duration::from_secs(25);
/// A gap that a player has noticed by now, and wants explained.
const NOTICEABLE_GAP: Duration = Duration::from_millis(600);

/// Whether GGRS will use the inputs for the tick that is about to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    /// It will.
    First,
    /// The last tick stalled. GGRS has the inputs for this frame already and will drop these without an
    /// error, so a press has to be held until the next [`Attempt::First`].
    Repeat,
}

enum Kind<S: Simulation> {
    Local,
    SyncTest(SyncTest<S>),
    Online(Box<Exchange>),
}

pub(crate) struct Epoch<S: Simulation> {
    plan: EpochPlan<S::Setup>,
    kind: Kind<S>,
    timeline: Timeline<S>,
    /// The frame that the session steps next, unless it rolls back.
    next_frame: Frame,
    attempted_frame: Option<Frame>,
    ticked_since_report: bool,
    is_ahead: bool,
    progressed_at: Duration,
}

impl<S: Simulation> Epoch<S> {
    pub(crate) fn new(
        plan: EpochPlan<S::Setup>,
        state: S::State,
        session: &SessionKind,
        now: Duration,
    ) -> Self {
        let kind = match session {
            SessionKind::Local => Kind::Local,
            SessionKind::SyncTest => Kind::SyncTest(SyncTest::new()),
            SessionKind::Online { input_delay, socket, .. } => {
                Kind::Online(Box::new(Exchange::new(plan.id, Adapter::new(socket.clone(), *input_delay))))
            }
        };
        Self {
            timeline: Timeline::new(state, plan.terms.tick_limit),
            plan,
            kind,
            next_frame: 0,
            attempted_frame: None,
            ticked_since_report: false,
            is_ahead: false,
            progressed_at: now,
        }
    }

    pub(crate) fn confirmed(&self) -> &S::State {
        self.timeline.state()
    }

    pub(crate) fn is_ahead(&self) -> bool {
        self.is_ahead
    }

    pub(crate) fn phase(&self, now: Duration) -> Phase {
        let gap = now.saturating_sub(self.progressed_at);
        match self.kind {
            Kind::Online(_) if self.timeline.has_ended() => Phase::Ending,
            Kind::Online(_) if self.timeline.frames() == 0 => Phase::Starting,
            Kind::Online(_) if gap > NOTICEABLE_GAP => {
                Phase::WaitingForPartner { time_left: SILENCE_TIMEOUT.saturating_sub(gap) }
            }
            _ => Phase::Playing,
        }
    }

    /// The match, if our confirmed game has reached its end.
    pub(crate) fn finished(&self) -> Option<Finished<S>> {
        let finished = || Finished { setup: self.plan.terms.setup.clone(), state: self.confirmed().clone() };
        self.timeline.has_ended().then(finished)
    }

    /// Whether the session can stop.
    pub(crate) fn is_settled(&self) -> bool {
        match &self.kind {
            Kind::Online(exchange) => exchange.is_settled(),
            Kind::Local | Kind::SyncTest(_) => self.timeline.has_ended(),
        }
    }

    pub(crate) fn begin_tick(&mut self, figures: &mut Figures) -> Attempt {
        self.ticked_since_report = true;
        figures.rollback = 0;
        if self.attempted_frame.replace(self.next_frame) != Some(self.next_frame) {
            return Attempt::First;
        }
        figures.stalled_ticks += u32::from(self.timeline.frames() > 0 && !self.timeline.has_ended());
        Attempt::Repeat
    }

    pub(crate) fn stepped(
        &mut self,
        frame: Frame,
        inputs: [S::Input; 2],
        state: &S::State,
        figures: &mut Figures,
    ) -> Result<(), Failure> {
        figures.rollback = figures.rollback.max((self.next_frame - frame).max(0).unsigned_abs());
        figures.max_rollback = figures.max_rollback.max(figures.rollback);
        self.next_frame = self.next_frame.max(frame + 1);
        self.timeline.log(frame, inputs);
        match &mut self.kind {
            Kind::SyncTest(sync_test) => sync_test.check(frame, state),
            Kind::Local | Kind::Online(_) => Ok(()),
        }
    }

    pub(crate) fn report(
        &mut self,
        report: Report,
        now: Duration,
        mut on_confirmed: impl FnMut(&S::State),
    ) -> Result<(), Failure> {
        self.is_ahead = report.frames_ahead > 0;
        // Polling alone raises GGRS's confirmed frame, but only a tick rolls back the guesses that the new
        // inputs disprove. Committing between the two would make a wrong guess final.
        if mem::take(&mut self.ticked_since_report) {
            while self.timeline.commit_next(report.confirmed_frame) {
                self.progressed_at = now;
                on_confirmed(self.timeline.state());
                if let Kind::Online(exchange) = &mut self.kind
                    && self.timeline.frames() % CHECKPOINT_INTERVAL == 0
                {
                    exchange.add_checkpoint(self.timeline.checkpoint());
                }
            }
        }
        report.desync_frame.map_or(Ok(()), |frames| Err(self.desync_after(frames)))
    }

    pub(crate) fn hear_packet(&mut self, epoch: EpochId, packet: EpochPacket) {
        if let Some(exchange) = self.exchange_of(epoch) {
            exchange.hear_packet(packet);
        }
    }

    pub(crate) fn hear_final(&mut self, epoch: EpochId, checkpoint: Checkpoint) {
        if let Some(exchange) = self.exchange_of(epoch) {
            exchange.hear_final(checkpoint);
        }
    }

    /// Sends what is due, and fails if the games differ or the partner no longer plays.
    pub(crate) fn talk(&mut self, connection: &mut Connection, now: Duration) -> Result<(), Failure> {
        let Kind::Online(exchange) = &mut self.kind else { return Ok(()) };
        exchange.send(connection, now);
        if self.timeline.has_ended() {
            exchange.announce_final(connection, || self.timeline.checkpoint());
        }
        if let Some(frames) = exchange.first_mismatch(self.timeline.frames()) {
            return Err(self.desync_after(frames));
        }
        let patience = if self.timeline.frames() == 0 { START_TIMEOUT } else { SILENCE_TIMEOUT };
        if now.saturating_sub(self.progressed_at) > patience && !exchange.is_settled() {
            return Err(Failure::PartnerLost { seconds: patience.as_secs() });
        }
        Ok(())
    }

    fn exchange_of(&mut self, epoch: EpochId) -> Option<&mut Exchange> {
        match &mut self.kind {
            Kind::Online(exchange) if epoch == self.plan.id => Some(exchange),
            _ => None,
        }
    }

    fn desync_after(&self, frames: Frame) -> Failure {
        Failure::Desync { tick: self.timeline.tick_after(frames) }
    }
}
