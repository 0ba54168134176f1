//! Where a match goes back to after a defeat. It is kept here, so that it takes no profile.

use tandem_netcode::ConfirmedMatch;
use tandem_sim::{Checkpoint, Game, Outcome, Party, PlayerId, Ticks};

use crate::Tandem;

/// More waves than can be rushed in the time that a defeat looks back.
const MOST_KEPT: usize = 16;

#[derive(Default)]
pub(crate) struct Retries {
    /// The first checkpoint at each of the latest floors or waves, oldest first.
    pub(crate) kept: Vec<Checkpoint>,
    /// The one to go back to, from a defeat until the next match begins.
    pub(crate) chosen: Option<Checkpoint>,
    match_id: String,
    /// Where the game was at its last tick.
    place: String,
}

impl Retries {
    pub(crate) fn begin_epoch(&mut self, played: &ConfirmedMatch<Tandem>) {
        self.chosen = None;
        if std::mem::replace(&mut self.match_id, played.id.to_string()) == self.match_id {
            return;
        }
        if played.settings.setup.resumes.is_none() {
            self.kept.clear();
        }
        // Going back to where a run began is playing it again.
        let is_new = played.state.played() == Ticks::ZERO && played.state.setup().progress.is_none();
        self.place = if is_new { played.state.place() } else { String::new() };
    }

    pub(crate) fn tick(&mut self, game: &Game) {
        if !game.setup().mode.has_retries() || game.place() == self.place {
            return;
        }
        self.place = game.place();
        let Some(checkpoint) = game.checkpoint(PlayerId::One) else { return };
        if let Some(known) = self.kept.iter().position(|kept| kept.place() == checkpoint.place()) {
            self.kept.truncate(known + 1);
        } else if checkpoint.setup(Party::Pair).progress.is_some() {
            self.kept.drain(..self.kept.len().saturating_sub(MOST_KEPT - 1));
            self.kept.push(checkpoint);
        }
    }

    pub(crate) fn end_match(&mut self, game: &Game) {
        let mut newest_first = self.kept.iter().rev().filter(|_| game.outcome() == Some(Outcome::Lost));
        self.chosen = newest_first.find(|kept| !kept.was_lost_already(game.played())).cloned();
    }
}
