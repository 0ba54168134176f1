//! Finding out where two games came to differ, while a meeting repairs the match.
//!
//! Each peer sends the checksums of its recent ticks. From those both find the same first disputed tick, and each
//! sends its game at that tick.

use std::time::Duration;

use super::{Lifecycle, Stage};
use crate::epoch::History;
use crate::snapshot::Snapshot;
use crate::wire::{Control, EpochId, Evidence, Farewell};
use crate::{Desync, Event, Failure, Role, Simulation, Tick};

/// The desync after which the guest is sent away, so that recovering cannot hide a bug.
const LAST_DESYNC: u32 = 3;
const TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Inquest<S: Simulation> {
    epoch: EpochId,
    history: History<S>,
    /// What is known so far.
    finding: Desync<S>,
    deadline: Duration,
}

impl<S: Simulation> Lifecycle<S> {
    pub(super) fn open_inquest(&mut self) {
        let Some(plan) = self.shared_epoch().and_then(|epoch| epoch.shared_plan()) else { return };
        let Some(history) = self.halt() else { return };
        self.adjourn_inquest();
        self.tell_partner(&Control::Desync { epoch: plan.id, evidence: history.evidence() });
        self.fall_out_of_step();
        self.figures.desyncs += 1;
        self.desyncs_in_match += 1;
        let finding = finding(history.newest(), false);
        self.inquest =
            Some(Inquest { epoch: plan.id, history, finding, deadline: self.clock.now() + TIMEOUT });
    }

    pub(super) fn hear_desync(&mut self, epoch: EpochId, evidence: &Evidence) {
        if self.shared_epoch().and_then(|playing| playing.shared_plan()).is_some_and(|plan| plan.id == epoch)
        {
            self.open_inquest();
        }
        if let Some(inquest) = self.inquest.as_mut().filter(|inquest| inquest.epoch == epoch) {
            let (ours, is_first) = inquest.history.first_disputed(evidence);
            inquest.finding = finding(ours, is_first);
            let snapshot = Snapshot::of::<S>(ours);
            self.tell_partner(&Control::Exhibit { epoch, snapshot });
        }
    }

    pub(super) fn hear_exhibit(&mut self, epoch: EpochId, snapshot: &Snapshot) {
        if let Some(Inquest { finding, .. }) = self.inquest.as_mut().filter(|inquest| inquest.epoch == epoch)
        {
            finding.theirs = snapshot.open::<S>().ok().filter(|theirs| S::tick(theirs) == finding.tick);
            self.conclude_inquest();
        }
    }

    pub(super) fn time_inquest(&mut self) {
        if self.inquest.as_ref().is_some_and(|inquest| self.clock.now() > inquest.deadline) {
            self.conclude_inquest();
        }
    }

    fn conclude_inquest(&mut self) {
        let Some(tick) = self.inquest.as_ref().map(|inquest| inquest.finding.tick) else { return };
        self.adjourn_inquest();
        if self.desyncs_in_match >= LAST_DESYNC && self.confirmed().is_some() {
            self.stop_resyncing(tick);
        }
    }

    /// The host keeps the game, since a guest could make desyncs up.
    pub(super) fn stop_resyncing(&mut self, tick: Tick) {
        let (failure, farewell) = (Failure::KeepsDesyncing { tick }, Farewell::KeepsDesyncing(tick));
        if self.role() == Some(Role::Guest) {
            return self.close(Stage::Failed(failure), farewell);
        }
        self.connection.iter_mut().for_each(|connection| connection.dismiss_partner(farewell));
        self.fall_out_of_step();
        self.mention(failure);
    }

    /// Reports what is known.
    pub(super) fn adjourn_inquest(&mut self) {
        if let Some(inquest) = self.inquest.take() {
            self.announce(Event::Desync(inquest.finding));
        }
    }
}

fn finding<S: Simulation>(ours: &S::State, is_first: bool) -> Desync<S> {
    Desync { tick: S::tick(ours), is_first, ours: ours.clone(), theirs: None }
}
