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
            (RETARGET, "Target: First", 0)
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

fn looks(game: &Game, viewer: PlayerId) -> Vec<String> {
    let sprites = game.scene(viewer).sprites;
    sprites.iter().flat_map(|it| it.auras.iter().chain([&it.look])).map(ToString::to_string).collect()
}

fn shows(game: &Game, viewer: PlayerId, look: &str) -> bool {
    looks(game, viewer).iter().any(|it| it == look)
}

#[test]
fn an_upgrade_that_cannot_be_afforded_still_tells_what_it_would_change() {
    let mut game = Game::solo();
    game.ship.scrap = 0;
    game.tower(Laser, 2, 2);
    game.one(at(2, 2));
    let pulse = &game.scene(One).hud.tower.unwrap().choices[0];
    assert!(pulse.refusal.is_some());
    assert_eq!(pulse.changes, [["Reload", "0.5", "0.25 s"], ["Range", "1.9", "2.1"]]);
}

#[test]
fn the_header_names_the_wave_on_the_deck_while_the_next_is_counted_down() {
    let mut game =
        Game::new(Party::Solo, OPEN_HULL, "{ alien = 'ram', count = 1 }, { alien = 'mite', count = 1 }");
    game.one(key(Button::Rush));
    game.wait_until(|game| game.waves.countdown_left(game.now).is_some());
    let hud = game.scene(One).hud;
    assert_eq!((hud.on_deck, hud.difficulty), (Some((1, "Ram".into())), Some("Hard".into())));
}

#[test]
fn every_special_tile_says_what_it_does_and_doors_and_landings_change_over() {
    let hull = "
        ...L.S...
        .........
        .........
        .........
        .........
        .A.....B.
        .........
        ....E....
        12+~*....
        .........";
    let mut game =
        Game::new(Party::Solo, hull, "{ alien = 'skitter', count = 1 }, { alien = 'ram', count = 1 }");
    let labels = [(3, 0), (5, 0), (0, 8), (1, 8), (2, 8), (3, 8), (4, 8), (5, 8)].map(|(x, y)| {
        game.one(at(x, y));
        game.scene(One).hud.tile.map(|tile| tile.label).unwrap_or_default()
    });
    let expected =
        ["First landing", "Second landing", "Open door", "Shut door", "Powered deck", "Coolant", "Steam", ""];
    assert_eq!(labels, expected);
    assert!(!beams_of(&game.scene(One), "altair/route_bridge_other").is_empty());

    let state = |game: &Game| {
        let sprites = game.scene(One).sprites;
        let next = sprites.iter().find(|it| it.look == "altair/landing_sign" && it.phase == 1).unwrap();
        (next.position.tile().x, sprites.iter().find(|it| it.look == "altair/door_odd").unwrap().pose.clone())
    };
    assert_eq!(state(&game), (3, "open".into()));
    game.one(key(Button::Rush));
    assert_eq!(state(&game), (5, "open".into()));
    game.wait_until(|game| game.ship.routes.parity == Parity::Even);
    assert_eq!(state(&game), (5, "shutting".into()));
}

#[test]
fn a_builder_is_shown_and_is_told_with_a_countdown_when_the_partner_scraps_their_tower() {
    let mut game = Game::pair();
    game.tower(Laser, 2, 2);
    game.two(slot(SCRAP, 2, 2));
    assert!(shows(&game, Two, "altair/mount_one"));
    assert_eq!(game.scene(Two).hud.tower.unwrap().builder, Some(One));
    let undo = game.scene(One).hud.undo.unwrap();
    assert!(undo.by == Two && undo.deed == "scrapping" && undo.left < CREWS.undo_ticks);
    game.one(slot(UNDO, 5, 5));
    assert_eq!(game.scene(One).hud.undo, None);
}

#[test]
fn both_see_a_sketch_with_the_routes_round_it() {
    let mut game = Game::pair();
    game.two(slot(SKETCH, 4, 4));
    for viewer in PlayerId::BOTH {
        assert!(shows(&game, viewer, "altair/sketch_two"));
        assert!(!beams_of(&game.scene(viewer), "altair/route_engines_planned").is_empty());
    }
}

#[test]
fn the_opening_for_a_combo_is_shown_only_while_the_partner_could_take_it() {
    for is_ready in [true, false] {
        let mut game = Game::pair();
        game.dummy(Ram, 4, 4);
        game.players.seats[1].ability_ready = Ticks(if is_ready { 0 } else { 999 });
        game.one(at(4, 4).with(Button::Ability, true));
        let is_told = game.scene(Two).hud.players[1].combo.is_some();
        assert_eq!([shows(&game, Two, "altair/opening"), is_told], [is_ready; 2]);
        game.wait(COMBO.window_ticks.0);
        assert!(!shows(&game, Two, "altair/opening"));
    }
}

#[test]
fn a_vanguard_a_springer_and_a_dash_are_marked() {
    let map = Game::new(Party::Solo, OPEN_HULL, "{ alien = 'crawler', count = 6 }").map.clone();
    let mut game = Game::at(Difficulty::Challenge(10), map, Party::Solo, None);
    let count = |game: &Game, look| looks(game, One).iter().filter(|it| *it == look).count();
    game.one(key(Button::Rush));
    game.wait_until(|game| game.aliens.living.len() == 6);
    let springers = 6 / crate::difficulty::CHALLENGES.springer_every as usize;
    assert_eq!(
        ["altair/vanguard", "altair/springs", "altair/dashing"].map(|it| count(&game, it)),
        [1, springers, 0]
    );
    game.wait_until(|game| game.leader().tile.y == 7);
    assert!(shows(&game, One, "altair/dashing"));
}
