//! One hit on the heels of another.

use super::obstacles::hitting;
use super::*;

/// What each of these costs the car, when they come within one tick.
fn costs<const N: usize>(side: Side, hits: [(Cause, u32); N]) -> [u32; N] {
    let mut game = TestGame::alone();
    game.with_cop(-200);
    let (env, Racers { cars, log, .. }) = (game.state.env(), &mut game.state);
    hits.map(|(cause, amount)| {
        let before = cars.get(side).unwrap().health;
        damage::deal(cars, side, cause, amount, &env, log);
        before - cars.get(side).unwrap().health
    })
}

#[test]
fn the_ram_that_follows_a_scrape_lands_in_full() {
    let mut game = hitting(Bin, TestGame::flat_out());
    let scrape = game.damage();
    assert!(scrape > 0 && game.buggy().is(Condition::Grace));
    game.with_cop(-10).state.cars.cop.as_mut().unwrap().conditions.set(Condition::Ramming, Ticks(20));
    assert_eq!(game.wait(1).damage(), scrape + tuning().cop.ram_damage);
}

#[test]
fn a_crash_spares_either_car_from_no_greater_one_and_from_all_that_are_no_greater() {
    let hits = [(Cause::Wall, 2), (Cause::Wall, 2), (Cause::Obstacle(Tree), 13), (Cause::Traffic, 7)];
    for side in Side::BOTH {
        assert_eq!(costs(side, hits), [2, 0, 13, 0], "{side:?}");
    }
}

#[test]
fn no_crash_spares_a_car_from_its_opponent() {
    assert_eq!(costs(Side::Buggy, [(Cause::Obstacle(Tree), 20), (Cause::Cop, 15)]), [20, 15]);
    assert_eq!(costs(Side::Cop, [(Cause::Computer, 40), (Cause::Computer, 40)]), [40, 40]);
}

#[test]
fn a_lamp_post_does_not_cut_a_longer_spin_short() {
    let mut game = TestGame::flat_out();
    game.state.cars.buggy.conditions.set(Condition::Spinning, Ticks(100));
    let game = hitting(LampPost, game);
    assert!(game.state.hazards.obstacles[0].broken.is_some());
    assert_eq!(game.buggy().conditions.left(Condition::Spinning), Ticks(90));
}
