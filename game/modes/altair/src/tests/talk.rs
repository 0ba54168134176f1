//! What the bot makes of each phrase.

use tandem_core::geometry::TileRect;
use tandem_core::{Phrase, Random, Remark};

use super::*;
use crate::bots::Brain;

/// The first seat does nothing but talk to a bot.
struct Pair {
    game: Game,
    bot: Brain,
}

impl Pair {
    fn with(name: &str) -> Self {
        Self { game: Game::pair().rich(), bot: Brain::named(name, Random::stream(0, "bot", 1)).unwrap() }
    }

    /// Says whether the bot agreed.
    fn say(&mut self, phrase: Phrase, x: i32, y: i32) -> bool {
        let place = self.game.place_meant(One, phrase, at(x, y)).filter(|_| phrase.points());
        self.bot.hear(&self.game.view(Two), Remark { phrase, place, tick: Ticks::ZERO })
    }

    /// Says how much the bot spent.
    fn play(&mut self, seconds: u32) -> u32 {
        let before = self.game.ship.scrap;
        for _ in 0..seconds * Ticks::PER_SECOND {
            let input = self.bot.input(&self.game.view(Two));
            self.game.hold([Input::default(), input]);
        }
        before - self.game.ship.scrap
    }
}

#[test]
fn a_bot_builds_or_upgrades_where_it_is_told_even_while_it_saves() {
    let mut pair = Pair::with("skilled");
    assert!(pair.say(Phrase::Save, 0, 0) && pair.say(Phrase::GoHere, 8, 9));
    assert_eq!(pair.play(15), SHIP.tower_scrap);
    assert!(pair.game.is_blocked(8, 9) && pair.say(Phrase::GoHere, 8, 9));
    assert_eq!(pair.play(5), SHIP.upgrade_scrap[0]);
}

#[test]
fn a_bot_refuses_what_cannot_be_built() {
    assert!(!Pair::with("skilled").say(Phrase::GoHere, 0, 8));
    assert!(!Pair::with("skilled").say(Phrase::GoHere, 40, 40));
}

#[test]
fn a_bot_saves_the_scrap_until_it_is_told_to_go_on_and_drops_what_it_was_about_to_buy() {
    for name in ["novice", "lane", "skilled"] {
        let mut pair = Pair::with(name);
        while pair.game.players.seats[Two].cursor.is_none() {
            let input = pair.bot.input(&pair.game.view(Two));
            pair.game.hold([Input::default(), input]);
        }
        assert!(pair.say(Phrase::Save, 0, 0));
        assert_eq!(pair.play(40), 0, "{name}");
        assert!(pair.say(Phrase::GoOn, 0, 0) && pair.play(5) > 0, "{name}");
    }
}

#[test]
fn a_waiting_bot_builds_nothing_for_twenty_seconds_but_still_defends_the_ship() {
    let mut pair = Pair::with("skilled");
    pair.game.dummy(Crawler, 4, 7);
    pair.game.wall([(5, 7)]);
    assert!(pair.say(Phrase::Wait, 0, 0));
    assert_eq!(pair.play(19), 0);
    assert!(pair.game.players.seats[Two].ability_ready > Ticks::ZERO);
    assert!(pair.play(6) > 0);
}

#[test]
fn a_bot_keeps_off_the_tiles_that_its_partner_claims() {
    let mut unasked = Pair::with("skilled");
    unasked.play(3);
    let wanted = unasked.game.ship.routes.blocked.tiles()[0];
    let mut pair = Pair::with("skilled");
    assert!(pair.say(Phrase::Mine, wanted.x, wanted.y));
    assert!(pair.play(25) > 0);
    assert!(TileRect::around(wanted, 1).tiles().all(|tile| !pair.game.is_blocked(tile.x, tile.y)));
}

#[test]
fn a_bot_helps_with_its_ability_where_it_is_asked_if_that_is_ready() {
    let mut pair = Pair::with("skilled");
    pair.game.ship.scrap = 0;
    pair.game.dummy(Crawler, 4, 1);
    pair.play(3);
    assert_eq!(pair.game.record.players[Two].aliens_caught, 0);
    assert!(pair.say(Phrase::Help, 4, 1));
    pair.play(2);
    assert_eq!(pair.game.record.players[Two].aliens_caught, 1);
    assert!(!pair.say(Phrase::Help, 4, 1));
}
