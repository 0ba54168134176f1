//! From what is held to what is ordered.

use super::*;
use crate::hands::Grip;

#[test]
fn a_click_that_is_held_or_dragged_is_one_order() {
    let mut ship = Ship::solo();
    for x in [1, 1, 1, 2, 3] {
        ship.hold([click(x, 2), Input::default()]);
    }
    ship.wait(1000);
    assert_eq!((ship.towers.len(), ship.scrap), (1, 120));
}

#[test]
fn a_slot_that_is_held_is_one_order() {
    let mut ship = Ship::solo().rich();
    ship.tower(Laser, 2, 2);
    ship.hold([slot(UPGRADE[0], 2, 2), Input::default()]);
    ship.wait(1000);
    assert_eq!(ship.towers[0].grade, Grade::Once(Branch::First));
}

#[test]
fn three_clicks_select_pick_up_and_move_a_tower() {
    let mut ship = Ship::solo();
    ship.tower(Mortar, 2, 2);
    for input in [click(2, 2), click(2, 2), click(6, 6)] {
        assert_eq!(ship.one(input), None);
    }
    ship.wait_for_crews();
    assert_eq!((ship.towers.len(), ship.towers[0].tile), (1, Tile::new(6, 6)));
}

#[test]
fn a_selected_tower_takes_orders_while_the_mouse_is_on_its_panel() {
    let mut ship = Ship::solo();
    ship.tower(Mortar, 2, 2);
    ship.one(click(2, 2));
    ship.one(Input::default().with_slot(Some(SCRAP)));
    assert_eq!((ship.towers.len(), ship.hands[0].grip), (0, Grip::Empty));
}

#[test]
fn a_carried_tower_that_the_partner_scraps_is_let_go() {
    let mut ship = Ship::pair();
    ship.tower(Mortar, 2, 2);
    ship.one(slot(PICK_UP, 2, 2));
    ship.two(slot(SCRAP, 2, 2));
    assert_eq!(ship.hands[0].grip, Grip::Empty);
}

#[test]
fn an_overload_hurts_those_in_reach_and_then_recharges() {
    let mut ship = Ship::solo();
    let overload = at(4, 3).with(Button::Ability, true);
    assert_eq!(ship.one(overload), Some(Refusal::NoAlienInReach));
    ship.dummy(Crawler, 4, 4);
    ship.dummy(Crawler, 4, 6);
    assert_eq!([ship.one(overload), ship.one(overload)], [None, Some(Refusal::Recharging)]);
    assert_eq!(ship.wounds(), [1000 * tuning().overload.damage_percent_of_health, 0]);
    ship.wait(tuning().overload.cooldown_ticks.0);
    assert_eq!(ship.one(overload), None);
}

#[test]
fn a_clamp_taken_from_its_button_is_aimed_by_the_next_click_and_holds_aliens_still() {
    let mut ship = Ship::pair();
    ship.alien(Crawler, 4, 3);
    ship.two(key(Button::Ability));
    ship.two(click(5, 3));
    let held_at = ship.aliens[0].position();
    ship.wait(100);
    assert_eq!((ship.aliens[0].position(), ship.scrap, ship.hands[1].grip), (held_at, 180, Grip::Empty));
    ship.wait_until(|ship| ship.aliens.is_empty());
}
