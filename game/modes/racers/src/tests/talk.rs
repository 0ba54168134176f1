//! What a phrase gives away.

use tandem_core::Phrase;

use super::*;

#[test]
fn a_bubble_does_not_give_a_hidden_buggy_away_unless_it_calls_the_cop_over() {
    let mut game = TestGame::cleared(&start(1, Party::Pair)).state;
    let (sprite, place) = game.speaker(One, Two).unwrap();
    assert!(game.scene(Two).sprites.iter().any(|shown| (shown.id, shown.position) == (sprite, place)));
    game.cars.buggy.conditions.set(Condition::Stealth, Ticks(60));
    assert_eq!([One, Two].map(|viewer| game.speaker(One, viewer).is_some()), [true, false]);
    let meant = [Phrase::GoHere, Phrase::Mine].map(|phrase| game.place_meant(One, phrase, Input::default()));
    assert_eq!(meant, [Some(place), None]);
}
