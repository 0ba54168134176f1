//! How aliens walk, and what each kind does.

use super::*;

#[test]
fn an_aliens_kind_decides_which_weak_spot_loses_life() {
    for (kind, life) in [(Crawler, [9, 10, 10]), (Skitter, [10, 9, 10]), (Ram, [10, 10, 8])] {
        let mut game = Game::solo();
        game.alien(kind, 4, 0);
        game.wait_until(|game| game.aliens.living.is_empty());
        assert_eq!(game.ship.life, life, "{kind:?}");
    }
}

#[test]
fn the_base_alien_walks_a_shortest_path_at_four_tiles_in_five_seconds() {
    let mut game = Game::solo();
    game.wall([(3, 3), (4, 3), (5, 3)]);
    game.alien(Crawler, 4, 0);
    assert_eq!(game.wait_until(|game| game.aliens.living.is_empty()), 1 + (9 + 4) * 75);
}

#[test]
fn the_game_is_lost_when_any_one_weak_spot_reaches_zero() {
    let mut game = Game::solo();
    (0..10).for_each(|_| _ = game.alien(Skitter, 1, 5));
    game.wait_until(|game| game.decided().is_some());
    assert_eq!((game.decided(), game.ship.life, game.ship.stars()), (Some(Outcome::Lost), [10, 0, 10], 0));
}

#[test]
fn an_alien_turns_round_between_tiles_when_the_next_is_built_on() {
    let mut game = Game::solo();
    game.alien(Crawler, 4, 2);
    game.wait(20);
    let before = game.leader().position();
    assert_eq!(game.one(click(4, 3)), None);
    assert!(game.leader().position().y < before.y);
    game.wait_until(|game| game.leader().tile != Tile::new(4, 2));
    assert_eq!(game.leader().tile.y, 2);
}

#[test]
fn an_alien_takes_a_short_cut_as_soon_as_a_tower_is_removed() {
    let mut game = Game::solo();
    game.wall((1..8).map(|x| (x, 3)));
    game.alien(Crawler, 4, 2);
    game.wait(50);
    let (heading, long_way) = (game.leader().heading, game.leader().way_left(&game.ship.routes));
    game.one(slot(SCRAP, 4, 3));
    assert_eq!(game.leader().heading, heading.reversed());
    assert!(game.leader().way_left(&game.ship.routes) < long_way);
}

#[test]
fn a_bloat_splits_into_mites_where_it_dies() {
    let mut game = Game::solo();
    game.alien(Bloat, 4, 3).health = 0;
    game.wait(1);
    let young: Vec<_> = game.aliens.living.iter().map(|alien| (alien.kind, alien.tile)).collect();
    assert_eq!(young, [(Mite, Tile::new(4, 3)); 3]);
}

#[test]
fn young_go_for_their_parents_weak_spot() {
    let splitters = AlienKind::ALL.map(AlienKind::tuning).into_iter().filter(|kind| kind.split.is_some());
    for parent in splitters {
        assert_eq!(parent.split.as_ref().unwrap().into.tuning().target, parent.target);
    }
}

#[test]
fn a_warden_shields_its_neighbours_but_not_itself_nor_against_a_breaker() {
    let first_wound = |neighbour_y, kind, grade| {
        let mut game = Game::firing_range((kind, 5, 4), Warden, &[(4, 4), (4, neighbour_y)]);
        game.towers.standing[0].grade = grade;
        game.wait_until(|game| game.wounds()[0] > 0);
        game.wounds()[0] * 100 / game.towers.standing[0].weapon().damage
    };
    assert_eq!(first_wound(3, Laser, Grade::Base), 50);
    assert_eq!(first_wound(2, Laser, Grade::Base), 100);
    assert_eq!(first_wound(3, Railgun, Grade::Once(Branch::Second)), 100);
}

#[test]
fn a_leaper_jumps_one_tower_and_walks_round_the_next() {
    let mut game = Game::solo();
    game.wall((0..8).map(|x| (x, 1)).chain((2..9).map(|x| (x, 4))));
    game.alien(Leaper, 4, 0);
    game.wait(10);
    assert_eq!((game.leader().airborne, game.leader().tile), (true, Tile::new(4, 2)));
    assert_eq!(game.one(click(4, 2)), Some(Refusal::OnAnAlien));
    game.wait_until(|game| game.leader().tile == Tile::new(0, 4));
    assert_eq!(game.leader().leaps_left, 0);
}

#[test]
fn a_leaper_cannot_clear_a_wall_two_towers_thick() {
    let mut game = Game::solo();
    game.wall((0..8).flat_map(|x| [(x, 1), (x, 2)]));
    game.alien(Leaper, 4, 0);
    game.wait_until(|game| game.leader().tile == Tile::new(8, 1));
    assert_eq!(game.leader().leaps_left, 1);
}

#[test]
fn the_matriarchs_shriek_is_announced_and_silences_only_the_towers_near_her() {
    let mut game = Game::firing_range((Laser, 5, 3), Matriarch, &[(4, 3)]);
    game.tower(Laser, 8, 9);
    game.wait_until(|game| !game.scene(One).threats.is_empty());
    game.wait_until(|game| game.towers.standing[0].jammed_until > game.now);
    let dealt = game.towers.standing[0].dealt;
    game.wait(100);
    assert_eq!((game.towers.standing[0].dealt, game.towers.standing[1].jammed_until), (dealt, Ticks::ZERO));
    game.wait_until(|game| game.towers.standing[0].dealt > dealt);
}

#[test]
fn each_basic_kind_has_its_own_weak_spot_and_its_own_weakness() {
    let traits = [Crawler, Skitter, Ram].map(|kind| (kind.tuning().target, kind.tuning().weakness));
    assert_eq!(traits, [(Engines, Some(Mortar)), (Airlock, Some(Laser)), (Bridge, Some(Railgun))]);
    let mut game = Game::firing_range((Laser, 5, 3), Skitter, &[(4, 3)]);
    game.wait_until(|game| game.wounds()[0] > 0);
    assert_eq!(game.wounds(), [15]);
}

#[test]
fn kinds_differ_in_speed_and_health() {
    let [quick, plain, tough] = [Skitter, Crawler, Ram].map(|kind| kind.tuning());
    assert!(quick.health < plain.health && plain.health < tough.health);
    let [quick, plain, tough] = [quick, plain, tough].map(|kind| kind.speed_centitiles_per_second);
    assert!(quick > plain && plain > tough);
}
