//! Finding out where two games came to differ, while a resync repairs the match.
//!
//! Each peer sends the checksums of its recent ticks. From those both find the same first tick that differs, and each
//! sends its game at that tick.

use std::time::Duration;

use super::event::{Desync, Event, Events};
use crate::epoch::History;
use crate::protocol::{ChecksumHistory, ControlMessage, ControlMessageOf, EpochId, Snapshot};
use crate::{Simulation, Tick};

/// The desync after which the guest is sent away, so that recovering cannot hide a bug.
const LAST_DESYNC: u32 = 3;
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct DesyncReports<S: Simulation> {
    pub(super) count_in_match: u32,
    pending: Option<Pending<S>>,
}

struct Pending<S: Simulation> {
    epoch: EpochId,
    history: History<S>,
    /// What is known so far.
    report: Desync<S>,
    deadline: Duration,
}

impl<S: Simulation> DesyncReports<S> {
    pub(super) fn new() -> Self {
        Self { count_in_match: 0, pending: None }
    }

    /// Returns the message for the partner. Any earlier report has to have been published.
    pub(super) fn begin(
        &mut self,
        epoch: EpochId,
        history: History<S>,
        now: Duration,
    ) -> ControlMessageOf<S> {
        let (checksums, report) = (history.checksums(), report_at(history.newest(), false));
        self.count_in_match += 1;
        self.pending = Some(Pending { epoch, history, report, deadline: now + TIMEOUT });
        ControlMessage::Desync { epoch, checksums }
    }

    /// Returns the answer.
    pub(super) fn receive_checksums(
        &mut self,
        epoch: EpochId,
        theirs: &ChecksumHistory,
    ) -> Option<ControlMessageOf<S>> {
        let pending = self.pending_for(epoch)?;
        let (ours, is_first) = pending.history.first_mismatch(theirs);
        pending.report = report_at(ours, is_first);
        Some(ControlMessage::DesyncState { epoch, snapshot: Snapshot::of::<S>(ours) })
    }

    /// Returns whether that completes the report.
    pub(super) fn receive_state(&mut self, epoch: EpochId, snapshot: &Snapshot) -> bool {
        let Some(Pending { report, .. }) = self.pending_for(epoch) else { return false };
        report.theirs = snapshot.restore::<S>().ok().filter(|theirs| S::tick(theirs) == report.tick);
        true
    }

    pub(super) fn has_timed_out(&self, now: Duration) -> bool {
        self.pending.as_ref().is_some_and(|pending| now > pending.deadline)
    }

    /// Makes an event of what is known, and returns its tick if this desync is one too many.
    pub(super) fn publish(&mut self, events: &mut Events<S>) -> Option<Tick> {
        let report @ Desync { tick, .. } = self.pending.take()?.report;
        events.push(Event::Desync(report));
        (self.count_in_match >= LAST_DESYNC).then_some(tick)
    }

    fn pending_for(&mut self, epoch: EpochId) -> Option<&mut Pending<S>> {
        self.pending.as_mut().filter(|pending| pending.epoch == epoch)
    }
}

fn report_at<S: Simulation>(ours: &S::State, is_first: bool) -> Desync<S> {
    Desync { tick: S::tick(ours), is_first, ours: ours.clone(), theirs: None }
}
