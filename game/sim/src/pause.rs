//! The pause: the rules stand still while anybody is in a menu, and for a countdown after that.
//!
//! A player holds [`Button::Pause`] for as long as they are in a menu, or planning. So two who pause at once cannot cancel each
//! other, and a seat that a bot has taken over waits for nobody, since a bot never holds it.

use serde::{Deserialize, Serialize};
use tandem_core::snapshot::bounded;

use crate::{Button, Input, PlayerId};

/// The countdown shows each of its three numbers for this long.
const BEAT_TICKS: u32 = 40;
/// Far longer than a rollback, or than the idle inputs with which an epoch begins.
const COUNTDOWN_TICKS: u32 = 3 * BEAT_TICKS;

/// The default is a game that is running.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Pause {
    /// Until the rules run, if nobody is in a menu meanwhile.
    #[serde(deserialize_with = "bounded::<{ COUNTDOWN_TICKS as i64 }, _, _>")]
    ticks_left: u32,
}

impl Pause {
    /// The start of the countdown.
    pub(crate) const COUNTING_IN: Self = Self { ticks_left: COUNTDOWN_TICKS };

    /// Takes what is held on a tick, and returns whether the rules run on it.
    pub(crate) fn step(&mut self, held: [Input; 2]) -> bool {
        let is_held = Self::held_by(held, PlayerId::One).is_some();
        self.ticks_left = if is_held { COUNTDOWN_TICKS } else { self.ticks_left.saturating_sub(1) };
        self.ticks_left == 0
    }

    /// Who is in a menu. If both are, it is `viewer`'s partner, since `viewer` knows about themselves.
    pub(crate) fn held_by(held: [Input; 2], viewer: PlayerId) -> Option<PlayerId> {
        [viewer.partner(), viewer].into_iter().find(|&seat| held[seat].holds(Button::Pause))
    }

    /// The number that the countdown shows, while it runs.
    pub(crate) fn countdown(self, held: [Input; 2]) -> Option<u8> {
        let is_counting = self.ticks_left > 0 && Self::held_by(held, PlayerId::One).is_none();
        is_counting.then(|| self.ticks_left.div_ceil(BEAT_TICKS) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Mode, Party, Setup};

    const NOBODY: [bool; 2] = [false; 2];

    fn games() -> impl Iterator<Item = Game> {
        Mode::ALL.iter().map(|&mode| Game::new(&Setup::new(mode, 1, 1, Party::Pair)).unwrap())
    }

    /// Steps with these seats in a menu. Returns the rules' clock, whom the first seat waits for, and the countdown.
    fn after(game: &mut Game, in_menu: [bool; 2], ticks: u32) -> (u32, Option<PlayerId>, Option<u8>) {
        (0..ticks).for_each(|_| game.step(in_menu.map(|held| Input::default().with(Button::Pause, held))));
        let scene = game.scene(PlayerId::One);
        (scene.tick.0, scene.paused_by, scene.countdown)
    }

    #[test]
    fn two_who_pause_at_nearly_the_same_time_have_paused() {
        for gap in 0..20 {
            for mut game in games() {
                after(&mut game, [true, false], gap);
                assert_eq!(after(&mut game, [true, true], 300), (0, Some(PlayerId::Two), None));
            }
        }
    }

    #[test]
    fn play_resumes_on_a_countdown_once_both_are_out_of_the_menus() {
        for mut game in games() {
            after(&mut game, [true, true], 1);
            assert_eq!(after(&mut game, [false, true], 300), (0, Some(PlayerId::Two), None));
            assert_eq!(after(&mut game, [true, false], 300), (0, Some(PlayerId::One), None));
            let counted = [1, 39, 40, 39].map(|ticks| after(&mut game, NOBODY, ticks));
            assert_eq!(counted, [3, 2, 1, 1].map(|number| (0, None, Some(number))));
            assert_eq!(after(&mut game, NOBODY, 1), (1, None, None));
        }
    }

    #[test]
    fn pausing_during_the_countdown_starts_it_over() {
        for mut game in games() {
            after(&mut game, [true, false], 1);
            after(&mut game, NOBODY, COUNTDOWN_TICKS - 1);
            after(&mut game, [false, true], 1);
            assert_eq!(after(&mut game, NOBODY, 1), (0, None, Some(3)));
        }
    }

    #[test]
    fn the_idle_inputs_that_begin_an_epoch_do_not_end_a_pause() {
        for mut game in games() {
            after(&mut game, [false, true], 1);
            let mut game = Game::from_bytes(&game.to_bytes()).unwrap();
            after(&mut game, NOBODY, 30);
            assert_eq!(after(&mut game, [false, true], 300), (0, Some(PlayerId::Two), None));
        }
    }

    #[test]
    fn a_game_that_is_counted_in_has_nobody_in_a_menu_and_waits_for_the_countdown() {
        for mut game in games() {
            after(&mut game, NOBODY, 5);
            after(&mut game, [true, true], 1);
            game.count_in();
            assert_eq!(after(&mut game, NOBODY, 0), (5, None, Some(3)));
            assert_eq!(after(&mut game, NOBODY, COUNTDOWN_TICKS), (6, None, None));
        }
    }
}
