//! From what is held to what is ordered.

use super::*;

#[test]
fn a_click_that_is_held_or_dragged_is_one_order() {
    let mut game = Game::solo();
    for x in [1, 1, 1, 2, 3] {
        game.hold([click(x, 2), Input::default()]);
    }
    game.wait(1000);
    assert_eq!((game.towers.standing.len(), game.ship.scrap), (1, 120));
}

#[test]
fn a_slot_that_is_held_is_one_order() {
    let mut game = Game::solo().rich();
    game.tower(Laser, 2, 2);
    game.hold([slot(UPGRADE[0], 2, 2), Input::default()]);
    game.wait(1000);
    assert_eq!(game.towers.standing[0].grade, Grade::Once(Branch::First));
}

#[test]
fn three_clicks_select_pick_up_and_move_a_tower() {
    let mut game = Game::solo();
    game.tower(Mortar, 2, 2);
    for input in [click(2, 2), click(2, 2), click(6, 6)] {
        assert_eq!(game.one(input), None);
    }
    game.wait_for_crews();
    assert_eq!((game.towers.standing.len(), game.towers.standing[0].tile), (1, Tile::new(6, 6)));
}

#[test]
fn a_selected_tower_takes_orders_while_the_mouse_is_on_its_panel() {
    let mut game = Game::solo();
    game.tower(Mortar, 2, 2);
    game.one(click(2, 2));
    game.one(Input::default().with_slot(Some(SCRAP)));
    assert_eq!((game.towers.standing.len(), game.players.seats[0].mode), (0, CursorMode::Idle));
}

#[test]
fn a_carried_tower_that_the_partner_scraps_is_let_go() {
    let mut game = Game::pair();
    game.tower(Mortar, 2, 2);
    game.one(slot(PICK_UP, 2, 2));
    game.two(slot(SCRAP, 2, 2));
    game.wait(CREWS.undo_ticks.0);
    assert_eq!(game.players.seats[0].mode, CursorMode::Idle);
}

#[test]
fn an_overload_hurts_those_in_reach_and_then_recharges() {
    let mut game = Game::solo();
    let overload = at(4, 3).with(Button::Ability, true);
    let ability = game.players.ability(One);
    assert_eq!(game.one(overload), Some(Refusal::NoAlienInReach));
    game.dummy(Crawler, 4, 4);
    game.dummy(Crawler, 4, 6);
    assert_eq!([game.one(overload), game.one(overload)], [None, Some(Refusal::Recharging)]);
    assert_eq!(game.wounds(), [1000 * ability.damage_percent_of_health, 0]);
    game.wait(ability.cooldown_ticks.0);
    assert_eq!(game.one(overload), None);
}

#[test]
fn a_clamp_taken_from_its_button_is_aimed_by_the_next_click_and_holds_aliens_still() {
    let mut game = Game::pair();
    game.alien(Crawler, 4, 3);
    game.two(key(Button::Ability));
    game.two(click(5, 3));
    let held_at = game.leader().position();
    game.wait(100);
    assert_eq!((game.leader().position(), game.ship.scrap), (held_at, 180));
    assert_eq!(game.players.seats[1].mode, CursorMode::Idle);
    game.wait_until(|game| game.aliens.living.is_empty());
}
