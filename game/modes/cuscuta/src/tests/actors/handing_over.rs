//! Giving things to the partner.

use crate::tests::*;

/// Player one holds out a hand, and presses a button.
fn give(test: &mut TestScene, button: Button) -> [Belt; 2] {
    let offering = hold(Button::Interact);
    test.run(2, offering).run(1, offering.with(button, true)).wait(1);
    PlayerId::BOTH.map(|seat| test.game.actors.players[seat].belt)
}

#[test]
fn a_potion_is_handed_over_and_not_drunk() {
    let mut test = on_map("12");
    test.game.actors.players[One].health = 1;
    assert_eq!(give(&mut test, Button::Heal).map(|belt| belt.count(Supply::Potions)), [0, 2]);
    assert_eq!(test.player().health, 1);
}

#[test]
fn nothing_is_handed_to_a_partner_who_is_far_off_or_behind() {
    for map in ["1...2", "21"] {
        assert_eq!(give(&mut on_map(map), Button::Heal).map(|belt| belt.count(Supply::Potions)), [1, 1]);
    }
}

#[test]
fn what_the_partner_has_no_room_for_is_kept() {
    let mut test = on_map("12");
    test.game.actors.players[Two].belt.add(Supply::Potions, u8::MAX);
    assert_eq!(give(&mut test, Button::Heal)[One].count(Supply::Potions), 1);
}

#[test]
fn a_weapon_goes_with_its_ammunition() {
    let mut test = wielding(Weapon::Gun, "12");
    let bullets = test.player().belt.count(Supply::Bullets);
    let belts = give(&mut test, Button::Primary);
    let has = |belt: Belt| (belt.slot_of(Weapon::Gun).is_some(), belt.count(Supply::Bullets));
    assert_eq!(belts.map(has), [(false, 0), (true, bullets)]);
}

#[test]
fn to_a_partner_with_the_same_weapon_only_the_ammunition_goes() {
    let mut test = wielding(Weapon::Gun, "12");
    test.game.actors.players[Two].belt.hang(Weapon::Gun);
    let belts = give(&mut test, Button::Primary);
    assert_eq!(
        (belts[One].wielded(), belts.map(|belt| belt.has(Supply::Bullets))),
        (Weapon::Gun, [false, true])
    );
}

#[test]
fn nobody_gives_away_their_last_weapon() {
    let mut test = on_map("12");
    test.game.actors.players[One].belt = Belt::new(&[Weapon::Maul], Gadget::Decoy, Default::default());
    assert_eq!(give(&mut test, Button::Primary).map(|belt| belt.slot_of(Weapon::Maul)), [Some(0), None]);
}

#[test]
fn another_kind_of_gadget_waits_at_the_partners_feet() {
    let mut test = on_map("12").with(Item::Gadget(Gadget::Mine));
    assert_eq!(give(&mut test, Button::Secondary)[Two].gadget, Gadget::Decoy);
    test.run_both(1, [Input::default(), hold(Button::Interact)]);
    let belt = test.game.actors.players[Two].belt;
    assert_eq!((belt.gadget, belt.count(Supply::Gadgets)), (Gadget::Mine, 1));
}

#[test]
fn attacking_with_interact_still_held_from_a_revival_gives_nothing_away() {
    let mut test = wielding(Weapon::Maul, "12");
    fell(&mut test, Two).until(hold(Button::Interact), |test| test.count("player_revived") == 1);
    assert_eq!(give(&mut test, Button::Primary)[Two].slot_of(Weapon::Maul), None);
}
