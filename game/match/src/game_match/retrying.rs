//! What follows a defeat: a retry from the floor or wave where it came, or a rematch from the beginning.

use tandem_netcode::{Failure, Role, Simulation};
use tandem_sim::{Checkpoint, SavePoint, Setup};

use crate::{Match, Tandem};

impl Match {
    /// Where a retry of the game that was just lost would go on from, in a few words, if there can be one.
    pub fn retry_place(&self) -> Option<String> {
        let offered = self.status().setup.and_then(Setup::retry).map(|from| from.place.clone());
        let own = || Some(self.persistence.retries.chosen.as_ref()?.1.place());
        let status = self.status();
        let has_host = status.role != Some(Role::Guest) || status.players[0].is_some();
        status.finished.filter(|_| has_host).and(offered.or_else(own))
    }

    /// Where a retry of the game that is under way would go on from, if it has got anywhere.
    pub(super) fn latest_checkpoint(&self) -> Option<String> {
        let played = self.lifecycle.confirmed().filter(|played| !played.state.setup().is_practice);
        played.and(self.persistence.retries.kept.last()).map(Checkpoint::place)
    }

    /// Agrees to the retry after a defeat. A host offers it first, and a guest asks the host to.
    pub fn retry(&mut self) -> Result<(), Failure> {
        let status = self.status();
        let Some(lost) = status.finished else { return Ok(()) };
        if !self.offers_retry() {
            if status.role == Some(Role::Guest) {
                self.set_ready(false);
                self.set_asks_for_retry(true);
                return Ok(());
            }
            let Some((match_id, checkpoint)) = &self.persistence.retries.chosen else { return Ok(()) };
            let setup = checkpoint.setup(lost.state.setup().party);
            let mut game = Tandem::start(&setup).map_err(|cause| Failure::BadSetup { cause })?;
            let (match_id, place, played) = (match_id.clone(), checkpoint.place(), game.played());
            self.propose(Setup {
                resumes: Some(SavePoint { match_id, place, played, is_retry: true }),
                ..setup
            })?;
            game.count_in();
            self.lifecycle.resume_from(game);
        }
        self.agree();
        Ok(())
    }

    /// Agrees to the rematch, which a host offers again in place of a retry.
    pub fn rematch(&mut self) {
        self.withdraw_retry();
        self.agree();
    }

    pub(super) fn withdraw_retry(&mut self) {
        self.set_asks_for_retry(false);
        let goes_back = self.offers_retry() || self.status().setup.is_some_and(|offer| offer.is_practice);
        if let Some(lost) = self.status().finished.filter(|_| goes_back) {
            // It was on offer before, so it can be played.
            self.propose(lost.state.next_setup()).ok();
        }
    }

    /// A guest who has asked for a retry need not agree to it again.
    pub(super) fn follow_retry(&mut self) {
        if self.seat_options.asks_for_retry && self.offers_retry() {
            self.set_ready(true);
        }
    }

    pub(super) fn set_asks_for_retry(&mut self, asks: bool) {
        if std::mem::replace(&mut self.seat_options.asks_for_retry, asks) != asks {
            self.lifecycle.set_seat_options(self.seat_options.clone());
        }
    }

    fn offers_retry(&self) -> bool {
        self.status().setup.is_some_and(|offer| offer.retry().is_some())
    }

    pub(super) fn agree(&mut self) {
        let awaits_guest = std::mem::take(&mut self.party.awaits_guest);
        if self.status().can_play_on && !awaits_guest { self.play_on() } else { self.set_ready(true) }
    }
}
