//! What the bots make of each kind of deck and of a partner, and the novice's fixed habits.

use tandem_core::Random;

use super::*;
use crate::bots::Brain;

/// Seats a bot in the party's last seat until `is_done`, for at most `seconds`. Says whether it came to that.
fn play(
    game: &mut Game,
    (name, seed): (&str, u64),
    seconds: u32,
    mut is_done: impl FnMut(&Altair) -> bool,
) -> bool {
    let seat = *game.party.seats().last().unwrap();
    let mut bot = Brain::named(name, Random::stream(seed, "bot", 0)).unwrap();
    (0..seconds * Ticks::PER_SECOND).any(|_| {
        let mut inputs = [Input::default(); 2];
        inputs[seat] = bot.input(&game.view(seat));
        game.hold(inputs);
        is_done(game)
    })
}

/// Where `lane` puts its first tower, by a corridor that every route runs down. These rows are part of it.
fn first_sites(marked: &[(usize, &str)]) -> [Tile; 3] {
    let mut rows = ["...=..."; 20];
    (rows[0], rows[18], rows[19]) = ("###L###", "##A=B##", "###E###");
    (1..8).chain(13..18).for_each(|y| rows[y] = "..#=#..");
    marked.iter().for_each(|&(y, row)| rows[y] = row);
    [0, 1, 2].map(|seed| {
        let mut game = Game::new(Party::Solo, &rows.join("\n"), NO_WAVE_SOON);
        assert!(play(&mut game, ("lane", seed), 5, |game| game.crews.is_any_busy()));
        game.ship.routes.blocked.tiles()[0]
    })
}

#[test]
fn a_bot_builds_on_power_and_by_coolant_and_away_from_steam() {
    assert!(first_sites(&[]).iter().all(|tile| (8..13).contains(&tile.y)));
    assert_eq!(first_sites(&[(4, "..+=#..")]), [Tile::new(2, 4); 3]);
    let stretch = |rows: std::ops::Range<usize>, row| rows.map(|y| (y, row)).collect::<Vec<_>>();
    assert!(first_sites(&stretch(2..7, "...~...")).iter().all(|tile| tile.y < 7));
    assert!(first_sites(&stretch(8..13, "...*...")).iter().all(|tile| !(8..13).contains(&tile.y)));
}

#[test]
fn a_bot_guards_the_next_waves_door_before_it_opens() {
    let hold = "..=#####=..\n".repeat(6);
    let hull = format!("##===L===##\n##1#####2##\n{hold}##=======##\n####A=B####\n#####E#####");
    let waves = [NO_WAVE_SOON; 2].join(",");
    let mut game = Game::new(Party::Solo, &hull, &waves).rich();
    assert!(play(&mut game, ("lane", 0), 30, |game| game.towers.standing.len() == 6));
    let to_port = game.towers.standing.iter().filter(|tower| tower.tile.x < 5).count();
    assert!((3..6).contains(&to_port), "{to_port}");
}

#[test]
fn a_bot_builds_the_sketch_first_and_leaves_those_towers_there() {
    let (mut game, sketch) = (Game::pair().rich(), [Tile::new(8, 8), Tile::new(8, 9)]);
    sketch.iter().for_each(|tile| _ = game.one(slot(SKETCH, tile.x, tile.y)));
    let is_drawn = |game: &Altair| sketch.iter().all(|&tile| game.ship.routes.blocked.contains(tile));
    play(&mut game, ("skilled", 0), 40, |game| {
        assert!(game.ship.routes.blocked.tiles().len() < 2 || is_drawn(game));
        false
    });
    assert!(is_drawn(&game) && game.towers.standing.len() > 2);
}

#[test]
fn a_bot_follows_its_partners_ability_with_any_of_its_own() {
    for ability in Ability::ALL {
        let mut game = Game::pair();
        (game.ship.scrap, game.players.seats[Two].ability) = (0, ability);
        game.dummy(Crawler, 4, 1);
        game.tower(Laser, 5, 1);
        // So near the landing the alien is no reason to use it alone.
        assert!(!play(&mut game, ("skilled", 0), 3, |game| game.players.seats[Two].ability_ready > game.now));
        game.one(at(4, 1).with(Button::Ability, true));
        assert!(
            play(&mut game, ("skilled", 0), 3, |game| game.record.players[Two].combos == 1),
            "{ability:?}"
        );
    }
}

#[test]
fn a_bot_surges_the_towers_that_are_firing() {
    let mut game = Game::solo();
    (game.ship.scrap, game.players.seats[One].ability) = (0, Ability::Surge);
    game.dummy(Crawler, 4, 7);
    _ = [(5, 7), (0, 0), (1, 0)].map(|(x, y)| _ = game.tower(Laser, x, y));
    assert!(play(&mut game, ("lane", 0), 3, |game| game.towers.standing[0].surged_until > game.now));
}

#[test]
fn the_novice_gives_an_order_every_four_seconds_near_a_route_and_moves_nothing() {
    let (mut game, mut before) = (Game::solo().rich(), Routes::across(Game::solo().map.hull()));
    play(&mut game, ("novice", 0), 90, |game| {
        for tile in game.ship.routes.blocked.without(before.blocked).tiles() {
            let mut crossed = WeakSpot::ALL.into_iter().flat_map(|spot| before.path(spot));
            assert!(crossed.any(|on| (on.x - tile.x).abs() + (on.y - tile.y).abs() <= 2));
        }
        before = Routes::clone(&game.ship.routes);
        false
    });
    let done = game.record.players[One];
    assert_eq!((done.towers + done.upgrades + game.busy_crews() as u32, done.moves), (23, 0));
    assert!(done.towers > 0 && done.upgrades > 0);
}

#[test]
fn the_novice_keeps_its_ability_until_life_is_being_lost() {
    let mut game = Game::solo();
    game.ship.scrap = 0;
    game.record.open_wave(Capacity::Unbounded, 0);
    game.dummy(Crawler, 4, 7);
    let has_used_it = |game: &Altair| game.record.players[One].aliens_caught > 0;
    assert!(!play(&mut game, ("novice", 0), 10, has_used_it));
    game.alien(Crawler, 4, 8);
    assert!(play(&mut game, ("novice", 0), 10, has_used_it));
}
