//! The Haustorium.

use super::*;
use crate::cuscuta::{
    blows::Blow,
    boss::{Boss, Mood},
};

fn arena() -> Drill {
    Drill::in_arena(1)
}

fn boss(drill: &Drill) -> &Boss {
    drill.game.boss.as_ref().unwrap()
}

fn wound(drill: &mut Drill, percent: u32) {
    let points = (boss(drill).kind.stats().health_points * percent / 100) as u16;
    drill.game.wound_boss(Blow { points, ..drill.game.blow_with(One, Weapon::Sword.stats()) });
}

/// Cuts the tap that its eye passed longest ago, and says what share of its life that cost.
fn cut(drill: &mut Drill) -> u8 {
    let (Boss { position, .. }, before) = (boss(drill), boss(drill).life());
    let tap =
        boss(drill).uncut_taps().max_by_key(|&tap| position.angle_to(tap).gap_to(boss(drill).spot().facing));
    let cuts = drill.count("tap_cut");
    drill.put(One, tap.unwrap()).until(hold(Button::Interact), |drill| drill.count("tap_cut") > cuts);
    before.0.saturating_sub(boss(drill).life().0)
}

#[test]
fn its_sweeping_eye_finds_someone_in_the_open() {
    let mut drill = arena();
    drill.put(One, boss(&drill).position + Tile::new(3, 0).centre());
    drill.until(Input::default(), |drill| boss(drill).is_awake());
    assert_eq!(drill.count("player_spotted"), 1);
}

#[test]
fn a_tap_cut_unseen_costs_it_more_and_draws_its_eye() {
    let (mut asleep, mut awake) = (arena(), arena());
    wound(&mut awake, 1);
    assert!(cut(&mut asleep) >= 2 * cut(&mut awake));
    let towards_tap = boss(&asleep).position.angle_to(asleep.player().position);
    let has_turned = |drill: &Drill| boss(drill).spot().facing.gap_to(towards_tap) < Angle::degrees(30);
    assert!(asleep.until(Input::default(), has_turned) < 120);
}

#[test]
fn uncut_taps_heal_it_while_it_is_awake() {
    let mut drill = arena();
    wound(&mut drill, 20);
    let wounded = boss(&drill).health;
    assert!(boss(drill.wait(600)).health > wounded);
}

#[test]
fn each_third_of_its_life_blinds_it_and_it_loses_the_players() {
    let mut drill = arena();
    for phase in [2, 3] {
        wound(&mut drill, 34);
        assert_eq!(boss(&drill).mood, Mood::Blinded, "phase {phase}");
        drill.until(Input::default(), |drill| boss(drill).mood == Mood::Dormant);
    }
}

#[test]
fn its_blows_are_shown_for_45_ticks() {
    let mut drill = arena();
    wound(&mut drill, 1);
    drill.until(Input::default(), |drill| !drill.game.eruptions.is_empty());
    let lands =
        |drill: &Drill| drill.scene().cues.iter().any(|cue| cue.kind == "slam" || cue.kind == "vine_burst");
    assert!(drill.until(Input::default(), lands) >= 45);
}

#[test]
fn killing_the_last_boss_wins_once_its_death_has_played() {
    let mut drill = Drill::in_arena(3);
    wound(&mut drill, 100);
    assert!(drill.until(Input::default(), |drill| drill.game.outcome() == Some(Outcome::Won)) >= 120);
    assert_eq!(drill.scene().ending.unwrap().headline, "The vine withers");
}
