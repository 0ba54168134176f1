//! Saved runs: when they are made, and what comes back.

use serde_json::{Value, json};
use tandem_sim::{Bot, Checkpoint, Game, Mode, Party, PlayerId, Setup, scene::Hud};

/// The first game of two bots that has a checkpoint at `place`, at that moment.
fn played_to(mode: Mode, place: &str) -> Game {
    let play = |seed| {
        let mut game = Game::new(&Setup::new(mode, seed, 1, Party::Pair)).unwrap();
        let mut bots =
            PlayerId::BOTH.map(|seat| Bot::named(mode, tandem_sim::PARTNER_BOT, seed, seat).unwrap());
        while game.checkpoint(PlayerId::One).is_none_or(|checkpoint| checkpoint.place() != place) {
            game.outcome().is_none().then_some(())?;
            game.step(PlayerId::BOTH.map(|seat| bots[seat.index()].input(&game.view(seat))));
        }
        Some(game)
    };
    (1..10).find_map(play).unwrap_or_else(|| panic!("every game ended before {place}"))
}

fn resumed(checkpoint: Value, party: Party) -> Game {
    let game = Game::new(&serde_json::from_value::<Checkpoint>(checkpoint).unwrap().setup(party)).unwrap();
    Game::from_bytes(&game.to_bytes()).unwrap()
}

#[test]
fn a_guest_resumes_a_floor_in_the_first_seat_with_their_own_things() {
    let game = played_to(Mode::Cuscuta, "Floor 2");
    let again = resumed(json!(game.checkpoint(PlayerId::Two)), Party::Pair);
    let [Hud::Cuscuta(before), Hud::Cuscuta(after)] =
        [&game, &again].map(|game| game.scene(PlayerId::One).hud)
    else {
        panic!("another mode's HUD")
    };
    assert_eq!((after.level, again.setup().run_key()), (2, game.setup().run_key()));
    for (was, is) in before.players.iter().rev().zip(&after.players) {
        assert_eq!((was.health, was.carnage, &was.weapons), (is.health, is.carnage, &is.weapons));
        assert_eq!((&was.gadgets, &was.mutations), (&is.gadgets, &is.mutations));
    }
    assert_eq!(again.next_setup().level, 1);
}

#[test]
fn a_hull_resumes_with_its_towers_and_scrap_at_the_same_moment() {
    let game = played_to(Mode::Altair, "Wave 5");
    let again = resumed(json!(game.checkpoint(PlayerId::One)), Party::Pair);
    let towers = |game: &Game| {
        let sprites = game.scene(PlayerId::One).sprites.into_iter();
        sprites.filter(|sprite| sprite.look == "altair/mount").count()
    };
    let waves = |game: &Game| {
        let Hud::Altair(hud) = game.scene(PlayerId::One).hud else { panic!("another mode's HUD") };
        (hud.wave, hud.aliens, hud.countdown, hud.scrap, game.played())
    };
    assert_eq!((waves(&again), towers(&again)), (waves(&game), towers(&game)));
    assert!(towers(&again) > 3);
}

#[test]
fn a_tower_that_the_map_has_no_place_for_is_paid_back_and_impossible_amounts_are_cut_down() {
    let tower = json!({ "column": 200, "row": 0, "kind": "laser", "branch": null, "upgrades": 0 });
    let progress = json!({ "waves_survived": 999, "scrap": 5, "life": [0, 4, 999], "towers": [tower], "towers_drawn": 1 });
    let game = resumed(json!({ "seed": 1, "level": 1, "progress": { "altair": progress } }), Party::Solo);
    let Hud::Altair(hud) = game.scene(PlayerId::One).hud else { panic!("another mode's HUD") };
    assert_eq!((hud.scrap, Some(hud.coming[0].number)), (5 + hud.tower_price, hud.waves));
    assert_eq!(hud.spots.iter().map(|spot| spot.life).collect::<Vec<_>>(), [1, 4, 10]);
}
