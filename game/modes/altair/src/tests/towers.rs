//! How towers pick, turn and fire, and where they come from.

use tandem_core::geometry::Angle;

use super::*;

#[test]
fn a_tower_picks_the_alien_with_the_least_way_left() {
    let mut game = Game::solo();
    game.dummy(Crawler, 2, 5);
    let nearly_there = game.dummy(Skitter, 1, 4);
    game.tower(Laser, 2, 4);
    game.wait(1);
    assert_eq!(game.towers.standing[0].target, Some(nearly_there));
}

#[test]
fn a_tower_keeps_its_target_until_it_dies_or_leaves_the_range() {
    let mut game = Game::solo();
    game.tower(Laser, 5, 4);
    let first = game.dummy(Crawler, 4, 3);
    game.wait(1);
    let (second, third) = (game.dummy(Crawler, 4, 5), game.dummy(Crawler, 4, 4));
    game.wait(200);
    assert_eq!(game.towers.standing[0].target, Some(first));
    game.aliens.living[0].health = 0;
    game.wait(1);
    assert_eq!(game.towers.standing[0].target, Some(second));
    game.aliens.living[0].tile = Tile::new(4, 7);
    game.wait(1);
    assert_eq!(game.towers.standing[0].target, Some(third));
}

#[test]
fn a_tower_fires_only_once_it_has_turned() {
    let ticks_to_fire = |facing| {
        let mut game = Game::firing_range((Railgun, 6, 4), Crawler, &[(4, 4)]);
        game.towers.standing[0].facing = Angle::degrees(facing);
        game.wait_until(|game| game.towers.standing[0].shot.is_some())
    };
    let ticks = [180, 90, 0].map(ticks_to_fire);
    assert!(ticks[0] == 1 && ticks.is_sorted_by(|less, more| less < more), "{ticks:?}");
}

#[test]
fn a_laser_hits_one_alien_and_none_out_of_range() {
    let mut game = Game::firing_range((Laser, 4, 4), Crawler, &[(4, 6)]);
    game.wait(100);
    (0..2).for_each(|_| _ = game.dummy(Crawler, 4, 5));
    game.wait_until(|game| game.towers.standing[0].shot.is_some());
    assert_eq!(game.wounds(), [0, 10, 0]);
}

#[test]
fn a_railgun_hits_every_alien_on_its_line_and_no_other() {
    let mut game = Game::firing_range((Railgun, 4, 4), Crawler, &[(4, 5), (4, 6), (5, 5), (4, 3)]);
    game.wait_until(|game| game.towers.standing[0].shot.is_some());
    let damage = Railgun.tuning().base.damage;
    assert_eq!(game.wounds(), [damage, damage, 0, 0]);
}

#[test]
fn a_shell_falls_where_the_target_was_and_hurts_all_near_it() {
    let mut game = Game::firing_range((Mortar, 6, 5), Bloat, &[(4, 5)]);
    game.wait_until(|game| !game.towers.shells.is_empty());
    game.aliens.living[0].tile = Tile::new(4, 7);
    (0..2).for_each(|_| _ = game.dummy(Bloat, 4, 5));
    game.wait_until(|game| game.towers.shells.is_empty());
    let damage = Mortar.tuning().base.damage;
    assert_eq!(game.wounds(), [0, damage, damage]);
}

#[test]
fn damage_rises_and_rate_falls_from_laser_to_railgun_to_mortar() {
    let weapons = [Laser, Railgun, Mortar].map(|kind| &kind.tuning().base);
    assert!(weapons.map(|weapon| weapon.damage).is_sorted_by(|low, high| low < high));
    assert!(weapons.map(|weapon| weapon.reload_ticks).is_sorted_by(|low, high| low < high));
}

#[test]
fn a_frost_laser_slows_what_it_hits() {
    let ticks_to_arrive = |grade| {
        let mut game = Game::solo();
        game.alien(Crawler, 4, 0).health = 100_000;
        game.tower(Laser, 5, 4).grade = grade;
        game.wait_until(|game| game.aliens.living.is_empty())
    };
    assert!(ticks_to_arrive(Grade::Once(Branch::Second)) > ticks_to_arrive(Grade::Base) + 120);
}

#[test]
fn every_bag_holds_each_kind_equally_often_in_an_order_that_depends_on_the_seed() {
    let draws = |seed| {
        let mut bag = Bag::new(seed);
        [(); 8 * TowerKind::COUNT].map(|()| bag.draw())
    };
    assert_ne!(draws(1), draws(2));
    for bagful in draws(1).chunks(2 * TowerKind::COUNT) {
        let counts = TowerKind::ALL.map(|kind| bagful.iter().filter(|&&drawn| drawn == kind).count());
        assert_eq!(counts, [2; TowerKind::COUNT]);
    }
}

#[test]
fn an_upgrade_takes_a_crew_and_closes_the_other_branch() {
    let mut game = Game::solo().rich();
    game.tower(Laser, 2, 2);
    assert_eq!((game.one(slot(UPGRADE[1], 2, 2)), game.busy_crews()), (None, 1));
    assert_eq!(game.one(slot(UPGRADE[1], 2, 2)), Some(Refusal::Busy));
    game.wait_for_crews();
    assert_eq!(game.one(slot(UPGRADE[0], 2, 2)), Some(Refusal::OtherBranch));
    game.one(slot(UPGRADE[1], 2, 2));
    game.wait_for_crews();
    assert_eq!(game.one(slot(UPGRADE[1], 2, 2)), Some(Refusal::FullyUpgraded));
    assert_eq!(game.towers.standing[0].grade, Grade::Twice(Branch::Second));
    assert_eq!(game.ship.scrap, 10_000 - SHIP.upgrade_scrap.iter().sum::<u32>());
}

#[test]
fn scrapping_opens_the_tile_and_gives_back_part_of_all_that_was_paid() {
    let mut game = Game::solo();
    game.tower(Laser, 2, 2).grade = Grade::Once(Branch::First);
    game.one(slot(SCRAP, 2, 2));
    let paid = 60 + SHIP.upgrade_scrap[0];
    assert_eq!((game.ship.scrap, game.is_blocked(2, 2)), (180 + paid * SHIP.refund_percent / 100, false));
}
