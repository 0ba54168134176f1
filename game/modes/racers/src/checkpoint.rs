//! What a saved duel keeps: its first round, once that is over. A round that is under way starts again.

use serde::{Deserialize, Serialize};
use tandem_core::{PlayerId, Ticks};

use crate::director::{AFTERMATH, GREEN_AT, Record};
use crate::settings::Settings;
use crate::state::Racers;

/// A duel between its rounds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    first_round: Record,
    /// Whether it was the player who had the buggy in it, and not the partner.
    was_own: bool,
    /// Until the second round began, or until now if it has not.
    played: Ticks,
}

impl tandem_core::Progress for Progress {
    fn mirrored(&self) -> Self {
        Self { was_own: !self.was_own, ..self.clone() }
    }

    fn place(&self, _: u32) -> String {
        "Round 2".into()
    }
}

pub(crate) fn save(state: &Racers, seat: PlayerId) -> Option<Progress> {
    let has_just_ended = state.cars.buggy.is_wrecked() && state.is_duel();
    let first_round =
        state.director.first_round.as_ref().or(has_just_ended.then_some(&state.director.record))?.clone();
    let played = state.now.min(GREEN_AT + first_round.escape + AFTERMATH);
    Some(Progress { played, first_round, was_own: state.settings.first_driver == seat })
}

/// The second round's grid, at the time that it had in the saved game.
pub(crate) fn resume(settings: Settings, progress: &Progress) -> Racers {
    let first_round = progress.first_round.within_limits();
    let first_driver = if progress.was_own { PlayerId::One } else { PlayerId::Two };
    let now = progress.played.min(Ticks::MOST_RESUMED);
    Racers::on_the_grid(Settings { first_driver, ..settings }, now, Some(first_round))
}
