//! Altair's bots on the real maps, with a seeded sample of each balance band in docs/altair-balance.md.
//!
//! A bound on wins is its band, widened where a sample this small would often stray out of it by chance. Most means
//! vary far less, and are held to their bands as they stand.

use tandem_sim::altair::WaveTable;
use tandem_sim::geometry::Tile;
use tandem_sim::scene::{Hud, Scene};
use tandem_sim::{Bot, Bots, Button, Game, Input, Mode, Outcome, Party, Picks, PlayerId, Setup, Ticks};

use crate::players::{figure, play_out};

const CAMPAIGN: [u32; 10] = [1, 2, 3, 4, 5, 7, 8, 9, 10, 11];
const ENDLESS: u32 = 6;
const WALKED: [&str; 3] =
    ["walked_first_third_percent", "walked_middle_third_percent", "walked_last_third_percent"];

fn setup(difficulty: &str, level: u32, seed: u64, party: Party) -> Setup {
    let picks = [Picks::default().with("difficulty", difficulty), Picks::default()];
    Setup { picks, ..Setup::new(Mode::Altair, seed, level, party) }
}

fn start(level: u32, seed: u64, party: Party) -> Game {
    Game::new(&setup("hard", level, seed, party)).unwrap()
}

/// Games on one map, in turn alone and in a pair.
fn sample(name: &str, difficulty: &str, level: u32, seeds: u64) -> Vec<Game> {
    let party = |seed| if seed % 2 == 0 { Party::Solo } else { Party::Pair };
    (0..seeds).map(|seed| play_out(&setup(difficulty, level, seed, party(seed)), [name; 2])).collect()
}

fn campaign(name: &str, seeds: u64) -> [Vec<Game>; 10] {
    CAMPAIGN.map(|level| sample(name, "hard", level, seeds))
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
        assert!(hud.spots.iter().all(|spot| (19..=22).contains(&spot.steps)), "{hud:?}");
        assert_eq!(hud.waves.is_some_and(|waves| (10..=20).contains(&waves)), CAMPAIGN.contains(&level));
    }
}

#[test]
fn doing_nothing_or_building_anywhere_loses() {
    assert_eq!(won(&campaign("idle", 1).concat()).count(), 0);
    assert!(won(&campaign("random", 1).concat()).count() <= 1);
}

#[test]
fn lane_never_reshapes_a_route_and_wins_only_now_and_then() {
    let games = campaign("lane", 2).concat();
    let wins = won(&games).count();
    assert!((1..=9).contains(&wins), "{wins} of 20, and the band is 10 to 45%");
    assert!(games.iter().all(|game| figure(game, "route_length_percent") == 100));
}

#[test]
fn the_novice_wins_less_at_each_difficulty_and_on_the_later_hull() {
    let cells = [
        ("easy", 1, 4, 3..=4, "at least 95%"),
        ("easy", 5, 4, 2..=4, "at least 50%"),
        ("normal", 1, 4, 2..=4, "at least 75%"),
        ("normal", 5, 16, 1..=11, "5 to 45%"),
        ("hard", 5, 4, 0..=0, "at most 5%"),
    ];
    for (difficulty, level, seeds, bound, band) in cells {
        let wins = won(&sample("novice", difficulty, level, seeds)).count();
        assert!(
            bound.contains(&wins),
            "{wins} of {seeds} on {difficulty} level {level}, and the band is {band}"
        );
    }
}

#[test]
fn a_skilled_pair_seldom_wins_the_tenth_challenge() {
    let play = |level| play_out(&setup("challenge_10", level, 0, Party::Pair), ["skilled"; 2]);
    let wins = won(&[1, 3, 5, 9, 11].map(play)).count();
    assert!(wins <= 1, "{wins} of 5, and the band is 2 to 15%");
}

#[test]
fn skilled_wins_most_games_loses_late_and_finds_every_map_good() {
    let maps = campaign("skilled", 2);
    let games = maps.concat();
    let wins = won(&games).count() as u32;
    assert!((12..=19).contains(&wins), "{wins} of 20, and the band is 60 to 90%");
    assert!(total(&games, "lost_in_last_third") * 100 >= (20 - wins) * 60);
    for game in won(&games) {
        assert!((10..=20).contains(&figure(game, "waves")) && (600..=900).contains(&figure(game, "seconds")));
        assert!((100..=200).contains(&figure(game, "purchases_per_100_waves")));
        assert!(figure(game, "deck_built_percent") <= 70 && figure(game, "upgrades") > 0);
    }
    for (level, games) in CAMPAIGN.into_iter().zip(&maps) {
        assert!(total(games, "waves") >= 20 && total(games, "moves") > 0, "level {level}");
    }
    assert_means_of_good_maps(&games);
}

/// One maze differs too much from the next for two games to say these of a map, so they are held over all ten.
fn assert_means_of_good_maps(games: &[Game]) {
    let mean = |name: &str| total(games, name) / games.len() as u32;
    // A pile would buy the dearest upgrade, and the routes' target is about 150.
    let bands = [("most_spare_scrap", 0..=149), ("route_length_percent", 130..=170)];
    let towers = games[0].balance_figures().into_iter().filter(|(name, _)| name.ends_with("_damage_percent"));
    for (name, band) in bands.into_iter().chain(towers.map(|(name, _)| (name, 15..=100))) {
        assert!(band.contains(&mean(name)), "{name} is {}", mean(name));
    }
    assert!(total(games, "most_waves_without_purchase") <= games.len() as u32);
    assert!(WALKED.map(mean).is_sorted());
}

#[test]
fn the_endless_map_outlasts_its_list_and_is_lost_in_the_end() {
    let game = &sample("skilled", "hard", ENDLESS, 1)[0];
    assert!(game.outcome() == Some(Outcome::Lost) && figure(game, "waves") > 10);
}

#[test]
fn the_wave_table_sets_the_prediction_beside_the_leaks() {
    let mut table = WaveTable::default();
    for seed in 0..2 {
        table.add(play_out(&setup("hard", 1, seed, Party::Solo), ["idle"; 2]).state().unwrap());
    }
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
