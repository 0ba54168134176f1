//! Weapons, gadgets and loot.

use crate::tests::*;

#[test]
fn a_sword_hits_all_in_its_arc_and_no_friend() {
    let mut test = on_map("2h. 1h.");
    test.run(10, hold(Button::Primary).with_aim(Some(Angle::degrees(-45))));
    assert!(test.enemies().iter().all(|enemy| enemy.health < enemy.kind.stats().health_points));
    assert_eq!(test.game.actors.players[Two].health, PLAYER.half_hearts);
}

#[test]
fn the_third_swing_of_a_chain_is_a_finisher() {
    let mut test = on_map("1h");
    let totals = [(); 3].map(|()| {
        let before = test.damage();
        test.shield().until(hold(Button::Primary), |test| test.damage() > before);
        test.damage() - before
    });
    assert!(totals[0] == totals[1] && totals[2] > totals[1], "{totals:?}");
}

#[test]
fn without_aim_an_attack_turns_to_the_enemy_and_with_aim_it_does_not() {
    let hits = |aim| on_map(".1. .h.").run(10, hold(Button::Primary).with_aim(aim)).damage() > 0;
    assert_eq!((hits(None), hits(Some(Angle::degrees(-20)))), (true, false));
}

#[test]
fn a_takedown_kills_even_a_hulk_but_only_from_behind() {
    let kills = |map| on_map(map).run(60, hold(Button::Interact)).count("enemy_killed");
    assert_eq!((kills("1h"), kills("1H")), (1, 0));
}

#[test]
fn the_knife_takes_down_with_the_attack_button() {
    let mut test = on_map("1h");
    test.tap(Button::Next).run(60, hold(Button::Primary));
    assert_eq!((test.player().belt.wielded(), &test.events[0]["silent"]), (Weapon::Knife, &true.into()));
}

#[test]
fn a_bow_is_held_drawn_and_looses_where_it_was_last_aimed() {
    let mut test = wielding(Weapon::Bow, "S...1");
    test.run(40, hold(Button::Primary).with_aim(Some(Angle::degrees(180))));
    assert!(test.game.hazards.missiles.is_empty());
    assert_eq!(test.wait(20).events[0]["silent"], true);
}

#[test]
fn an_arrow_is_picked_up_again() {
    let mut test = wielding(Weapon::Bow, "1....");
    let arrows = |test: &TestScene| test.player().belt.count(Supply::Arrows);
    let before = arrows(&test);
    assert_eq!(arrows(test.tap(Button::Primary).wait(60)), before - 1);
    assert_eq!(arrows(test.run(60, towards(0))), before);
}

#[test]
fn a_gun_draws_those_who_hear_it_and_runs_dry() {
    let mut test = wielding(Weapon::Gun, "1#.......h");
    test.tap(Button::Primary);
    assert!(test.scene().sprites.iter().any(|sprite| sprite.badge.as_deref() == Some("badge/suspicious")));
    test.run(300, hold(Button::Primary)).wait(1).tap(Button::Primary);
    assert_eq!(test.scene().cues.last().unwrap().kind, "empty");
}

#[test]
fn a_potion_heals_and_is_not_wasted_on_the_unhurt() {
    let mut test = on_map("1");
    assert_eq!(test.tap(Button::Heal).wait(1).player().belt.count(Supply::Potions), 1);
    test.game.actors.players[One].health = 1;
    assert_eq!(test.tap(Button::Heal).player().health, 1 + GADGETS.potion_half_hearts);
}

#[test]
fn the_serum_strengthens_for_a_time() {
    let dealt_after = |ticks| {
        let mut test = on_map("1h").with(Item::Serum);
        test.tap(Button::Boost).wait(ticks).run(10, hold(Button::Primary)).damage()
    };
    assert!(dealt_after(60) > dealt_after(GADGETS.serum_ticks.0));
}

#[test]
fn a_decoy_draws_an_enemy_to_where_it_lands() {
    let mut test = on_map("1............h.");
    test.tap(Button::Secondary).wait(340);
    assert!(test.enemy().position.is_within(Distance::tiles(2), Tile::new(7, 0).centre()));
}

#[test]
fn each_player_gets_their_own_of_a_find() {
    let mut test = on_map("1...2");
    let place = Tile::new(2, 0).centre();
    test.leave(Item::Weapon(Weapon::Gun), place.tile());
    assert_eq!(test.put(One, place).wait(5).game.pickups.len(), 1);
    assert_eq!(test.put(Two, place).wait(5).game.pickups.len(), 0);
    assert_eq!(test.hud().players[0].weapons, test.hud().players[1].weapons);
}

#[test]
fn a_pike_runs_through_a_line_and_its_tip_does_more() {
    let mut test = wielding(Weapon::Pike, "1h.h");
    let [near, far] = test.run(10, hold(Button::Primary)).enemies() else { panic!("one has died") };
    assert!(far.health < near.health && test.damage() > 0);
}

#[test]
fn a_maul_goes_through_a_shield_dazes_and_smashes_crates() {
    let mut test = wielding(Weapon::Maul, "1B");
    test.tap(Button::Primary).until_cue("smash");
    assert!(test.damage() > 0 && test.enemy().is_dazed());
    let mut test = wielding(Weapon::Maul, "1%.");
    assert!(!test.tap(Button::Primary).wait(60).game.dungeon.terrain.is_solid(Tile::new(1, 0)));
}

#[test]
fn a_scattergun_does_most_up_close_and_kicks() {
    let fire = |row: &str| {
        let mut test = wielding(Weapon::Scattergun, &format!("........ {row} ........"));
        test.tap(Button::Primary).wait(20);
        (test.damage(), test.player().position.tile().x)
    };
    let (close, far) = (fire("..1h...."), fire("..1...h."));
    assert!(close.0 > far.0 && far.0 > 0 && close.1 < 2, "{close:?} and {far:?}");
}

#[test]
fn a_dart_makes_a_hunter_sleep_and_forget_and_opens_it_from_the_front() {
    let mut test = wielding(Weapon::Blowpipe, "1H");
    test.provoke().tap(Button::Primary).wait(30);
    assert_eq!((test.damage(), test.enemy().mind, test.game.takedown_victim(One)), (0, Mind::Calm, Some(0)));
}

#[test]
fn a_fifth_weapon_is_swapped_for_the_one_in_hand_which_is_left_empty() {
    let mut test = wielding(Weapon::Bow, "1").with(Item::Weapon(Weapon::Gun));
    test.leave(Item::Weapon(Weapon::Pike), Tile::default());
    assert_eq!(test.wait(2).hud().card.unwrap().title, "Pike");
    assert_eq!(test.tap(Button::Interact).player().belt.wielded(), Weapon::Pike);
    let bullets = test.player().belt.count(Supply::Bullets);
    let belt = test.wait(1).tap(Button::Interact).player().belt;
    assert_eq!((belt.wielded(), belt.count(Supply::Bullets)), (Weapon::Gun, bullets));
}
