//! Walking, rolling, being hit, and the noise of it.

use crate::tests::*;

fn field() -> TestScene {
    let mut test = on_map(&format!("{} ", ".".repeat(30)).repeat(30));
    test.put(One, Tile::new(10, 10).centre());
    test
}

fn is_hurt(test: &mut TestScene) -> bool {
    test.game.combat().hurt(One, 1, Angle::default(), Culprit::Boss)
}

#[test]
fn diagonals_are_no_faster() {
    let gap = field().travel(60, towards(0)) - field().travel(60, towards(45));
    assert!(gap.0.abs() < Distance::PIXEL.0);
}

#[test]
fn sprinting_beats_walking_which_beats_crouching() {
    let [crouch, sprint] =
        [Button::Crouch, Button::Sprint].map(|gait| field().travel(60, towards(0).with(gait, true)));
    let walk = field().travel(60, towards(0));
    assert!(crouch < walk && walk < sprint);
}

#[test]
fn moves_chain_in_any_order_without_a_dead_tick() {
    let moves = [Button::Sprint, Button::Crouch, Button::Dodge, Button::Primary]
        .map(|button| towards(0).with(button, true));
    for (first, second) in moves.into_iter().flat_map(|first| moves.map(|second| (first, second))) {
        let mut test = field();
        for input in [[first; 22].as_slice(), &[towards(0)], &[second; 30]].concat() {
            assert!(test.travel(1, input) > Distance::ZERO, "{first:?} then {second:?}");
        }
    }
}

#[test]
fn a_roll_lasts_24_ticks_of_which_14_are_invulnerable() {
    assert_eq!(field().until(hold(Button::Dodge), |test| test.player().action == Action::Free), 25);
    assert!(!is_hurt(field().run(14, hold(Button::Dodge))));
    assert!(is_hurt(field().run(15, hold(Button::Dodge))));
}

#[test]
fn a_press_is_buffered_for_six_ticks() {
    let rolls_again = |early: u32| {
        let mut test = field();
        test.tap(Button::Dodge).wait(23 - early).tap(Button::Dodge).wait(early);
        test.player().action == Action::Roll
    };
    assert_eq!((rolls_again(6), rolls_again(7)), (true, false));
}

#[test]
fn a_buffered_attack_keeps_the_aim_that_it_was_pressed_with() {
    let mut test = field();
    let aimed = hold(Button::Primary).with_aim(Some(Angle::degrees(180)));
    test.tap(Button::Dodge).wait(20).run(1, aimed).wait(5);
    assert_eq!(test.player().facing, Angle::degrees(180));
}

#[test]
fn a_roll_cuts_an_attack_short() {
    let action = field().run(6, hold(Button::Primary)).tap(Button::Dodge).player().action;
    assert_eq!(action, Action::Roll);
}

#[test]
fn a_potion_is_not_lost_among_swings() {
    for swung in 1..=21 {
        let mut test = field();
        test.game.actors.players[One].health = 1;
        test.run(swung, hold(Button::Primary)).run(1, hold(Button::Primary).with(Button::Heal, true));
        assert!(test.run(6, hold(Button::Primary)).player().health > 1, "after {swung} ticks");
    }
}

#[test]
fn a_hit_stops_knocks_and_then_spares_for_45_ticks() {
    let mut test = field();
    assert!(is_hurt(&mut test));
    assert_eq!(test.travel(5, towards(90)), Distance::ZERO);
    assert!(test.travel(39, Input::default()) > Distance::TILE);
    assert!(!is_hurt(&mut test));
    assert!(is_hurt(test.wait(1)));
}

#[test]
fn a_body_slides_along_a_wall() {
    assert!(on_map("1.....").travel(60, towards(45)) > Distance::tiles(3));
}

#[test]
fn a_body_that_just_misses_an_opening_is_steered_into_it() {
    let mut test = on_map("1.#... ......");
    test.run(4, towards(90)).run(60, towards(0));
    assert!(test.player().position.tile().x > 2);
}

#[test]
fn noise_carries_0_2_5_and_12_tiles() {
    let ring = |test: &mut TestScene, input| {
        let cues = test.run(19, input).scene().cues;
        cues.iter().find(|cue| cue.kind == "noise").map_or(0, |cue| cue.radius.0 / Distance::TILE.0)
    };
    let mut armed = field();
    armed.game.actors.players[One].take(Item::Weapon(Weapon::Gun), Origin::Find);
    let gaits = [creep(), towards(0), towards(0).with(Button::Sprint, true)];
    assert_eq!(gaits.map(|gait| ring(&mut field(), gait)), [0, 2, 5]);
    assert_eq!(ring(&mut armed, hold(Button::Primary).with_slot(Some(2))), 12);
    assert_eq!(ring(&mut on_map("1~~~"), gaits[0]), 3);
}

#[test]
fn a_ping_marks_what_it_points_at_for_both_and_fades() {
    let mut test = on_map("21...h.");
    assert_eq!(test.tap(Button::Ping).hud().pings, [test.enemy().position]);
    assert!(test.game.scene(Two).sprites.iter().any(|sprite| sprite.look == "cuscuta/ping"));
    assert!(test.wait(300).hud().pings.is_empty());
}

#[test]
fn a_lesson_is_shown_until_its_button_is_tried() {
    let mut test = TestScene::on_floor(Party::Solo);
    assert_eq!(test.wait(1).hud().prompt.unwrap().0, Button::Primary);
    assert_eq!(test.tap(Button::Primary).hud().prompt.unwrap().0, Button::Dodge);
}
