//! Altair's bots on the real maps. The bands over 200 seeds are measured as docs/altair.md says; these
//! few games catch a change that breaks them outright.

use std::collections::BTreeMap;

use tandem_sim::{
    Bot, Button, Game, Input, Mode, Outcome, Party, PlayerId, Setup, Ticks,
    altair::WaveTable,
    geometry::Tile,
    scene::{Hud, Scene},
};

const CAMPAIGN: [u32; 5] = [1, 2, 3, 4, 5];

fn start(level: u32, seed: u64, party: Party) -> Game {
    Game::new(&Setup::new(Mode::Altair, seed, level, party)).unwrap()
}

fn play(name: &str, level: u32, seed: u64, party: Party) -> Game {
    let mut game = start(level, seed, party);
    let mut bots = PlayerId::BOTH.map(|seat| Bot::named(Mode::Altair, name, seed, seat).unwrap());
    while game.outcome().is_none() {
        let mut inputs = [Input::default(); 2];
        party
            .seats()
            .iter()
            .for_each(|&seat| inputs[seat.index()] = bots[seat.index()].input(&game.view(seat)));
        game.step(inputs);
    }
    game
}

fn campaign(name: &str) -> Vec<Game> {
    let alone_and_paired = |level| [play(name, level, 0, Party::Solo), play(name, level, 1, Party::Pair)];
    CAMPAIGN.into_iter().flat_map(alone_and_paired).collect()
}

fn won(games: &[Game]) -> impl Iterator<Item = BTreeMap<&'static str, u32>> {
    games
        .iter()
        .filter(|game| game.outcome() == Some(Outcome::Won))
        .map(|game| game.balance_figures().into_iter().collect())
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
    assert_eq!(["idle", "random"].map(|name| won(&campaign(name)).count()), [0, 0]);
}

#[test]
fn lane_never_reshapes_a_route_and_wins_only_now_and_then() {
    let games = campaign("lane");
    assert!((1..=4).contains(&won(&games).count()));
    assert!(games.iter().all(|game| game.balance_figures().contains(&("route_length_percent", 100))));
}

#[test]
fn skilled_wins_most_games_with_mazes_moves_and_upgrades() {
    let games = campaign("skilled");
    assert!(won(&games).count() >= 6);
    for figures in won(&games) {
        assert!((600..=900).contains(&figures["seconds"]), "{figures:?}");
        assert!((100..=200).contains(&figures["purchases_per_100_waves"]), "{figures:?}");
        assert!(figures["route_length_percent"] > 100 && figures["deck_built_percent"] <= 70, "{figures:?}");
        assert!(figures["moves"] > 0 && figures["upgrades"] > 0, "{figures:?}");
    }
}

#[test]
fn the_endless_map_outlasts_its_list_and_is_lost_in_the_end() {
    let game = play("skilled", Mode::Altair.levels(), 0, Party::Solo);
    assert!(
        game.outcome() == Some(Outcome::Lost)
            && game.balance_figures().into_iter().any(|(name, n)| name == "waves" && n > 10)
    );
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
    let mut bot = Bot::named(Mode::Altair, "skilled", 0, PlayerId::One).unwrap();
    while game.tick().seconds() < 160 || game.scene(PlayerId::One).cues.len() < 3 {
        game.step([bot.input(&game.view(PlayerId::One)), Input::default()]);
    }
    let (bytes, mut refused) = (game.to_bytes(), 0);
    for (index, damage) in (0..bytes.len()).flat_map(|index| [(index, 0x01), (index, 0xff)]) {
        let mut damaged = bytes.clone();
        damaged[index] ^= damage;
        let Ok(mut game) = Game::from_bytes(&damaged) else {
            refused += 1;
            continue;
        };
        let mut stand_in = Bot::named(Mode::Altair, "skilled", 0, PlayerId::One).unwrap();
        (0..40).for_each(|_| game.step([stand_in.input(&game.view(PlayerId::One)), Input::default()]));
        assert!(!game.scene(PlayerId::One).sprites.is_empty() && !game.balance_figures().is_empty());
    }
    assert!(refused > bytes.len());
}
