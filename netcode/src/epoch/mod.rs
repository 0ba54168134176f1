//! One GGRS session as the lifecycle sees it, from its snapshot to its final tick.

mod checkpoints;
mod exchange;
mod history;
mod sync_test;
mod timeline;

use std::mem;
use std::time::Duration;

use ggrs::Frame;

use self::checkpoints::CHECKPOINT_INTERVAL;
use self::exchange::Exchange;
pub(crate) use self::history::History;
use self::sync_test::SyncTest;
use self::timeline::Timeline;
pub use self::timeline::{ConfirmedTick, Corruption};
use crate::adapter::Adapter;
use crate::connection::Connection;
use crate::session::SessionKind;
use crate::wire::{Checkpoint, EpochId, EpochPacket, EpochPlan};
use crate::{ConfirmedMatch, EpochStart, Failure, NetworkStats, Report, Simulation};

/// Whether GGRS will use the inputs for the tick that is about to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TickAttempt {
    /// It will.
    First,
    /// The last tick stalled. GGRS has the inputs for this frame already and will drop these without an
    /// error, so a press has to be held until the next [`TickAttempt::First`].
    Repeat,
}

/// When the session starts. Between two peers, these make it the same moment for both.
#[derive(Clone, Copy)]
pub(crate) enum Opening {
    At(Duration),
    /// The partner's first packet says that they have the snapshot.
    OnFirstPacket,
}

enum Kind<S: Simulation> {
    Local,
    SyncTest(SyncTest<S>),
    Online(Box<Exchange>, History<S>),
}

pub(crate) struct Epoch<S: Simulation> {
    plan: EpochPlan,
    kind: Kind<S>,
    timeline: Timeline<S>,
    unopened: Option<(Opening, SessionKind)>,
    /// The frame that the session steps next, unless it rolls back.
    next_frame: Frame,
    attempted_frame: Option<Frame>,
    ticked_since_report: bool,
    is_ahead: bool,
    predictions_differ: bool,
    progressed_at: Duration,
}

impl<S: Simulation> Epoch<S> {
    pub(crate) fn new(
        plan: EpochPlan,
        played: ConfirmedMatch<S>,
        session: SessionKind,
        opening: Opening,
        corruption: Option<Corruption<S>>,
        now: Duration,
    ) -> Self {
        let kind = match &session {
            SessionKind::Local => Kind::Local,
            SessionKind::SyncTest => Kind::SyncTest(SyncTest::new()),
            SessionKind::Online { input_delay, socket, .. } => Kind::Online(
                Box::new(Exchange::new(plan.id, Adapter::new(socket.clone(), *input_delay))),
                History::new(played.state.clone()),
            ),
        };
        Self {
            plan,
            kind,
            timeline: Timeline::new(played, corruption),
            unopened: Some((opening, session)),
            next_frame: 0,
            attempted_frame: None,
            ticked_since_report: false,
            is_ahead: false,
            predictions_differ: false,
            progressed_at: now,
        }
    }

    /// The plan, if the epoch is played with the partner.
    pub(crate) fn shared_plan(&self) -> Option<EpochPlan> {
        matches!(self.kind, Kind::Online(..)).then_some(self.plan)
    }

    pub(crate) fn confirmed(&self) -> &ConfirmedMatch<S> {
        &self.timeline.played
    }

    pub(crate) fn into_parts(self) -> (ConfirmedMatch<S>, Option<History<S>>) {
        let history = if let Kind::Online(_, history) = self.kind { Some(history) } else { None };
        (self.timeline.played, history)
    }

    pub(crate) fn is_ahead(&self) -> bool {
        self.is_ahead
    }

    pub(crate) fn confirmed_frames(&self) -> Frame {
        self.timeline.frames()
    }

    pub(crate) fn has_confirmed_a_tick(&self) -> bool {
        self.timeline.frames() > 0
    }

    pub(crate) fn stuck_for(&self, now: Duration) -> Duration {
        now.saturating_sub(self.progressed_at)
    }

    /// Whether the session can stop.
    pub(crate) fn is_settled(&self) -> bool {
        match &self.kind {
            Kind::Online(exchange, _) => exchange.is_settled(),
            Kind::Local | Kind::SyncTest(_) => self.confirmed().has_ended(),
        }
    }

    /// Whether the two peers' games are known to differ.
    pub(crate) fn is_disputed(&self) -> bool {
        self.predictions_differ
            || matches!(&self.kind, Kind::Online(exchange, _) if exchange.is_disputed(self.timeline.frames()))
    }

    /// The session for the driver, once, when it is time.
    pub(crate) fn open(&mut self, now: Duration) -> Option<EpochStart<S>> {
        let (_, kind) =
            self.unopened.take_if(|(opening, _)| matches!(*opening, Opening::At(due) if now >= due))?;
        Some(EpochStart { state: self.confirmed().state.clone(), kind })
    }

    pub(crate) fn begin_tick(&mut self, figures: &mut NetworkStats) -> TickAttempt {
        self.ticked_since_report = true;
        figures.rollback = 0;
        if self.attempted_frame.replace(self.next_frame) != Some(self.next_frame) {
            return TickAttempt::First;
        }
        figures.stalled_ticks += u32::from(self.has_confirmed_a_tick() && !self.confirmed().has_ended());
        TickAttempt::Repeat
    }

    pub(crate) fn tamper_with(&self, predicted: &mut S::State) {
        self.timeline.tamper_with(predicted);
    }

    pub(crate) fn stepped(
        &mut self,
        frame: Frame,
        inputs: [S::Input; 2],
        state: &S::State,
        figures: &mut NetworkStats,
    ) -> Result<(), Failure> {
        figures.rollback = figures.rollback.max((self.next_frame - frame).max(0).unsigned_abs());
        figures.max_rollback = figures.max_rollback.max(figures.rollback);
        figures.rolled_back_ticks += u32::from(frame < self.next_frame);
        self.next_frame = self.next_frame.max(frame + 1);
        self.timeline.log(frame, inputs);
        match &mut self.kind {
            Kind::SyncTest(sync_test) => sync_test.check(frame, state),
            Kind::Local | Kind::Online(..) => Ok(()),
        }
    }

    pub(crate) fn report(
        &mut self,
        report: Report,
        now: Duration,
        mut on_confirmed: impl FnMut(ConfirmedTick<S>),
    ) {
        self.is_ahead = report.frames_ahead > 0;
        self.predictions_differ |= report.predictions_differ;
        // Polling alone raises GGRS's confirmed frame, but only a tick rolls back the guesses that the new
        // inputs disprove. Committing between the two would make a wrong guess final.
        if mem::take(&mut self.ticked_since_report) {
            while let Some(confirmed) = self.timeline.commit_next(report.confirmed_frame) {
                self.progressed_at = now;
                on_confirmed(confirmed);
                if let Kind::Online(exchange, history) = &mut self.kind {
                    history.add(self.timeline.played.state.clone());
                    if self.timeline.frames() % CHECKPOINT_INTERVAL == 0 {
                        exchange.add_checkpoint(self.timeline.checkpoint());
                    }
                }
            }
        }
    }

    pub(crate) fn hear_packets(&mut self, epoch: EpochId, packets: Vec<EpochPacket>) {
        let Some(exchange) = self.exchange_of(epoch) else { return };
        packets.into_iter().for_each(|packet| exchange.hear_packet(packet));
        if let Some((opening @ Opening::OnFirstPacket, _)) = &mut self.unopened {
            *opening = Opening::At(Duration::ZERO);
        }
    }

    pub(crate) fn hear_final(&mut self, epoch: EpochId, checkpoint: Checkpoint) {
        if let Some(exchange) = self.exchange_of(epoch) {
            exchange.hear_final(checkpoint);
        }
    }

    /// Sends what is due.
    pub(crate) fn talk(&mut self, connection: &mut Connection, now: Duration) {
        let Kind::Online(exchange, _) = &mut self.kind else { return };
        exchange.send(connection, now);
        if self.timeline.played.has_ended() {
            exchange.announce_final(connection, || self.timeline.checkpoint());
        }
    }

    fn exchange_of(&mut self, epoch: EpochId) -> Option<&mut Exchange> {
        match &mut self.kind {
            Kind::Online(exchange, _) if epoch == self.plan.id => Some(exchange),
            _ => None,
        }
    }
}
