//! Each floor's hazard: spores, acid and darkness.

use crate::tests::*;

#[test]
fn a_puffball_bursts_for_a_walk_and_not_for_a_crouch() {
    let bursts = |input| on_map("1.:...").run(60, input).shows("cuscuta/spore_cloud");
    assert_eq!((bursts(towards(0)), bursts(creep())), (true, false));
}

#[test]
fn spores_slow_a_player_and_make_them_cough() {
    let mut test = on_map("1..#h");
    let spot = test.player().spot();
    test.game.combat().spill(PatchKind::Spores, spot);
    assert!(test.travel(20, creep()) < on_map("1...").travel(20, creep()));
    test.until_cue("cough");
    assert_ne!(test.enemy().mind, Mind::Calm);
}

#[test]
fn a_puffball_that_is_shot_dazes_all_but_the_steadfast() {
    let mut test = wielding(Weapon::Bow, "......s 1.....: ......h");
    test.run(1, hold(Button::Primary).with_aim(Some(Angle::default()))).wait(60);
    assert_eq!(test.enemies().iter().map(|enemy| enemy.is_dazed()).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn fire_detonates_spores() {
    let mut test = on_map("1....:..h").with(Item::Gadget(Gadget::Firebomb));
    let puffball = test.game.hazards.fixtures[0].spot();
    test.game.combat().spill(PatchKind::Fire(One), puffball);
    test.until_cue("blast");
    assert!(test.damage() > 0 && !test.shows("cuscuta/spore_cloud"));
}

#[test]
fn acid_hurts_a_walk_and_not_a_roll() {
    let harm = |input| on_map("1^....").run(1, input).run(24, towards(0)).harm();
    assert!(harm(towards(0)) > 0 && harm(towards(0).with(Button::Dodge, true)) == 0);
}

#[test]
fn an_enemy_wades_through_acid_until_it_is_dazed_there_and_leaves_no_body() {
    let mut test = on_map("1#^l");
    test.game.actors.enemies[0].position = Tile::new(2, 0).centre();
    assert_eq!(test.wait(11).damage(), 0);
    test.daze(0, Ticks(600));
    test.wait_until(|test| test.enemies().is_empty());
    assert!(test.game.actors.corpses.is_empty());
}

#[test]
fn a_vent_warns_and_erupts_on_a_beat() {
    let mut test = on_map("1@");
    test.wait_until(|test| !test.scene().threats.is_empty());
    assert!(test.until_cue("acid_splash") >= 45 && test.harm() > 0);
    test.wait(30).until_cue("acid_splash");
}

#[test]
fn a_vat_that_is_shot_blows_up_its_neighbours_and_leaves_acid() {
    let mut test = wielding(Weapon::Gun, "1.....8.. .......8h");
    test.run(1, hold(Button::Primary).with_aim(Some(Angle::degrees(-5)))).wait(40);
    assert!(test.damage() > 0 && test.game.hazards.patches.len() == 2);
}

#[test]
fn the_dark_shortens_their_sight_and_shows_only_their_eyes() {
    let mut test = on_map("1.......S").in_the_dark();
    assert_eq!(test.wait(100).count("player_spotted"), 0);
    assert!(test.shows("cuscuta/eyes") && !test.shows("cuscuta/stalk") && test.scene().cones.is_empty());
    let mut lit = on_map("1...!...S").in_the_dark();
    assert!(lit.wait(100).count("player_spotted") == 1 && lit.shows("cuscuta/stalk"));
}

#[test]
fn a_glowcap_gives_away_a_walk_for_a_while_and_not_a_crouch() {
    assert!(on_map("1.'.").in_the_dark().run(60, creep()).player().is_shaded);
    let mut test = on_map("1.'.").in_the_dark();
    assert!(!test.run(40, towards(0)).player().is_shaded);
    test.wait_until(|test| test.player().is_shaded);
}
