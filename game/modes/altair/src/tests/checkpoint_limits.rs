//! How large a checkpoint can be, and what comes of one that no game of today's wrote.

use tandem_core::{Random, snapshot};

use super::{random_orders::facing_every_kind, *};

/// Aliens of several kinds, a shell in the air, and every crew at different work.
fn busy() -> Game {
    let mut game = facing_every_kind();
    for (kind, y) in [(Laser, 1), (Railgun, 2), (Mortar, 4)] {
        game.tower(kind, 0, y);
    }
    game.wait_until(|game| !game.towers.shells.is_empty());
    for kind in [Bloat, Warden, Leaper, Matriarch] {
        game.alien(kind, 2, 2);
    }
    game.one(slot(UPGRADE[0], 0, 1));
    game.two(slot(PICK_UP, 0, 2));
    game.two(click(4, 1));
    game.one(click(4, 2));
    assert_eq!((game.busy_crews(), game.towers.shells.len()), (3, 1));
    game
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

#[test]
fn a_checkpoint_with_any_numbers_is_refused_or_gives_a_game_that_can_be_played_and_saved() {
    let (busy, mut random) = (busy(), Random::stream(16, "damage", 0));
    let narrow = [0, 1, 4, 9, 255, 32_767, 65_535, -32_768];
    let extremes = [&narrow[..], &[i32::MIN.into(), i32::MAX.into(), u32::MAX.into(), i64::MAX]].concat();
    let mut resumed = 0;
    for _ in 0..600 {
        let mut saved = json!(save(&busy, One));
        let mut numbers = numbers(&mut saved);
        random.shuffle(&mut numbers);
        for number in numbers.into_iter().take(3) {
            *number = json!(random.pick(&extremes));
        }
        if serde_json::from_value::<Progress>(saved.clone()).is_err() {
            continue;
        }
        let mut game = busy.resumed_from(saved, Party::Solo);
        game.scene(One);
        game.one(slot(CANCEL, 4, 2));
        game.wait(100);
        game.figures();
        snapshot::decode::<Altair>(&snapshot::encode(&game.state)).unwrap();
        assert_eq!(game.impossible_part(), None);
        assert_eq!(game.continued().aliens.living.len(), game.aliens.living.len());
        resumed += 1;
    }
    assert!(resumed > 60, "{resumed}");
}

#[test]
fn on_a_hull_that_has_changed_no_alien_vanishes_and_all_that_has_no_place_is_paid_back() {
    let game = busy();
    let no_deck = "##L##\n".to_owned() + &"##=##\n".repeat(7) + "#A=B#\n##E##";
    let resumed =
        Game::new(Party::Pair, &no_deck, NO_WAVE_SOON).resumed_from(json!(save(&game, One)), Party::Pair);
    assert_eq!(resumed.aliens.living.len(), game.aliens.living.len());
    assert_eq!((resumed.towers.standing.len(), resumed.busy_crews()), (0, 0));
    assert_eq!(resumed.ship.scrap, game.ship.scrap + 3 * 60 + 90 + 60);
    resumed.clone().wait_until(|game| game.decided().is_some());
}

#[test]
fn more_aliens_than_any_game_has_are_cut_down() {
    let mut game = Game::solo();
    let bloat = *game.alien(Bloat, 4, 4);
    game.aliens.living = vec![bloat; 2 * MOST_ALIENS];
    assert_eq!(game.continued().aliens.living.len(), MOST_ALIENS);
}

/// Every bloat that can land has burst, late in an endless game, on the largest hull with a mortar on every tile.
#[test]
fn the_fullest_hull_fits_in_a_checkpoint_and_in_a_message() {
    let mut game = Game::solo();
    game.now = Ticks(999_999);
    let mite = Alien {
        tile: Tile::new(14, 19),
        offset: -2999,
        health: 200_000,
        full_health: 200_000,
        wave: 10_000,
        born: Ticks::ZERO,
        still_ticks: 180,
        chilled_ticks: 270,
        ..*game.alien(Mite, 4, 4)
    };
    game.aliens.living = vec![mite; 3 * MOST_ALIENS];
    let (tile, grade, to) = (mite.tile, Grade::Twice(Branch::Second), mite.position());
    let mortar = Tower::new(tile, Mortar, One, Ticks::ZERO);
    let (target, shot) = (Some(mite.id), Some((Ticks::ZERO, to)));
    game.towers.standing = vec![Tower { grade, target, shot, dealt: u32::MAX, ..mortar }; 15 * 20];
    game.towers.shells = vec![Shell { from: tile, to, fired: game.now, grade }; 15 * 20];
    let (predicted, spare_scrap) = (Capacity::Aliens(1000), 100_000_000);
    let wave =
        WaveRecord { predicted, spare_scrap, purchases: 100, kills: 920, leaks: 10, walked_percent: 92_000 };
    game.record.waves = vec![wave; 10_000];
    let saved = save(&game, One);
    let room_for_the_map = 16 << 10;
    let json_bytes = json!(saved).to_string().len();
    assert!(json_bytes < (1 << 20) - room_for_the_map, "{json_bytes}");
    // A continued game's snapshot holds its setup too.
    let message_bytes = snapshot::encode(&(saved, &game.state)).len();
    assert!(message_bytes < (2 << 20) - 2 * room_for_the_map, "{message_bytes}");
}
