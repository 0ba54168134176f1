//! The match that went with our crash, which the partner may bring back.

use std::time::Duration;

use crate::ticket::{Identity, LostMatch};
use crate::transport::Transport;
use crate::{Role, Ticket};

/// How long a host who is back in the room after a crash keeps the seat for the guest, who has the game.
const SEAT_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct LostMatches {
    /// The one that we were in, until we know what has become of it.
    pub(super) awaited: Option<LostMatch>,
    /// The same, once a host has stopped keeping the seat for it.
    pub(super) overdue: Option<LostMatch>,
}

impl LostMatches {
    pub(super) fn of(Ticket { unfinished, partner, overdue, .. }: Ticket, role: Role) -> Self {
        // A match that no guest ever joined has gone with the host.
        let was_shared = role == Role::Guest || (partner.is_some() && overdue.is_none());
        Self { awaited: unfinished.filter(|_| was_shared).map(|id| LostMatch { id, partner }), overdue }
    }

    /// Returns whether the awaited match has just become overdue.
    pub(super) fn expire(&mut self, transport: &Transport) -> bool {
        let is_due = self.awaited.is_some()
            && transport.role() == Role::Host
            && transport.time_in_room() >= SEAT_TIMEOUT
            && !transport.partner_is_present();
        if is_due {
            self.overdue = self.awaited.take();
        }
        is_due
    }

    /// Only the guest who was in it may bring an overdue match back, so nobody else is told of it.
    pub(super) fn to_ask_of(&self, partner: Option<Identity>) -> Option<LostMatch> {
        self.awaited.or(self.overdue.filter(|lost| lost.partner == partner))
    }
}
