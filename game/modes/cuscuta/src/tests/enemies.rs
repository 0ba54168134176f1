//! The first four enemies' characters, and how all of them fight.

use super::*;
use crate::{
    blows::Blow,
    enemies::Kind::{Hulk, Iris, Lash, Stalk},
};

fn duel(kind: Kind) -> Drill {
    Drill::on_map(&format!("........ ...1.{}.. ........", kind.sign()))
}

#[test]
fn watchers_see_far_and_brutes_hit_hard() {
    let sight = |kind: Kind| kind.stats().sight_tiles.distance();
    assert!(sight(Iris) > sight(Stalk) && sight(Stalk) >= sight(Lash).max(sight(Hulk)) * 2);
    let harm = |kind| {
        let mut drill = duel(kind);
        drill.until(Input::default(), |drill| drill.count("player_hit") > 0);
        tuning().player.half_hearts - drill.player().health
    };
    assert!(harm(Lash).min(harm(Hulk)) > harm(Stalk).max(harm(Iris)));
}

#[test]
fn a_stalk_is_as_weak_as_any_enemy_and_falls_to_one_arrow() {
    let health = |kind: Kind| kind.stats().health_points;
    assert!(Kind::ALL.into_iter().all(|kind| health(Stalk) <= health(kind)));
    assert!(health(Stalk) <= Weapon::Bow.stats().damage_points);
}

#[test]
fn a_lash_is_fragile_and_outruns_a_walk_and_a_hulk_is_huge_and_slower_than_a_crouch() {
    let closed = |map| {
        let mut drill = Drill::on_map(map);
        drill.game.wound_enemy(0, Blow { points: 0, ..drill.game.blow_with(One, Weapon::Knife.stats()) });
        drill.until(Input::default(), |drill| drill.enemy().act == Act::Moving);
        let from = drill.enemy().position;
        from.distance_to(drill.wait(30).enemy().position)
    };
    let covered = |input| Drill::on_map("1....").travel(30, input);
    assert!(closed("1...........L") > covered(towards(0)));
    assert!(closed("1...........H") < covered(towards(0).with(Button::Crouch, true)));
    assert!(Hulk.stats().health_points >= 3 * Lash.stats().health_points);
}

#[test]
fn an_iris_forgets_within_two_seconds() {
    let mut drill = Drill::on_map("1.......I#.");
    drill.until(Input::default(), |drill| drill.enemy().is_hunting());
    assert_eq!(
        drill
            .put(One, Tile::new(10, 0).centre())
            .until(Input::default(), |drill| drill.enemy().mind == Mind::Calm),
        120
    );
}

#[test]
fn an_iris_backs_away_and_keeps_calling() {
    let mut drill = Drill::on_map("1...I.....");
    for _ in 0..3 {
        drill
            .wait(20)
            .until(Input::default(), |drill| drill.scene().cues.iter().any(|cue| cue.kind == "call"));
    }
    assert!(drill.enemy().position.tile().x > 4);
}

#[test]
fn a_stalks_seeds_are_cut_from_the_air() {
    let mut drill = Drill::on_map("...... 1....S ......");
    let is_close = |drill: &Drill| {
        drill
            .game
            .missiles
            .iter()
            .any(|seed| seed.position.is_within(Distance::pixels(34), drill.player().position))
    };
    drill.until(Input::default(), is_close);
    assert_eq!(drill.run(1, hold(Button::Primary)).wait(30).count("player_hit"), 0);
}

#[test]
fn a_blow_breaks_a_lashs_wind_up_and_not_a_hulks() {
    let is_broken = |kind| {
        let mut drill = duel(kind);
        drill.until(Input::default(), |drill| drill.enemy().act == Act::WindUp(One));
        drill.game.wound_enemy(0, drill.game.blow_with(One, Weapon::Knife.stats()));
        drill.enemy().act == Act::Staggered
    };
    assert_eq!((is_broken(Lash), is_broken(Hulk)), (true, false));
}

#[test]
fn every_attack_is_shown_for_24_ticks_and_a_heavy_one_for_45() {
    for kind in Kind::ALL {
        // An Aegis is awake only for a pair.
        let partner = if kind == Kind::Aegis { '2' } else { '.' };
        let mut drill = Drill::on_map(&format!("{partner}....... ....1{}.. ........", kind.sign()));
        drill.shield().provoke();
        drill.until(Input::default(), |drill| !drill.scene().threats.is_empty());
        let warning = drill.until(Input::default(), |drill| drill.scene().threats.is_empty());
        assert!(
            warning >= if [Hulk, Kind::Ram, Kind::Aegis].contains(&kind) { 45 } else { 24 },
            "{kind:?} gave {warning}"
        );
    }
}

#[test]
fn at_most_three_attack_one_player_at_once() {
    let mut drill = Drill::on_map("....SS ....SS 1...SS ....SS ....SS");
    let most = (0..600).map(|_| drill.shield().wait(1).scene().threats.len()).max();
    assert_eq!(most, Some(3));
}

#[test]
fn touching_an_alert_enemy_hurts() {
    let mut drill = duel(Hulk);
    drill.until(Input::default(), |drill| drill.enemy().is_hunting());
    drill.put(One, drill.enemy().position).wait(1);
    assert_eq!(drill.player().health, tuning().player.half_hearts - tuning().tactics.touch_half_hearts);
}
