//! What `easy` and `normal` take off a map, and each challenge's rule.

use super::*;
use crate::difficulty::{CHALLENGES, Challenge};

const WAVES_LISTED: &str = r#"{ alien = "crawler", count = 20, health_percent = 500, countdown_seconds = 600 },
    { alien = "crawler", count = 1 }"#;

fn game_at(difficulty: Difficulty) -> Game {
    Game::at(difficulty, Game::new(Party::Solo, OPEN_HULL, WAVES_LISTED).map.clone(), Party::Solo, None)
        .rich()
}

/// What `measure` gives at the rank below the one that adds `challenge`, and at that rank.
fn before_and_after<T: PartialEq + std::fmt::Debug>(
    challenge: Challenge,
    measure: impl Fn(Game) -> T,
) -> [T; 2] {
    [challenge as usize + 2, challenge as usize + 3]
        .map(|index| measure(game_at(Difficulty::of_answer(index))))
}

#[test]
fn an_easier_wave_is_smaller_sparser_and_weaker_and_pays_the_same() {
    let waves = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]
        .map(|it| game_at(it).coming().next().unwrap());
    for pair in waves.windows(2) {
        let (easier, harder) = (pair[0], pair[1]);
        assert!(easier.count < harder.count && easier.gap > harder.gap && easier.health() < harder.health());
        assert_eq!(easier.scrap, harder.scrap);
    }
    assert_eq!((waves[2].count, waves[2].health_percent), (20, 500));
}

#[test]
fn an_easier_opening_fades_and_an_endless_list_has_none() {
    let waves = [r#"{ alien = "crawler", count = 50 }"#; 15].join(",");
    let sizes = |keys: &str| {
        let text = format!("name = 'Test'\n{keys}\nhull = '''{OPEN_HULL}'''\nwaves = [{waves}]");
        let map = Map::parse("test", &text).unwrap().at(Difficulty::Normal);
        [1, 5, 14, 15].map(|number| map.wave(number, Party::Solo).unwrap())
    };
    let [first, fifth, late, last] = sizes("");
    assert!(first.count < fifth.count && fifth.count < late.count && late.count == last.count);
    assert!(first.health() < fifth.health() && fifth.health() < late.health() && late.health_percent == 100);
    assert_eq!(sizes("endless_growth_percent = 10").map(|wave| wave.count), [last.count; 4]);
}

#[test]
fn every_map_is_a_sound_game_at_every_difficulty() {
    for (map, difficulty) in Map::levels().iter().flat_map(|map| Difficulty::all().map(move |it| (map, it))) {
        assert_eq!(Game::at(difficulty, map.clone(), Party::Pair, None).impossible_part(), None);
    }
}

#[test]
fn a_win_opens_the_next_rank_and_a_loss_nothing() {
    let mut game = game_at(Difficulty::Hard);
    game.waves = WavePhase::Over;
    assert_eq!(game.tally(One).unwrap().unlocks, [("difficulty", "hard"), ("difficulty", "challenge_1")]);
    game.ship.life[0] = 0;
    assert_eq!(game.tally(One).unwrap().unlocks, []);
}

#[test]
fn sunk_cost_pays_nothing_for_scrapping_and_charges_for_a_move() {
    let gains = before_and_after(Challenge::SunkCost, |mut game| {
        game.wall([(1, 1), (2, 2)]);
        _ = [slot(SCRAP, 1, 1), slot(PICK_UP, 2, 2), click(1, 2)].map(|input| game.one(input));
        i64::from(game.ship.scrap) - 10_000
    });
    assert_eq!(gains, [42, -i64::from(CHALLENGES.move_scrap)]);
}

#[test]
fn short_notice_shortens_every_countdown_but_the_first() {
    let [usual, short] = before_and_after(Challenge::ShortNotice, |game| {
        game.coming().map(|it| it.countdown).collect::<Vec<_>>()
    });
    assert!(short[0] == usual[0] && short[1] < usual[1]);
}

#[test]
fn overtime_slows_the_crews() {
    let [usual, slow] = before_and_after(Challenge::Overtime, |mut game| {
        game.one(click(1, 1));
        game.wait_for_crews()
    });
    assert!(slow > usual);
}

#[test]
fn slow_charge_lengthens_the_cooldown() {
    let [usual, slow] = before_and_after(Challenge::SlowCharge, |mut game| {
        game.dummy(Crawler, 2, 2);
        game.one(at(2, 2).with(Button::Ability, true));
        game.players.seats[0].ability_ready
    });
    assert!(slow > usual);
}

fn landed(mut game: Game) -> Vec<(u32, u8)> {
    game.one(key(Button::Rush));
    game.wait_until(|game| game.aliens.living.len() == 12);
    game.aliens.living.iter().map(|alien| (alien.full_health, alien.leaps_left)).collect()
}

#[test]
fn a_vanguard_is_tougher_than_the_rest_of_its_wave() {
    let [usual, led] = before_and_after(Challenge::Vanguard, landed);
    assert!(led[0].0 > usual[0].0 && led[1..] == usual[1..]);
}

#[test]
fn spring_heels_gives_a_leap_to_some_of_a_wave() {
    let springers =
        before_and_after(Challenge::SpringHeels, |game| landed(game).iter().filter(|it| it.1 > 0).count());
    assert_eq!(springers, [0, 12 / CHALLENGES.springer_every as usize]);
}

fn one_leak(mut game: Game) -> (u32, u32) {
    game.alien(Crawler, 4, 0);
    (game.wait_until(|game| game.aliens.living.is_empty()), game.ship.life[0])
}

#[test]
fn a_last_dash_arrives_sooner_and_a_deep_bite_takes_more() {
    let [walked, dashed] = before_and_after(Challenge::LastDash, one_leak);
    let [nipped, bitten] = before_and_after(Challenge::DeepBite, one_leak);
    assert!(dashed.0 < walked.0 && bitten.1 < nipped.1);
}

#[test]
fn acid_blood_jams_the_tower_beside_a_kill_and_no_other() {
    let jammed = before_and_after(Challenge::AcidBlood, |mut game| {
        game.dummy(Crawler, 2, 2);
        game.aliens.living[0].health = 1;
        game.tower(Laser, 2, 3);
        game.tower(Laser, 7, 7);
        game.wait_until(|game| game.aliens.living.is_empty());
        game.towers.standing.iter().map(|tower| tower.jammed_until > game.now).collect::<Vec<_>>()
    });
    assert_eq!(jammed, [[false, false], [true, false]]);
}

#[test]
fn regrowth_heals_up_to_full_health() {
    let wounds = before_and_after(Challenge::Regrowth, |mut game| {
        game.dummy(Crawler, 2, 2);
        game.aliens.living[0].health -= 100;
        game.wait(Ticks::PER_SECOND * 3);
        game.wounds()[0]
    });
    assert_eq!(wounds, [100, 0]);
}
