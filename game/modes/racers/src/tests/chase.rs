//! The cop, the colours, and the score.

use super::*;

#[test]
fn the_colour_sets_the_buggys_speed_and_handling_and_the_cops_speed_and_temper() {
    let figures = ["green", "blue", "orange"].map(|colour| {
        let difficulty = crate::difficulty_of_colour(colour).unwrap().answer();
        let game = Racers::new(&picking("difficulty", &difficulty, start(1, Party::Solo)));
        let [buggy, cop] = Side::BOTH.map(|side| game.view_from(side).handling(&game.cars.buggy));
        let rests = game.view_from(Side::Cop).temper().ram_every_ticks.0 as i32;
        assert!(game.scene(One).sprites.iter().any(|sprite| sprite.look.ends_with(colour)));
        [buggy.top_speed.0, -buggy.grip_permille, cop.top_speed.0, -rests]
    });
    assert!(figures.is_sorted_by(|easier, harder| easier.iter().zip(harder).all(|(less, more)| less < more)));
    assert_eq!(TestGame::of(&start(1, Party::Solo)).hud(One).look, "racers/buggy_blue");
}

#[test]
fn the_cops_car_hurts_and_then_stalls_so_that_the_buggy_can_get_away() {
    let mut game = TestGame::alone();
    let damage = game.with_cop(-25).wait(25).damage();
    assert!(damage > 0 && game.cop().is(Condition::Stalled));
    assert_eq!(game.wait(30).damage(), damage);
}

#[test]
fn a_ram_is_announced_and_hurts_more_than_a_shunt() {
    let [shunt, ram] = [false, true].map(|rams| {
        let mut game = TestGame::cleared(&start(1, Party::Pair));
        game.with_cop(-70).hold_both([Input::default(), towards(0).with(Button::Primary, rams)], 10);
        assert_eq!(game.state.scene(One).threats.len(), usize::from(rams));
        game.hold_both([Input::default(), towards(0)], 50).damage()
    });
    assert!(0 < shunt && shunt < ram);
}

#[test]
fn the_cop_aims_ahead_of_the_buggy_and_cuts_across_the_grass() {
    let mut game = TestGame::flat_out();
    let on_the_lawn = game.buggy().position + Vector { x: 0, y: -Distance::pixels(64).0 };
    game.state.cars.cop = Some(Car::parked(on_the_lawn, Angle::degrees(90)));
    let mut pursuit = game.state.ai.pursuit;
    let view = game.state.view_from(Side::Cop);
    let heading = pursuit.think(&view).heading.unwrap();
    assert!((Angle::degrees(20)..Angle::degrees(65)).contains(&heading), "{heading:?}");
}

#[test]
fn the_cop_finds_its_way_round_a_building() {
    let mut game = TestGame::alone();
    let [north, south] = [5, 10].map(|y| middle_of(Tile::new(8, y)));
    (game.state.cars.buggy.position, game.state.cars.cop) =
        (north, Some(Car::parked(south, Angle::degrees(-90))));
    assert!(game.wait(400).state.director.record.damage_from_cop > 0);
}

#[test]
fn a_wrecked_cop_is_replaced_after_five_seconds_and_well_away() {
    let mut game = TestGame::alone();
    game.with_cop(-60).wreck(Side::Cop, Cause::Computer);
    assert!(game.wait(5 * Ticks::PER_SECOND - 1).cop().is_wrecked());
    assert_eq!(game.wait(1).cop().health, FULL_HEALTH);
    assert!(!game.cop().position.is_within(Distance::pixels(320), game.buggy().position));
}

#[test]
fn checkpoints_count_only_in_order_and_laps_multiply_the_score() {
    let mut game = TestGame::alone();
    let circuit: Vec<Vector> = game.state.campus().checkpoints().collect();
    let mut visit = |places: &[Vector]| {
        for &place in places {
            game.state.cars.buggy.position = place;
            game.wait(1);
        }
        let hud = game.hud(One);
        (hud.laps, hud.score)
    };
    assert_eq!(visit(&circuit[1..]), (0, 0));
    let (one, two) = (visit(&circuit), visit(&circuit));
    assert!(one.0 == 1 && one.1 > 0);
    assert_eq!(two, (2, one.1 * 3), "twice the points, multiplied by three and not by two");
}

#[test]
fn a_seats_cop_hits_harder_than_the_computers() {
    let [computers, seats] = [Party::Solo, Party::Pair]
        .map(|party| TestGame::cleared(&start(1, party)).with_cop(-10).wait(1).damage());
    assert!(0 < computers && computers < seats);
}

#[test]
fn a_seats_cop_is_helped_to_aim_only_at_a_buggy_that_it_sees_and_steers_towards() {
    let facing = |degrees, stealth| {
        let mut game = TestGame::cleared(&start(1, Party::Pair));
        game.with_cop(-70).state.cars.buggy.conditions.set(Condition::Stealth, Ticks(stealth));
        game.hold_both([Input::default(), towards(degrees)], 5).cop().facing
    };
    assert!(facing(45, 0).gap_to(Angle(0)) < Angle::degrees(1));
    for unhelped in [facing(45, 100), facing(90, 0)] {
        assert!(unhelped.gap_to(Angle(0)) > Angle::degrees(5));
    }
}
