//! What is each enemy's own, beyond the first four.

use crate::tests::*;

#[test]
fn a_puffer_runs_up_bursts_and_leaves_spores_but_no_body() {
    let mut test = on_map("1....P");
    test.until_cue("spore_burst");
    assert!(test.harm() > 0 && test.enemies().is_empty() && test.game.actors.corpses.is_empty());
}

#[test]
fn a_puffer_that_is_struck_dead_leaves_spores_and_one_taken_down_does_not() {
    assert!(on_map("1p").hit(Weapon::Gun).shows("cuscuta/spore_cloud"));
    let mut test = on_map("1p");
    assert!(!test.tap(Button::Interact).wait(40).shows("cuscuta/spore_cloud") && test.enemies().is_empty());
}

#[test]
fn a_crier_runs_for_the_bell_which_hatches_pods_and_brings_the_deaf_corners() {
    let mut test = on_map("1..C......&*#..........h");
    test.shield().until_cue("alarm");
    assert!(test.enemy().position.tile().x >= 9 && test.game.actors.pods[0].is_swelling());
    assert!(test.enemies()[1].mind != Mind::Calm && test.hud().alarm.is_some());
}

#[test]
fn a_gall_shells_the_place_where_it_lost_you_and_leaves_acid() {
    let mut test = on_map("1.#...G");
    test.provoke().until_cue("acid_splash");
    let acid = test.game.hazards.acid_at(&test.game.dungeon.terrain, Tile::default().centre());
    assert!(test.harm() > 0 && acid.is_some());
}

#[test]
fn a_wisp_strips_the_shadow_from_whoever_is_near() {
    let is_shaded = |map| on_map(map).in_the_dark().wait(1).player().is_shaded;
    assert_eq!((is_shaded("1..w"), is_shaded("1..s")), (false, true));
}

#[test]
fn an_ear_misses_a_crouch_under_its_nose_and_hunts_a_walk_from_afar() {
    let mut sneaking = on_map("1...E");
    assert_eq!(sneaking.run(40, creep()).wait(100).enemy().mind, Mind::Calm);
    assert!(sneaking.scene().cones.is_empty());
    let mut walking = on_map("1.....e");
    assert!(walking.run(40, towards(0)).enemy().is_hunting());
    walking.until_cue("scream");
    assert!(walking.harm() > 0);
}

#[test]
fn a_mender_raises_a_body() {
    let mut test = on_map("1#l....m");
    test.kill(Death::Loud);
    test.until_cue("raised");
    assert!(test.game.actors.corpses.is_empty() && test.enemies()[1].kind == EnemyKind::Lash);
}

#[test]
fn a_bulwark_blocks_from_the_front_only() {
    let is_hurt = |map| on_map(map).hit(Weapon::Sword).damage() > 0;
    assert_eq!((is_hurt("1B"), is_hurt("1b")), (false, true));
}

#[test]
fn a_bulwark_is_slower_to_come_round_than_a_hulk() {
    let turn = |map| {
        let is_round =
            |test: &TestScene| test.enemy().facing.gap_to(Angle::degrees(180)) < Angle::degrees(20);
        on_map(map).provoke().wait_until(is_round)
    };
    assert!(turn("1.b") > 3 * turn("1.h"));
}

#[test]
fn a_ram_tramples_its_kin_and_is_dazed_by_the_wall() {
    let mut test = on_map("R..h..1.");
    test.shield().provoke().daze(1, Ticks(1_000));
    test.wait_until(|test| test.enemy().is_dazed());
    assert!(test.enemy().position.tile().x >= 6);
    assert!(test.enemies()[1].health < EnemyKind::Hulk.stats().health_points);
}

#[test]
fn a_thorn_passes_for_growth_and_springs_only_at_the_upright() {
    let mut test = on_map("1.T");
    let scene = test.run(100, hold(Button::Crouch)).scene();
    assert!(scene.cones.is_empty() && scene.sprites.iter().any(|sprite| sprite.pose == "lurk"));
    assert!(test.wait(1).enemy().is_hunting());
}

#[test]
fn the_dogbane_follows_scent_round_walls_until_a_locker_breaks_it() {
    let map = "1[...#D .....#. .......";
    assert!(on_map(map).wait(400).harm() > 0);
    assert_eq!(on_map(map).tap(Button::Interact).wait(400).harm(), 0);
}

#[test]
fn the_dogbane_can_be_taken_down_only_while_it_is_dazed() {
    let mut test = on_map("1d");
    assert_eq!(test.game.takedown_victim(One), None);
    test.daze(0, Ticks(60));
    assert_eq!(test.game.takedown_victim(One), Some(0));
}

#[test]
fn only_the_player_that_an_aegis_ignores_can_hurt_it_and_then_it_turns() {
    let mut test = on_map("1.A.2");
    test.shield().provoke().wait(5);
    let mut strike = |seat, degrees| {
        let blow = Blow { direction: Angle::degrees(degrees), ..test.blow(seat, Weapon::Sword) };
        test.wound(Blow { pierces: true, ..blow });
        (test.damage() > 0, test.enemy().trail().unwrap().quarry)
    };
    let results = [strike(One, 180), strike(Two, 0), strike(Two, 180)];
    assert_eq!(results, [(false, One), (false, One), (true, Two)]);
    assert_eq!(on_map("1a").game.takedown_victim(One), None);
}
