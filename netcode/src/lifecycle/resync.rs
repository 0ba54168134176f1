//! Getting the two peers back on one game.
//!
//! A first connection, a reconnect, a late guest and a desync all end in a resync. Both halt and send their
//! [`PeerState`], from which both work out who leads. The leader sends their game, and a new epoch begins.
//!
//! ```text
//! host                              guest
//!  │ <───────── ResyncRequest ─────── │
//!  │ ────────── Baseline ───────────> │   only from a host who is playing with a stand-in
//!  │ <───────── BaselineAck ───────── │
//!  │ ────────── Resync ─────────────> │
//!  │ <───────── Baseline ──────────── │   only from a guest who is, and will lead
//!  │ ────────── BaselineAck ────────> │
//!  │ <───────── Resync ────────────── │
//!  │ <───────── Start ──────────────> │   from the leader
//! ```

use self::Resync::{AwaitingGuest, BaselineDue, BaselineSent, Following, Leading, Needed, Requested, Synced};
use super::transfer::{Transfer, check_replacement};
use super::{Lifecycle, Notice};
use crate::Role::{self, Guest, Host};
use crate::epoch::StartTime;
use crate::protocol::{
    ControlMessage, Datagram, EpochId, EpochPlan, GoodbyeReason, MatchState, PeerState, Resolution, Snapshot,
    StateTransfer, resolve,
};
use crate::transport::MAX_INPUT_DELAY;
use crate::{ConfirmedMatch, Failure, MatchId, MatchSettings, Simulation, Tick};

/// How far a resync has come. Any peer state in it is the host's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Resync {
    /// It begins as soon as the partner is there.
    Needed,
    /// The guest has asked for it.
    Requested,
    /// The guest will lead, and sends a baseline once the round trip is measured.
    BaselineDue(EpochId, PeerState),
    /// Our baseline is on its way. A guest has the host's state by now.
    BaselineSent(EpochId, Option<PeerState>),
    /// The host has sent its state, and waits for the guest's.
    AwaitingGuest(EpochId, PeerState),
    /// We send our game once the round trip is measured.
    Leading(EpochId),
    /// The partner's game is on its way.
    Following(EpochId),
    /// Each knows what the other is doing.
    Synced,
}

impl<S: Simulation> Lifecycle<S> {
    /// Whatever the two had agreed on no longer holds.
    pub(super) fn require_resync(&mut self) {
        if self.runner.shared_epoch().is_some() {
            self.runner.halt();
        }
        self.lobby.forget_partner();
        (self.resync, self.transfer.inputs_since_baseline) = (Needed, None);
    }

    /// Takes the next step, if it is ours.
    pub(super) fn advance_resync(&mut self) {
        let Some(transport) = self.transport.as_ref().filter(|it| it.partner_is_present()) else { return };
        let has_stand_in = self.runner.has_stand_in();
        match (self.resync, transport.role(), transport.input_delay()) {
            (Needed, Guest, _) => {
                self.send(&ControlMessage::ResyncRequest);
                self.resync = Requested;
            }
            (Needed, Host, _) if !has_stand_in => {
                let epoch = self.last_epoch.advance();
                self.begin_as_host(epoch);
            }
            (Needed, Host, Some(_)) if self.clock.now >= self.stand_in.next_interruption_at() => {
                let epoch = self.last_epoch.advance();
                self.send_baseline(epoch, None);
            }
            (BaselineDue(epoch, host), ..) if !has_stand_in => self.answer_as_guest(epoch, host),
            (BaselineDue(epoch, host), _, Some(_)) => self.send_baseline(epoch, Some(host)),
            (Leading(id), _, Some(input_delay)) => self.send_start(EpochPlan { id, input_delay }),
            _ => {}
        }
    }

    pub(super) fn receive_resync_request(&mut self) {
        // If one has begun, the request has crossed its answer.
        if !self.is_guest() && !matches!(self.resync, BaselineSent(..) | AwaitingGuest(..)) {
            self.require_resync();
        }
    }

    fn send_baseline(&mut self, epoch: EpochId, host: Option<PeerState>) {
        let Some(confirmed) = self.confirmed() else { return };
        self.send(&ControlMessage::Baseline { epoch, snapshot: Snapshot::of::<S>(&confirmed.state) });
        self.resync = BaselineSent(epoch, host);
        self.transfer.inputs_since_baseline = Some(Vec::new());
    }

    pub(super) fn receive_baseline(&mut self, epoch: EpochId, snapshot: &Snapshot) -> Result<(), Failure> {
        let is_awaited = matches!(self.resync, AwaitingGuest(awaited, _) if awaited == epoch);
        if self.is_guest() {
            self.require_resync();
            self.resync = Requested;
        } else if !is_awaited || self.transfer.their_baseline.is_some() {
            return Ok(());
        }
        match snapshot.restore::<S>() {
            Ok(state) => self.transfer.their_baseline = Some(state),
            Err(failure) => return self.give_up_on_partner(failure),
        }
        self.send(&ControlMessage::BaselineAck { epoch });
        Ok(())
    }

    pub(super) fn receive_baseline_ack(&mut self, acknowledged: EpochId) {
        match self.resync {
            BaselineSent(epoch, Some(host)) if epoch == acknowledged => self.answer_as_guest(epoch, host),
            BaselineSent(epoch, None) if epoch == acknowledged => self.begin_as_host(epoch),
            _ => {}
        }
    }

    pub(super) fn receive_peer_state(&mut self, epoch: EpochId, theirs: PeerState) {
        match self.resync {
            _ if self.is_guest() => {
                self.transfer.inputs_since_baseline = None;
                if self.runner.has_stand_in()
                    && resolve(theirs, self.peer_state()) == Resolution::Leader(Guest)
                {
                    self.resync = BaselineDue(epoch, theirs);
                } else {
                    self.answer_as_guest(epoch, theirs);
                }
            }
            AwaitingGuest(awaited, ours) if awaited == epoch => self.conclude(Host, epoch, ours, theirs),
            _ => {}
        }
    }

    fn begin_as_host(&mut self, epoch: EpochId) {
        self.resync = AwaitingGuest(epoch, self.send_peer_state(epoch));
        self.transfer.their_baseline = None;
    }

    fn answer_as_guest(&mut self, epoch: EpochId, host: PeerState) {
        let ours = self.send_peer_state(epoch);
        self.conclude(Guest, epoch, host, ours);
    }

    /// Stops the game first, so that it stays as we say it is.
    fn send_peer_state(&mut self, epoch: EpochId) -> PeerState {
        if self.runner.has_stand_in() {
            self.stand_in.interrupt(self.clock.now);
        }
        self.runner.halt();
        self.lobby.forget_partner();
        let state = self.peer_state();
        self.send(&ControlMessage::Resync { epoch, state });
        state
    }

    fn peer_state(&self) -> PeerState {
        let lost = self.lost.to_ask_of(self.transport.as_ref().and_then(|it| it.ticket().partner));
        let match_state = match (self.confirmed(), lost, &self.runner.finished) {
            (Some(_), Some(lost), _) => MatchState::BeganAnew(lost.id),
            (Some(confirmed), ..) if self.stand_in.has_played => MatchState::PlayedOn(confirmed.id),
            (Some(confirmed), ..) => MatchState::Waited(confirmed.id),
            (None, Some(lost), _) => MatchState::Lost(lost.id),
            (None, None, Some(finished)) => MatchState::Finished(finished.id),
            (None, None, None) => MatchState::Nothing,
        };
        PeerState { match_state, tick: self.confirmed().map_or(Tick(0), |it| S::tick(&it.state)) }
    }

    fn conclude(&mut self, role: Role, epoch: EpochId, host: PeerState, guest: PeerState) {
        tracing::info!(?epoch, ?host, ?guest, "resync");
        match resolve(host, guest) {
            Resolution::Leader(leader) if leader == role => self.resync = Leading(epoch),
            Resolution::Leader(_) => self.resync = Following(epoch),
            Resolution::NextMatch => {
                (self.resync, self.lost.awaited, self.transfer) = (Synced, None, Transfer::new());
                self.events.forget_trouble();
                self.send_lobby();
                if self.confirmed().is_some() {
                    self.events.notify(Notice::PartnerFinishedApart);
                }
            }
            Resolution::DifferentMatches => {
                self.dismiss_partner(GoodbyeReason::DifferentMatches);
                // The guest leaves the room and keeps their game, so that the seat is free for the host's match.
                if let Some(transport) = self.transport.as_mut().filter(|_| role == Guest) {
                    transport.say_goodbye(GoodbyeReason::DifferentMatches);
                }
                self.events.notify(Notice::DifferentMatches(role));
            }
        }
    }

    /// Sends the halted game, or else the finished one, and goes on from it.
    pub(super) fn send_start(&mut self, plan: EpochPlan) {
        let Some(ours) = self.runner.confirmed().or(self.runner.finished.as_ref()) else { return };
        let (id, settings, game) = (ours.id, ours.settings.clone(), self.transfer.pack(&ours.state));
        let is_called_off = ours.is_called_off;
        self.send(&ControlMessage::Start { plan, id, settings, is_called_off, game });
        (self.resync, self.runner.is_shared, self.lost.overdue) = (Synced, true, None);
        if self.confirmed().is_some() {
            self.resume_together(plan, StartTime::OnFirstPacket);
        } else {
            self.send_lobby();
        }
    }

    pub(super) fn receive_start(
        &mut self,
        plan: EpochPlan,
        id: MatchId,
        settings: MatchSettings<S::Setup>,
        is_called_off: bool,
        game: &StateTransfer,
    ) -> Result<(), Failure> {
        let is_new_match = self.is_guest() && self.is_in_lobby();
        let is_expected = is_new_match || self.resync == Following(plan.id);
        if !is_expected || !(1..=MAX_INPUT_DELAY).contains(&plan.input_delay) {
            return Ok(());
        }
        let state = self.transfer.unpack(game);
        let followed =
            state.and_then(|state| self.follow(plan, ConfirmedMatch { id, settings, state, is_called_off }));
        followed.or_else(|failure| self.give_up_on_partner(failure))
    }

    /// Goes on from the leader's game, if that may take the place of ours.
    fn follow(&mut self, plan: EpochPlan, theirs: ConfirmedMatch<S>) -> Result<(), Failure> {
        if let Some((ours, role)) = self.confirmed().zip(self.role()) {
            check_replacement(ours, &theirs, self.lost.overdue, role)?;
        }
        match self.confirmed() {
            Some(ours) if ours.id != theirs.id => self.events.notify(Notice::LostMatchRestored),
            Some(_) if self.stand_in.has_played => self.events.notify(Notice::TimelineReplaced),
            // Such a host was about to play something else.
            None if self.lobby.saved_state.is_some() || (!self.is_guest() && self.lost.awaited.is_none()) => {
                self.events.notify(Notice::LostMatchRestored);
            }
            _ => {}
        }
        self.stand_in.is_wanted = false;
        self.load(theirs);
        (self.resync, self.runner.is_shared, self.lost.overdue) = (Synced, true, None);
        let Some(transport) = &mut self.transport else { return Ok(()) };
        // The leader starts when this arrives, and so do we.
        transport.send_datagram(&Datagram::Epoch(plan.id, Vec::new()));
        let start = StartTime::At(self.clock.now + transport.one_way_time());
        self.resume_together(plan, start);
        Ok(())
    }
}
