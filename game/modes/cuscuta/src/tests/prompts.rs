//! What the HUD offers a pair, and when it keeps quiet.

use crate::tests::*;

fn prompt(test: &TestScene) -> String {
    test.hud().prompt.map(|(_, text)| text.into_owned()).unwrap_or_default()
}

#[test]
fn a_twin_takedown_is_offered_only_while_both_are_behind_an_enemy() {
    assert!(prompt(&on_map("1s..... ....... ....... 2s.....")).contains("twin"));
    assert_eq!(prompt(&on_map("1s..... ....... ....... 2......")), "Take down");
}

#[test]
fn handing_over_is_offered_to_two_who_stand_still_and_lists_what_there_is_to_give() {
    let mut test = on_map("12.......");
    assert!(prompt(&test).contains("hand") && test.hud().hand_over.is_empty());
    assert!(!prompt(test.run_both(2, [towards(0); 2])).contains("hand"));
    let gifts = test.run(5, hold(Button::Interact)).hud().hand_over;
    let offers = |button| gifts.iter().any(|gift| gift.0 == button);
    assert_eq!([Button::Primary, Button::Boost].map(offers), [true, false]);
}

#[test]
fn a_medic_is_told_that_mending_revives_from_afar() {
    let mut test = on_map("1......2");
    test.game.actors.players[One].choices.role = PlayerRole::Medic;
    assert_eq!(fell(&mut test, Two).hud().prompt.map(|prompt| prompt.0), Some(Button::Ability));
}

#[test]
fn serum_is_explained_once_it_is_carried() {
    let explains = |test: TestScene| test.hud().terms.iter().any(|term| term.title == "Serum");
    assert_eq!([on_map("1.."), on_map("1..").with(Item::Serum)].map(explains), [false, true]);
}
