//! Seeing, hearing, calling, searching and forgetting.

use crate::tests::*;

fn notices(map: &str, input: Input) -> bool {
    on_map(map).run(2, input).enemy().alertness() != Alertness::Calm
}

#[test]
fn sight_is_a_cone_that_walls_and_cover_cut() {
    let seen = ["1...S", "1...s", "1.#.S", "1.=.S", "1.........S"].map(|map| notices(map, Input::default()));
    assert_eq!(seen, [true, false, false, false, false]);
}

#[test]
fn crouching_shortens_a_cone_and_the_scene_shows_it() {
    assert!(notices("1.......S", Input::default()) && !notices("1.......S", hold(Button::Crouch)));
    let drawn = |input| *on_map("1.........S").run(1, input).scene().cones[0].rays.iter().max().unwrap();
    assert!(drawn(hold(Button::Crouch)) < drawn(Input::default()));
}

#[test]
fn growth_hides_only_someone_who_crouches() {
    let seen = |input| {
        let mut test = on_map("\"..S");
        test.put(One, Tile::default().centre()).run(100, input).count("player_spotted")
    };
    assert_eq!((seen(hold(Button::Crouch)), seen(Input::default())), (0, 1));
}

#[test]
fn suspicion_fills_in_about_eight_tenths_of_a_second() {
    assert_eq!(on_map("1......S").wait_until(|test| test.enemy().is_hunting()), 48);
}

#[test]
fn footsteps_behind_an_enemy_turn_it_round_and_a_crouch_does_not() {
    let is_heard = |input| on_map("1.h").run(18, input).enemy().mind != Mind::Calm;
    assert_eq!((is_heard(towards(0)), is_heard(creep())), (true, false));
}

#[test]
fn a_hunter_calls_those_near_it_but_not_at_once() {
    let mut test = on_map("1...S..h..........h");
    test.shield().wait_until(|test| test.enemy().is_hunting());
    assert!(test.wait_until(|test| test.enemies()[1].is_hunting()) >= 24);
    assert!(!test.enemies()[2].is_hunting());
}

#[test]
fn a_body_is_found() {
    let mut test = on_map("1#s.H");
    test.kill(Death::Silent);
    assert!(test.wait(20).hud().notice.unwrap().text.starts_with("They have found a body"));
    let (_, since) = test.game.journal.notice.unwrap();
    assert_eq!(test.enemy().mind, Mind::Curious { place: Tile::new(2, 0).centre(), since });
}

#[test]
fn a_hunter_finds_its_way_to_the_ghost_searches_and_goes_home() {
    let mut test = on_map(
        "1..L...#.
         .####..#.
         .......#.",
    );
    let (home, seen_at) = (test.enemy().position, test.player().position);
    test.wait_until(|test| test.enemy().is_hunting());
    test.put(One, Tile::new(8, 1).centre()).game.actors.enemies[0].position = Tile::new(5, 1).centre();
    test.game.actors.enemies[0].act = Act::Standing;

    let walk = test.wait_until(|test| matches!(test.enemy().mind, Mind::Searching { .. }));
    let ghost = test.scene().sprites.into_iter().find(|sprite| sprite.look == "cuscuta/ghost");
    assert_eq!(ghost.map(|ghost| ghost.position), Some(seen_at));
    assert!(test.enemy().position.is_within(Distance::TILE, seen_at));

    assert_eq!(walk + test.wait_until(|test| test.enemy().mind == Mind::Calm), 8 * 60);
    assert!(!test.shows("cuscuta/ghost"));
    test.wait_until(|test| test.enemy().position.is_within(Distance::TILE, home));
}

#[test]
fn a_detection_is_escaped_at_most_once() {
    let mut test = on_map("1#l");
    let (stale_news, bar) = (test.provoke().enemy().mind, CARNAGE.start_bar.percent().0);
    assert!(test.bar() > bar);
    test.until_cue("lost_interest");
    test.game.actors.enemies[0].mind = stale_news;
    assert_eq!(test.wait(2).enemy().mind, Mind::Calm);
    assert_eq!(test.count("player_escaped"), 1);
}

#[test]
fn the_brood_of_a_boss_that_is_awake_is_no_new_detection() {
    let mut test = TestScene::in_arena(1);
    test.wound_boss(Blow::indirect(One, 1, BlowKind::Loud));
    test.until_cue("hatch");
    let bar = test.bar();
    assert!(test.provoke().enemy().is_hunting() && test.bar() == bar);
}

#[test]
fn enemies_far_from_every_player_sleep_until_one_comes_near() {
    let mut test = on_map(&format!("1{}h", ".".repeat(40)));
    assert!(test.wait(20).enemies().is_empty());
    assert_eq!(test.put(One, Tile::new(20, 0).centre()).wait(20).enemies().len(), 1);
}
