//! A floor with two hundred enemies awake.

use crate::tests::*;

fn crowded() -> Cuscuta {
    let mut game = Cuscuta::new(&Start::new(1, 1, Party::Pair));
    game.crowd(200);
    game
}

#[test]
fn the_crowd_stays_awake_and_hunts_for_as_long_as_it_is_measured() {
    let mut game = crowded();
    assert!(game.dungeon.rooms.iter().all(|room| matches!(room, DungeonRoom::Shown(_))));
    for _ in 0..tandem_core::CROWD_LASTS.0 {
        game.step(Default::default());
        let awake = game.actors.enemies.len();
        assert!(awake >= 200 && game.outcome().is_none(), "{awake} are awake");
    }
    assert!(game.actors.enemies.iter().filter(|enemy| enemy.is_hunting()).count() >= 20);
}

#[test]
fn the_lanes_find_what_comparing_every_pair_does() {
    let mut game = crowded();
    (0..150).for_each(|_| game.step(Default::default()));
    assert_shoves_of_every_pair(&game.actors.enemies);
}

#[test]
fn the_lanes_miss_no_pair_of_any_kinds_wherever_on_the_floor_they_are() {
    let (template, mut random) = (crowded().actors.enemies[0], tandem_core::Random::stream(0, "test", 0));
    // Round the origin, and where the lanes repeat.
    for middle in (-8..160).step_by(4).map(|tiles| Distance::tiles(tiles).0) {
        let enemies = Vec::from_iter(EnemyKind::ALL.into_iter().cycle().take(150).map(|kind| {
            let [x, y] = [(); 2].map(|()| middle + random.within(-30_000..=30_000));
            Enemy { kind, position: Vector { x, y }, ..template }
        }));
        assert_shoves_of_every_pair(&enemies);
    }
}

fn assert_shoves_of_every_pair(enemies: &[Enemy]) {
    let mut expected = vec![Vector::ZERO; enemies.len()];
    for (index, one) in enemies.iter().enumerate() {
        for (earlier, other) in enemies[..index].iter().enumerate() {
            if one
                .position
                .is_within(one.kind.physique().elbow_room + other.kind.physique().elbow_room, other.position)
            {
                let shove = Vector::polar(other.position.angle_to(one.position) + SLANT, SHOULDER);
                expected[index] += shove;
                expected[earlier] -= shove;
            }
        }
    }
    assert!(expected.iter().filter(|&&shove| shove != Vector::ZERO).count() > 50);
    assert_eq!(shoves(enemies), expected);
}
