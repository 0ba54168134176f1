//! What there is to run into.

use super::*;

/// Just after the buggy has hit one at full speed.
pub(super) fn hitting(kind: ObstacleKind, mut game: TestGame) -> TestGame {
    let position = game.buggy().position + ahead(30);
    game.state.hazards.obstacles.edit(|obstacles| obstacles.push(Obstacle { kind, position, broken: None }));
    game.hold(towards(0), 10);
    game
}

#[test]
fn each_obstacle_hurts_in_its_own_way() {
    let ways = [Condition::Spinning, Condition::Fouled, Condition::Airborne, Condition::Dragging];
    for (kind, way) in [LampPost, Bin, Bench, Gate].into_iter().zip(ways) {
        let game = hitting(kind, TestGame::flat_out());
        assert_eq!(ways.map(|other| game.buggy().is(other)), ways.map(|other| other == way), "{kind:?}");
        assert!(game.state.hazards.obstacles[0].broken.is_some());
    }
    let damage = ObstacleKind::ALL.map(|kind| hitting(kind, TestGame::flat_out()).damage());
    assert_eq!(BTreeSet::from(damage).len(), ObstacleKind::ALL.len(), "{damage:?}");
}

#[test]
fn a_tree_stops_the_buggy_dead_and_still_stands() {
    let game = hitting(Tree, TestGame::flat_out());
    assert!(game.buggy().velocity.x < 0 && game.state.hazards.obstacles[0].broken.is_none());
}

#[test]
fn an_emergency_lamp_gives_the_buggy_away_and_spurs_the_cop() {
    let mut game = TestGame::flat_out();
    game.with_cop(400).state.cars.buggy.conditions.set(Condition::Stealth, Ticks(300));
    let game = hitting(EmergencyLamp, game);
    assert!(!game.buggy().is(Condition::Stealth) && game.cop().is(Condition::Spurred));
}

#[test]
fn a_tent_is_driven_through_for_points() {
    let game = hitting(Tent, TestGame::flat_out());
    assert!(game.buggy().speed() > TestGame::flat_out().buggy().speed().percent(90));
    assert_eq!((game.damage(), game.state.director.record.tents), (0, 1));
    assert!(game.state.director.record.score() >= tuning().score.tent);
}

#[test]
fn what_was_broken_is_mended_only_out_of_sight() {
    let mut game = hitting(Bin, TestGame::flat_out());
    assert!(game.wait(tuning().crashes.repair_ticks.0 + 1).state.hazards.obstacles[0].broken.is_some());
    game.state.cars.buggy.position += ahead(500);
    assert!(game.wait(1).state.hazards.obstacles[0].broken.is_none());
}

#[test]
fn another_buggy_hurts() {
    let mut game = TestGame::flat_out();
    let mut other = traffic::spawn(game.state.campus(), &mut Random::stream(1, "test", 0))[0];
    other.car.position = game.buggy().position + ahead(30);
    game.state.hazards.traffic.push(other);
    assert!(game.hold(towards(0), 12).damage() > 0);
}
