//! What the bot makes of each phrase.

use tandem_core::PlayerId::{One, Two};
use tandem_core::{Phrase, Remark};

use super::*;

/// The first seat stands still as Bolt, and a bot plays Pip.
struct Pair {
    game: TestGame,
    bot: Brain,
    /// All that the bot has held.
    held: Vec<Input>,
}

impl Pair {
    fn on_street(signs: &str) -> Self {
        let mut game = TestGame::on_street("survivor", signs);
        game.state.set_party(Party::Pair);
        let bot = Brain::named("skilled", Random::stream(1, "bot", 1)).unwrap();
        Self { game, bot, held: vec![Input::default()] }
    }

    /// With the pointer on a square of the street, if there is one. Says whether the bot agreed.
    fn say(&mut self, phrase: Phrase, x: Option<i32>) -> bool {
        let input = Input::default().with_cursor(x.map(|x| city::middle(street(x)).tile()));
        let place = self.game.state.place_meant(One, phrase, input).filter(|_| phrase.points());
        self.bot.hear(&self.game.state.view(Two), Remark { phrase, place, tick: Ticks::ZERO })
    }

    /// Says where the bot has got to.
    fn play(&mut self, turns: u32) -> Tile {
        for _ in 0..turns * tuning().turns.ticks.0 {
            let (now, before) = (self.bot.input(&self.game.state.view(Two)), *self.held.last().unwrap());
            self.game.state.step([Controls::default(), Controls { now, before }]);
            self.held.push(now);
        }
        self.game.robot(PIP).square
    }

    fn has_held(&self, button: Button) -> bool {
        self.held.iter().any(|input| input.holds(button))
    }
}

#[test]
fn a_bot_goes_where_it_is_sent_and_stays_there() {
    let mut pair = Pair::on_street("B.......*.P");
    assert!(pair.say(Phrase::GoHere, Some(15)));
    assert_eq!([8, 8].map(|turns| pair.play(turns)), [street(15); 2]);
}

#[test]
fn without_a_pointer_here_is_four_squares_ahead() {
    let mut pair = Pair::on_street("B.........P");
    pair.game.state.board[BOLT].facing = Direction::Right;
    assert!(pair.say(Phrase::GoHere, None));
    assert_eq!(pair.play(10), street(4));
}

#[test]
fn a_bot_waits_until_it_is_told_to_go_on() {
    let mut pair = Pair::on_street("B.......*.P");
    assert!(pair.say(Phrase::Wait, None));
    assert_eq!(pair.play(10), street(10));
    assert!(pair.say(Phrase::GoOn, None));
    assert_ne!(pair.play(3), street(10));
}

#[test]
fn a_waiting_bot_still_runs_from_a_zombie() {
    let mut pair = Pair::on_street("B.........P...Z");
    assert!(pair.say(Phrase::Wait, None));
    assert_ne!(pair.play(1), street(10));
}

#[test]
fn a_bot_leaves_the_thing_that_its_partner_claims() {
    let is_left = |claims: bool| {
        let mut pair = Pair::on_street("B.......*.P");
        assert!(!claims || pair.say(Phrase::Mine, Some(7)));
        pair.play(4);
        pair.game.state.board.lying_squares().any(|square| square == street(8))
    };
    assert_eq!([false, true].map(is_left), [false, true]);
}

#[test]
fn a_zombie_leaves_the_survivor_that_its_partner_claims() {
    let goes_right = |claims: bool| {
        let mut pair = Pair::on_street("B.........P");
        [(RobotId(3), 14), (RobotId(4), 4)]
            .into_iter()
            .for_each(|(id, x)| _ = pair.game.place(id, street(x)));
        [BOLT, PIP].into_iter().for_each(|id| pair.game.state.board[id].kind = Kind::NEW_ZOMBIE);
        assert!(!claims || pair.say(Phrase::Mine, Some(14)));
        pair.play(1).x > 10
    };
    assert_eq!([false, true].map(goes_right), [true, false]);
}

#[test]
fn a_bot_that_is_saving_does_not_dash() {
    let dashes = |saves: bool| {
        let mut pair = Pair::on_street("B.*.......P");
        pair.game.state.board[PIP].spare = 30;
        assert!(!saves || pair.say(Phrase::Save, None));
        pair.play(4);
        pair.has_held(Button::Dodge)
    };
    assert_eq!([false, true].map(dashes), [true, false]);
}

#[test]
fn a_bot_comes_to_help_and_throws_what_it_carries() {
    let mut pair = Pair::on_street("B.........P..*");
    assert!(pair.say(Phrase::Help, None));
    assert!(pair.play(12).steps_to(street(0)) <= 1);
    pair.game.give_a_thing(PIP);
    pair.game.place(ZERO, street(3));
    pair.game.state.board[PIP].dodge = 100;
    pair.play(1);
    assert_eq!(pair.game.robot(ZERO).halt.map(|halt| halt.cause), Some(Cause::Struck));
}

#[test]
fn a_bot_on_the_other_side_takes_no_orders_and_forgets_those_that_it_had() {
    let mut pair = Pair::on_street("B.......*.P");
    assert!(pair.say(Phrase::Wait, None));
    pair.game.state.board[BOLT].kind = Kind::NEW_ZOMBIE;
    assert!(Phrase::WHEEL.into_iter().all(|phrase| !pair.say(phrase, Some(3))));
    assert_ne!(pair.play(2), street(10));
}
