//! The gadgets that are thrown, beyond the decoy.

use super::*;
use crate::{loot::Pickup, terrain::Cell};

fn throw(gadget: Gadget, map: &str) -> Drill {
    let mut drill = Drill::on_map(map).with(Item::Gadget(gadget));
    drill
        .tap(Button::Secondary)
        .until(Input::default(), |drill| drill.game.thrown.iter().all(|thrown| thrown.has_landed()));
    drill
}

#[test]
fn smoke_cuts_a_cone_and_hides_whoever_is_in_it() {
    let mut drill = throw(Gadget::SmokeBomb, "1......s");
    drill.game.enemies[0].facing = Angle::degrees(180);
    assert!(drill.scene().cones[0].rays.iter().all(|&ray| ray < Distance::tiles(5)));
    assert_eq!(drill.wait(200).count("player_spotted"), 0);
}

#[test]
fn a_mine_waits_for_an_enemy_and_spares_its_owner() {
    let mut drill = throw(Gadget::Mine, "1......l");
    assert!(drill.wait(600).shows("cuscuta/mine"));
    drill.game.enemies[0].position = Tile::new(1, 0).centre();
    assert_eq!((drill.wait(10).count("enemy_killed"), drill.harm()), (1, 0));
}

#[test]
fn a_firebomb_burns_an_enemy_over_time_and_growth_for_good() {
    let mut drill = throw(Gadget::Firebomb, "1....\"h");
    let early = drill.wait(60).damage();
    assert!(early > 0 && drill.wait(60).damage() > early);
    assert_eq!(drill.game.terrain.at(Tile::new(5, 0)), Cell::Floor);
}

#[test]
fn a_flare_dazes_a_group_and_lights_the_dark() {
    let mut drill = throw(Gadget::Flare, "1....hh").in_the_dark();
    assert!(drill.wait(10).game.enemies.iter().all(|enemy| enemy.is_dazed()) && !drill.player().is_shaded);
}

#[test]
fn a_pheromone_turns_an_enemy_on_its_kin_at_no_cost_to_the_bar() {
    let mut drill = throw(Gadget::Pheromone, "1....h....s");
    drill.until(Input::default(), |drill| drill.game.enemies.len() == 1);
    assert_eq!((drill.enemy().kind, drill.bar()), (Kind::Hulk, 50));
}

#[test]
fn another_kind_of_gadget_is_swapped_in_and_the_old_ones_are_left() {
    let mut drill = Drill::on_map("1");
    let decoys = drill.player().belt.count(Supply::Gadgets);
    drill.game.leave(Pickup::for_all(
        One.into(),
        Item::Gadget(Gadget::Mine),
        Tile::default().centre(),
        Party::Solo,
    ));
    assert_eq!(drill.wait(2).player().belt.gadget, Gadget::Decoy);
    assert_eq!(drill.tap(Button::Interact).player().belt.gadget, Gadget::Mine);
    let belt = drill.wait(1).tap(Button::Interact).player().belt;
    assert_eq!((belt.gadget, belt.count(Supply::Gadgets)), (Gadget::Decoy, decoys));
}
