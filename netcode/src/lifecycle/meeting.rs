//! Getting back in step.
//!
//! A first connection, a return, a late guest and a desync all end in a meeting. The host says where it stands,
//! the guest answers in kind, and both work out who leads. The leader sends their game, and a new epoch begins.

use std::time::Duration;

use super::{Lifecycle, Stage};
use crate::connection::MAX_INPUT_DELAY;
use crate::epoch::Opening;
use crate::snapshot::Snapshot;
use crate::standing::{Standing, leader};
use crate::ticket::MatchId;
use crate::wire::{Control, Datagram, EpochId, EpochPlan, Farewell};
use crate::{ConfirmedMatch, Failure, News, Role, Simulation, Terms};

/// How long an epoch may stand still though the partner answers, before a new one is tried.
const STUCK_PATIENCE: Duration = Duration::from_secs(5);
/// The same for one whose snapshot may still be on its way.
const START_PATIENCE: Duration = Duration::from_secs(25);
/// A new input delay needs a new epoch, which is a hitch, so a passing change of the round trip gets none.
const RETUNE_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meeting {
    /// One is needed as soon as the partner is there.
    Due,
    /// The guest has asked for one.
    Asked,
    /// The host has said where it stands.
    Opened(EpochId, Standing),
    /// We send our game once the line is measured.
    Leading(EpochId),
    /// The partner's game is on its way.
    Following(EpochId),
    /// Each knows what the other is doing.
    Held,
}

impl<S: Simulation> Lifecycle<S> {
    /// Whatever the two had agreed on no longer holds.
    pub(super) fn fall_out_of_step(&mut self) {
        if self.shared_epoch().is_some() {
            self.halt();
        }
        self.lobby.forget_partner();
        self.meeting = Meeting::Due;
    }

    /// Takes our next step towards a meeting's end, if it is our turn.
    pub(super) fn convene(&mut self) {
        if self.epoch_is_worn_out() {
            self.fall_out_of_step();
        }
        let Some(connection) = self.connection.as_ref().filter(|it| it.partner_is_present()) else { return };
        match (self.meeting, connection.role(), connection.input_delay()) {
            (Meeting::Due, Role::Guest, _) => {
                self.tell_partner(&Control::AskToMeet);
                self.meeting = Meeting::Asked;
            }
            (Meeting::Due, Role::Host, _) => {
                let epoch = self.next_epoch();
                self.meeting = Meeting::Opened(epoch, self.declare(epoch));
            }
            (Meeting::Leading(id), _, Some(input_delay)) => self.lead(EpochPlan { id, input_delay }),
            _ => {}
        }
    }

    pub(super) fn hear_ask_to_meet(&mut self) {
        // If one is open, the question has crossed its answer.
        if self.role() == Some(Role::Host) && !matches!(self.meeting, Meeting::Opened(..)) {
            self.fall_out_of_step();
        }
    }

    pub(super) fn hear_meet(&mut self, epoch: EpochId, theirs: Standing) {
        let (role, host, guest) = match (self.role(), self.meeting) {
            (Some(Role::Guest), _) => (Role::Guest, theirs, self.declare(epoch)),
            (_, Meeting::Opened(opened, ours)) if opened == epoch => (Role::Host, ours, theirs),
            _ => return,
        };
        tracing::info!(?epoch, ?host, ?guest, "meeting");
        self.last_trouble = None;
        match leader(host, guest) {
            Some(leader) if leader == role => self.meeting = Meeting::Leading(epoch),
            Some(_) => self.meeting = Meeting::Following(epoch),
            None => {
                (self.meeting, self.lost_match) = (Meeting::Held, None);
                self.share_lobby();
                if self.confirmed().is_some() {
                    self.announce(News::PartnerFinishedApart);
                }
            }
        }
    }

    /// Stops the game, so that it stays as we say it is, and tells the partner where we stand.
    fn declare(&mut self, epoch: EpochId) -> Standing {
        self.halt();
        self.lobby.forget_partner();
        let standing = match (self.confirmed(), &self.finished, self.lost_match) {
            (Some(played), ..) if self.plays_on => Standing::PlayedOn(played.id),
            (Some(played), ..) => Standing::Waited(played.id),
            (None, Some(finished), _) => Standing::Finished(finished.id),
            (None, None, Some(id)) => Standing::Lost(id),
            (None, None, None) => Standing::Nothing,
        };
        self.tell_partner(&Control::Meet { epoch, standing });
        standing
    }

    /// Sends the halted game, or else the finished one, and goes on from it.
    pub(super) fn lead(&mut self, plan: EpochPlan) {
        let Some(ConfirmedMatch { id, terms, state }) = self.confirmed().or(self.finished.as_ref()) else {
            return;
        };
        let start =
            Control::Start { plan, id: *id, terms: terms.clone(), snapshot: Snapshot::of::<S>(state) };
        self.tell_partner(&start);
        self.meeting = Meeting::Held;
        if self.confirmed().is_some() {
            self.resume_together(plan, Opening::OnFirstPacket);
        } else {
            self.share_lobby();
        }
    }

    pub(super) fn hear_start(
        &mut self,
        plan: EpochPlan,
        id: MatchId,
        terms: Terms<S::Setup>,
        snapshot: &Snapshot,
    ) -> Result<(), Failure> {
        let is_new_match =
            self.meeting == Meeting::Held && self.is_between_matches() && self.role() == Some(Role::Guest);
        let is_expected = is_new_match || self.meeting == Meeting::Following(plan.id);
        if !is_expected || !(1..=MAX_INPUT_DELAY).contains(&plan.input_delay) {
            return Ok(());
        }
        let state = match (snapshot.open::<S>(), &mut self.connection) {
            (Ok(state), _) => state,
            // It must not cost us a game of our own.
            (Err(failure), Some(connection)) if matches!(self.stage, Stage::Halted(_)) => {
                connection.dismiss_partner(Farewell::Left);
                self.fall_out_of_step();
                return self.hear_trouble(failure);
            }
            (Err(failure), _) => return Err(failure),
        };
        if std::mem::take(&mut self.plays_on) || self.confirmed().is_some_and(|ours| ours.id != id) {
            self.announce(News::TimelineReplaced);
        }
        self.meeting = Meeting::Held;
        self.take_up(ConfirmedMatch { id, terms, state });
        let Some(connection) = &mut self.connection else { return Ok(()) };
        // The leader starts when this arrives, and so do we.
        connection.send_datagram(&Datagram::Epoch(plan.id, Vec::new()));
        let opening = Opening::At(self.clock.now() + connection.ping().unwrap_or_default() / 2);
        self.resume_together(plan, opening);
        Ok(())
    }

    /// Whether the partner is there, and yet the epoch stands still or has the wrong input delay.
    fn epoch_is_worn_out(&mut self) -> bool {
        let now = self.clock.now();
        let (Some(epoch), Some(connection)) = (self.shared_epoch(), &self.connection) else {
            self.mistuned_since = None;
            return false;
        };
        let patience = if epoch.has_confirmed_a_tick() { STUCK_PATIENCE } else { START_PATIENCE };
        let is_stuck =
            connection.present_for().is_some_and(|present| present.min(epoch.stuck_for(now)) > patience);
        // It rises less readily than it falls, so that a round trip on the edge of a step settles.
        let is_mistuned = connection.role() == Role::Host
            && connection.partner_is_present()
            && (connection.input_delay().zip(epoch.shared_plan()))
                .is_some_and(|(wanted, plan)| !(plan.input_delay..=plan.input_delay + 1).contains(&wanted));
        self.mistuned_since = is_mistuned.then(|| self.mistuned_since.unwrap_or(now));
        is_stuck || self.mistuned_since.is_some_and(|since| now > since + RETUNE_PATIENCE)
    }

    /// Lets a stand-in play, if that was asked for and no meeting is about to bring the partner back.
    pub(super) fn stand_in_if_wanted(&mut self) {
        // A game that has ended needs no stand-in to become final, only the partner's absence.
        self.plays_on |= self.can_play_on() && self.confirmed().is_some_and(ConfirmedMatch::has_ended);
        if self.plays_on && !self.partner_is_present() && self.needs_partner() {
            self.fall_out_of_step();
            self.resume_alone();
        } else if self.plays_on && self.meeting == Meeting::Held && matches!(self.stage, Stage::Halted(_)) {
            self.resume_alone();
        }
    }
}
