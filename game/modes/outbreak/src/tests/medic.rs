//! The medic's duties.

use super::*;

/// The medic in the street, with `PIP` turning five squares away and this many others infected.
fn patient_with(others: u8) -> TestGame {
    let mut game = TestGame::on_street("watch", "D....P");
    game.infect(others);
    game.turn_into_a_zombie(PIP);
    game.ticks(1, Input::default());
    game
}

#[test]
fn while_survivors_outnumber_zombies_the_medic_gathers_and_cures_nobody() {
    let mut game = patient_with(1);
    game.put_a_thing_on(street(6));
    game.state.board[PIP].halt.as_mut().unwrap().turns_left = u8::MAX;
    game.wait(40);
    assert_eq!(game.medic(), (tuning().medic.hit_points, Duty::Gathering));
    assert!(game.robot(PIP).is_zombie() && game.state.director.record.deeds_of_all.deliveries > 0);
}

#[test]
fn otherwise_it_intercepts_a_zombie_and_cures_it_for_a_hit_point() {
    let mut game = patient_with(2);
    assert_eq!(game.medic(), (tuning().medic.hit_points, Duty::Curing));
    game.wait(6);
    assert_eq!(game.medic(), (tuning().medic.hit_points - 1, Duty::Gathering));
    assert!(game.robot(PIP).is_survivor());
}

#[test]
fn at_one_hit_point_it_cures_nobody_and_eats_what_it_picks_up() {
    let mut game = patient_with(2);
    game.state.board[PIP].halt.as_mut().unwrap().turns_left = u8::MAX;
    game.place(DOC, street(3)).kind = Kind::Medic { hit_points: 1, duty: Duty::Eating };
    game.put_a_thing_on(street(7));
    while game.medic().0 == 1 && game.state.board.turn() < 20 {
        game.ticks(1, Input::default());
    }
    assert_eq!((game.medic().0, game.robot(DOC).carrying), (1 + tuning().medic.meal, None));
    assert!(game.robot(PIP).is_zombie() && game.state.board.delivered == 0);
}

#[test]
fn the_first_zombie_cannot_be_cured_and_cannot_infect_the_medic() {
    let mut game = TestGame::on_street("medic", "Z.D.................B");
    game.infect(3);
    game.wait(3);
    assert_eq!((game.robot(ZERO).is_zombie(), game.robot(ZERO).square), (true, street(6)));
    assert_eq!(game.medic(), (tuning().medic.hit_points, Duty::Curing));
}
