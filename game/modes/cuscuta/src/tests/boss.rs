//! The bosses, and first the Haustorium.

use super::*;
use crate::{
    blows::Blow,
    boss::{Boss, Mood, Move},
};
use tandem_core::geometry::Vector;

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

fn behind(drill: &Drill) -> Vector {
    let spot = boss(drill).spot();
    spot.position - Vector::polar(spot.facing, Distance::pixels(32))
}

#[test]
fn the_nepenthes_prowls_and_is_ambushed_from_behind_once_a_phase() {
    let mut drill = Drill::in_arena(2);
    let start = boss(&drill).position;
    for _ in 0..200 {
        drill.put(One, behind(&drill)).run(1, hold(Button::Crouch));
    }
    let (position, back) = (boss(&drill).position, behind(&drill));
    assert!(position != start && !boss(&drill).is_open_to(position * 2 - back));
    drill.put(One, back).tap(Button::Interact);
    assert!(boss(&drill).life().0 < 95 && boss(&drill).is_awake() && !boss(&drill).can_be_ambushed());
    wound(&mut drill, 30);
    drill.until(Input::default(), |drill| boss(drill).can_be_ambushed());
}

#[test]
fn the_nepenthes_charges_into_a_wall_and_is_open_to_blows_there() {
    let mut drill = Drill::in_arena(2);
    let loss = |drill: &mut Drill| {
        let before = boss(drill).health;
        wound(drill, 1);
        before - boss(drill).health
    };
    let plain = loss(&mut drill);
    drill.until(Input::default(), |drill| boss(drill).mood == Mood::Stunned);
    assert!(loss(&mut drill) > plain);
}

#[test]
fn the_corolla_sleeps_through_a_crouch_and_is_plucked_from_any_side() {
    let mut drill = Drill::in_arena(3);
    let front = boss(&drill).position * 2 - behind(&drill);
    assert!(!boss(drill.put(One, front).run(300, hold(Button::Crouch))).is_awake());
    assert!(boss(drill.tap(Button::Interact)).life().0 < 97);
}

#[test]
fn the_corolla_strikes_at_a_noise_and_not_at_the_player_and_closes_in_silence() {
    let mut drill = Drill::in_arena(3);
    drill.game.players[One].invulnerable_until = Ticks::ZERO;
    drill.game.fixtures.edit(Vec::clear);
    drill.game.pods.edit(Vec::clear);
    let (home, player) = (boss(&drill).home, drill.player().position);
    let beyond = home + Vector::polar(player.angle_to(home), Distance::tiles(3));
    drill.game.boss_hears(beyond, Distance::tiles(10));
    drill.until(Input::default(), |drill| !drill.game.eruptions.is_empty());
    drill.until(Input::default(), |drill| boss(drill).mood == Mood::Dormant);
    assert_eq!(drill.harm(), 0);
}

#[test]
fn every_boss_learns_attacks_by_phase_and_the_corolla_cannot_be_hit_underground() {
    for level in 1..=3 {
        let mut drill = Drill::in_arena(level);
        let moves = [0, 2].map(|phase| {
            let boss_now = drill.game.boss.as_mut().unwrap();
            boss_now.phase = phase;
            let mut moves = Vec::new();
            for _ in 0..4_000 {
                drill.game.enemies.clear();
                drill.game.wound_boss(Blow { points: 0, ..drill.game.blow_with(One, Weapon::Sword.stats()) });
                if let Mood::WindUp(attack) = boss(drill.wait(1)).mood {
                    assert_eq!(boss(&drill).can_be_hit(), attack != Move::Burrow);
                    moves.push(attack);
                }
            }
            moves
        });
        assert!(moves[1].iter().any(|attack| !moves[0].contains(attack)), "floor {level}");
    }
}
