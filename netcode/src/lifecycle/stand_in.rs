//! Playing with a stand-in, and stopping that for no longer than a partner needs to take their seat.

use std::time::Duration;

use ggrs::Frame;

use super::{Lifecycle, Meeting, Stage};
use crate::{ConfirmedMatch, Event, Notice, Role, Simulation};

/// How long a game with a stand-in stands still for a partner who has its preview.
const LONGEST_INTERRUPTION: Duration = Duration::from_secs(4);
/// So many in a row can be bad luck. After them the host plays for a while, twice as long each time.
const FREE_INTERRUPTIONS: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_secs(10);
const LONGEST_BACKOFF: Duration = Duration::from_secs(160);
/// An epoch of so many frames shows that the partner has come to play.
const FRAMES_TO_FORGIVE: Frame = 600;

/// The times that a game with a stand-in has stopped for a partner who then did not stay.
#[derive(Default)]
pub(super) struct Interruptions {
    count: u32,
    /// When the stand-in goes on, unless a tick has been confirmed with the partner.
    deadline: Duration,
}

impl Interruptions {
    pub(super) fn begin(&mut self, now: Duration) {
        *self = Self { count: self.count.saturating_add(1), deadline: now + LONGEST_INTERRUPTION };
    }

    pub(super) fn next_allowed_at(&self) -> Duration {
        let Some(doublings) = self.count.checked_sub(FREE_INTERRUPTIONS) else { return Duration::ZERO };
        self.deadline + (FIRST_BACKOFF * 2_u32.saturating_pow(doublings)).min(LONGEST_BACKOFF)
    }
}

impl<S: Simulation> Lifecycle<S> {
    pub(super) fn can_play_on(&self) -> bool {
        let Some(connection) = &self.connection else { return false };
        if self.needs_partner() {
            return connection.partner_is_absent() || self.holdup.calls_for_stand_in();
        }
        let may_start =
            self.is_between_matches() && connection.role() == Role::Host && self.lost_match.is_none();
        may_start && connection.partner_is_absent()
    }

    pub(super) fn has_stand_in(&self) -> bool {
        matches!(&self.stage, Stage::Playing(epoch) if epoch.shared_plan().is_none())
    }

    /// Lets a stand-in play, if that was asked for and no meeting is about to bring the partner back.
    pub(super) fn stand_in_if_wanted(&mut self) {
        // A game that has ended needs no stand-in to become final, only the partner's absence.
        self.plays_on |= self.can_play_on() && self.confirmed().is_some_and(ConfirmedMatch::has_ended);
        if !self.plays_on || !self.needs_partner() {
            return;
        }
        if self.meeting == Meeting::Held && matches!(self.stage, Stage::Halted(_)) {
            self.resume_alone();
        } else if !self.partner_is_present()
            || self.meeting == Meeting::Due
            || self.clock.now() >= self.interruptions.deadline
        {
            self.fall_out_of_step();
            self.resume_alone();
        }
    }

    /// Only a tick that both have played takes the stand-in out of the seat.
    pub(super) fn confirm_shared_tick(&mut self, frame: Frame) {
        self.holdup.confirm_tick();
        (self.last_trouble, self.has_played_on) = (None, false);
        if std::mem::take(&mut self.plays_on) {
            self.announce(Event::Notice(Notice::PartnerTookSeat));
        }
        if frame >= FRAMES_TO_FORGIVE {
            self.interruptions = Interruptions::default();
        }
    }
}
