//! Starting, halting and finishing epochs and matches.

use std::mem;

use super::{Lifecycle, LocalSession, Meeting, Order, Stage, first_state};
use crate::adapter::Socket;
use crate::epoch::{Epoch, History, Opening};
use crate::session::SessionKind;
use crate::ticket::MatchId;
use crate::wire::{EpochId, EpochPlan, Farewell};
use crate::{ConfirmedMatch, Failure, Role, Simulation};

impl<S: Simulation> Lifecycle<S> {
    /// Starts the next match, if it is ours to start and everyone is ready.
    pub(super) fn start_if_agreed(&mut self) -> Result<(), Failure> {
        let Some(settings) = self.lobby.settings().filter(|_| self.is_between_matches()) else {
            return Ok(());
        };
        let input_delay = self.connection.as_ref().and_then(|connection| {
            let is_agreed =
                self.meeting == Meeting::Held && self.lobby.we_are_ready() && self.lobby.partner_is_ready();
            connection.input_delay().filter(|_| is_agreed && connection.role() == Role::Host)
        });
        let starts_alone = self.plays_on || (self.connection.is_none() && self.lobby.we_are_ready());
        if starts_alone || input_delay.is_some() {
            let state = self.saved_state.take().map_or_else(|| first_state::<S>(&settings.setup), Ok)?;
            self.take_up(ConfirmedMatch { id: MatchId::random(), settings: settings.clone(), state });
        }
        if starts_alone {
            self.fall_out_of_step();
            self.resume_alone();
        } else if let Some(input_delay) = input_delay {
            let id = self.next_epoch();
            self.lead(EpochPlan { id, input_delay });
        }
        Ok(())
    }

    pub(super) fn next_epoch(&mut self) -> EpochId {
        self.last_epoch = self.last_epoch.next();
        self.last_epoch
    }

    /// Makes this the game to go on from. It can be at any tick of any match.
    pub(super) fn take_up(&mut self, played: ConfirmedMatch<S>) {
        if self.confirmed().is_none_or(|old| old.id != played.id) {
            (self.desyncs_in_match, self.is_shared) = (0, false);
        }
        self.has_played_on = false;
        self.lobby.begin(played.settings.clone());
        (self.finished, self.lost_match, self.since_preview) = (None, None, None);
        self.saved_state = None;
        self.stage = Stage::Halted(played);
    }

    /// Stops any session, and keeps its confirmed game. One that was shared leaves its history.
    pub(super) fn halt(&mut self) -> Option<History<S>> {
        let (stage, history) = match mem::replace(&mut self.stage, Stage::Lobby) {
            Stage::Playing(epoch) => {
                self.order = Some(Order::Stop);
                let (played, history) = epoch.into_parts();
                (Stage::Halted(played), history)
            }
            other => (other, None),
        };
        self.stage = stage;
        history
    }

    pub(super) fn resume_together(&mut self, plan: EpochPlan, opening: Opening) {
        let Some(role) = self.role() else { return };
        self.figures.input_delay = plan.input_delay;
        let session = SessionKind::Online { role, input_delay: plan.input_delay, socket: Socket::default() };
        self.resume(plan, session, opening);
    }

    pub(super) fn resume_alone(&mut self) {
        let session = match self.local_session {
            LocalSession::Plain => SessionKind::Local,
            LocalSession::SyncTest => SessionKind::SyncTest,
        };
        self.resume(EpochPlan::default(), session, Opening::At(self.clock.now()));
    }

    /// Begins an epoch from the halted game.
    fn resume(&mut self, plan: EpochPlan, session: SessionKind, opening: Opening) {
        match mem::replace(&mut self.stage, Stage::Lobby) {
            Stage::Halted(played) if played.has_ended() => self.finish(played),
            Stage::Halted(played) => {
                tracing::info!(?plan, tick = %S::tick(&played.state), "epoch begins");
                self.figures.epochs += 1;
                let epoch =
                    Epoch::new(plan, played, session, opening, self.corruption.take(), self.clock.now());
                self.stage = Stage::Playing(Box::new(epoch));
            }
            other => self.stage = other,
        }
    }

    /// Hands the driver the epoch's session, when it is time.
    pub(super) fn open_epoch(&mut self) {
        if let Stage::Playing(epoch) = &mut self.stage
            && let Some(start) = epoch.open(self.clock.now())
        {
            self.order = Some(Order::Start(start));
        }
    }

    /// Lets the epoch speak to the partner, and ends it if the games differ or both have reached the end.
    pub(super) fn settle(&mut self) {
        let Stage::Playing(epoch) = &mut self.stage else { return };
        if let Some(connection) = &mut self.connection {
            epoch.talk(connection, self.clock.now());
        }
        if epoch.is_settled() {
            self.halt();
            if let Stage::Halted(played) = mem::replace(&mut self.stage, Stage::Finished) {
                self.finish(played);
            }
        } else if epoch.is_disputed() {
            self.open_inquest();
        }
    }

    fn finish(&mut self, played: ConfirmedMatch<S>) {
        if self.role() != Some(Role::Guest) {
            self.lobby.propose(self.with_hosts_wish(S::rematch(&played.state)));
        }
        (self.stage, self.finished, self.plays_on) = (Stage::Finished, Some(played), false);
        self.finished_at = self.clock.now();
        self.figures.matches += 1;
        self.share_lobby();
    }

    /// Tells a guest what is on offer, and whether we are ready for it.
    pub(super) fn share_lobby(&mut self) {
        if self.role() == Some(Role::Host)
            && self.meeting == Meeting::Held
            && let Some(proposal) = self.lobby.proposal()
        {
            self.tell_partner(&proposal);
            self.tell_partner(&self.lobby.readiness());
        }
    }

    pub(super) fn close(&mut self, last: Stage<S>, farewell: Farewell) {
        self.adjourn_inquest();
        self.halt();
        self.stage = last;
        if let Some(connection) = &mut self.connection {
            connection.say_goodbye(farewell);
        }
    }
}
