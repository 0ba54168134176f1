//! The first four enemies' characters, and how all of them fight.

use crate::tests::*;
use EnemyKind::*;

fn duel(kind: EnemyKind) -> TestScene {
    on_map(&format!("........ ...1.{}.. ........", kind.sign()))
}

#[test]
fn each_kind_has_a_letter_of_its_own_on_maps() {
    for kind in EnemyKind::ALL {
        assert_eq!(EnemyKind::ALL.into_iter().find(|other| other.sign() == kind.sign()), Some(kind));
    }
}

#[test]
fn watchers_see_far_and_brutes_hit_hard() {
    let sight = |kind: EnemyKind| kind.stats().sight_tiles.distance();
    assert!(sight(Iris) > sight(Stalk) && sight(Stalk) >= sight(Lash).max(sight(Hulk)) * 2);
    let harm = |kind| {
        let mut test = duel(kind);
        test.wait_until(|test| test.count("player_hit") > 0);
        PLAYER.half_hearts - test.player().health
    };
    assert!(harm(Lash).min(harm(Hulk)) > harm(Stalk).max(harm(Iris)));
}

#[test]
fn a_stalk_is_as_weak_as_any_enemy_and_falls_to_one_arrow() {
    let health = |kind: EnemyKind| kind.stats().health_points;
    assert!(EnemyKind::ALL.into_iter().all(|kind| health(Stalk) <= health(kind)));
    assert!(health(Stalk) <= Weapon::Bow.stats().damage_points);
}

#[test]
fn a_lash_is_fragile_and_outruns_a_walk_and_a_hulk_is_huge_and_slower_than_a_crouch() {
    let closed = |map| {
        let mut test = on_map(map);
        test.wound(Blow { points: 0, ..test.blow(One, Weapon::Knife) });
        test.wait_until(|test| test.enemy().act == Act::Moving);
        let from = test.enemy().position;
        from.distance_to(test.wait(30).enemy().position)
    };
    let covered = |input| on_map("1....").travel(30, input);
    assert!(closed("1...........L") > covered(towards(0)));
    assert!(closed("1...........H") < covered(creep()));
    assert!(Hulk.stats().health_points >= 3 * Lash.stats().health_points);
}

#[test]
fn an_iris_forgets_within_two_seconds() {
    let mut test = on_map("1.......I#.");
    test.wait_until(|test| test.enemy().is_hunting());
    test.put(One, Tile::new(10, 0).centre());
    assert_eq!(test.wait_until(|test| test.enemy().mind == Mind::Calm), 120);
}

#[test]
fn an_iris_backs_away_and_keeps_calling() {
    let mut test = on_map("1...I.....");
    for _ in 0..3 {
        test.wait(20).wait_until(|test| test.scene().cues.iter().any(|cue| cue.kind == "call"));
    }
    assert!(test.enemy().position.tile().x > 4);
}

#[test]
fn a_stalks_seeds_are_cut_from_the_air() {
    let mut test = on_map("...... 1....S ......");
    test.wait_until(TestScene::is_seed_close);
    assert_eq!(test.tap(Button::Primary).wait(30).count("player_hit"), 0);
}

#[test]
fn a_blow_breaks_a_lashs_wind_up_and_not_a_hulks() {
    let is_broken = |kind| {
        let mut test = duel(kind);
        test.wait_until(|test| test.enemy().act == Act::WindUp(One));
        test.wound(test.blow(One, Weapon::Knife));
        test.enemy().act == Act::Staggered
    };
    assert_eq!((is_broken(Lash), is_broken(Hulk)), (true, false));
}

#[test]
fn every_attack_is_shown_for_24_ticks_and_a_heavy_one_for_45() {
    for kind in EnemyKind::ALL {
        // An Aegis is awake only for a pair.
        let partner = if kind == EnemyKind::Aegis { '2' } else { '.' };
        let mut test = on_map(&format!("{partner}....... ....1{}.. ........", kind.sign()));
        test.shield().provoke();
        test.wait_until(|test| !test.scene().threats.is_empty());
        let warning = test.wait_until(|test| test.scene().threats.is_empty());
        let least = if [Hulk, Ram, Aegis].contains(&kind) { 45 } else { 24 };
        assert!(warning >= least, "{kind:?} gave {warning}");
    }
}

#[test]
fn at_most_three_attack_one_player_at_once() {
    let mut test = on_map("....SS ....SS 1...SS ....SS ....SS");
    let most = (0..600).map(|_| test.shield().wait(1).scene().threats.len()).max();
    assert_eq!(most, Some(3));
}

#[test]
fn touching_an_alert_enemy_hurts() {
    let mut test = duel(Hulk);
    test.wait_until(|test| test.enemy().is_hunting());
    test.put(One, test.enemy().position).wait(1);
    assert_eq!(test.player().health, PLAYER.half_hearts - TACTICS.touch_half_hearts);
}

#[test]
fn hunters_keep_off_each_other_and_off_their_quarry() {
    let mut test = on_map("......... ......HHH .1....HHH ......HHH .........");
    test.shield().provoke().wait(300);
    let (mut overlaps, mut on_player) = (0, 0);
    for _ in 0..600 {
        let (enemies, player) = {
            test.wait(1);
            (test.enemies(), test.player().position)
        };
        let is_on = |one: &Enemy, place| one.position.is_within(one.radius(), place);
        let is_buried =
            |one: &&Enemy| enemies.iter().any(|other| other.id != one.id && is_on(one, other.position));
        overlaps += enemies.iter().filter(is_buried).count();
        on_player += enemies.iter().filter(|enemy| is_on(enemy, player)).count();
    }
    assert!(test.enemies().iter().all(Enemy::is_hunting));
    // One that has shown an attack stays put while another brushes by.
    assert!(50 * overlaps < 600 * test.enemies().len() && on_player == 0, "{overlaps} and {on_player}");
}
