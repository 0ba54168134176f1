//! Going on with a game at another sitting: from its very tick, or from its portable checkpoint.

use tandem_core::{Progress as _, snapshot::Shared};

use super::Game;
use crate::{Checkpoint, Difficulty, Party, PlayerId, Ticks};

/// A fight that has led to a defeat this soon was probably lost already.
const SHORTEST_STAND: Ticks = Ticks(30 * Ticks::PER_SECOND);

impl Checkpoint {
    /// Whether it is no place to go back to, after a defeat that came when the run had been played for so long.
    pub fn was_lost_already(&self, defeat: Ticks) -> bool {
        self.is_under_attack()
            && Game::new(&self.setup(Party::Pair)).is_ok_and(|game| defeat < game.played() + SHORTEST_STAND)
    }
}

impl Game {
    /// What the player in `seat` could go on from under other rules. Only a tutorial or a decided game has none.
    pub fn checkpoint(&self, seat: PlayerId) -> Option<Checkpoint> {
        if self.setup.is_tutorial || self.outcome().is_some() {
            return None;
        }
        let (progress, level) = self.state.progress(seat).unzip();
        let mut picks = self.setup.picks_led_by(seat);
        if let Some(difficulty) = self.setup.difficulty() {
            picks[0] = picks[0].clone().with(Difficulty::QUESTION, &difficulty.answer());
        }
        Some(Checkpoint {
            mode: Some(self.setup.mode),
            seed: self.setup.seed,
            level: level.flatten().unwrap_or(self.setup.level),
            map: self.setup.map.clone(),
            picks,
            was_assisted: self.was_assisted,
            pinned_carnage: self.setup.pinned_carnage,
            progress,
        })
    }

    /// Whether whoever sits in `seat` can go on with it in `party`.
    pub fn can_resume_as(&self, seat: PlayerId, party: Party) -> bool {
        self.setup.party.seats().contains(&seat)
            && match party {
                Party::Solo => self.setup.party == Party::Solo || self.state.rules().can_go_on_alone(seat),
                Party::Pair => !self.setup.is_tutorial || self.setup.mode.has_tutorial_for_two(),
            }
    }

    /// The same tick for `party`, with whoever sat in `seat` in the first seat.
    ///
    /// # Panics
    ///
    /// Unless it [can be resumed so](Self::can_resume_as).
    #[must_use]
    pub fn resumed(&self, seat: PlayerId, party: Party) -> Self {
        assert!(self.can_resume_as(seat, party), "{seat:?} cannot resume this game as {party:?}");
        let (mut game, mut setup) = (self.clone(), self.setup().clone());
        if seat == PlayerId::Two {
            setup.picks = setup.picks_led_by(seat);
            setup.progress = setup.progress.map(|progress| progress.mirrored());
            game.held.reverse();
            game.remarks.reverse();
            game.state.rules_mut().swap_seats();
        }
        if party != setup.party {
            setup.party = party;
            (game.held[PlayerId::Two], game.remarks[PlayerId::Two]) = Default::default();
            game.state.rules_mut().set_party(party);
        }
        Self { setup: Shared::new(setup), ..game }
    }

    /// The same tick, in a game that counts for nothing.
    #[must_use]
    pub fn as_practice(mut self) -> Self {
        self.setup.edit(|setup| setup.is_practice = true);
        self
    }

    /// For how long it has been played at all its sittings, without the pauses.
    pub fn played(&self) -> Ticks {
        self.state.rules().played()
    }

    /// What the player in `seat` has done so far, as a [`Tally`](crate::Tally) counts it, in a mode with retries.
    pub fn counts(&self, seat: PlayerId) -> Vec<(&'static str, u32)> {
        self.state.rules().counts(seat)
    }

    /// Where it has got to, in a few words, such as `Floor 2`.
    pub fn place(&self) -> String {
        self.state.rules().place()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, Picks, Setup};

    #[test]
    fn two_who_picked_one_colour_keep_what_they_wore_when_the_guest_resumes() {
        for colour in ["cyan", "lime", "rose"] {
            let picks = [(); 2].map(|()| Picks::default().with("colour", colour));
            let game = Game::new(&Setup { picks, ..Setup::new(Mode::Cuscuta, 1, 1, Party::Pair) }).unwrap();
            let worn =
                |setup: &Setup| PlayerId::BOTH.map(|seat| setup.mode.costume(&setup.picks, seat).unwrap());
            let [host, guest] = worn(game.setup());
            assert_ne!(host.dye, guest.dye);
            let exact = game.resumed(PlayerId::Two, Party::Pair);
            for setup in [exact.setup(), &game.checkpoint(PlayerId::Two).unwrap().setup(Party::Pair)] {
                assert_eq!(worn(setup), [guest.clone(), host.clone()], "{colour}");
            }
        }
    }
}
