//! What there is to run into.

use std::collections::BTreeSet;

use super::*;
use crate::{
    obstacles::{Kind, Obstacle},
    traffic,
    tuning::tuning,
};

/// Just after the buggy has hit one at full speed.
pub(super) fn hitting(kind: Kind, mut track: Track) -> Track {
    let position = track.game.buggy.position + ahead(30);
    track.game.obstacles.edit(|obstacles| obstacles.push(Obstacle { kind, position, broken: None }));
    track.hold(towards(0), 10);
    track
}

#[test]
fn each_obstacle_hurts_in_its_own_way() {
    let ways = [Condition::Spinning, Condition::Fouled, Condition::Airborne, Condition::Dragging];
    for (kind, way) in [Kind::LampPost, Kind::Bin, Kind::Bench, Kind::Gate].into_iter().zip(ways) {
        let track = hitting(kind, Track::flat_out());
        assert_eq!(ways.map(|other| track.game.buggy.is(other)), ways.map(|other| other == way), "{kind:?}");
        assert!(track.game.obstacles[0].broken.is_some());
    }
    let damage = Kind::ALL.map(|kind| hitting(kind, Track::flat_out()).damage());
    assert_eq!(BTreeSet::from(damage).len(), Kind::ALL.len(), "{damage:?}");
}

#[test]
fn a_tree_stops_the_buggy_dead_and_still_stands() {
    let track = hitting(Kind::Tree, Track::flat_out());
    assert!(track.game.buggy.velocity.x < 0 && track.game.obstacles[0].broken.is_none());
}

#[test]
fn an_emergency_lamp_gives_the_buggy_away_and_spurs_the_cop() {
    let mut track = Track::flat_out();
    track.with_cop(400).game.buggy.conditions.set(Condition::Stealth, Ticks(300));
    let track = hitting(Kind::EmergencyLamp, track);
    assert!(!track.game.buggy.is(Condition::Stealth) && track.cop().is(Condition::Spurred));
}

#[test]
fn a_tent_is_driven_through_for_points() {
    let track = hitting(Kind::Tent, Track::flat_out());
    assert!(track.game.buggy.speed() > Track::flat_out().game.buggy.speed().percent(90));
    assert_eq!((track.damage(), track.game.record.tents), (0, 1));
    assert!(track.game.record.score() >= tuning().score.tent);
}

#[test]
fn what_was_broken_is_mended_only_out_of_sight() {
    let mut track = hitting(Kind::Bin, Track::flat_out());
    assert!(track.wait(tuning().crashes.repair_ticks.0 + 1).game.obstacles[0].broken.is_some());
    track.game.buggy.position += ahead(500);
    assert!(track.wait(1).game.obstacles[0].broken.is_none());
}

#[test]
fn another_buggy_hurts() {
    let mut track = Track::flat_out();
    let mut other = traffic::set_out(track.game.campus(), &mut tandem_core::Random::stream(1, "test", 0))[0];
    other.car.position = track.game.buggy.position + ahead(30);
    track.game.traffic.push(other);
    assert!(track.hold(towards(0), 12).damage() > 0);
}
