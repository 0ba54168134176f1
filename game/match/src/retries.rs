//! Where a match goes back to after a defeat. It is kept here, so that it takes no profile.

use std::collections::VecDeque;

use tandem_netcode::ConfirmedMatch;
use tandem_sim::{Checkpoint, Game, Outcome, Party, PlayerId, Ticks};

use crate::Tandem;

/// More waves than can be rushed in the time that a defeat looks back.
const MOST_KEPT: usize = 16;
/// How much of a defeat can be practised, to within the interval.
const PRACTICE: Ticks = Ticks(30 * Ticks::PER_SECOND);
const MOMENT_INTERVAL: Ticks = Ticks(2 * Ticks::PER_SECOND);

#[derive(Default)]
pub(crate) struct Retries {
    /// The first checkpoint at each of the latest floors or waves, oldest first.
    pub(crate) kept: Vec<Checkpoint>,
    /// The one to go back to, and its match's id, from a defeat until the next match that counts begins.
    pub(crate) chosen: Option<(String, Checkpoint)>,
    /// What there is to practise, from a defeat until the next match begins.
    pub(crate) before_defeat: Option<Game>,
    /// From half a minute ago on.
    moments: VecDeque<Game>,
    match_id: String,
    /// Where the game was at its last tick.
    place: String,
}

impl Retries {
    pub(crate) fn begin_epoch(&mut self, played: &ConfirmedMatch<Tandem>) {
        let is_practice = played.state.setup().is_practice;
        self.chosen.take_if(|_| !is_practice);
        self.before_defeat = None;
        if std::mem::replace(&mut self.match_id, played.id.to_string()) == self.match_id {
            return;
        }
        self.moments = [played.state.clone()].into();
        if is_practice {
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
        self.keep_moment(game);
        if game.setup().is_practice || !game.setup().mode.has_retries() || game.place() == self.place {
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

    fn keep_moment(&mut self, game: &Game) {
        let age = |moment: &Game| game.played().since(moment.played());
        if game.outcome().is_none() && self.moments.back().is_none_or(|last| age(last) >= MOMENT_INTERVAL) {
            self.moments.push_back(game.clone());
        }
        if self.moments.get(1).is_some_and(|second| age(second) >= PRACTICE) {
            self.moments.pop_front();
        }
    }

    pub(crate) fn end_match(&mut self, ended: &ConfirmedMatch<Tandem>) {
        let (game, id) = (&ended.state, ended.id.to_string());
        let is_lost = game.outcome() == Some(Outcome::Lost);
        // A result can come from the partner, with none of its ticks played here.
        let is_ours = id == self.match_id && !game.setup().is_tutorial;
        self.before_defeat = self.moments.front().filter(|_| is_lost && is_ours).cloned();
        if !game.setup().is_practice {
            let is_fit = |kept: &&Checkpoint| {
                ended.is_called_off || (is_lost && !kept.was_lost_already(game.played()))
            };
            self.chosen = self.kept.iter().rfind(is_fit).map(|kept| (id, kept.clone()));
        }
    }
}
