//! Lockers, lamps, bodies, bells and distractions.

use crate::tests::*;

#[test]
fn a_locker_hides_a_player_in_full_view_until_they_step_out() {
    let mut test = on_map("1[..S");
    assert_eq!(test.tap(Button::Interact).wait(300).count("player_spotted"), 0);
    assert_eq!(test.run(2, towards(180)).player().action, Action::Free);
}

#[test]
fn a_hunter_that_watched_you_get_in_is_not_fooled() {
    let mut test = on_map("1[...L");
    test.provoke().wait(1).tap(Button::Interact);
    assert_eq!(test.player().action, Action::Hide);
    assert!(test.wait(200).harm() > 0);
}

#[test]
fn a_takedown_from_a_locker_works_from_the_front_and_leaves_no_body() {
    let mut test = on_map("1[.H");
    test.tap(Button::Interact).wait(1).tap(Button::Interact).wait(80);
    let after = (test.count("enemy_killed"), test.game.actors.corpses.len(), test.player().action);
    assert_eq!(after, (1, 0, Action::Hide));
}

#[test]
fn a_broken_lamp_draws_a_look_and_leaves_shadow() {
    let mut test = wielding(Weapon::Knife, "1!#.h");
    let before = test.wait(1).scene().lights.len();
    assert!(test.tap(Button::Primary).wait(5).player().is_shaded && test.enemy().mind != Mind::Calm);
    let lights = test.scene().lights;
    assert!(lights.len() == before && lights.iter().all(|light| light.look != "lamp"));
}

#[test]
fn whoever_finds_a_body_is_quicker_to_be_sure_ever_after() {
    let time_to_spot = |has_body| {
        let mut test = on_map("1#..s.H");
        test.kill(if has_body { Death::Silent } else { Death::Traceless });
        test.wait(17).put(One, Tile::new(2, 0).centre());
        test.wait_until(|test| test.enemy().is_hunting())
    };
    assert!(time_to_spot(true) * 3 < time_to_spot(false) * 2);
}

#[test]
fn a_body_can_be_got_rid_of() {
    let mut test = on_map("1s");
    test.kill(Death::Silent);
    test.until(hold(Button::Interact), |test| test.game.actors.corpses.is_empty());
}

#[test]
fn a_body_sends_a_crier_to_the_bell_unless_that_is_cut() {
    let rings = |cuts| {
        let mut test = on_map("1&.......#s.C ..#########.. .............");
        test.shield().run(80, Input::default().with(Button::Interact, cuts)).kill(Death::Silent);
        test.wait(900).count("alarm_rung")
    };
    assert_eq!((rings(false), rings(true)), (1, 0));
}

#[test]
fn a_watcher_passes_a_call_on_and_a_brute_does_not() {
    let reaches = |between| {
        let mut test = on_map(&format!("1...S.......{between}...h"));
        test.shield().wait(160).enemies()[2].trail().is_some()
    };
    assert_eq!((reaches('s'), reaches('l')), (true, false));
}

#[test]
fn an_arrow_against_a_wall_draws_a_look_there() {
    let mut test = wielding(Weapon::Bow, "1.......#h");
    let mind = test.tap(Button::Primary).wait(50).enemy().mind;
    assert!(matches!(mind, Mind::Curious { place, .. } if place.tile().x == 7));
}

#[test]
fn shaking_off_the_last_hunter_counts_as_one_escape() {
    let mut test = on_map("1...LL#.");
    test.shield().provoke().wait(40).put(One, Tile::new(7, 0).centre()).wait(700);
    assert_eq!(test.count("player_escaped"), 1);
}

#[test]
fn a_hunter_who_stumbles_on_its_quarry_in_smoke_as_it_gives_up_is_no_new_detection() {
    let mut test = on_map("1.....L");
    test.provoke().wait(1);
    let (spot, enemy) = (test.player().spot(), &mut test.game.actors.enemies[0]);
    (enemy.position, enemy.act, enemy.recoil) =
        (spot.position + Vector { x: 900, y: 0 }, Act::Moving, Default::default());
    test.game.combat().spill(PatchKind::Smoke, spot);
    assert_eq!((test.wait(1).enemy().act, test.count("player_spotted")), (Act::Recover, 0));
}
