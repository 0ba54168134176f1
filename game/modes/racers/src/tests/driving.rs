//! How a car handles.

use super::*;

/// The furthest that the buggy's path strays from its nose in a left turn, and the game afterwards.
fn slide(mut game: TestGame, input: Input, ticks: u32) -> (Angle, TestGame) {
    let mut slip = |_| {
        let buggy = game.hold(input, 1).buggy();
        buggy.velocity.angle().gap_to(buggy.facing)
    };
    ((0..ticks).map(&mut slip).max().unwrap(), game)
}

#[test]
fn a_car_gathers_speed_and_coasts_to_a_stop() {
    let mut game = TestGame::alone();
    let [early, full, later] = [10, 50, 30].map(|ticks| game.hold(towards(0), ticks).buggy().speed());
    assert!(early < full / 2 && (later - full).0.abs() < 30, "{early:?} {full:?} {later:?}");
    assert!(game.wait(20).buggy().speed() > full / 2);
    assert_eq!(game.wait(90).buggy().velocity, Vector::ZERO);
}

#[test]
fn the_handbrake_turns_the_nose_faster_and_lets_the_tail_slide() {
    let (gripping, plain) = slide(TestGame::flat_out(), towards(-90), 15);
    let (sliding, drifted) = slide(TestGame::flat_out(), towards(-90).with(Button::Dodge, true), 15);
    let left_to_turn = |game: &TestGame| game.buggy().facing.gap_to(Angle::degrees(-90));
    assert!(gripping < Angle::degrees(20) && sliding > Angle::degrees(40), "{gripping:?} {sliding:?}");
    assert!(left_to_turn(&drifted) < left_to_turn(&plain));
    assert!(plain.state.scene(One).beams.is_empty() && !drifted.state.scene(One).beams.is_empty());
}

#[test]
fn a_drift_through_a_corner_earns_a_boost_and_the_handbrake_on_a_straight_does_not() {
    for (degrees, is_boosted) in [(-90, true), (0, false)] {
        let mut game = TestGame::flat_out();
        game.hold(towards(degrees).with(Button::Dodge, true), 24).hold(towards(degrees), 1);
        assert_eq!(game.buggy().is(Condition::Boost), is_boosted);
    }
}

#[test]
fn rain_takes_grip_and_snow_takes_more() {
    let slips = [(1, Weather::Sunny), (3, Weather::Rain), (4, Weather::Snow)].map(|(level, weather)| {
        let mut game = TestGame::cleared(&start(level, Party::Pair));
        assert_eq!(game.state.campus().weather, weather);
        game.hold(towards(0), 45);
        slide(game, towards(-90), 12).0
    });
    assert!(slips.is_sorted_by(|less, more| less < more), "{slips:?}");
}

#[test]
fn damage_slows_the_buggy() {
    let speeds = [10, 50, 100].map(|health| {
        let mut game = TestGame::alone();
        game.state.cars.buggy.health = health;
        game.hold(towards(0), 80).buggy().speed()
    });
    assert!(speeds.is_sorted_by(|slower, faster| slower.percent(105) < *faster), "{speeds:?}");
}

#[test]
fn a_wall_stops_a_car_and_hurts_only_at_speed() {
    let hit_from = |plots| {
        let mut game = TestGame::alone();
        let beside_the_woods = middle_of(Tile::new(1, 15));
        game.state.cars.buggy = Car::parked(beside_the_woods + ahead(32 * plots - 7), Angle::degrees(180));
        game.hold(towards(180), 90);
        assert_eq!(game.buggy().position.tile().x, 2);
        game.damage()
    };
    assert!(hit_from(0) == 0 && hit_from(3) > 0);
}

#[test]
fn a_car_with_its_nose_to_a_wall_can_turn_and_leave() {
    let mut game = TestGame::alone();
    let stuck = game.hold(towards(90), 120).buggy().position;
    assert!(game.hold(towards(-90), 90).buggy().position.y < stuck.y - PLOT.0);
}

#[test]
fn the_camera_looks_ahead_of_the_car() {
    let mut game = TestGame::flat_out();
    game.hold(towards(0), 30);
    assert!(game.state.scene(One).focus.x > (game.buggy().position + ahead(30)).x);
}
