//! Things: their carrying, their number, and the quota.

use super::*;

#[test]
fn a_survivor_or_the_medic_carries_one_thing_at_a_time() {
    for (role, id, signs) in [("survivor", BOLT, "B**"), ("medic", DOC, "D**")] {
        let mut game = TestGame::on_street(role, signs);
        game.turns(3, towards(Direction::Right));
        let lies_on = |x| game.state.board.lying_squares().any(|square| square == street(x));
        assert_eq!((game.robot(id).carrying.is_some(), lies_on(1), lies_on(2)), (true, false, true));
    }
}

#[test]
fn a_zombie_picks_nothing_up() {
    let mut game = TestGame::on_street("zombie", "Z*");
    game.turns(1, towards(Direction::Right));
    assert_eq!((game.robot(ZERO).carrying, game.state.board.lying.len()), (None, 1));
}

#[test]
fn survivors_win_on_delivering_the_quota_even_after_their_stay_is_over() {
    let mut game = TestGame::new("survivor");
    game.state.board.delivered = game.state.board.quota - 1;
    game.place(BOLT, DOORSTEP).stay_turns = tuning().safe_zone.stay_turns;
    game.give_a_thing(BOLT);
    assert_eq!(game.state.outcome(), None);
    game.turns(1, towards(Direction::Right));
    assert_eq!((game.state.outcome(), game.robot(BOLT).carrying), (Some(Outcome::Won), None));
}

#[test]
fn a_thing_whose_carrier_is_infected_is_gone() {
    let mut game = TestGame::on_street("survivor", "Z.B");
    game.give_a_thing(BOLT);
    game.wait(1);
    assert_eq!((game.robot(BOLT).is_zombie(), game.state.board.things().count()), (true, 0));
}

#[test]
fn there_are_two_things_fewer_than_robots_to_begin_with() {
    let things = |medic| {
        let picks = [Picks::default().with("medic", medic), Picks::default()];
        Outbreak::new(&Start { picks, ..start("watch") }).board.things().count()
    };
    assert_eq!(["yes", "no"].map(things), [8 - 2, 7 - 2]);
}

#[test]
fn at_the_threshold_a_thing_appears_every_other_turn_on_a_free_square_up_to_the_most() {
    let threshold = usize::from(tuning().things.threshold);
    let mut game = TestGame::on_street("watch", &"*".repeat(threshold + 1));
    game.wait(10);
    assert_eq!(game.state.board.things().count(), threshold + 1);
    game.state.board.lying.pop();
    for turn in 1..=12 {
        game.wait(1);
        assert_eq!(game.state.board.things().count(), (threshold + turn / 2).min(6));
    }
    let squares = std::collections::BTreeSet::from_iter(game.state.board.lying_squares());
    assert!(squares.len() == 6 && squares.iter().all(|&square| game.state.board.city().is_street(square)));
}

#[test]
fn a_throw_costs_the_thing_and_fells_a_zombie_but_only_in_range() {
    let thrown_from = |gap: u8| {
        let mut game = TestGame::on_street("survivor", "Z");
        game.place(BOLT, street(gap.into()));
        game.give_a_thing(BOLT);
        begin_turn(&mut game.state);
        game.state.board.now += Ticks(1);
        game.state.board[ZERO].stride.steps_left = 0;
        game.ticks(1, Input::default().with(Button::Primary, true));
        (game.robot(ZERO).halt.map(|halt| halt.cause), game.state.board.things().count())
    };
    let range = tuning().things.throw_squares;
    assert_eq!([range, range + 1].map(thrown_from), [(Some(Cause::Struck), 0), (None, 1)]);
}
