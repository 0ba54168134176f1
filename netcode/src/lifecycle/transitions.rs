//! Moving between stages: starting, resuming and finishing a match, and doing without the partner.

use super::{Lifecycle, Resync, Stage, StallTimer};
use crate::epoch::StartTime;
use crate::protocol::{EpochPlan, GoodbyeReason};
use crate::session::{SessionKind, Socket};
use crate::{ConfirmedMatch, Failure, Simulation, Tick};

impl<S: Simulation> Lifecycle<S> {
    /// Starts the next match, if it is ours to start and everyone is ready.
    pub(super) fn start_if_agreed(&mut self) -> Result<(), Failure> {
        let is_agreed = self.is_in_lobby() && self.lobby.both_are_ready() && !self.is_guest();
        let input_delay = self
            .transport
            .as_ref()
            .filter(|it| is_agreed && !it.expects_webrtc())
            .and_then(|it| it.input_delay());
        let starts_alone = self.runner.is_between_matches()
            && (self.stand_in.is_wanted || (self.transport.is_none() && self.lobby.we_are_ready));
        if (starts_alone || input_delay.is_some())
            && let Some(new_match) = self.lobby.new_match()?
        {
            self.load(new_match);
            if let Some(input_delay) = input_delay.filter(|_| !starts_alone) {
                let id = self.last_epoch.advance();
                self.send_start(EpochPlan { id, input_delay });
            } else {
                self.require_resync();
                self.resume_alone();
            }
        }
        Ok(())
    }

    /// Makes this the game to go on from. It can be at any tick of any match.
    pub(super) fn load(&mut self, confirmed: ConfirmedMatch<S>) {
        if self.confirmed().is_none_or(|old| old.id != confirmed.id) {
            (self.desyncs.count_in_match, self.runner.is_shared) = (0, false);
        }
        self.lobby.close(confirmed.settings.clone());
        self.stand_in.has_played = false;
        (self.lost.awaited, self.transfer.inputs_since_baseline) = (None, None);
        (self.runner.stage, self.runner.finished) = (Stage::Halted(confirmed), None);
    }

    /// Lets a stand-in play, if that was asked for and no resync is about to bring the partner back.
    pub(super) fn play_on_if_wanted(&mut self) {
        // A game that has ended needs no stand-in to become final, only the partner's absence.
        self.stand_in.is_wanted |=
            self.can_play_on() && self.confirmed().is_some_and(ConfirmedMatch::has_ended);
        if !self.stand_in.is_wanted || !self.runner.needs_partner() {
            return;
        }
        if self.resync == Resync::Synced && matches!(self.runner.stage, Stage::Halted(_)) {
            self.resume_alone();
        } else if self.transport.as_ref().is_none_or(|transport| !transport.partner_is_present())
            || self.resync == Resync::Needed
            || self.stand_in.interruption_is_over(self.clock.now)
        {
            self.require_resync();
            self.resume_alone();
        }
    }

    pub(super) fn resume_together(&mut self, plan: EpochPlan, start: StartTime) {
        let Some(role) = self.role() else { return };
        self.runner.stats.input_delay = plan.input_delay;
        self.resume(SessionKind::Online { role, plan, socket: Socket::default() }, start);
    }

    fn resume_alone(&mut self) {
        self.resume(SessionKind::Local(self.runner.local_session), StartTime::At(self.clock.now));
    }

    fn resume(&mut self, session: SessionKind, start: StartTime) {
        match &self.runner.stage {
            Stage::Halted(confirmed) if confirmed.has_ended() => self.finish(),
            _ => self.runner.begin_epoch(session, start, self.clock.now),
        }
    }

    /// Sends the epoch's packets, and ends it if the games differ or both have reached the end.
    pub(super) fn update_epoch(&mut self) {
        let Stage::Playing(epoch) = &mut self.runner.stage else { return };
        if let Some(transport) = &mut self.transport {
            epoch.send(transport, self.clock.now);
        }
        if epoch.is_complete() {
            self.finish();
        } else if epoch.has_desynced() {
            self.begin_desync_report();
        }
    }

    /// Makes the game the result, and offers its rematch.
    pub(super) fn finish(&mut self) {
        self.runner.finish(self.clock.now);
        self.stand_in.is_wanted = false;
        if let Some(result) = self.runner.finished.as_ref().filter(|_| !self.is_guest()) {
            self.lobby.propose(S::rematch(&result.state));
        }
        self.send_lobby();
    }

    pub(super) fn begin_desync_report(&mut self) {
        let Some((_, plan)) = self.runner.shared_epoch() else { return };
        let Some(history) = self.runner.halt() else { return };
        self.desyncs.publish(&mut self.events);
        let message = self.desyncs.begin(plan.id, history, self.clock.now);
        self.send(&message);
        self.require_resync();
        self.runner.stats.desyncs += 1;
    }

    pub(super) fn finish_desync_report(&mut self) {
        if let Some(tick) = self.desyncs.publish(&mut self.events).filter(|_| self.confirmed().is_some()) {
            self.give_up_on_desyncs(tick);
        }
    }

    /// The host keeps the game, since a guest could make desyncs up.
    pub(super) fn give_up_on_desyncs(&mut self, tick: Tick) {
        let (failure, reason) = (Failure::KeepsDesyncing { tick }, GoodbyeReason::KeepsDesyncing(tick));
        if self.is_guest() {
            return self.close(Stage::Failed(failure), reason);
        }
        self.dismiss_partner(reason);
        self.events.notify_trouble(failure);
    }

    /// Sends away a partner with whom no game can be shared, unless they have gone. They may try again. It ends only a
    /// guest who has no game to lose.
    pub(super) fn give_up_on_partner(&mut self, failure: Failure) -> Result<(), Failure> {
        self.dismiss_partner(GoodbyeReason::Stalled);
        self.stall = StallTimer::default();
        if self.is_guest() && self.confirmed().is_none() {
            return Err(failure);
        }
        self.events.notify_trouble(failure);
        Ok(())
    }

    pub(super) fn dismiss_partner(&mut self, reason: GoodbyeReason) {
        self.transport.iter_mut().for_each(|transport| transport.dismiss_partner(reason));
        self.require_resync();
    }

    pub(super) fn close(&mut self, last: Stage<S>, reason: GoodbyeReason) {
        self.desyncs.publish(&mut self.events);
        self.runner.halt();
        self.runner.stage = last;
        self.transport.iter_mut().for_each(|transport| transport.say_goodbye(reason));
    }
}
