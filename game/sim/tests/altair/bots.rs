//! Altair's bots on the real maps, with a seeded sample of each balance band in docs/altair.md.
//!
//! A bound on wins is its band, widened where a sample this small would often stray out of it by chance. Most means
//! vary far less, and are held to their bands as they stand.

use tandem_sim::altair::WaveTable;
use tandem_sim::geometry::Tile;
use tandem_sim::scene::{Hud, Scene};
use tandem_sim::{Bot, Bots, Button, Game, Input, Mode, Outcome, Party, PlayerId, Setup, Ticks};

use crate::players::{figure, play_out};

const CAMPAIGN: [u32; 5] = [1, 2, 3, 4, 5];
const WALKED: [&str; 3] =
    ["walked_first_third_percent", "walked_middle_third_percent", "walked_last_third_percent"];

fn start(level: u32, seed: u64, party: Party) -> Game {
    Game::new(&Setup::new(Mode::Altair, seed, level, party)).unwrap()
}

fn play(name: &str, level: u32, seed: u64, party: Party) -> Game {
    play_out(&Setup::new(Mode::Altair, seed, level, party), [name; 2])
}

/// Games on each map, in turn alone and in a pair.
fn campaign(name: &str, seeds: u64) -> [Vec<Game>; 5] {
    let party = |seed| if seed % 2 == 0 { Party::Solo } else { Party::Pair };
    CAMPAIGN.map(|level| (0..seeds).map(|seed| play(name, level, seed, party(seed))).collect())
}

fn won(games: &[Game]) -> impl Iterator<Item = &Game> {
    games.iter().filter(|game| game.outcome() == Some(Outcome::Won))
}

fn total(games: &[Game], name: &str) -> u32 {
    games.iter().map(|game| figure(game, name)).sum()
}

#[test]
fn every_hull_starts_about_twenty_steps_from_each_weak_spot() {
    assert_eq!(Mode::Altair.levels() as usize, CAMPAIGN.len() + 1);
    for level in 1..=Mode::Altair.levels() {
        let Hud::Altair(hud) = start(level, 0, Party::Solo).scene(PlayerId::One).hud else { panic!() };
        assert!(hud.spots.iter().all(|spot| (19..=21).contains(&spot.steps)), "{hud:?}");
        assert_eq!(hud.waves.is_some_and(|waves| (10..=20).contains(&waves)), CAMPAIGN.contains(&level));
    }
}

#[test]
fn doing_nothing_or_building_anywhere_loses() {
    assert_eq!(won(&campaign("idle", 2).concat()).count(), 0);
    assert_eq!(won(&campaign("random", 4).concat()).count(), 0);
}

#[test]
fn lane_never_reshapes_a_route_and_wins_only_now_and_then() {
    let games = campaign("lane", 6).concat();
    let wins = won(&games).count();
    assert!((2..=13).contains(&wins), "{wins} of 30, and the band is 10 to 45%");
    assert!(games.iter().all(|game| figure(game, "route_length_percent") == 100));
}

#[test]
fn skilled_wins_most_games_loses_late_and_finds_every_map_good() {
    let maps = campaign("skilled", 6);
    let games = maps.concat();
    let wins = won(&games).count() as u32;
    assert!((18..=29).contains(&wins), "{wins} of 30, and the band is 60 to 90%");
    assert!(total(&games, "lost_in_last_third") * 100 >= (30 - wins) * 60);
    assert!(WALKED.map(|third| total(&games, third)).is_sorted());
    for game in won(&games) {
        assert!((600..=900).contains(&figure(game, "seconds")));
        assert!((100..=200).contains(&figure(game, "purchases_per_100_waves")));
        assert!(figure(game, "route_length_percent") > 100 && figure(game, "deck_built_percent") <= 70);
        assert!(figure(game, "moves") > 0 && figure(game, "upgrades") > 0);
    }
    for (level, games) in CAMPAIGN.into_iter().zip(&maps) {
        assert!(won(games).count() >= 2, "the band is at least 30% of the 6 on level {level}");
        assert_measures_of_a_good_map(level, games);
    }
}

fn assert_measures_of_a_good_map(level: u32, games: &[Game]) {
    let mean = |name: &str| total(games, name) / games.len() as u32;
    let bands = [
        ("waves", 10..=20),
        ("seconds", 600..=900),
        ("purchases_per_100_waves", 100..=200),
        // A pile would buy the dearest upgrade.
        ("most_spare_scrap", 0..=149),
        // The target is about 150, and one maze differs much from the next.
        ("route_length_percent", 125..=175),
        ("deck_built_percent", 0..=70),
    ];
    let towers = games[0].balance_figures().into_iter().filter(|(name, _)| name.ends_with("_damage_percent"));
    for (name, band) in bands.into_iter().chain(towers.map(|(name, _)| (name, 15..=100))) {
        assert!(band.contains(&mean(name)), "{name} is {} on level {level}", mean(name));
    }
    assert!(total(games, "most_waves_without_purchase") <= games.len() as u32, "level {level}");
    // On some maps the first two thirds are too close for a few games to tell apart.
    let [first, middle, last] = WALKED.map(mean);
    assert!(first.max(middle) < last, "{first}, {middle} and {last} on level {level}");
}

#[test]
fn the_endless_map_outlasts_its_list_and_is_lost_in_the_end() {
    let game = play("skilled", Mode::Altair.levels(), 0, Party::Solo);
    assert!(game.outcome() == Some(Outcome::Lost) && figure(&game, "waves") > 10);
}

#[test]
fn the_wave_table_sets_the_prediction_beside_the_leaks() {
    let mut table = WaveTable::default();
    (0..2).for_each(|seed| table.add(play("idle", 1, seed, Party::Solo).state().unwrap()));
    let first = &serde_json::to_value(&table).unwrap()[0];
    assert!(first["games"] == 2 && first["capacity"] == 0 && first["spare_scrap"] == 180, "{first}");
    assert_eq!(first["leaks_per_100_games"], 100 * first["count"].as_u64().unwrap());
    assert!(table.to_string().lines().nth(1).unwrap().contains("crawler"));
}

/// A person in the first seat presses once, and the bot beside them is given `seconds`.
fn after_one_press(press: Input, seconds: u32) -> Scene {
    let mut game = start(1, 0, Party::Pair);
    let mut bot = Bot::named(Mode::Altair, "skilled", 0, PlayerId::Two).unwrap();
    for tick in 0..seconds * Ticks::PER_SECOND {
        game.step([if tick == 0 { press } else { Input::default() }, bot.input(&game.view(PlayerId::Two))]);
    }
    game.scene(PlayerId::One)
}

#[test]
fn a_bot_leaves_a_slower_partner_their_turn_with_the_scrap_but_not_for_ever() {
    let scrap_after = |seconds| match after_one_press(Input::default(), seconds).hud {
        Hud::Altair(hud) => hud.scrap,
        _ => panic!(),
    };
    assert_eq!([12, 38].map(scrap_after), [120, 0]);
}

#[test]
fn a_bot_builds_where_its_partner_pings() {
    let tile = Tile::new(2, 12);
    let scene = after_one_press(Input::default().with_cursor(Some(tile)).with(Button::Ping, true), 4);
    assert!(
        scene.sprites.iter().any(|sprite| sprite.look == "altair/site" && sprite.position.tile() == tile)
    );
}

#[test]
fn a_bot_agrees_to_fast_forward() {
    let scene = after_one_press(Input::default().with(Button::FastForward, true), 2);
    assert!(matches!(scene.hud, Hud::Altair(hud) if hud.fast_forward));
}

#[test]
fn a_bot_takes_over_from_any_damaged_snapshot_that_is_not_refused() {
    let mut game = start(3, 0, Party::Solo);
    let mut bots = Bots::skilled(game.setup());
    while game.tick().seconds() < 160 || game.scene(PlayerId::One).cues.len() < 3 {
        bots.step(&mut game);
    }
    let (bytes, mut refused) = (game.to_bytes(), 0);
    for (index, damage) in (0..bytes.len()).flat_map(|index| [(index, 0x01), (index, 0xff)]) {
        let mut damaged = bytes.clone();
        damaged[index] ^= damage;
        let Ok(mut game) = Game::from_bytes(&damaged) else {
            refused += 1;
            continue;
        };
        let mut stand_in = Bots::skilled(game.setup());
        (0..40).for_each(|_| stand_in.step(&mut game));
        assert!(!game.scene(PlayerId::One).sprites.is_empty() && !game.balance_figures().is_empty());
    }
    assert!(refused > bytes.len());
}
