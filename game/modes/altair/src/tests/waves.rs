//! Countdowns, rushing, fast-forward and the end of the game.

use super::*;

fn two_waves(party: Party) -> Game {
    let waves = r#"{ alien = "crawler", count = 5, countdown_seconds = 30, scrap = 103 },
        { alien = "skitter", count = 1, countdown_seconds = 20 }"#;
    Game::new(party, OPEN_HULL, waves)
}

#[test]
fn waves_land_in_order_one_kind_at_a_time_with_a_countdown_between() {
    let mut game = two_waves(Party::Solo);
    assert_eq!(game.wait_until(|game| game.aliens.living.len() == 1), 30 * 60);
    assert_eq!(game.wait_until(|game| game.aliens.living.len() == 2), 30);
    game.wait_until(|game| game.waves.countdown_left(game.now).is_some());
    assert_eq!(game.aliens.living.iter().map(|alien| alien.kind).collect::<Vec<_>>(), [Crawler; 5]);
    assert_eq!(game.wait_until(|game| game.aliens.living.iter().any(|alien| alien.kind == Skitter)), 20 * 60);
}

#[test]
fn either_player_rushes_what_is_left_of_the_countdown_for_a_bonus() {
    let mut game = two_waves(Party::Pair);
    game.wait(15 * 60);
    game.two(key(Button::Rush));
    assert_eq!((game.aliens.living.len(), game.ship.scrap), (1, 180 + WAVES.rush_scrap_per_minute / 4));
    assert_eq!(game.one(key(Button::Rush)), Some(Refusal::NoCountdown));
}

#[test]
fn two_players_who_rush_together_call_one_wave() {
    let mut game = two_waves(Party::Pair);
    assert_eq!(game.both([key(Button::Rush); 2]), [None, Some(Refusal::PartnerFirst)]);
    assert_eq!(game.record.wave(), 1);
}

#[test]
fn fast_forward_runs_only_while_both_ask() {
    let mut game = Game::pair();
    let speed_after = |player: PlayerId| {
        game.both(PlayerId::BOTH.map(|seat| Input::default().with(Button::FastForward, seat == player)));
        let before = game.now;
        game.wait(1);
        game.now.since(before).0
    };
    assert_eq!([One, Two, One].map(speed_after), [1, WAVES.fast_forward_times, 1]);
}

#[test]
fn the_game_is_won_when_the_last_wave_is_dead_and_each_wave_paid_its_scrap() {
    for party in [Party::Solo, Party::Pair] {
        let mut game = two_waves(party);
        for (x, y) in [(3, 1), (5, 1), (3, 2)] {
            game.tower(Laser, x, y).grade = Grade::Twice(Branch::First);
        }
        game.wait_until(|game| game.decided().is_some());
        assert_eq!((game.decided(), game.record.wave(), game.ship.stars()), (Some(Outcome::Won), 2, 3));
        assert_eq!(game.ship.scrap, 180 + 103 + WAVES.bounty_scrap);
    }
}

#[test]
fn stars_go_by_the_life_kept() {
    let stars = |life| Ship { life, ..Game::solo().state.ship }.stars();
    assert_eq!([[10, 9, 10], [10, 4, 10], [1, 9, 5]].map(stars), [3, 2, 1]);
}

#[test]
fn the_endless_map_repeats_its_waves_ever_tougher() {
    let map = Map::levels().iter().find(|map| map.wave_count().is_none()).unwrap();
    let wave = |number| map.wave(number, Party::Solo).unwrap();
    let again = wave(1 + json!(map)["waves"].as_array().unwrap().len() as u16);
    assert!(again.alien == wave(1).alien && again.health() > 2 * wave(1).health());
    assert!(wave(u16::MAX).health() > again.health());
}
