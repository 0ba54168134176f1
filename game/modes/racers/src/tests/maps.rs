//! The four campuses, and what is put on them.

use super::*;

#[test]
fn each_map_has_its_weather_more_obstacles_and_rarer_power_ups() {
    let all = Campus::all();
    let weather: Vec<_> = all.iter().map(|campus| campus.weather).collect();
    assert_eq!(weather, [Weather::Sunny, Weather::Night, Weather::Rain, Weather::Snow]);
    assert!(all.is_sorted_by(|easier, harder| easier.power_up_every_ticks < harder.power_up_every_ticks));
    assert!(all.iter().all(|campus| campus.power_up_odds.len() == PowerUp::Health as usize + 1));
    let counts = [1, 2, 3, 4].map(|level| Racers::new(&start(level, Party::Solo)).hazards.obstacles.len());
    assert!(counts.is_sorted_by(|fewer, more| fewer < more), "{counts:?}");
}

#[test]
fn obstacles_of_every_kind_are_placed_anew_for_each_seed() {
    for level in 1..=4 {
        let [one, other] = [1, 2].map(|seed| Racers::new(&Start { seed, ..start(level, Party::Solo) }));
        assert_ne!(*one.hazards.obstacles, *other.hazards.obstacles);
        assert!(ObstacleKind::ALL.iter().all(|&kind| one.hazards.standing(kind).next().is_some()));
    }
}

#[test]
fn a_surface_is_numbered_by_its_place_in_the_legend() {
    assert!(Surface::ALL.iter().enumerate().all(|(index, &(surface, ..))| surface as usize == index));
}

#[test]
fn the_other_buggies_keep_moving_and_keep_to_the_roads() {
    for level in 1..=4 {
        let mut game = Racers::new(&start(level, Party::Solo));
        assert!(!game.hazards.traffic.is_empty());
        for _ in 0..60 {
            (0..60).for_each(|_| traffic::drive(&mut game.hazards.traffic, game.settings.campus()));
            let is_driving = |car: &Car| game.campus().under(car.position).is_road() && car.speed().0 > 0;
            assert!(game.hazards.traffic.iter().all(|commuter| is_driving(&commuter.car)), "level {level}");
        }
    }
}

#[test]
fn night_limits_sight_to_lamps_and_headlights() {
    let seen = |level, things: &[(ObstacleKind, i32)]| {
        let mut game = TestGame::cleared(&start(level, Party::Solo)).state;
        let from = game.cars.buggy.position;
        let things =
            things.iter().map(|&(kind, x)| Obstacle { kind, position: from + ahead(x), broken: None });
        game.hazards.obstacles.edit(|obstacles| obstacles.extend(things));
        game.view_from(Side::Buggy).dangers().len()
    };
    assert_eq!([seen(1, &[(Tree, -90)]), seen(2, &[(Tree, -90)])], [1, 0]);
    assert_eq!(seen(2, &[(Tree, 90)]), 1);
    assert_eq!(seen(2, &[(Tree, -90), (LampPost, -120)]), 2);
    let night = Racers::new(&start(2, Party::Solo)).scene(One);
    assert!(night.darkness.0 == 100 && !night.lights.is_empty());
}
