//! What each player chooses for themselves in a setup that is the host's to propose.
//!
//! The guest answers each proposal with their wish, and both grant it to their own copy of the offer. Nothing
//! answers a wish, so the two cannot talk in circles. It travels ahead of the guest's readiness, so no match
//! starts without it.

use super::{Lifecycle, Meeting};
use crate::settings::Revision;
use crate::wire::Control;
use crate::{Role, Simulation};

impl<S: Simulation> Lifecycle<S> {
    /// Has this granted to our seat in the setup on offer, and in every later one.
    ///
    /// A host's wish may change the game for both, so a guest has to get ready anew. A guest's unreadies nobody.
    pub fn set_seat_options(&mut self, wish: S::SeatOptions) {
        self.wish = Some(wish);
        if self.role() == Some(Role::Guest) {
            return self.voice_wish();
        }
        let Some((_, offered)) = self.lobby.on_offer() else { return };
        let offered = offered.clone();
        let wanted = self.with_hosts_wish(offered.clone());
        if wanted != offered {
            let was_ready = self.lobby.we_are_ready();
            self.lobby.propose(wanted);
            self.lobby.set_ready(was_ready);
            self.share_lobby();
        }
    }

    pub(super) fn with_hosts_wish(&self, mut setup: S::Setup) -> S::Setup {
        self.wish.iter().for_each(|wish| S::grant(&mut setup, Role::Host, wish));
        setup
    }

    pub(super) fn voice_wish(&mut self) {
        let (Some(wish), Some((revision, setup))) = (self.wish.clone(), self.lobby.on_offer()) else {
            return;
        };
        S::grant(setup, Role::Guest, &wish);
        if self.meeting == Meeting::Held {
            self.tell_partner(&Control::SeatOptions { revision, wish });
        }
    }

    /// A wish for an older offer is dropped, since the guest has yet to answer the newer one.
    pub(super) fn hear_wish(&mut self, wished_for: Revision, wish: &S::SeatOptions) {
        if let Some((_, setup)) = self.lobby.on_offer().filter(|(revision, _)| *revision == wished_for) {
            S::grant(setup, Role::Guest, wish);
        }
    }
}
