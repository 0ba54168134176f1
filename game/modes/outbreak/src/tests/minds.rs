//! What the computer's robots decide.

use super::*;

#[test]
fn a_zombie_ranks_its_targets_by_distance_and_speed() {
    let target = |right, speed| {
        let mut game = TestGame::on_street("watch", ".....B....Z");
        game.place(PIP, street(right)).speed = speed;
        think(&game.state.board, ZERO).target.unwrap()
    };
    assert_eq!([target(14, 11), target(16, 11), target(14, 14)], [PIP, BOLT, BOLT]);
}

#[test]
fn zombies_that_start_as_one_do_not_stay_on_one_square() {
    let mut game = TestGame::on_street("watch", "Z..................B");
    game.place(PIP, street(0)).kind = Kind::NEW_ZOMBIE;
    for _ in 0..4 {
        game.wait(1);
        assert_ne!(game.robot(ZERO).square, game.robot(PIP).square);
    }
}

#[test]
fn a_survivor_takes_the_cheapest_trip_and_not_the_nearest_thing() {
    let mut game = TestGame::new("watch");
    game.place(BOLT, Tile::new(4, 3));
    [Tile::new(2, 3), Tile::new(8, 3)].into_iter().for_each(|square| game.put_a_thing_on(square));
    assert_eq!(think(&game.state.board, BOLT).route[..4], [Direction::Right; 4]);
}

#[test]
fn a_survivor_goes_round_a_zombies_reach_unless_it_trusts_its_dodge() {
    let nearest = |dodge| {
        let (mut game, zombie, mut square) = (TestGame::new("watch"), Tile::new(7, 3), Tile::new(1, 3));
        game.place(ZERO, zombie);
        game.place(BOLT, square).dodge = dodge;
        game.give_a_thing(BOLT);
        let gaps = think(&game.state.board, BOLT).route.into_iter().map(|direction| {
            square = direction.of(square);
            square.steps_to(zombie)
        });
        gaps.min().unwrap_or(6)
    };
    assert!(nearest(100) <= 2 && nearest(20) >= 5, "{} {}", nearest(100), nearest(20));
}

#[test]
fn a_faster_survivor_slips_past_a_resting_zombie_that_a_slower_one_avoids() {
    let dares = |rest, speed, spare| {
        let mut game = TestGame::new("watch");
        game.place(ZERO, Tile::new(7, 3)).halt =
            Some(Halt { cause: Cause::Fallen, since: Ticks::ZERO, turns_left: rest });
        let robot = game.place(BOLT, Tile::new(4, 3));
        (robot.speed, robot.spare) = (speed, spare);
        game.give_a_thing(BOLT);
        let end = Direction::end_of(&think(&game.state.board, BOLT).route, Tile::new(4, 3));
        game.state.board.city().steps_home(end) == 0
    };
    assert!((1..8).all(|rest| dares(rest, 14, 30) >= dares(rest, 11, 0)));
    assert!((1..8).any(|rest| dares(rest, 14, 30) && !dares(rest, 11, 0)));
}

#[test]
fn every_robot_decides_from_the_state_in_which_the_turn_began() {
    let mut state = Outbreak::new(&Start::new(3, 1, Party::Solo));
    let mut compared = 0;
    while state.outcome().is_none() && compared < 200 {
        if state.board.is_between_turns() && state.board.opening_left() == Ticks::ZERO {
            let mut turned = state.clone();
            begin_turn(&mut turned);
            for id in state.board.ids() {
                let alone =
                    crate::minds::decide(&state.board, id, state.roster, &mut state.wandering.clone());
                assert_eq!(turned.board[id].plan.route, alone.route);
                compared += usize::from(!alone.route.is_empty());
            }
        }
        state.step(Default::default());
    }
    assert!(compared >= 100, "only {compared} plans were made");
}
