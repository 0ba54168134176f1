//! What the bot makes of each phrase.

use tandem_core::{Phrase, Remark};

use super::bots::{bot, in_room};
use crate::tests::*;

/// Player one, shielded, talks to a skilled bot.
struct Pair {
    test: TestScene,
    bot: Brain,
}

impl Pair {
    fn of(mut test: TestScene) -> Self {
        test.shield();
        Self { test, bot: bot("skilled", Two) }
    }

    fn say(&mut self, phrase: Phrase, input: Input) -> &mut Self {
        let place = self.test.game.place_meant(One, phrase, input).filter(|_| phrase.points());
        assert!(self.bot.hear(&View::new(&self.test.game, Two), Remark { phrase, place, tick: Ticks::ZERO }));
        self
    }

    /// Says which column the bot has got to.
    fn play(&mut self, ticks: u32, input: Input) -> i32 {
        for _ in 0..ticks {
            let held = self.bot.input(&View::new(&self.test.game, Two));
            self.test.run_both(1, [input, held]);
        }
        self.test.game.actors.players[Two].position.tile().x
    }

    fn idle(&mut self, ticks: u32) -> i32 {
        self.play(ticks, Input::default())
    }
}

fn pointing(x: i32) -> Input {
    Input::default().with_cursor(Some(Tile::new(x, 0)))
}

fn corridor() -> Pair {
    Pair::of(on_map(&format!("21{}", ".".repeat(40))))
}

#[test]
fn a_bot_goes_to_the_pointer_or_along_the_aim_and_stays_there() {
    let mut pair = corridor();
    pair.say(Phrase::GoHere, pointing(14));
    assert_eq!([400, 500].map(|ticks| pair.idle(ticks)), [14; 2]);
    let aiming = Input::default().with_aim(Some(Angle::default()));
    assert!((9..=10).contains(&pair.say(Phrase::GoHere, aiming).idle(300)));
}

#[test]
fn a_bot_waits_while_its_partner_walks_off_until_it_is_told_to_go_on_or_tires() {
    let mut pair = corridor();
    assert_eq!(pair.say(Phrase::Wait, Input::default()).play(600, towards(0)), 0);
    assert!(pair.say(Phrase::GoOn, Input::default()).idle(200) > 5);
    let mut pair = corridor();
    assert_eq!(pair.say(Phrase::Wait, Input::default()).play(1_190, towards(0)), 0);
    assert!(pair.idle(200) > 5);
}

#[test]
fn a_waiting_bot_defends_itself_and_goes_back_to_its_place() {
    let mut pair = Pair::of(on_map("1.......2...S"));
    pair.test.wound(Blow::indirect(Two, 0, BlowKind::Loud));
    assert_eq!(pair.say(Phrase::Wait, Input::default()).idle(600), 8);
    assert_eq!(pair.test.count("enemy_killed"), 1);
}

#[test]
fn a_waiting_bot_comes_to_revive_its_partner() {
    let mut pair = corridor();
    pair.say(Phrase::Wait, Input::default()).play(120, towards(0));
    assert!(!fell(&mut pair.test, One).player().is_standing());
    pair.idle(400);
    assert!(pair.test.player().is_standing());
}

#[test]
fn a_bot_leaves_the_enemy_that_its_partner_claims() {
    let survivors = |claims: bool| {
        let mut pair = Pair::of(in_room("12.....s."));
        if claims {
            pair.say(Phrase::Mine, Input::default());
        }
        pair.idle(900);
        pair.test.enemies().len()
    };
    assert_eq!([false, true].map(survivors), [0, 1]);
}

#[test]
fn a_bot_that_is_saving_fights_without_its_ammunition() {
    let arrows_spent = |saves: bool| {
        let mut pair = Pair::of(in_room("21.......S").with(Item::Weapon(Weapon::Bow)));
        pair.test.game.actors.players[Two].belt = pair.test.player().belt;
        let arrows = |pair: &Pair| pair.test.game.actors.players[Two].belt.count(Supply::Arrows);
        if saves {
            pair.say(Phrase::Save, Input::default());
        }
        pair.test.provoke();
        let before = arrows(&pair);
        let left_at_each_tick = |_| {
            pair.idle(1);
            arrows(&pair)
        };
        let fewest = (0..500).map(left_at_each_tick).min();
        assert_eq!(pair.test.count("enemy_killed"), 1);
        fewest < Some(before)
    };
    assert_eq!([false, true].map(arrows_spent), [true, false]);
}

#[test]
fn a_bot_leaves_its_post_to_help() {
    let mut pair = corridor();
    assert_eq!(pair.say(Phrase::GoHere, pointing(16)).idle(400), 16);
    assert!(pair.say(Phrase::Help, Input::default()).idle(240) <= 4);
}

#[test]
fn a_bot_takes_no_orders_in_a_lesson() {
    let test = TestScene::from(&Start { party: Party::Pair, ..Start::tutorial() });
    let remark = Remark { phrase: Phrase::Wait, place: None, tick: Ticks::ZERO };
    assert!(!bot("skilled", Two).hear(&View::new(&test.game, Two), remark));
}
