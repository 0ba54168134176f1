//! Getting back in step.
//!
//! A first connection, a return, a late guest and a desync all end in a meeting. The host says where it stands,
//! the guest answers in kind, and both work out who leads. The leader sends their game, and a new epoch begins.

use std::time::Duration;

use super::Lifecycle;
use crate::standing::{Position, Standing, Verdict, verdict};
use crate::wire::{Control, EpochId, EpochPlan, Farewell};
use crate::{Event, Notice, Role, Simulation, Tick};

/// How long an epoch may stand still though the partner answers, before a new one is tried.
const STUCK_PATIENCE: Duration = Duration::from_secs(5);
/// A new input delay needs a new epoch, which is a hitch, so a passing change of the round trip gets none.
const RETUNE_PATIENCE: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meeting {
    /// One is needed as soon as the partner is there.
    Due,
    /// The guest has asked for one.
    Asked,
    /// The guest has heard where the host stands, and sends a preview once the line is measured.
    Invited(EpochId, Position),
    /// Our preview is on its way. A guest knows by now where the host stands.
    Previewing(EpochId, Option<Position>),
    /// The host has said where it stands.
    Opened(EpochId, Position),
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
        (self.meeting, self.since_preview) = (Meeting::Due, None);
    }

    /// Takes our next step towards a meeting's end, if it is our turn.
    pub(super) fn convene(&mut self) {
        let Some(connection) = self.connection.as_ref().filter(|it| it.partner_is_present()) else { return };
        match (self.meeting, connection.role(), connection.input_delay()) {
            (Meeting::Due, Role::Guest, _) => {
                self.tell_partner(&Control::AskToMeet);
                self.meeting = Meeting::Asked;
            }
            (Meeting::Due, Role::Host, _) if !self.has_stand_in() => {
                let epoch = self.next_epoch();
                self.open_meeting(epoch);
            }
            (Meeting::Due, Role::Host, Some(_))
                if self.clock.now() >= self.interruptions.next_allowed_at() =>
            {
                let epoch = self.next_epoch();
                self.send_preview(epoch);
                self.meeting = Meeting::Previewing(epoch, None);
            }
            (Meeting::Invited(epoch, host), ..) if !self.has_stand_in() => self.answer(epoch, host),
            (Meeting::Invited(epoch, host), _, Some(_)) => {
                self.send_preview(epoch);
                self.meeting = Meeting::Previewing(epoch, Some(host));
            }
            (Meeting::Leading(id), _, Some(input_delay)) => self.lead(EpochPlan { id, input_delay }),
            _ => {}
        }
    }

    pub(super) fn hear_ask_to_meet(&mut self) {
        // If one has begun, the question has crossed its answer.
        if self.role() == Some(Role::Host)
            && !matches!(self.meeting, Meeting::Previewing(..) | Meeting::Opened(..))
        {
            self.fall_out_of_step();
        }
    }

    pub(super) fn hear_has_preview(&mut self, of: EpochId) {
        match self.meeting {
            Meeting::Previewing(epoch, Some(host)) if epoch == of => self.answer(epoch, host),
            Meeting::Previewing(epoch, None) if epoch == of => {
                self.open_meeting(epoch);
            }
            _ => {}
        }
    }

    pub(super) fn hear_meet(&mut self, epoch: EpochId, theirs: Position) {
        match (self.role(), self.meeting) {
            (Some(Role::Guest), _) => {
                self.since_preview = None;
                if self.has_stand_in() && verdict(theirs, self.position()) == Verdict::Leader(Role::Guest) {
                    self.meeting = Meeting::Invited(epoch, theirs);
                } else {
                    self.answer(epoch, theirs);
                }
            }
            (_, Meeting::Opened(opened, ours)) if opened == epoch => self.conclude(epoch, ours, theirs),
            _ => {}
        }
    }

    fn open_meeting(&mut self, epoch: EpochId) {
        (self.meeting, self.preview) = (Meeting::Opened(epoch, self.declare(epoch)), None);
    }

    fn answer(&mut self, epoch: EpochId, host: Position) {
        let ours = self.declare(epoch);
        self.conclude(epoch, host, ours);
    }

    fn conclude(&mut self, epoch: EpochId, host: Position, guest: Position) {
        tracing::info!(?epoch, ?host, ?guest, "meeting");
        match verdict(host, guest) {
            Verdict::Leader(leader) if Some(leader) == self.role() => self.meeting = Meeting::Leading(epoch),
            Verdict::Leader(_) => self.meeting = Meeting::Following(epoch),
            Verdict::NextMatch => {
                (self.meeting, self.lost_match, self.since_preview) = (Meeting::Held, None, None);
                (self.last_trouble, self.preview) = (None, None);
                self.share_lobby();
                if self.confirmed().is_some() {
                    self.announce(Event::Notice(Notice::PartnerFinishedApart));
                }
            }
            Verdict::DifferentMatches => self.part_ways(),
        }
    }

    /// The guest leaves the room and keeps their game, so that the seat is free for the host's match.
    fn part_ways(&mut self) {
        let Some(connection) = &mut self.connection else { return };
        connection.dismiss_partner(Farewell::DifferentMatches);
        let role = connection.role();
        if role == Role::Guest {
            connection.say_goodbye(Farewell::DifferentMatches);
        }
        self.fall_out_of_step();
        self.announce(Event::Notice(Notice::DifferentMatches(role)));
    }

    /// Stops the game, so that it stays as we say it is, and tells the partner where we stand.
    fn declare(&mut self, epoch: EpochId) -> Position {
        if self.has_stand_in() {
            self.interruptions.begin(self.clock.now());
        }
        self.halt();
        self.lobby.forget_partner();
        let (standing, tick) = self.position();
        self.tell_partner(&Control::Meet { epoch, standing, tick });
        (standing, tick)
    }

    fn position(&self) -> Position {
        // Only the guest who was in it may bring an overdue match back, so nobody else hears of it.
        let partner = self.connection.as_ref().and_then(|connection| connection.ticket().partner);
        let lost = self.lost_match.or(self.overdue_match.filter(|lost| lost.partner == partner));
        let standing = match (self.confirmed(), lost, &self.finished) {
            (Some(_), Some(lost), _) => Standing::BeganAnew(lost.id),
            (Some(played), ..) if self.has_played_on => Standing::PlayedOn(played.id),
            (Some(played), ..) => Standing::Waited(played.id),
            (None, Some(lost), _) => Standing::Lost(lost.id),
            (None, None, Some(finished)) => Standing::Finished(finished.id),
            (None, None, None) => Standing::Nothing,
        };
        (standing, self.confirmed().map_or(Tick(0), |played| S::tick(&played.state)))
    }

    /// Whether the partner is there, and yet the epoch stands still or has the wrong input delay.
    pub(super) fn epoch_is_worn_out(&mut self) -> bool {
        let now = self.clock.now();
        let (Some(epoch), Some(connection)) = (self.shared_epoch(), &self.connection) else {
            self.mistuned_since = None;
            return false;
        };
        // Before the first tick the snapshot may still be on its way, and another would only queue behind it.
        let is_stuck = epoch.has_confirmed_a_tick()
            && connection
                .present_for()
                .is_some_and(|present| present.min(epoch.stuck_for(now)) > STUCK_PATIENCE);
        // It rises less readily than it falls, so that a round trip on the edge of a step settles.
        let is_mistuned = connection.role() == Role::Host
            && connection.partner_is_present()
            && (connection.input_delay().zip(epoch.shared_plan()))
                .is_some_and(|(wanted, plan)| !(plan.input_delay..=plan.input_delay + 1).contains(&wanted));
        self.mistuned_since = is_mistuned.then(|| self.mistuned_since.unwrap_or(now));
        is_stuck || self.mistuned_since.is_some_and(|since| now > since + RETUNE_PATIENCE)
    }
}
