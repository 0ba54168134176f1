//! What a defeat says of itself, and the advice that it gives.

use super::*;

/// The engines fall to one crawler at their gate, with nothing in hand.
fn lost(mut game: Game) -> Debrief {
    game.ship.life[Engines.index()] = 1;
    game.ship.scrap = game.ship.scrap.saturating_sub(SHIP.starting_scrap);
    game.towers.standing.iter_mut().for_each(|tower| tower.jammed_until = Ticks(u32::MAX));
    game.alien(Crawler, 4, 8);
    game.wait_until(|game| game.decided().is_some());
    game.debrief(One).unwrap()
}

fn advice(game: Game) -> Advice {
    lost(game).advice.unwrap()
}

/// A wall of upgraded mortars, which have all hit something, that sends the crawlers round by the edge.
fn good_defence() -> Game {
    let mut game = Game::solo();
    for x in 1..9 {
        let tower = game.tower(Mortar, x, 2);
        (tower.grade, tower.dealt) = (Grade::Once(Branch::First), 10 * x as u32);
    }
    game
}

#[test]
fn leaks_are_told_by_wave_kind_and_route_with_the_latest_first() {
    let waves = "{ alien = 'skitter', count = 2, countdown_seconds = 1 }, { alien = 'ram', count = 5 }";
    let mut game = Game::new(Party::Solo, OPEN_HULL, waves);
    game.wait_until(|game| game.record.wave() == 2);
    let mut game = game.continued();
    game.wait_until(|game| game.decided().is_some());
    let debrief = game.debrief(One).unwrap();
    let leaks: Vec<_> = debrief.leaks.iter().map(|it| (it.wave, &*it.words, it.spot)).collect();
    assert_eq!(leaks, [(2, "5 Rams", "bridge"), (1, "2 Skitters", "airlock")]);
    let waves: Vec<_> = debrief.waves.iter().map(|it| (it.number, it.route, it.leaks)).collect();
    assert_eq!(waves, [(1, Airlock.index(), 2), (2, Bridge.index(), 5)]);

    game.record.leaks.clear();
    assert_eq!(game.debrief(One).unwrap(), debrief, "a checkpoint of the first release names no kinds");
}

#[test]
fn the_mites_of_a_bloat_leak_under_their_own_name() {
    let mut game = Game::new(Party::Solo, OPEN_HULL, "{ alien = 'bloat', count = 1, countdown_seconds = 1 }");
    game.wait_until(|game| !game.aliens.living.is_empty());
    game.aliens.living[0].health = 0;
    game.wait_until(|game| game.decided().is_some());
    let debrief = game.debrief(One).unwrap();
    assert_eq!(
        (&*debrief.leaks[0].words, debrief.leaks.len(), debrief.advice.is_none()),
        ("3 Mites", 1, true)
    );
}

#[test]
fn towers_are_listed_by_the_damage_that_they_dealt() {
    let mut game = good_defence();
    game.record.damage = [100, 0, 300];
    let debrief = lost(game);
    assert_eq!(debrief.towers[..2], [(Tile::new(8, 2), 80), (Tile::new(7, 2), 70)]);
    assert_eq!(Vec::from_iter(debrief.damage.iter().map(|it| it.2.0)), [25, 0, 75]);
}

#[test]
fn scrap_that_was_left_unspent_is_named_first() {
    assert_eq!(advice(good_defence().rich()).title, "Spend your scrap");
}

#[test]
fn a_route_that_no_tower_covers_is_marked() {
    let mut game = Game::solo();
    game.tower(Laser, 0, 0);
    let advice = advice(game);
    assert!(
        advice.text.starts_with("No tower reaches the way that Crawlers take to the engines"),
        "{advice:?}"
    );
    assert_eq!(advice.tiles, Vec::from_iter((0..10).map(|y| Tile::new(4, y))));
}

#[test]
fn towers_that_have_long_hit_nothing_are_marked_but_new_ones_are_not() {
    let mut game = good_defence();
    game.towers.standing[6..].iter_mut().for_each(|tower| tower.dealt = 0);
    assert_ne!(advice(game.clone()).title, "Move the idle towers");
    game.wait(101 * Ticks::PER_SECOND);
    assert_eq!(advice(game).tiles, [Tile::new(7, 2), Tile::new(8, 2)]);
}

#[test]
fn towers_that_what_leaked_is_not_weak_to_are_named() {
    let mut game = good_defence();
    game.towers.standing.iter_mut().for_each(|tower| tower.kind = Railgun);
    assert!(advice(game).text.contains("They are weak to Mortars"));
}

#[test]
fn towers_beside_a_straight_route_are_no_maze() {
    let mut game = Game::solo();
    (1..7).for_each(|y| _ = game.tower(Mortar, 5, y));
    assert!(advice(game).text.contains("9 steps long, and 9 with no towers"));
}

#[test]
fn waves_that_were_rushed_on_top_of_each_other_are_counted() {
    let mut game = good_defence();
    (0..3).for_each(|_| game.record.open_wave(Capacity::Unbounded, 0));
    game.dummy(Ram, 0, 0);
    assert_ne!(advice(game.clone()).title, "Rush less");
    game.record.players[One].rushes = 2;
    assert!(advice(game).text.starts_with("3 waves were on the hull at once"));
}

#[test]
fn a_maze_with_no_upgrades_is_shown_the_tower_to_begin_with() {
    let mut game = good_defence();
    game.towers.standing.iter_mut().for_each(|tower| tower.grade = Grade::Base);
    game.towers.standing[1].dealt = 500;
    let advice = advice(game);
    assert_eq!((advice.title, &advice.tiles[..]), ("Upgrade your best towers", &[Tile::new(2, 2)][..]));
}

#[test]
fn an_ability_that_sat_charged_is_named() {
    let mut game = good_defence();
    game.wait(40 * Ticks::PER_SECOND);
    assert!(advice(game).text.starts_with("Your Overload was charged and unused for the last 0:4"));
}

#[test]
fn a_defence_with_no_plain_fault_is_told_what_outlasted_it() {
    assert!(advice(good_defence()).text.starts_with("The Crawlers of wave 1 outlasted your guns"));
}

#[test]
fn every_answer_that_stars_buy_has_figures_of_its_own() {
    for question in Altair::QUESTIONS.iter().filter(|question| question.is_priced()) {
        for (index, answer) in question.answers.iter().enumerate() {
            let tables = Figures::of(question, index);
            assert_eq!(Vec::from_iter(tables.iter().map(|it| it.title)).join(", "), answer.title);
            assert!(tables.iter().all(|table| table.rows.len() >= 3), "{tables:?}");
        }
    }
}
