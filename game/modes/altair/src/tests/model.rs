//! The balance model's worked numbers.

use super::*;
use crate::{tuning::Centitiles, waves::model::*};

#[test]
fn the_unit_of_balance_is_as_defined() {
    let (alien, laser) = (Crawler.tuning(), &Laser.tuning().base);
    assert_eq!((alien.health, alien.speed_centitiles_per_second, alien.gap_ms), (75, 80, 500));
    assert_eq!((laser.damage, laser.reload_ticks), (10, Ticks(30)));
    assert_eq!((SHIP.tower_scrap, SHIP.starting_scrap, SHIP.spot_life), (60, 180, 10));
}

#[test]
fn the_base_laser_covers_three_and_a_quarter_tiles_of_a_lane_beside_it() {
    let mut game = Game::solo();
    let laser = *game.tower(Laser, 5, 4);
    assert_eq!(covered_by(&laser, Crawler, game.map.hull(), &game.ship.routes).0, 325);
}

#[test]
fn one_laser_just_kills_one_lone_base_alien_in_eight_shots() {
    let shots_and_life = |health| {
        let mut game = Game::solo();
        game.tower(Laser, 5, 4);
        game.alien(Crawler, 4, 0).health = health;
        let mut shots = 0;
        while !game.aliens.living.is_empty() {
            game.wait(1);
            shots += u32::from(game.towers.standing[0].shot.is_some_and(|(fired, _)| fired == game.now));
        }
        (shots, game.ship.life[0])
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
    let mut game = Game::solo();
    let wave = game.map.wave(1, game.party).unwrap();
    let predictions = [2, 4, 6].map(|y| {
        game.tower(Laser, 5, y);
        predict(&wave, &game.towers.standing, game.map.hull(), &game.ship.routes)
    });
    assert_eq!(predictions, [Capacity::Aliens(5), Capacity::Aliens(34), Capacity::Unbounded]);
}
