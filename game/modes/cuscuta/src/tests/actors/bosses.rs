//! The bosses, and first the Haustorium.

use crate::tests::*;

fn boss(test: &TestScene) -> &Boss {
    test.game.boss.as_ref().unwrap()
}

fn wound(test: &mut TestScene, percent: u32) {
    let points = (boss(test).kind.stats().health_points * percent / 100) as u16;
    test.wound_boss(Blow { points, ..test.blow(One, Weapon::Sword) });
}

/// Cuts the tap that its eye passed longest ago, and says what share of its life that cost.
fn cut(test: &mut TestScene) -> u8 {
    let (Boss { position, .. }, before) = (boss(test), boss(test).life());
    let tap =
        boss(test).uncut_taps().max_by_key(|&tap| position.angle_to(tap).gap_to(boss(test).spot().facing));
    let cuts = test.count("tap_cut");
    test.put(One, tap.unwrap()).until(hold(Button::Interact), |test| test.count("tap_cut") > cuts);
    before.0.saturating_sub(boss(test).life().0)
}

#[test]
fn its_sweeping_eye_finds_someone_in_the_open() {
    let mut test = TestScene::in_arena(1);
    test.put(One, boss(&test).position + Tile::new(3, 0).centre());
    test.wait_until(|test| boss(test).is_awake());
    assert_eq!(test.count("player_spotted"), 1);
}

#[test]
fn a_tap_cut_unseen_costs_it_more_and_draws_its_eye() {
    let (mut asleep, mut awake) = (TestScene::in_arena(1), TestScene::in_arena(1));
    wound(&mut awake, 1);
    assert!(cut(&mut asleep) >= 2 * cut(&mut awake));
    let towards_tap = boss(&asleep).position.angle_to(asleep.player().position);
    let has_turned = |test: &TestScene| boss(test).spot().facing.gap_to(towards_tap) < Angle::degrees(30);
    assert!(asleep.wait_until(has_turned) < 120);
}

#[test]
fn uncut_taps_heal_it_while_it_is_awake() {
    let mut test = TestScene::in_arena(1);
    wound(&mut test, 20);
    let wounded = boss(&test).health;
    assert!(boss(test.wait(600)).health > wounded);
}

#[test]
fn each_third_of_its_life_blinds_it_and_it_loses_the_players() {
    let mut test = TestScene::in_arena(1);
    for phase in [2, 3] {
        wound(&mut test, 34);
        assert_eq!(boss(&test).state, BossState::Blinded, "phase {phase}");
        test.wait_until(|test| boss(test).state == BossState::Dormant);
    }
}

#[test]
fn its_blows_are_shown_for_45_ticks() {
    let mut test = TestScene::in_arena(1);
    wound(&mut test, 1);
    test.wait_until(|test| !test.game.hazards.eruptions.is_empty());
    let lands =
        |test: &TestScene| test.scene().cues.iter().any(|cue| cue.kind == "slam" || cue.kind == "vine_burst");
    assert!(test.wait_until(lands) >= 45);
}

#[test]
fn killing_the_last_boss_wins_once_its_death_has_played() {
    let mut test = TestScene::in_arena(3);
    wound(&mut test, 100);
    assert!(test.wait_until(|test| test.game.outcome() == Some(Outcome::Won)) >= 120);
    assert_eq!(test.scene().ending.unwrap().headline, "The vine withers");
}

fn behind(test: &TestScene) -> Vector {
    let spot = boss(test).spot();
    spot.position - Vector::polar(spot.facing, Distance::pixels(32))
}

#[test]
fn the_nepenthes_prowls_and_is_ambushed_from_behind_once_a_phase() {
    let mut test = TestScene::in_arena(2);
    let start = boss(&test).position;
    for _ in 0..200 {
        test.put(One, behind(&test)).tap(Button::Crouch);
    }
    let (position, back) = (boss(&test).position, behind(&test));
    assert!(position != start && !boss(&test).is_open_to(position * 2 - back));
    test.put(One, back).tap(Button::Interact);
    assert!(boss(&test).life().0 < 95 && boss(&test).is_awake() && !boss(&test).can_be_ambushed());
    wound(&mut test, 30);
    test.wait_until(|test| boss(test).can_be_ambushed());
}

#[test]
fn the_nepenthes_charges_into_a_wall_and_is_open_to_blows_there() {
    let mut test = TestScene::in_arena(2);
    let loss = |test: &mut TestScene| {
        let before = boss(test).health;
        wound(test, 1);
        before - boss(test).health
    };
    let plain = loss(&mut test);
    test.wait_until(|test| boss(test).state == BossState::Stunned);
    assert!(loss(&mut test) > plain);
}

#[test]
fn the_corolla_sleeps_through_a_crouch_and_is_plucked_from_any_side() {
    let mut test = TestScene::in_arena(3);
    let front = boss(&test).position * 2 - behind(&test);
    assert!(!boss(test.put(One, front).run(300, hold(Button::Crouch))).is_awake());
    assert!(boss(test.tap(Button::Interact)).life().0 < 97);
}

#[test]
fn the_corolla_strikes_at_a_noise_and_not_at_the_player_and_closes_in_silence() {
    let mut test = TestScene::in_arena(3);
    test.game.actors.players[One].invulnerable_until = Ticks::ZERO;
    test.game.hazards.fixtures.edit(Vec::clear);
    test.game.actors.pods.edit(Vec::clear);
    let (home, player) = (boss(&test).home, test.player().position);
    let beyond = home + Vector::polar(player.angle_to(home), Distance::tiles(3));
    test.game.combat().stealth().boss_hears(beyond, Distance::tiles(10));
    test.wait_until(|test| !test.game.hazards.eruptions.is_empty());
    test.wait_until(|test| boss(test).state == BossState::Dormant);
    assert_eq!(test.harm(), 0);
}

#[test]
fn every_boss_learns_attacks_by_phase_and_the_corolla_cannot_be_hit_underground() {
    for level in 1..=3 {
        let mut test = TestScene::in_arena(level);
        let moves = [0, 2].map(|phase| {
            let boss_now = test.game.boss.as_mut().unwrap();
            boss_now.phase = phase;
            let mut moves = Vec::new();
            for _ in 0..4_000 {
                test.game.actors.enemies.clear();
                test.wound_boss(Blow { points: 0, ..test.blow(One, Weapon::Sword) });
                if let BossState::WindUp(attack) = boss(test.wait(1)).state {
                    assert_eq!(boss(&test).can_be_hit(), attack != Move::Burrow);
                    moves.push(attack);
                }
            }
            moves
        });
        assert!(moves[1].iter().any(|attack| !moves[0].contains(attack)), "floor {level}");
    }
}
