//! Playing turns live.

use super::*;

#[test]
fn a_tap_at_any_moment_of_a_turn_is_one_step_and_shows_at_once() {
    for (role, id) in [("survivor", BOLT), ("zombie", ZERO)] {
        for (moment, length) in (0..tuning().turns.ticks.0).flat_map(|moment| [(moment, 1), (moment, 8)]) {
            let mut game = TestGame::new(role);
            let origin = game.place(id, street(5)).position();
            game.ticks(moment, Input::default());
            game.ticks(1, towards(Direction::Right));
            let next_step = game.state.inputs[0].next_step(&game.state.board, game.robot(id));
            assert!(game.robot(id).position() != origin || next_step == Some(Direction::Right));
            game.ticks(length - 1, towards(Direction::Right));
            game.ticks(5 - length.min(5), Input::default());
            assert_ne!(game.robot(id).position(), origin, "{role} at {moment}");
            game.wait(3);
            assert_eq!(game.robot(id).square, street(6), "{role} at {moment}");
        }
    }
}

#[test]
fn mashing_the_keys_gains_no_ground() {
    let mut game = TestGame::on_street("survivor", "B");
    for _ in 0..3 * tuning().turns.ticks.0 / 2 {
        game.ticks(1, towards(Direction::Right));
        game.ticks(1, Input::default());
    }
    assert_eq!(game.robot(BOLT).square, street(3));
}

#[test]
fn a_turning_that_is_held_early_is_taken_at_the_first_opening() {
    let mut game = TestGame::on_street("survivor", ".B");
    game.turns(1, towards(Direction::Right));
    game.turns(4, Input::default().with_heading(Some(Angle::degrees(45))));
    assert_eq!(game.robot(BOLT).square, Tile::new(4, 2));
}
