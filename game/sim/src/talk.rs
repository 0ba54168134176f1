//! What the players have said. It is part of the game, so that it rolls back, but no mode's rules hear of it.

use serde::{Deserialize, Serialize};
use tandem_core::scene::Bubble;
use tandem_core::{Controls, Remark, Rules};

use crate::{Phrase, PlayerId, Ticks};

/// A bot hears nothing until a pause ends, and then as many remarks as can stand together.
const KEPT: usize = 4;

/// One seat's last remarks, the newest last.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Remarks([Option<Remark>; KEPT]);

impl Remarks {
    /// Says the phrase that has just appeared in the input of `seat`, unless that is too soon after the last.
    pub(crate) fn listen(&mut self, seat: PlayerId, controls: Controls, rules: &dyn Rules, tick: Ticks) {
        let Some(phrase) = controls.now.phrase().filter(|&it| Some(it) != controls.before.phrase()) else {
            return;
        };
        if self.last().is_none_or(|last| tick.since(last.tick) >= Phrase::INTERVAL) {
            let place = phrase.points().then(|| rules.place_meant(seat, phrase, controls.now)).flatten();
            self.0.rotate_left(1);
            self.0[KEPT - 1] = Some(Remark { phrase, place, tick });
        }
    }

    fn last(&self) -> Option<Remark> {
        self.0[KEPT - 1]
    }

    /// Those that were said on `tick` or after it, the oldest first.
    pub(crate) fn since(&self, tick: Ticks) -> impl Iterator<Item = Remark> {
        self.0.into_iter().flatten().filter(move |remark| remark.tick >= tick)
    }

    /// The last as `viewer` sees it, while it is fresh.
    pub(crate) fn bubble(
        &self,
        seat: PlayerId,
        viewer: PlayerId,
        rules: &dyn Rules,
        now: Ticks,
    ) -> Option<Bubble> {
        let remark = self.last().filter(|remark| now.since(remark.tick) < Bubble::LIFETIME)?;
        Some(Bubble { seat, remark, age: now.since(remark.tick), speaker: rules.speaker(seat, viewer) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PlayerId::{One, Two};
    use crate::geometry::Tile;
    use crate::{Bot, Bots, Button, Game, Input, Mode, PARTNER_BOT, Party, Setup};

    fn game(mode: Mode) -> Game {
        Game::new(&Setup::new(mode, 1, 1, Party::Pair)).unwrap()
    }

    fn saying(phrase: Phrase) -> Input {
        Input::default().with_phrase(Some(phrase))
    }

    fn shown(game: &Game) -> Vec<(PlayerId, Phrase, u32)> {
        let bubbles = game.scene(Two).bubbles.into_iter();
        bubbles.map(|bubble| (bubble.seat, bubble.remark.phrase, bubble.remark.tick.0)).collect()
    }

    fn hold(game: &mut Game, input: Input, ticks: Ticks) {
        (0..ticks.0).for_each(|_| game.step([input, Input::default()]));
    }

    #[test]
    fn a_phrase_is_said_once_however_long_it_is_held_and_fades_even_in_a_pause() {
        for (&mode, is_paused) in Mode::ALL.iter().flat_map(|mode| [(mode, false), (mode, true)]) {
            let (mut game, input) = (game(mode), saying(Phrase::Wait).with(Button::Pause, is_paused));
            hold(&mut game, input, Bubble::LIFETIME.since(Ticks(1)));
            assert_eq!(shown(&game), [(One, Phrase::Wait, 0)], "{mode}");
            hold(&mut game, input, Ticks(1));
            assert_eq!(shown(&game), [], "{mode}");
        }
    }

    #[test]
    fn a_flood_of_phrases_comes_to_two_a_second() {
        let (mut game, mut said) = (game(Mode::Altair), Vec::new());
        for phrase in Phrase::WHEEL.into_iter().cycle().take(120) {
            hold(&mut game, saying(phrase), Ticks(1));
            said.push(shown(&game)[0].2);
        }
        said.dedup();
        assert_eq!(said, [0, 30, 60, 90]);
    }

    #[test]
    fn talk_changes_nothing_in_the_rules_and_survives_a_snapshot() {
        for &mode in Mode::ALL {
            let (mut quiet, mut noisy) = (game(mode), game(mode));
            let mut bots = Bots::skilled(quiet.setup());
            for phrase in Phrase::ALL.into_iter().cycle().take(400) {
                let inputs = bots.inputs(&quiet);
                quiet.step(inputs);
                noisy.step(inputs.map(|input| input.with_phrase(Some(phrase))));
            }
            let copy = Game::from_bytes(&noisy.to_bytes()).unwrap();
            assert_eq!((shown(&copy).len(), copy.checksum()), (2, noisy.checksum()));
            let state = |game: &Game| serde_json::to_value(game).unwrap()["state"].take();
            assert!(state(&quiet) == state(&noisy), "{mode}");
        }
    }

    #[test]
    fn a_remark_goes_with_its_speaker_to_the_other_seat_and_leaves_with_them() {
        let mut game = game(Mode::Altair);
        let tile = Tile::new(5, 5);
        hold(&mut game, saying(Phrase::Mine).with_cursor(Some(tile)), Ticks(1));
        let swapped = game.resumed(Two, Party::Pair);
        assert_eq!(shown(&swapped), [(Two, Phrase::Mine, 0)]);
        assert_eq!(swapped.scene(One).bubbles[0].remark.place, Some(tile.centre()));
        assert_eq!(shown(&game.resumed(Two, Party::Solo).resumed(One, Party::Pair)), []);
    }

    /// All that the bot in the second seat says in two seconds after a phrase.
    fn answers(mode: Mode, name: &str, phrase: Phrase) -> Vec<Phrase> {
        let (mut game, mut bot) = (game(mode), Bot::named(mode, name, 1, Two).unwrap());
        let mut said = Vec::new();
        for tick in 0..120 {
            let own = if tick == 0 { saying(phrase) } else { Input::default() };
            game.step([own, bot.input(&game.view(Two))]);
            said.extend(shown(&game).into_iter().filter(|bubble| bubble.0 == Two));
        }
        said.dedup();
        said.into_iter().map(|(_, phrase, _)| phrase).collect()
    }

    #[test]
    fn a_bot_answers_once_and_an_opponent_or_an_idler_refuses() {
        for &mode in Mode::ALL {
            let answer = if mode == Mode::Racers { Phrase::Refused } else { Phrase::Agreed };
            for phrase in [Phrase::Wait, Phrase::Save, Phrase::GoOn] {
                assert_eq!(answers(mode, PARTNER_BOT, phrase), [answer], "{mode}");
            }
            for phrase in [Phrase::Thanks, Phrase::Sorry] {
                assert_eq!(answers(mode, PARTNER_BOT, phrase), [Phrase::Welcome], "{mode}");
            }
            assert_eq!(answers(mode, "idle", Phrase::GoOn), [Phrase::Refused], "{mode}");
            assert_eq!(answers(mode, PARTNER_BOT, Phrase::Agreed), [], "{mode}");
        }
    }

    #[test]
    fn the_opponent_in_a_race_drives_the_same_whatever_is_said() {
        let driven = |phrase: Option<Phrase>| {
            let (mut game, mut bot) =
                (game(Mode::Racers), Bot::named(Mode::Racers, PARTNER_BOT, 1, Two).unwrap());
            let drive = |_| {
                let input = bot.input(&game.view(Two));
                game.step([Input::default().with_phrase(phrase), input]);
                input.for_rules()
            };
            Vec::from_iter((0..300).map(drive))
        };
        let unasked = driven(None);
        assert!(unasked.iter().any(|input| input.heading().is_some()));
        assert!(Phrase::WHEEL.into_iter().all(|phrase| driven(Some(phrase)) == unasked));
    }

    #[test]
    fn a_bot_hears_all_that_was_said_in_a_pause_and_a_new_one_nothing_stale() {
        let spends = |is_new: bool| {
            let mut game = game(Mode::Altair);
            let seat = || Bot::named(Mode::Altair, PARTNER_BOT, 1, Two).unwrap();
            let mut bot = seat();
            bot.input(&game.view(Two));
            for phrase in [Phrase::Save, Phrase::Thanks] {
                hold(&mut game, saying(phrase).with(Button::Pause, true), Bubble::LIFETIME);
            }
            bot = if is_new { seat() } else { bot };
            (0..600).any(|_| {
                let input = bot.input(&game.view(Two));
                game.step([Input::default(), input]);
                input.holds(Button::Primary)
            })
        };
        assert_eq!([false, true].map(spends), [false, true]);
    }
}
