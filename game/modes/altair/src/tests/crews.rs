//! Building, moving and cancelling, and why each may be refused.

use super::*;

fn moving_laser() -> Game {
    let mut game = Game::solo();
    game.tower(Laser, 5, 3);
    game.one(slot(PICK_UP, 5, 3));
    assert_eq!(game.one(click(3, 3)), None);
    game
}

#[test]
fn a_site_blocks_at_once_and_has_no_kind_for_several_seconds() {
    let mut game = Game::solo();
    game.one(click(4, 4));
    assert_eq!((game.ship.scrap, game.ship.routes.length(Engines)), (120, Some(11)));
    assert!(game.towers.standing.is_empty());
    assert_eq!(game.scene(One).hud.tower.unwrap().weapon, None);
    assert!(game.wait_for_crews() > 3 * Ticks::PER_SECOND);
    assert_eq!(game.towers.standing.len(), 1);
}

#[test]
fn a_tower_that_would_seal_a_weak_spot_off_is_refused_and_costs_nothing() {
    let mut game = Game::solo();
    game.wall([(0, 4), (0, 6)]);
    assert_eq!(game.one(click(1, 5)), Some(Refusal::Seals(Airlock)));
    assert_eq!((game.ship.scrap, game.busy_crews()), (180, 0));
    assert_eq!(game.scene(One).hud.refusal.unwrap().0, "That would seal off the airlock");
}

#[test]
fn a_tower_that_would_wall_in_a_living_alien_is_refused() {
    let mut game = Game::solo();
    game.wall([(1, 0)]);
    game.dummy(Crawler, 0, 0);
    assert_eq!(game.one(click(0, 1)), Some(Refusal::TrapsAnAlien));
    game.aliens.living.clear();
    assert_eq!(game.one(click(0, 1)), None);
}

#[test]
fn a_tower_needs_bare_deck_with_no_alien_on_it() {
    let mut game = Game::solo();
    game.dummy(Crawler, 2, 2);
    assert_eq!(game.one(click(2, 2)), Some(Refusal::OnAnAlien));
    assert_eq!(game.one(click(1, 8)), Some(Refusal::Grating));
    for (x, y) in [(0, 8), (4, 0), (4, 9)] {
        assert_eq!(game.one(click(x, y)), Some(Refusal::NotDeck));
    }
}

#[test]
fn a_tower_that_cannot_be_paid_for_says_what_is_missing() {
    let mut game = Game::solo();
    game.ship.scrap = 45;
    assert_eq!(game.one(click(2, 2)), Some(Refusal::ShortOfScrap(15)));
}

#[test]
fn a_lone_player_has_all_three_crews_and_no_fourth() {
    let mut game = Game::solo().rich();
    assert_eq!([0, 1, 2, 3].map(|x| game.one(click(x, 2))), [None, None, None, Some(Refusal::NoCrew)]);
}

#[test]
fn each_player_has_one_crew_and_the_third_goes_to_whoever_asks_first() {
    let mut game = Game::pair().rich();
    assert_eq!([0, 1, 2].map(|x| game.two(click(x, 2))), [None, None, Some(Refusal::NoCrew)]);
    assert_eq!([0, 1].map(|x| game.one(click(x, 7))), [None, Some(Refusal::NoCrew)]);
}

#[test]
fn a_moving_tower_is_silent_and_blocks_both_tiles_until_the_work_ends() {
    let mut game = moving_laser();
    game.dummy(Crawler, 4, 3);
    game.wait(CREWS.move_ticks.0 - 3);
    assert_eq!((game.is_blocked(5, 3), game.is_blocked(3, 3), game.wounds()), (true, true, vec![0]));
    game.wait_for_crews();
    assert_eq!((game.is_blocked(5, 3), game.is_blocked(3, 3), game.ship.scrap), (false, true, 180));
    assert_eq!((game.towers.standing[0].kind, game.towers.standing[0].tile), (Laser, Tile::new(3, 3)));
    game.wait_until(|game| game.towers.standing[0].dealt > 0);
}

#[test]
fn a_move_is_refused_if_its_two_tiles_together_would_seal_a_route() {
    let mut game = Game::solo();
    game.wall([(0, 4), (0, 6)]);
    game.one(slot(PICK_UP, 0, 4));
    assert_eq!(game.one(click(1, 5)), Some(Refusal::Seals(Airlock)));
}

#[test]
fn cancelled_build_frees_its_crew_and_its_tile_at_once() {
    let mut game = Game::solo();
    game.one(click(2, 2));
    game.one(at(2, 2).with(Button::Secondary, true));
    assert_eq!((game.busy_crews(), game.is_blocked(2, 2), game.ship.scrap), (0, false, 180));
}

#[test]
fn cancelled_move_keeps_its_crew_busy_until_the_tower_stands_again() {
    let mut game = moving_laser();
    game.dummy(Crawler, 4, 3);
    game.wait(200);
    game.one(slot(CANCEL, 3, 3));
    assert_eq!(game.one(slot(CANCEL, 5, 3)), Some(Refusal::NothingToCancel));
    game.wait(150);
    assert_eq!((game.busy_crews(), game.is_blocked(3, 3), game.wounds()), (1, false, vec![0]));
    game.wait_for_crews();
    assert_eq!(game.towers.standing[0].tile, Tile::new(5, 3));
}

#[test]
fn priority_alternates_between_conflicts_and_the_loser_is_told_and_pays_nothing() {
    let mut game = Game::pair().rich();
    let lost = Some(Refusal::PartnerFirst);
    for (x, refusals) in [(0, [None, lost]), (1, [lost, None]), (2, [None, lost])] {
        assert_eq!(game.both([click(x, 2); 2]), refusals);
        game.wait_for_crews();
    }
    assert_eq!((game.ship.scrap, game.towers.standing.len()), (10_000 - 3 * 60, 3));
}

#[test]
fn orders_also_conflict_over_the_last_scrap_the_shared_crew_and_the_last_gap() {
    let (mut poor, mut busy, mut walled) = (Game::pair(), Game::pair().rich(), Game::pair());
    poor.ship.scrap = 100;
    assert_eq!(busy.both([click(0, 7), click(8, 7)]), [None, None]);
    walled.wall((1..8).map(|x| (x, 2)));
    for game in [&mut poor, &mut busy, &mut walled] {
        assert_eq!(game.both([click(0, 2), click(8, 2)]), [None, Some(Refusal::PartnerFirst)]);
    }
}
