//! The trials for two, beyond the plates.

use super::*;
use crate::{floor::Floor, levels::Level, loot::Terms, teamwork::Trial};

pub(super) fn facing(trial: Trial) -> Drill {
    let mut drill = Drill::on_floor(1, Party::Pair);
    drill.game.floor.edit(|floor| floor.trial = trial);
    let doorstep = drill.shield().door_of(Role::Teamwork).way.stepped(-1).middle();
    drill.put(One, doorstep).wait(21).game.enemies.retain(|enemy| enemy.kind == Kind::Aegis);
    drill.game.pods.edit(Vec::clear);
    drill.game.pickups.edit(Vec::clear);
    drill
}

fn assert_passed(drill: &Drill) {
    let mutations = drill.game.pickups.iter().filter(|pickup| pickup.terms == Terms::Gift).count();
    assert_eq!((drill.count("teamwork_done"), drill.game.is_boss_sealed(), mutations), (1, false, 3));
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
    let mut drill = facing(Trial::Winch);
    let trial = drill.game.teamwork.unwrap();
    let (plate, lever, away) =
        (trial.part(0).position, trial.part(1).position, drill.game.players[Two].position);
    let is_open = |drill: &mut Drill| !drill.wait(1).game.terrain.is_solid(trial.lock.gate.corner);
    assert!(is_open(drill.put(Two, plate)) && !is_open(drill.put(Two, away)));

    drill.put(Two, plate).wait(1).put(One, lever).put(Two, away).run(100, hold(Button::Interact));
    assert!(is_open(&mut drill) && drill.hud().teamwork.unwrap().0 == 0);
    drill.put(Two, plate).until(hold(Button::Interact), |drill| drill.count("teamwork_done") > 0);
    assert_passed(&drill);
}

#[test]
fn killing_the_aegis_passes_the_bait() {
    let mut drill = facing(Trial::Bait);
    assert_eq!(drill.wait(100).count("teamwork_done"), 0);
    drill.game.kill(0, Two, Death::Loud);
    assert_passed(drill.wait(1));
}

#[test]
fn the_arc_burns_a_knot_only_with_a_player_on_either_side() {
    let mut drill = facing(Trial::Arc);
    let knots = drill.game.teamwork.unwrap().lock.posts;
    let [right, ..] = knots[0].neighbours().map(Tile::centre);
    assert!(
        drill.put(One, right).put(Two, (knots[0] + Tile::new(1, 1)).centre()).wait(60).game.arc().is_some()
    );
    assert_eq!(drill.hud().teamwork.unwrap().0, 0);
    for (burnt, knot) in (1..).zip(knots) {
        let [right, _, left, _] = knot.neighbours().map(Tile::centre);
        drill.put(One, right).put(Two, left).wait(20).until_cue("knot_burnt");
        assert_eq!(drill.game.teamwork.unwrap().progress().0, 25 * burnt);
    }
    assert_passed(&drill);
}
