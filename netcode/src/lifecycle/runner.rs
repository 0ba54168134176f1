//! The match on this machine: its stage, its epoch, and the orders that those mean for the driver.

use std::mem;
use std::time::Duration;

use crate::epoch::{Epoch, History, StartTime};
use crate::protocol::EpochPlan;
use crate::session::SessionKind;
use crate::{ConfirmedMatch, Corruption, EpochStart, Failure, LocalSession, NetworkStats, Simulation};

/// What the lifecycle wants of its driver.
pub enum Order<S: Simulation> {
    /// Drop any session, and run this one.
    Start(EpochStart<S>),
    /// Drop the session.
    Stop,
}

pub(super) enum Stage<S: Simulation> {
    /// Also while connecting, when the host can already change the settings.
    Lobby,
    Playing(Box<Epoch<S>>),
    /// There is a game to go on from, and no session.
    Halted(ConfirmedMatch<S>),
    Finished,
    Failed(Failure),
    Left,
}

pub(super) struct Runner<S: Simulation> {
    pub(super) stage: Stage<S>,
    /// What the driver is told at the end of the poll.
    pub(super) order: Option<Order<S>>,
    pub(super) local_session: LocalSession,
    /// For the next epoch.
    pub(super) corruption: Option<Corruption<S>>,
    /// Whether the partner has ever been sent the match that is under way, or has sent it.
    pub(super) is_shared: bool,
    pub(super) finished: Option<ConfirmedMatch<S>>,
    pub(super) finished_at: Duration,
    pub(super) stats: NetworkStats,
}

impl<S: Simulation> Runner<S> {
    pub(super) fn new() -> Self {
        Self {
            stage: Stage::Lobby,
            order: None,
            local_session: LocalSession::Plain,
            corruption: None,
            is_shared: false,
            finished: None,
            finished_at: Duration::ZERO,
            stats: NetworkStats::default(),
        }
    }

    pub(super) fn confirmed(&self) -> Option<&ConfirmedMatch<S>> {
        match &self.stage {
            Stage::Playing(epoch) => Some(epoch.confirmed()),
            Stage::Halted(confirmed) => Some(confirmed),
            _ => None,
        }
    }

    /// The epoch and its plan, if it is played with the partner.
    pub(super) fn shared_epoch(&self) -> Option<(&Epoch<S>, EpochPlan)> {
        let Stage::Playing(epoch) = &self.stage else { return None };
        Some((epoch, epoch.shared_plan()?))
    }

    pub(super) fn has_stand_in(&self) -> bool {
        matches!(&self.stage, Stage::Playing(epoch) if epoch.shared_plan().is_none())
    }

    /// Whether the match cannot go on without the partner or a stand-in.
    pub(super) fn needs_partner(&self) -> bool {
        self.confirmed().is_some() && !self.has_stand_in()
    }

    pub(super) fn is_between_matches(&self) -> bool {
        matches!(self.stage, Stage::Lobby | Stage::Finished)
    }

    pub(super) fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Failed(_) | Stage::Left)
    }

    /// Begins an epoch from the halted game.
    pub(super) fn begin_epoch(&mut self, session: SessionKind, start: StartTime, now: Duration) {
        self.stage = match mem::replace(&mut self.stage, Stage::Lobby) {
            Stage::Halted(confirmed) => {
                let epoch = Epoch::new(confirmed, session, start, self.corruption.take(), now);
                tracing::info!(plan = ?epoch.shared_plan(), tick = %S::tick(&epoch.confirmed().state), "epoch begins");
                self.stats.epochs += 1;
                Stage::Playing(Box::new(epoch))
            }
            other => other,
        };
    }

    /// Hands the driver the epoch's session, when it is time.
    pub(super) fn start_session_if_due(&mut self, now: Duration) {
        if let Stage::Playing(epoch) = &mut self.stage
            && let Some(start) = epoch.take_start(now)
        {
            self.order = Some(Order::Start(start));
        }
    }

    /// Stops any session, and keeps its confirmed game. One that was shared leaves its history.
    pub(super) fn halt(&mut self) -> Option<History<S>> {
        let (stage, history) = match mem::replace(&mut self.stage, Stage::Lobby) {
            Stage::Playing(epoch) => {
                self.order = Some(Order::Stop);
                let (confirmed, history) = epoch.into_parts();
                (Stage::Halted(confirmed), history)
            }
            other => (other, None),
        };
        self.stage = stage;
        history
    }

    /// Makes the game that is under way the result.
    pub(super) fn finish(&mut self, now: Duration) {
        self.halt();
        if let Stage::Halted(result) = mem::replace(&mut self.stage, Stage::Finished) {
            (self.finished, self.finished_at) = (Some(result), now);
            self.stats.matches += 1;
        }
    }
}
