//! Zombies, their tags, and the walls that keep them out.

use super::*;

#[test]
fn a_zombie_moves_twice_as_far_in_a_turn_as_a_survivor_or_the_medic() {
    let gone = |(role, id), dashes| {
        let mut game = TestGame::new(role);
        game.place(id, street(0)).spare = 10;
        game.turns(1, towards(Direction::Right).with(Button::Dodge, dashes));
        game.robot(id).square.x
    };
    let robots = [("survivor", BOLT), ("medic", DOC), ("zombie", ZERO)];
    assert_eq!(robots.map(|robot| gone(robot, false)), [1, 1, 2]);
    assert_eq!(robots.map(|robot| gone(robot, true)), [2, 2, 4]);
}

#[test]
fn a_faster_robot_gets_further() {
    let gone = |speed| {
        let mut game = TestGame::new("survivor");
        game.place(BOLT, street(0)).speed = speed;
        game.turns(11, towards(Direction::Right).with(Button::Dodge, true));
        game.robot(BOLT).square.x
    };
    assert_eq!([11, 14].map(gone), [12, 15]);
}

#[test]
fn a_zombie_infects_a_survivor_that_it_reaches_who_then_hunts_too() {
    let mut game = TestGame::on_street("watch", "Z...B");
    game.wait(2);
    assert!(game.robot(BOLT).is_zombie());
    game.state.board[ZERO].halt.as_mut().unwrap().turns_left = u8::MAX;
    game.place(PIP, street(8));
    game.wait(u32::from(tuning().zombies.turning_turns) + 2);
    assert_eq!((game.robot(PIP).is_zombie(), game.state.director.record.deeds_of_all.infections), (true, 2));
}

#[test]
fn two_who_run_at_each_other_do_not_pass_through() {
    let mut game = TestGame::on_street("survivor", "Z.B");
    game.turns(1, towards(Direction::Left));
    assert!(game.robot(BOLT).is_zombie());
}

#[test]
fn a_tag_is_dodged_as_often_as_the_robots_chance_says_and_fells_the_zombie() {
    let dodged = |seed: &u64| {
        let mut game = TestGame::on_street("watch", "Z.B");
        game.state.dodges = Random::stream(*seed, "dodges", 0);
        game.state.board[BOLT].dodge = 70;
        game.wait(1);
        let has_fallen = game.robot(ZERO).halt.is_some_and(|halt| halt.cause == Cause::Fallen);
        assert_eq!(has_fallen, game.robot(BOLT).is_survivor());
        has_fallen
    };
    assert!((125..=155).contains(&(0..200).filter(dodged).count()));
}

#[test]
fn a_zombie_overheats_at_the_end_of_its_reach() {
    let mut game = TestGame::new("zombie");
    game.place(ZERO, street(0)).speed = 10;
    let foretold: Vec<_> = game.robot(ZERO).reach().take(14).collect();
    let mut run = || {
        game.turns(1, towards(Direction::Right));
        game.robot(ZERO).square.x as u32
    };
    assert_eq!(Vec::from_iter((0..14).map(|_| run())), foretold);
    let zombies = &tuning().zombies;
    let turns_at_the_end = foretold.iter().filter(|&&squares| squares == u32::from(zombies.heat)).count();
    assert_eq!(turns_at_the_end, 1 + usize::from(zombies.overheated_turns));
}

#[test]
fn the_safe_zones_walls_keep_zombies_out() {
    let mut game = TestGame::new("zombie");
    game.place(ZERO, DOORSTEP);
    game.place(BOLT, INSIDE);
    game.turns(4, towards(Direction::Right));
    assert_eq!((game.robot(ZERO).square, game.robot(BOLT).is_survivor()), (DOORSTEP, true));
}

#[test]
fn nobody_can_wait_in_the_safe_zone_for_long() {
    let mut game = TestGame::new("survivor");
    game.place(BOLT, INSIDE);
    game.wait(tuning().safe_zone.stay_turns.into());
    assert_eq!(game.robot(BOLT).square, INSIDE);
    game.turns(3, towards(Direction::Right));
    assert!(!game.state.board.is_sheltered(game.robot(BOLT)));
    game.wait(tuning().safe_zone.away_turns.into());
    assert_eq!(game.robot(BOLT).stay_left(), tuning().safe_zone.stay_turns);
}

#[test]
fn zombies_win_when_no_survivor_is_left_though_the_medic_is() {
    let mut game = TestGame::on_street("zombie", "Z.B");
    game.infect(5);
    assert_eq!(game.state.outcome(), None);
    game.turns(1, towards(Direction::Right));
    assert_eq!((game.state.outcome(), game.state.board.medic()), (Some(Outcome::Lost), Some(DOC)));
    assert_eq!(game.state.tally(PlayerId::One).unwrap().outcome, Outcome::Won);
}

#[test]
fn an_infected_player_plays_on_as_a_zombie_and_changes_sides_by_infecting() {
    let mut game = TestGame::on_street("survivor", "B...P");
    game.turn_into_a_zombie(BOLT);
    game.wait(tuning().zombies.turning_turns.into());
    assert!(!game.state.sides_with_zombies(PlayerId::One));
    game.turns(2, towards(Direction::Right));
    assert!(game.robot(PIP).is_zombie() && game.state.sides_with_zombies(PlayerId::One));
}
