//! The trials for two, beyond the plates.

use crate::tests::*;

pub(crate) fn facing(trial: Trial) -> TestScene {
    let mut test = TestScene::on_floor(Party::Pair);
    test.game.dungeon.floor.edit(|floor| floor.trial = trial);
    test.shield().step_up_to(Role::Teamwork).wait(21);
    test.game.actors.enemies.retain(|enemy| enemy.kind == EnemyKind::Aegis);
    test.game.actors.pods.edit(Vec::clear);
    test.game.pickups.edit(Vec::clear);
    test
}

fn assert_passed(test: &TestScene) {
    let mutations = test.game.pickups.iter().filter(|pickup| pickup.origin == Origin::Gift).count();
    assert_eq!((test.count("teamwork_done"), test.game.is_boss_sealed(), mutations), (1, false, 3));
}

#[test]
fn a_run_has_three_different_trials_and_runs_have_all_four() {
    let runs: Vec<[Trial; 3]> =
        (0..6).map(|seed| Level::ALL.map(|level| Floor::lay_out(seed, level).trial)).collect();
    assert!(runs.iter().all(|[first, second, third]| first != second && second != third && first != third));
    assert!(Trial::ALL.iter().all(|trial| runs.as_flattened().contains(trial)));
}

#[test]
fn the_winchs_gate_is_open_only_for_the_plate_and_shuts_nobody_in() {
    let mut test = facing(Trial::Winch);
    let trial = test.teamwork();
    let (plate, lever, away) =
        (trial.part(0).position, trial.part(1).position, test.game.actors.players[Two].position);
    let is_open = |test: &mut TestScene| !test.wait(1).game.dungeon.terrain.is_solid(trial.lock.gate.corner);
    assert!(is_open(test.put(Two, plate)) && !is_open(test.put(Two, away)));

    test.put(Two, plate).wait(1).put(One, lever).put(Two, away).run(100, hold(Button::Interact));
    assert!(is_open(&mut test) && test.hud().teamwork.unwrap().0 == 0);
    test.put(Two, plate).until(hold(Button::Interact), |test| test.count("teamwork_done") > 0);
    assert_passed(&test);
}

#[test]
fn killing_the_aegis_passes_the_bait() {
    let mut test = facing(Trial::Bait);
    assert_eq!(test.wait(100).count("teamwork_done"), 0);
    test.game.combat().kill(0, Two, Death::Loud);
    assert_passed(test.wait(1));
}

#[test]
fn the_arc_burns_a_knot_only_with_a_player_on_either_side() {
    let mut test = facing(Trial::Arc);
    let knots = test.teamwork().lock.posts;
    let [right, ..] = knots[0].neighbours().map(Tile::centre);
    test.put(One, right).put(Two, (knots[0] + Tile::new(1, 1)).centre());
    assert!(test.wait(60).game.arc_ends().is_some());
    assert_eq!(test.hud().teamwork.unwrap().0, 0);
    for (burnt, knot) in (1..).zip(knots) {
        let [right, _, left, _] = knot.neighbours().map(Tile::centre);
        test.put(One, right).put(Two, left).wait(20).until_cue("knot_burnt");
        assert_eq!(test.teamwork().progress().0, 25 * burnt);
    }
    assert_passed(&test);
}

#[test]
fn an_aegis_that_was_led_far_away_comes_back_to_its_room() {
    let mut test = facing(Trial::Bait);
    let (post, bounds) = (test.enemy().position, test.game.dungeon.terrain.bounds());
    let hallways = bounds.tiles().filter(|&tile| test.game.dungeon.terrain.at(tile) == Cell::Hallway);
    test.game.actors.enemies[0].position =
        hallways.max_by_key(|tile| tile.steps_to(post.tile())).unwrap().centre();
    assert!(test.wait(40).enemies().iter().any(|enemy| enemy.position.is_within(Distance::TILE, post)));
}
