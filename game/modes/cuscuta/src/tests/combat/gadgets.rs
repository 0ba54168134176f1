//! The gadgets that are thrown, beyond the decoy.

use crate::tests::*;

fn throw(gadget: Gadget, map: &str) -> TestScene {
    let mut test = on_map(map).with(Item::Gadget(gadget));
    test.tap(Button::Secondary)
        .wait_until(|test| test.game.hazards.thrown.iter().all(|thrown| thrown.has_landed()));
    test
}

#[test]
fn smoke_cuts_a_cone_and_hides_whoever_is_in_it() {
    let mut test = throw(Gadget::SmokeBomb, "1......s");
    test.game.actors.enemies[0].facing = Angle::degrees(180);
    assert!(test.scene().cones[0].rays.iter().all(|&ray| ray < Distance::tiles(5)));
    assert_eq!(test.wait(200).count("player_spotted"), 0);
}

#[test]
fn a_mine_waits_for_an_enemy_and_spares_its_owner() {
    let mut test = throw(Gadget::Mine, "1......l");
    assert!(test.wait(600).shows("cuscuta/mine"));
    test.game.actors.enemies[0].position = Tile::new(1, 0).centre();
    assert_eq!((test.wait(10).count("enemy_killed"), test.harm()), (1, 0));
}

#[test]
fn a_firebomb_burns_an_enemy_over_time_and_growth_for_good() {
    let mut test = throw(Gadget::Firebomb, "1....\"h");
    let early = test.wait(60).damage();
    assert!(early > 0 && test.wait(60).damage() > early);
    assert_eq!(test.game.dungeon.terrain.at(Tile::new(5, 0)), Cell::Floor);
}

#[test]
fn a_flare_dazes_a_group_and_lights_the_dark() {
    let mut test = throw(Gadget::Flare, "1....hh").in_the_dark();
    assert!(test.wait(10).enemies().iter().all(|enemy| enemy.is_dazed()) && !test.player().is_shaded);
}

#[test]
fn a_pheromone_turns_an_enemy_on_its_kin_at_no_cost_to_the_bar() {
    let mut test = throw(Gadget::Pheromone, "1....h....s");
    test.wait_until(|test| test.enemies().len() == 1);
    assert_eq!((test.enemy().kind, test.bar()), (EnemyKind::Hulk, 50));
}

#[test]
fn another_kind_of_gadget_is_swapped_in_and_the_old_ones_are_left() {
    let mut test = on_map("1");
    let decoys = test.player().belt.count(Supply::Gadgets);
    test.leave(Item::Gadget(Gadget::Mine), Tile::default());
    assert_eq!(test.wait(2).player().belt.gadget, Gadget::Decoy);
    assert_eq!(test.tap(Button::Interact).player().belt.gadget, Gadget::Mine);
    let belt = test.wait(1).tap(Button::Interact).player().belt;
    assert_eq!((belt.gadget, belt.count(Supply::Gadgets)), (Gadget::Decoy, decoys));
}
