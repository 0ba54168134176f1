//! What a run goes back to after a defeat. Its last save is no use for that, since it may be seconds from the end.

use tandem_sim::{Checkpoint, Game, Party, Setup, Ticks};

/// The checkpoints that a run's saves hand on from one to the next.
#[derive(Default)]
pub(super) struct Retries {
    /// The first at the floor or wave where the run is.
    pub(super) latest: Option<Checkpoint>,
    pub(super) earlier: Option<Checkpoint>,
    /// Where the last defeat went back to. That defeat has counted the run's time and counts up to there.
    pub(super) counted: Option<Checkpoint>,
}

impl Retries {
    /// For a game that is being saved with `checkpoint`. At the place where it began there is nothing to keep.
    pub(super) fn on_reaching(self, game: &Game, checkpoint: &Checkpoint) -> Self {
        let has_got_anywhere = |setup: &Setup| {
            setup.progress.is_some() || Game::new(setup).is_ok_and(|start| start.place() != game.place())
        };
        let is_new_place = self.latest.as_ref().is_none_or(|latest| latest.place() != checkpoint.place());
        if game.setup().mode.has_retries() && is_new_place && has_got_anywhere(game.setup()) {
            Self { latest: Some(checkpoint.clone()), earlier: self.latest, counted: self.counted }
        } else {
            self
        }
    }

    /// For a match that retries a counted defeat from `start`. A host chooses that, so it may not be our own retry.
    pub(super) fn retried_from(self, start: Checkpoint) -> Self {
        let is_further =
            |it: &Checkpoint| game_of(it).map(|it| it.played()) > game_of(&start).map(|it| it.played());
        let (latest, earlier) = match self.counted.as_ref().is_some_and(is_further) {
            true => (None, None),
            false => (self.latest, self.earlier),
        };
        Self { latest, earlier, counted: Some(start) }
    }

    /// For a defeat after playing this long: the checkpoint to go back to, its time played, and what it hands on.
    pub(super) fn after_defeat(self, played: Ticks) -> Option<(Checkpoint, Ticks, Self)> {
        let (latest, mut earlier) = (self.latest?, self.earlier);
        let retry = earlier.take_if(|_| latest.was_lost_already(played)).unwrap_or(latest);
        let played = game_of(&retry)?.played();
        Some((retry.clone(), played, Self { latest: None, earlier, counted: Some(retry) }))
    }

    /// The part of the run that is in the profile's totals already, with its owner in the first seat.
    pub(super) fn counted_game(&self) -> Option<Game> {
        self.counted.as_ref().and_then(game_of)
    }
}

fn game_of(checkpoint: &Checkpoint) -> Option<Game> {
    Game::new(&checkpoint.setup(Party::Pair)).ok()
}
