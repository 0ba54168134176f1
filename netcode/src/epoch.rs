//! One GGRS session as the lifecycle sees it, from its snapshot to its final tick.

mod history;
mod remote;
mod sync_test;
mod timeline;

use std::mem;
use std::time::Duration;

use ggrs::Frame;

pub(crate) use self::history::History;
use self::remote::Remote;
use self::sync_test::SyncTest;
use self::timeline::Timeline;
pub use self::timeline::{ConfirmedTick, Corruption};
use crate::protocol::{ConfirmedChecksum, EpochId, EpochPacket, EpochPlan};
use crate::session::SessionKind;
use crate::transport::Transport;
use crate::{ConfirmedMatch, EpochStart, Failure, LocalSession, NetworkStats, Report, Simulation};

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
pub(crate) enum StartTime {
    At(Duration),
    /// The partner's first packet says that they have the snapshot.
    OnFirstPacket,
}

pub(crate) struct Epoch<S: Simulation> {
    timeline: Timeline<S>,
    /// With `None`, both seats are on this machine.
    remote: Option<Remote<S>>,
    sync_test: Option<SyncTest<S>>,
    pending_start: Option<(StartTime, SessionKind)>,
    /// The frame that the session steps next, unless it rolls back.
    next_frame: Frame,
    attempted_frame: Option<Frame>,
    ticked_since_report: bool,
    pub(crate) is_ahead: bool,
    predictions_differ: bool,
    progressed_at: Duration,
}

impl<S: Simulation> Epoch<S> {
    pub(crate) fn new(
        confirmed: ConfirmedMatch<S>,
        session: SessionKind,
        start_time: StartTime,
        corruption: Option<Corruption<S>>,
        now: Duration,
    ) -> Self {
        let remote = match &session {
            SessionKind::Online { plan, socket, .. } => {
                Some(Remote::new(*plan, socket.clone(), confirmed.state.clone()))
            }
            SessionKind::Local(_) => None,
        };
        Self {
            timeline: Timeline::new(confirmed, corruption),
            remote,
            sync_test: matches!(session, SessionKind::Local(LocalSession::SyncTest)).then(SyncTest::new),
            pending_start: Some((start_time, session)),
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
        self.remote.as_ref().map(|remote| remote.plan)
    }

    pub(crate) fn confirmed(&self) -> &ConfirmedMatch<S> {
        &self.timeline.confirmed
    }

    pub(crate) fn into_parts(self) -> (ConfirmedMatch<S>, Option<History<S>>) {
        (self.timeline.confirmed, self.remote.map(|remote| remote.history))
    }

    pub(crate) fn confirmed_frames(&self) -> Frame {
        self.timeline.frames
    }

    pub(crate) fn has_confirmed_a_tick(&self) -> bool {
        self.timeline.frames > 0
    }

    pub(crate) fn stuck_for(&self, now: Duration) -> Duration {
        now.saturating_sub(self.progressed_at)
    }

    /// Whether the session can stop.
    pub(crate) fn is_complete(&self) -> bool {
        self.confirmed().has_ended() && self.remote.as_ref().is_none_or(|it| it.checksums.agree_on_the_end())
    }

    /// Whether the two peers' games are known to differ.
    pub(crate) fn has_desynced(&self) -> bool {
        self.predictions_differ
            || self.remote.as_ref().is_some_and(|remote| remote.checksums.differ(self.timeline.frames))
    }

    /// The session for the driver, once, when it is time.
    pub(crate) fn take_start(&mut self, now: Duration) -> Option<EpochStart<S>> {
        let is_due = |time| matches!(time, StartTime::At(due) if now >= due);
        let (_, kind) = self.pending_start.take_if(|(time, _)| is_due(*time))?;
        Some(EpochStart { state: self.confirmed().state.clone(), kind })
    }

    pub(crate) fn begin_tick(&mut self, stats: &mut NetworkStats) -> TickAttempt {
        self.ticked_since_report = true;
        stats.rollback = 0;
        if self.attempted_frame.replace(self.next_frame) != Some(self.next_frame) {
            return TickAttempt::First;
        }
        stats.stalled_ticks += u32::from(self.has_confirmed_a_tick() && !self.confirmed().has_ended());
        TickAttempt::Repeat
    }

    pub(crate) fn corrupt_prediction(&self, predicted: &mut S::State) {
        self.timeline.corruption.iter().for_each(|corruption| corruption.apply(predicted));
    }

    pub(crate) fn stepped(
        &mut self,
        frame: Frame,
        inputs: [S::Input; 2],
        state: &S::State,
        stats: &mut NetworkStats,
    ) -> Result<(), Failure> {
        stats.rollback = stats.rollback.max((self.next_frame - frame).max(0).unsigned_abs());
        stats.max_rollback = stats.max_rollback.max(stats.rollback);
        stats.rolled_back_ticks += u32::from(frame < self.next_frame);
        self.next_frame = self.next_frame.max(frame + 1);
        self.timeline.log(frame, inputs);
        self.sync_test.as_mut().map_or(Ok(()), |sync_test| sync_test.check(frame, state))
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
                self.remote.iter_mut().for_each(|remote| remote.record(&self.timeline));
            }
        }
    }

    pub(crate) fn receive_packets(&mut self, epoch: EpochId, packets: Vec<EpochPacket>) {
        let Some(remote) = self.remote_of(epoch) else { return };
        packets.into_iter().for_each(|packet| remote.receive(packet));
        if let Some((start_time @ StartTime::OnFirstPacket, _)) = &mut self.pending_start {
            *start_time = StartTime::At(Duration::ZERO);
        }
    }

    pub(crate) fn receive_final(&mut self, epoch: EpochId, checksum: ConfirmedChecksum) {
        if let Some(remote) = self.remote_of(epoch) {
            remote.checksums.their_final = Some(checksum);
        }
    }

    /// Sends what is due.
    pub(crate) fn send(&mut self, transport: &mut Transport, now: Duration) {
        self.remote.iter_mut().for_each(|remote| remote.send(transport, &self.timeline, now));
    }

    fn remote_of(&mut self, epoch: EpochId) -> Option<&mut Remote<S>> {
        self.remote.as_mut().filter(|remote| remote.plan.id == epoch)
    }
}
