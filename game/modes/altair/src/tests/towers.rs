//! How towers pick, turn and fire, and where they come from.

use super::*;
use tandem_core::geometry::Angle;

#[test]
fn a_tower_picks_the_alien_with_the_least_way_left() {
    let mut ship = Ship::solo();
    ship.dummy(Crawler, 2, 5);
    let nearly_there = ship.dummy(Skitter, 1, 4);
    ship.tower(Laser, 2, 4);
    ship.wait(1);
    assert_eq!(ship.towers[0].target, Some(nearly_there));
}

#[test]
fn a_tower_keeps_its_target_until_it_dies_or_leaves_the_range() {
    let mut ship = Ship::solo();
    ship.tower(Laser, 5, 4);
    let first = ship.dummy(Crawler, 4, 3);
    ship.wait(1);
    let (second, third) = (ship.dummy(Crawler, 4, 5), ship.dummy(Crawler, 4, 4));
    ship.wait(200);
    assert_eq!(ship.towers[0].target, Some(first));
    ship.aliens[0].health = 0;
    ship.wait(1);
    assert_eq!(ship.towers[0].target, Some(second));
    ship.aliens[0].tile = Tile::new(4, 7);
    ship.wait(1);
    assert_eq!(ship.towers[0].target, Some(third));
}

#[test]
fn a_tower_fires_only_once_it_has_turned() {
    let ticks_to_fire = |facing| {
        let mut ship = Ship::solo();
        ship.dummy(Crawler, 4, 4);
        ship.tower(Railgun, 6, 4).facing = Angle::degrees(facing);
        ship.wait_until(|ship| ship.towers[0].shot.is_some())
    };
    assert!(
        ticks_to_fire(180) == 1
            && ticks_to_fire(180) < ticks_to_fire(90)
            && ticks_to_fire(90) < ticks_to_fire(0)
    );
}

#[test]
fn a_laser_hits_one_alien_and_none_out_of_range() {
    let mut ship = Ship::solo();
    ship.dummy(Crawler, 4, 6);
    ship.tower(Laser, 4, 4);
    ship.wait(100);
    (0..2).for_each(|_| _ = ship.dummy(Crawler, 4, 5));
    ship.wait_until(|ship| ship.towers[0].shot.is_some());
    assert_eq!(ship.wounds(), [0, 10, 0]);
}

#[test]
fn a_railgun_hits_every_alien_on_its_line_and_no_other() {
    let mut ship = Ship::solo();
    for (x, y) in [(4, 5), (4, 6), (5, 5), (4, 3)] {
        ship.dummy(Crawler, x, y);
    }
    ship.tower(Railgun, 4, 4);
    ship.wait_until(|ship| ship.towers[0].shot.is_some());
    let damage = Railgun.tuning().base.damage;
    assert_eq!(ship.wounds(), [damage, damage, 0, 0]);
}

#[test]
fn a_shell_falls_where_the_target_was_and_hurts_all_near_it() {
    let mut ship = Ship::solo();
    ship.dummy(Bloat, 4, 5);
    ship.tower(Mortar, 6, 5);
    ship.wait_until(|ship| !ship.shells.is_empty());
    ship.aliens[0].tile = Tile::new(4, 7);
    (0..2).for_each(|_| _ = ship.dummy(Bloat, 4, 5));
    ship.wait_until(|ship| ship.shells.is_empty());
    let damage = Mortar.tuning().base.damage;
    assert_eq!(ship.wounds(), [0, damage, damage]);
}

#[test]
fn damage_rises_and_rate_falls_from_laser_to_railgun_to_mortar() {
    let weapons = TowerKind::ALL.map(|kind| &kind.tuning().base);
    assert!(
        weapons.is_sorted_by(|low, high| low.damage < high.damage && low.reload_ticks < high.reload_ticks)
    );
}

#[test]
fn a_frost_laser_slows_what_it_hits() {
    let ticks_to_arrive = |grade| {
        let mut ship = Ship::solo();
        ship.alien(Crawler, 4, 0).health = 100_000;
        ship.tower(Laser, 5, 4).grade = grade;
        ship.wait_until(|ship| ship.aliens.is_empty())
    };
    assert!(ticks_to_arrive(Grade::Once(Branch::Second)) > ticks_to_arrive(Grade::Base) + 120);
}

#[test]
fn every_bag_holds_each_kind_equally_often_in_an_order_that_depends_on_the_seed() {
    let draws = |seed| {
        let mut bag = Bag::new(seed);
        [(); 24].map(|()| bag.draw())
    };
    assert_ne!(draws(1), draws(2));
    for bagful in draws(1).chunks(6) {
        assert_eq!(TowerKind::ALL.map(|kind| bagful.iter().filter(|&&drawn| drawn == kind).count()), [2; 3]);
    }
}

#[test]
fn an_upgrade_takes_a_crew_and_closes_the_other_branch() {
    let mut ship = Ship::solo().rich();
    ship.tower(Laser, 2, 2);
    assert_eq!((ship.one(slot(UPGRADE[1], 2, 2)), ship.busy_crews()), (None, 1));
    assert_eq!(ship.one(slot(UPGRADE[1], 2, 2)), Some(Refusal::Busy));
    ship.wait_for_crews();
    assert_eq!(ship.one(slot(UPGRADE[0], 2, 2)), Some(Refusal::OtherBranch));
    ship.one(slot(UPGRADE[1], 2, 2));
    ship.wait_for_crews();
    assert_eq!(ship.one(slot(UPGRADE[1], 2, 2)), Some(Refusal::FullyUpgraded));
    assert_eq!(ship.towers[0].grade, Grade::Twice(Branch::Second));
    assert_eq!(ship.scrap, 10_000 - tuning().ship.upgrade_scrap.iter().sum::<u32>());
}

#[test]
fn scrapping_opens_the_tile_and_gives_back_part_of_all_that_was_paid() {
    let mut ship = Ship::solo();
    ship.tower(Laser, 2, 2).grade = Grade::Once(Branch::First);
    ship.one(slot(SCRAP, 2, 2));
    let paid = 60 + tuning().ship.upgrade_scrap[0];
    assert_eq!((ship.scrap, ship.is_blocked(2, 2)), (180 + paid * tuning().ship.refund_percent / 100, false));
}
