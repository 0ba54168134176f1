//! Where each wait on the partner ends.

use std::time::Duration;

use super::{Holdup, Lifecycle, Meeting};
use crate::ticket::MatchId;
use crate::wire::Farewell;
use crate::{Event, Failure, Notice, Role, Simulation};

/// How long a host who is back in the room after a crash keeps the seat for the guest, who has the game.
const LOST_MATCH_PATIENCE: Duration = Duration::from_secs(30);
/// How long a guest waits for the host when there is no match to lose.
const HOST_PATIENCE: Duration = Duration::from_secs(60);

impl<S: Simulation> Lifecycle<S> {
    pub(super) fn time_waits(&mut self) -> Result<(), Failure> {
        let Some(connection) = &self.connection else { return Ok(()) };
        let (role, silence) = (connection.role(), connection.silent_for());
        if role == Role::Guest && self.is_between_matches() && connection.has_met_anybody() {
            let silence = silence.ok_or(Failure::PartnerLeft)?;
            if silence.min(self.clock.now() - self.finished_at) > HOST_PATIENCE {
                return Err(Failure::PartnerLost);
            }
        }
        if connection.partner_is_absent() {
            self.holdup.rest(self.clock.frame());
        } else if self.partner_owes_us() {
            self.holdup.wait(self.clock.frame(), self.needs_partner());
        } else {
            self.holdup = Holdup::default();
        }
        if role == Role::Host
            && connection.time_in_room() >= LOST_MATCH_PATIENCE
            && !self.partner_is_present()
            && let Some(lost) = self.lost_match.take()
        {
            self.overdue_match = Some(lost);
            self.announce(Event::Notice(Notice::LostMatchOverdue));
        }
        if self.holdup.is_hopeless() { self.give_up_on_partner(Failure::Stalled) } else { Ok(()) }
    }

    /// Whether we wait for the partner's program, and not for a person to make up their mind.
    fn partner_owes_us(&self) -> bool {
        let start_is_due = self.lobby.we_are_ready() && self.lobby.partner_is_ready();
        self.meeting != Meeting::Held
            || self.needs_partner()
            || start_is_due
            || self.lobby.settings().is_none()
    }

    /// Sends away a partner with whom no game can be shared. They may try again.
    pub(super) fn give_up_on_partner(&mut self, failure: Failure) -> Result<(), Failure> {
        self.connection.iter_mut().for_each(|connection| connection.dismiss_partner(Farewell::Stalled));
        self.go_on_without_partner(failure)
    }

    /// It ends only a guest who has no game to lose.
    pub(super) fn go_on_without_partner(&mut self, failure: Failure) -> Result<(), Failure> {
        self.holdup = Holdup::default();
        self.fall_out_of_step();
        if self.role() == Some(Role::Guest) && self.confirmed().is_none() {
            return Err(failure);
        }
        self.mention(failure);
        Ok(())
    }

    /// The match that is under way, or that we still expect the partner to bring back.
    pub(super) fn unfinished_match(&self) -> Option<MatchId> {
        self.confirmed().map(|played| played.id).or(self.lost_match.map(|lost| lost.id))
    }
}
