//! Who plays what, and going on without the partner, with one, or from a checkpoint.

use tandem_core::PlayerId::{One, Two};

use super::*;

/// The computer has played every robot but the player's for a while.
fn under_way() -> TestGame {
    let mut game = TestGame { state: Outbreak::new(&start("zombie")), held: Input::default() };
    game.wait(120);
    game
}

#[test]
fn what_the_computer_did_with_a_robot_is_not_the_deed_of_whoever_takes_it_over() {
    let mut game = under_way();
    assert!(game.state.director.record.deeds_of_all.deliveries > 6);
    game.state.set_party(Party::Pair);
    assert_eq!(game.state.deeds_of(Two), Some(Default::default()));
}

#[test]
fn the_computer_plays_the_first_zombie_for_a_partner_who_has_left() {
    let mut game = under_way();
    game.state.set_party(Party::Pair);
    game.state.swap_seats();
    game.state.set_party(Party::Solo);
    let spawn = game.robot(ZERO).square;
    game.wait(3);
    assert_ne!(game.robot(ZERO).square, spawn);
    assert_eq!(game.state.roster.robot_of(One), Some(PIP));
}

#[test]
fn a_checkpoint_keeps_the_sides_the_deliveries_the_deeds_and_the_chart() {
    let mut game = under_way();
    game.state.board[BOLT].square = street(0);
    game.turn_into_a_zombie(BOLT);
    let Outbreak { director, board, roster, .. } = &mut game.state;
    director.record.count(&[Event::Infected { robot: BOLT, zombie: ZERO }], board, *roster);
    let (progress, _) = game.state.progress(One).unwrap();
    let resumed = Outbreak::new(&Start { progress: Some(progress), ..start("survivor") });
    let [saved, resumed] = [&game.state, &resumed].map(|Outbreak { board, roster, director, .. }| {
        let robots = board.robots.iter().map(|robot| (robot.kind, robot.square, robot.carrying.is_some()));
        (robots.collect::<Vec<_>>(), board.delivered, board.now, *roster, &director.record)
    });
    assert_eq!(resumed, saved);
}

#[test]
fn two_who_want_the_one_medic_or_zombie_take_it_in_turns() {
    let roles = |role, medic, seed| {
        let picks = Picks::default().with("role", role);
        let picks = [picks.clone().with("medic", medic), picks];
        Roster::of(&Start { picks, ..Start::<Outbreak>::new(seed, 1, Party::Pair) }).roles
    };
    assert_eq!(roles("zombie", "yes", 1), [Role::Zombie, Role::Survivor(1)]);
    assert_eq!(roles("zombie", "yes", 2), [Role::Survivor(0), Role::Zombie]);
    assert_eq!(roles("medic", "yes", 1), [Role::Medic, Role::Survivor(1)]);
    assert_eq!(roles("medic", "no", 1), [0, 1].map(Role::Survivor));
    assert_eq!(roles("watch", "yes", 1), [Role::Watcher; 2]);
}
