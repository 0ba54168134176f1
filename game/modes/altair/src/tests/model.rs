//! The balance model's worked numbers.

use super::*;
use crate::{
    model::{Capacity, capacity},
    tuning::Centitiles,
};

#[test]
fn the_unit_of_balance_is_as_defined() {
    let (alien, laser, ship) = (Crawler.tuning(), &Laser.tuning().base, &tuning().ship);
    assert_eq!((alien.health, alien.speed_centitiles_per_second, alien.gap_ms), (75, 80, 500));
    assert_eq!((laser.damage, laser.reload_ticks), (10, Ticks(30)));
    assert_eq!((ship.tower_scrap, ship.starting_scrap, ship.spot_life), (60, 180, 10));
}

#[test]
fn the_base_laser_covers_three_and_a_quarter_tiles_of_a_lane_beside_it() {
    let mut ship = Ship::solo();
    let laser = *ship.tower(Laser, 5, 4);
    assert_eq!(ship.covered_by(&laser, Crawler).0, 325);
}

#[test]
fn one_laser_just_kills_one_lone_base_alien_in_eight_shots() {
    let shots_and_life = |health| {
        let mut ship = Ship::solo();
        ship.tower(Laser, 5, 4);
        ship.alien(Crawler, 4, 0).health = health;
        let mut shots = 0;
        while !ship.aliens.is_empty() {
            ship.wait(1);
            shots += u32::from(ship.towers[0].shot.is_some_and(|(fired, _)| fired == ship.now));
        }
        (shots, ship.life[0])
    };
    assert_eq!(shots_and_life(75), (8, 10));
    assert_eq!(shots_and_life(95).1, 9);
}

#[test]
fn the_formula_gives_8_24_unbounded_and_32() {
    let stops = |(tiles, hits): (i32, u32)| capacity(Centitiles(tiles * 100), hits, Crawler, Ticks(30));
    let expected = [Capacity::Aliens(8), Capacity::Aliens(24), Capacity::Unbounded, Capacity::Aliens(32)];
    assert_eq!([(4, 8), (6, 8), (8, 8), (40, 50)].map(stops), expected);
}

#[test]
fn the_prediction_adds_up_the_path_that_the_towers_cover() {
    let mut ship = Ship::solo();
    let wave = ship.assault(1).unwrap();
    let predictions = [2, 4, 6].map(|y| {
        ship.tower(Laser, 5, y);
        ship.predicted_capacity(&wave)
    });
    assert_eq!(predictions, [Capacity::Aliens(5), Capacity::Aliens(34), Capacity::Unbounded]);
}
