//! How a car handles.

use super::*;
use crate::{campus::middle_of, hud::Weather};

/// The furthest that the buggy's path strays from its nose in a left turn, and the track afterwards.
fn slide(mut track: Track, input: Input, ticks: u32) -> (Angle, Track) {
    let mut slip = |_| {
        let buggy = track.hold(input, 1).game.buggy;
        buggy.velocity.angle().gap_to(buggy.facing)
    };
    ((0..ticks).map(&mut slip).max().unwrap(), track)
}

#[test]
fn a_car_gathers_speed_and_coasts_to_a_stop() {
    let mut track = Track::alone();
    let [early, full, later] = [10, 50, 30].map(|ticks| track.hold(towards(0), ticks).game.buggy.speed());
    assert!(early < full / 2 && (later - full).0.abs() < 30, "{early:?} {full:?} {later:?}");
    assert!(track.wait(20).game.buggy.speed() > full / 2);
    assert_eq!(track.wait(90).game.buggy.velocity, Vector::ZERO);
}

#[test]
fn the_handbrake_turns_the_nose_faster_and_lets_the_tail_slide() {
    let (gripping, plain) = slide(Track::flat_out(), towards(-90), 15);
    let (sliding, drifted) = slide(Track::flat_out(), towards(-90).with(Button::Dodge, true), 15);
    let left_to_turn = |track: &Track| track.game.buggy.facing.gap_to(Angle::degrees(-90));
    assert!(gripping < Angle::degrees(20) && sliding > Angle::degrees(40), "{gripping:?} {sliding:?}");
    assert!(left_to_turn(&drifted) < left_to_turn(&plain));
    assert!(plain.game.scene(One).beams.is_empty() && !drifted.game.scene(One).beams.is_empty());
}

#[test]
fn a_drift_through_a_corner_earns_a_boost_and_the_handbrake_on_a_straight_does_not() {
    for (degrees, is_boosted) in [(-90, true), (0, false)] {
        let mut track = Track::flat_out();
        track.hold(towards(degrees).with(Button::Dodge, true), 24).hold(towards(degrees), 1);
        assert_eq!(track.game.buggy.is(Condition::Boost), is_boosted);
    }
}

#[test]
fn rain_takes_grip_and_snow_takes_more() {
    let slips = [(1, Weather::Sunny), (3, Weather::Rain), (4, Weather::Snow)].map(|(level, weather)| {
        let mut track = Track::cleared(&setup(level, Party::Pair));
        assert_eq!(track.game.campus().weather, weather);
        track.hold(towards(0), 45);
        slide(track, towards(-90), 12).0
    });
    assert!(slips.is_sorted_by(|less, more| less < more), "{slips:?}");
}

#[test]
fn damage_slows_the_buggy() {
    let speeds = [10, 50, 100].map(|health| {
        let mut track = Track::alone();
        track.game.buggy.health = health;
        track.hold(towards(0), 80).game.buggy.speed()
    });
    assert!(speeds.is_sorted_by(|slower, faster| slower.percent(105) < *faster), "{speeds:?}");
}

#[test]
fn a_wall_stops_a_car_and_hurts_only_at_speed() {
    let hit_from = |plots| {
        let mut track = Track::alone();
        let beside_the_woods = middle_of(tandem_core::geometry::Tile::new(1, 15));
        track.game.buggy = Car::parked(beside_the_woods + ahead(32 * plots - 7), Angle::degrees(180));
        track.hold(towards(180), 90);
        assert_eq!(track.game.buggy.position.tile().x, 2);
        track.damage()
    };
    assert!(hit_from(0) == 0 && hit_from(3) > 0);
}

#[test]
fn a_car_with_its_nose_to_a_wall_can_turn_and_leave() {
    let mut track = Track::alone();
    let stuck = track.hold(towards(90), 120).game.buggy.position;
    assert!(track.hold(towards(-90), 90).game.buggy.position.y < stuck.y - PLOT.0);
}

#[test]
fn the_camera_looks_ahead_of_the_car() {
    let mut track = Track::flat_out();
    track.hold(towards(0), 30);
    assert!(track.game.scene(One).focus.x > (track.game.buggy.position + ahead(30)).x);
}
