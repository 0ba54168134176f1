//! Zombies, their tags, and the walls that keep them out.

use super::*;
use tandem_core::{Button, Outcome, PlayerId};

#[test]
fn a_zombie_moves_twice_as_far_in_a_turn_as_a_survivor_or_the_medic() {
    let gone = |(role, id), dashes| {
        let mut scene = Scene::new(role);
        scene.place(id, street(0)).spare = 10;
        scene.turns(1, towards(Way::Right).with(Button::Dodge, dashes));
        scene.robot(id).square.x
    };
    let robots = [("survivor", BOLT), ("medic", DOC), ("zombie", ZERO)];
    assert_eq!(robots.map(|robot| gone(robot, false)), [1, 1, 2]);
    assert_eq!(robots.map(|robot| gone(robot, true)), [2, 2, 4]);
}

#[test]
fn a_faster_robot_gets_further() {
    let gone = |speed| {
        let mut scene = Scene::new("survivor");
        scene.place(BOLT, street(0)).speed = speed;
        scene.turns(11, towards(Way::Right).with(Button::Dodge, true));
        scene.robot(BOLT).square.x
    };
    assert_eq!([11, 14].map(gone), [12, 15]);
}

#[test]
fn a_zombie_infects_a_survivor_that_it_reaches_who_then_hunts_too() {
    let mut scene = Scene::new("watch");
    scene.place(ZERO, street(0));
    scene.place(BOLT, street(4));
    scene.wait(2);
    assert!(scene.robot(BOLT).is_zombie());
    scene.state.board[ZERO].halt.as_mut().unwrap().turns_left = u8::MAX;
    scene.place(PIP, street(8));
    scene.wait(u32::from(tuning().zombies.turning_turns) + 2);
    assert_eq!((scene.robot(PIP).is_zombie(), scene.state.record.deeds_of_all.infections), (true, 2));
}

#[test]
fn two_who_run_at_each_other_do_not_pass_through() {
    let mut scene = Scene::new("survivor");
    scene.place(ZERO, street(0));
    scene.place(BOLT, street(2));
    scene.turns(1, towards(Way::Left));
    assert!(scene.robot(BOLT).is_zombie());
}

#[test]
fn a_tag_is_dodged_as_often_as_the_robots_chance_says_and_fells_the_zombie() {
    let dodged = |seed: &u64| {
        let mut scene = Scene::new("watch");
        scene.state.dodges = tandem_core::Random::stream(*seed, "dodges", 0);
        scene.place(ZERO, street(0));
        scene.place(BOLT, street(2)).dodge = 70;
        scene.wait(1);
        let has_fallen = scene.robot(ZERO).halt.is_some_and(|halt| halt.cause == Cause::Fallen);
        assert_eq!(has_fallen, scene.robot(BOLT).is_survivor());
        has_fallen
    };
    assert!((125..=155).contains(&(0..200).filter(dodged).count()));
}

#[test]
fn a_zombie_overheats_at_the_end_of_its_reach() {
    let mut scene = Scene::new("zombie");
    scene.place(ZERO, street(0)).speed = 10;
    let foretold: Vec<_> = scene.robot(ZERO).reach().take(14).collect();
    let mut run = || {
        scene.turns(1, towards(Way::Right));
        scene.robot(ZERO).square.x as u32
    };
    assert_eq!(Vec::from_iter((0..14).map(|_| run())), foretold);
    let zombies = &tuning().zombies;
    let turns_at_the_end = foretold.iter().filter(|&&squares| squares == u32::from(zombies.heat)).count();
    assert_eq!(turns_at_the_end, 1 + usize::from(zombies.overheated_turns));
}

#[test]
fn the_safe_zones_walls_keep_zombies_out() {
    let mut scene = Scene::new("zombie");
    scene.place(ZERO, DOORSTEP);
    scene.place(BOLT, INSIDE);
    scene.turns(4, towards(Way::Right));
    assert_eq!((scene.robot(ZERO).square, scene.robot(BOLT).is_survivor()), (DOORSTEP, true));
}

#[test]
fn nobody_can_wait_in_the_safe_zone_for_long() {
    let mut scene = Scene::new("survivor");
    scene.place(BOLT, INSIDE);
    scene.wait(tuning().safe_zone.stay_turns.into());
    assert_eq!(scene.robot(BOLT).square, INSIDE);
    scene.turns(3, towards(Way::Right));
    assert!(!scene.state.board.is_sheltered(scene.robot(BOLT)));
    scene.wait(tuning().safe_zone.away_turns.into());
    assert_eq!(scene.robot(BOLT).stay_left(), tuning().safe_zone.stay_turns);
}

#[test]
fn zombies_win_when_no_survivor_is_left_though_the_medic_is() {
    let mut scene = Scene::new("zombie");
    scene.infect(5);
    scene.place(ZERO, street(0));
    scene.place(BOLT, street(2));
    assert_eq!(scene.state.outcome(), None);
    scene.turns(1, towards(Way::Right));
    assert_eq!((scene.state.outcome(), scene.state.board.medic()), (Some(Outcome::Lost), Some(DOC)));
    assert_eq!(scene.state.tally(PlayerId::One).unwrap().outcome, Outcome::Won);
}

#[test]
fn an_infected_player_plays_on_as_a_zombie_and_changes_sides_by_infecting() {
    let mut scene = Scene::new("survivor");
    scene.place(BOLT, street(0));
    scene.place(PIP, street(4));
    scene.state.infect(BOLT);
    scene.wait(tuning().zombies.turning_turns.into());
    assert!(!scene.state.sides_with_zombies(PlayerId::One));
    scene.turns(2, towards(Way::Right));
    assert!(scene.robot(PIP).is_zombie() && scene.state.sides_with_zombies(PlayerId::One));
}
