//! The five power-ups.

use std::collections::BTreeSet;

use super::{obstacles::hitting, *};
use crate::{hud::PowerUp, obstacles::Kind, power_ups::Pickup, tuning::tuning, view::View};

fn collecting(kind: PowerUp, mut track: Track) -> Track {
    let Racers { buggy, now, .. } = track.game;
    track.game.supplies.pickups.push(Pickup { kind, position: buggy.position, since: now });
    track.hold(towards(0), 1);
    track
}

#[test]
fn power_ups_of_every_kind_appear_at_random_places() {
    let (mut track, mut kinds, mut places) = (Track::alone(), BTreeSet::new(), BTreeSet::new());
    for _ in 0..40 {
        for pickup in &track.wait(300).game.supplies.pickups {
            kinds.insert(pickup.kind);
            places.insert(pickup.position.tile());
        }
    }
    assert!(kinds.len() == 5 && places.len() > 15, "{kinds:?} at {places:?}");
}

#[test]
fn a_computer_is_thrown_from_the_back_and_hurts_the_cop_badly() {
    let mut track = collecting(PowerUp::Computers, Track::flat_out());
    track.with_cop(-60).hold(towards(0).with(Button::Primary, true), 30);
    assert!(track.cop().health < FULL_HEALTH / 2 && track.cop().is(Condition::Spinning));
    assert_eq!(track.hud(One).computers, tuning().power_ups.computers - 1, "holding the key threw more");
}

#[test]
fn there_is_nothing_to_throw_without_computers() {
    assert!(Track::alone().hold(towards(0).with(Button::Primary, true), 1).game.computers.is_empty());
}

#[test]
fn turbo_is_faster_until_it_runs_out() {
    let (usual, mut track) =
        (Track::flat_out().game.buggy.speed(), collecting(PowerUp::Turbo, Track::alone()));
    assert!(track.hold(towards(0), 60).game.buggy.speed() > usual.percent(130));
    assert!(track.wait(tuning().power_ups.turbo_ticks.0).hud(One).powers.is_empty());
}

#[test]
fn stealth_hides_the_buggy_from_a_human_cop_and_not_from_its_driver() {
    let mut track = collecting(PowerUp::Stealth, Track::cleared(&setup(2, Party::Pair)));
    track.hold(towards(0), 40).hold(towards(-40).with(Button::Dodge, true), 15);
    let (buggy, place) = (track.game.id_of(Side::Buggy.into()), track.game.buggy.position);
    let traces = |viewer| {
        let scene = track.game.scene(viewer);
        [
            scene.sprites.iter().any(|sprite| sprite.position == place),
            scene.lights.iter().any(|light| light.position == place),
            scene.cues.iter().any(|cue| cue.source == buggy),
            track.hud(viewer).next_checkpoint.is_some(),
        ]
    };
    assert_eq!([traces(One), traces(Two)], [[true; 4], [false; 4]]);
    assert!(track.hud(Two).opponent.is_none() && track.game.scene(Two).beams.is_empty());
}

#[test]
fn stealth_hides_the_buggy_from_the_computer() {
    let cop_after_fleeing = |degrees| {
        let mut track = collecting(PowerUp::Stealth, Track::cleared(&setup(1, Party::Solo)));
        track.game.buggy.position += ahead(200);
        assert!(View::new(&track.hold(towards(degrees), 100).game, Side::Cop).opponent().is_none());
        track.cop().position
    };
    assert_eq!(cop_after_fleeing(0), cop_after_fleeing(-90));
}

#[test]
fn immunity_spares_the_buggy_from_obstacles_and_the_cop() {
    for kind in Kind::ALL {
        let track = hitting(kind, collecting(PowerUp::Immunity, Track::flat_out()));
        assert!(track.damage() == 0 && !track.game.buggy.is(Condition::Spinning), "{kind:?}");
    }
    let mut track = collecting(PowerUp::Immunity, Track::alone());
    assert!(track.with_cop(-40).wait(60).cop().is(Condition::Stalled) && track.damage() == 0);
}

#[test]
fn health_mends_the_buggy_and_no_more() {
    for (before, after) in [(40, 40 + tuning().power_ups.health), (95, FULL_HEALTH)] {
        let mut track = Track::alone();
        track.game.buggy.health = before;
        assert_eq!(collecting(PowerUp::Health, track).game.buggy.health, after);
    }
}
