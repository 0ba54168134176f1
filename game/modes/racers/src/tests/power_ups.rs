//! The five power-ups.

use super::{obstacles::hitting, *};

fn collecting(kind: PowerUp, mut game: TestGame) -> TestGame {
    let (position, since) = (game.buggy().position, game.state.now);
    game.state.power_ups.pickups.push(Pickup { kind, position, since });
    game.hold(towards(0), 1);
    game
}

#[test]
fn power_ups_of_every_kind_appear_at_random_places() {
    let (mut game, mut kinds, mut places) = (TestGame::alone(), BTreeSet::new(), BTreeSet::new());
    for _ in 0..40 {
        for pickup in &game.wait(300).state.power_ups.pickups {
            kinds.insert(pickup.kind);
            places.insert(pickup.position.tile());
        }
    }
    assert!(kinds.len() == 5 && places.len() > 15, "{kinds:?} at {places:?}");
}

#[test]
fn a_computer_is_thrown_from_the_back_and_hurts_the_cop_badly() {
    let mut game = collecting(PowerUp::Computers, TestGame::flat_out());
    game.with_cop(-60).hold(towards(0).with(Button::Primary, true), 30);
    assert!(game.cop().health < FULL_HEALTH / 2 && game.cop().is(Condition::Spinning));
    assert_eq!(game.hud(One).computers, tuning().power_ups.computers - 1, "holding the key threw more");
}

#[test]
fn there_is_nothing_to_throw_without_computers() {
    let throw = towards(0).with(Button::Primary, true);
    assert!(TestGame::alone().hold(throw, 1).state.power_ups.thrown.is_empty());
}

#[test]
fn turbo_is_faster_until_it_runs_out() {
    let (usual, mut game) =
        (TestGame::flat_out().buggy().speed(), collecting(PowerUp::Turbo, TestGame::alone()));
    assert!(game.hold(towards(0), 60).buggy().speed() > usual.percent(130));
    assert!(game.wait(tuning().power_ups.turbo_ticks.0).hud(One).powers.is_empty());
}

#[test]
fn stealth_hides_the_buggy_from_a_human_cop_and_not_from_its_driver() {
    let mut game = collecting(PowerUp::Stealth, TestGame::cleared(&start(2, Party::Pair)));
    game.hold(towards(0), 40).hold(towards(-40).with(Button::Dodge, true), 15);
    let (buggy, place) = (Source::Car(Side::Buggy).id(game.state.side_of(One)), game.buggy().position);
    let traces = |viewer| {
        let scene = game.state.scene(viewer);
        [
            scene.sprites.iter().any(|sprite| sprite.position == place),
            scene.lights.iter().any(|light| light.position == place),
            scene.cues.iter().any(|cue| cue.source == buggy),
            game.hud(viewer).next_checkpoint.is_some(),
        ]
    };
    assert_eq!([traces(One), traces(Two)], [[true; 4], [false; 4]]);
    assert!(game.hud(Two).opponent.is_none() && game.state.scene(Two).beams.is_empty());
}

#[test]
fn stealth_hides_the_buggy_from_the_computer() {
    let cop_after_fleeing = |degrees| {
        let mut game = collecting(PowerUp::Stealth, TestGame::cleared(&start(1, Party::Solo)));
        game.state.cars.buggy.position += ahead(200);
        assert!(game.hold(towards(degrees), 100).state.view_from(Side::Cop).opponent().is_none());
        game.cop().position
    };
    assert_eq!(cop_after_fleeing(0), cop_after_fleeing(-90));
}

#[test]
fn immunity_spares_the_buggy_from_obstacles_and_the_cop() {
    for kind in ObstacleKind::ALL {
        let game = hitting(kind, collecting(PowerUp::Immunity, TestGame::flat_out()));
        assert!(game.damage() == 0 && !game.buggy().is(Condition::Spinning), "{kind:?}");
    }
    let mut game = collecting(PowerUp::Immunity, TestGame::alone());
    assert!(game.with_cop(-40).wait(60).cop().is(Condition::Stalled) && game.damage() == 0);
}

#[test]
fn health_mends_the_buggy_and_no_more() {
    for (before, after) in [(40, 40 + tuning().power_ups.health), (95, FULL_HEALTH)] {
        let mut game = TestGame::alone();
        game.state.cars.buggy.health = before;
        assert_eq!(collecting(PowerUp::Health, game).buggy().health, after);
    }
}
