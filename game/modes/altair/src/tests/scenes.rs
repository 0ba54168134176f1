//! What each player is shown.

use tandem_core::scene::{Beam, Scene};

use super::*;

fn beams_of<'a>(scene: &'a Scene<hud::Hud>, look: &str) -> Vec<&'a Beam> {
    scene.beams.iter().filter(|beam| beam.look == look).collect()
}

#[test]
fn three_routes_are_drawn_from_the_landing_to_their_weak_spots() {
    let scene = Game::solo().scene(One);
    let looks = ["altair/route_engines_next", "altair/route_airlock", "altair/route_bridge"];
    let runs = looks.map(|look| beams_of(&scene, look));
    let ends = runs.map(|run| (run[0].from.tile(), run[run.len() - 1].to.tile()));
    assert_eq!(ends, [(4, 9), (0, 5), (8, 5)].map(|(x, y)| (Tile::new(4, 0), Tile::new(x, y))));
}

#[test]
fn hovering_shows_the_range_and_the_routes_as_they_would_become_to_that_player_alone() {
    let mut game = Game::pair();
    game.one(at(4, 4));
    for (viewer, shown) in [(One, true), (Two, false)] {
        let scene = game.scene(viewer);
        let has = |look| !beams_of(&scene, look).is_empty();
        assert_eq!([has("altair/range"), has("altair/route_engines_preview")], [shown; 2]);
        assert_eq!(scene.hud.spots[0].steps_after, shown.then_some(11));
    }
}

#[test]
fn hovering_says_why_a_click_would_be_refused_and_marks_the_route() {
    let mut game = Game::solo();
    game.wall([(8, 4), (8, 6)]);
    game.one(at(7, 5));
    assert!(!beams_of(&game.scene(One), "altair/route_cut").is_empty());
    assert_eq!(game.scene(One).hud.prompt.unwrap().refusal.unwrap(), "That would seal off the bridge");
}

#[test]
fn the_tower_under_the_cursor_offers_its_choices_with_their_prices() {
    let mut game = Game::solo();
    game.tower(Laser, 2, 2);
    game.one(at(2, 2));
    let choices = game.scene(One).hud.tower.unwrap().choices;
    let offered: Vec<_> = choices.iter().map(|choice| (choice.slot, &*choice.label, choice.price)).collect();
    let price = SHIP.upgrade_scrap[0];
    assert_eq!(
        offered,
        [
            (0, "Pulse", price),
            (1, "Frost", price),
            (PICK_UP, "Move", 0),
            (SCRAP, "Scrap", 0),
            (RETARGET, "First", 0)
        ]
    );
}

#[test]
fn each_sees_the_others_cursor_and_ping_but_does_not_hear_their_refusals() {
    let mut game = Game::pair();
    game.two(at(3, 3).with(Button::Ping, true));
    game.two(click(0, 8));
    let sprites = game.scene(One).sprites;
    let shows = |look, tile| sprites.iter().any(|it| it.look == look && it.position.tile() == tile);
    assert!(shows("altair/ping_two", Tile::new(3, 3)) && shows("altair/cursor_two", Tile::new(0, 8)));
    let hears_refusal = |viewer| game.scene(viewer).cues.iter().any(|cue| cue.kind == "refused");
    assert_eq!(PlayerId::BOTH.map(hears_refusal), [false, true]);
}

#[test]
fn an_order_shows_on_the_tick_that_it_is_given() {
    let mut game = Game::solo();
    game.hold([click(2, 2), Input::default()]);
    assert!(game.scene(One).sprites.iter().any(|sprite| sprite.look == "altair/site" && !sprite.faded));
}

#[test]
fn the_next_three_waves_are_previewed() {
    let waves = ["ram", "mite", "bloat", "leaper"].map(|alien| format!("{{ alien = '{alien}', count = 2 }}"));
    let mut game = Game::new(Party::Solo, OPEN_HULL, &waves.join(","));
    game.one(key(Button::Rush));
    let coming = game.scene(One).hud.coming;
    assert_eq!(coming.iter().map(|wave| &*wave.label).collect::<Vec<_>>(), ["Mite", "Bloat", "Leaper"]);
}
