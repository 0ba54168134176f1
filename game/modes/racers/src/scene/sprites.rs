//! The cars, and all that stands or lies about the campus.

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::scene::{Gauge, Sprite};
use tandem_core::{PlayerId, Ticks};

use crate::ai::View;
use crate::campus::{ObstacleKind, PLOT};
use crate::cars::{Car, Condition, FULL_HEALTH};
use crate::events::Source;
use crate::hazards::Obstacle;
use crate::settings::Side;
use crate::state::Racers;
use crate::tuning::tuning;

const FLASH: Ticks = Ticks(6);
/// How high a bench throws a car, and the buggy a computer.
const HOP: Distance = Distance::pixels(14);
const TOSS: Ticks = Ticks(22);
/// A power-up blinks for this long before it goes.
const WANING: Ticks = Ticks(150);
/// The radius of a tree's crown, and how far up the screen it is from the trunk.
const CROWN: Distance = Distance::pixels(22);
const FLAGS: u32 = 4;
/// How many looks the other buggies and the tents each have, as phases.
const LIVERIES: usize = 3;

pub(super) fn all(state: &Racers, view: &View) -> Vec<Sprite> {
    let mut sprites: Vec<Sprite> =
        state.hazards.obstacles.iter().enumerate().map(|it| obstacle(state, view, it)).collect();
    for side in Side::BOTH {
        if let Some(car) = state.cars.get(side).filter(|_| side == view.side || !view.is_buggy_hidden()) {
            sprites.extend(racer(state, side, car, view.side));
        }
    }
    sprites.extend(state.hazards.traffic.iter().enumerate().map(|(index, commuter)| Sprite {
        facing: commuter.car.facing,
        phase: (index % LIVERIES) as u8,
        ..still(state, Source::Commuter(index), "racers/commuter", commuter.car.position)
    }));
    sprites.extend(state.power_ups.pickups.iter().map(|pickup| {
        let is_waning = state.now.since(pickup.since) + WANING > tuning().power_ups.lasts_ticks;
        let pose = if is_waning { "waning" } else { "idle" }.into();
        Sprite { pose, ..still(state, Source::Pickup(pickup.since), pickup.kind.look(), pickup.position) }
    }));
    sprites.extend(state.power_ups.thrown.iter().map(|computer| {
        let age = state.now.since(computer.thrown);
        let sprite = still(state, Source::Computer(computer.thrown), "racers/computer", computer.position);
        Sprite { pose: "thrown".into(), pose_age: age, lift: HOP.arc(age.0 as i32, TOSS.0 as i32), ..sprite }
    }));
    sprites.extend(circuit(state, view));
    sprites
}

fn still(state: &Racers, source: Source, look: &'static str, position: Vector) -> Sprite {
    let id = source.id(state.side_of(PlayerId::One));
    Sprite { pose_age: state.now, ..Sprite::new(id, look, "idle", position) }
}

pub(super) fn look_of(state: &Racers, side: Side) -> &'static str {
    if side == Side::Buggy { state.settings.colour.look() } else { "racers/cop" }
}

pub(super) fn obstacle_look(kind: ObstacleKind) -> &'static str {
    match kind {
        ObstacleKind::Tent => "racers/tent",
        ObstacleKind::Gate => "racers/gate",
        ObstacleKind::Bench => "racers/bench",
        ObstacleKind::EmergencyLamp => "racers/emergency_lamp",
        ObstacleKind::LampPost => "racers/lamp_post",
        ObstacleKind::Bin => "racers/bin",
        ObstacleKind::Tree => "racers/tree",
    }
}

fn obstacle(state: &Racers, view: &View, (index, obstacle): (usize, &Obstacle)) -> Sprite {
    let sprite = still(state, Source::Obstacle(index), obstacle_look(obstacle.kind), obstacle.position);
    // A tree wears the season.
    let phase = match obstacle.kind {
        ObstacleKind::Tree => 2 * state.campus().weather as u8 + (index % 2) as u8,
        _ => (index % LIVERIES) as u8,
    };
    let is_under = |car: &Car| car.position.is_within(CROWN, obstacle.position - Vector { x: 0, y: CROWN.0 });
    let hides_a_car = || view.car().into_iter().chain(view.opponent()).any(is_under);
    match obstacle.broken {
        Some(since) => Sprite { pose: "broken".into(), pose_age: state.now.since(since), phase, ..sprite },
        None if obstacle.kind == ObstacleKind::Tree && hides_a_car() => {
            Sprite { pose: "see_through".into(), phase, ..sprite }
        }
        None => Sprite { phase, ..sprite },
    }
}

/// A car, and whatever shows of its conditions.
fn racer(state: &Racers, side: Side, car: &Car, viewer: Side) -> Vec<Sprite> {
    let pose = match () {
        () if car.is_wrecked() => "dead",
        () if car.is(Condition::WindingUp) => "wind_up",
        () if car.is(Condition::Stealth) => "hidden",
        () if car.is(Condition::Fouled) => "fouled",
        () if car.speed() > Distance::PIXEL / 2 => "move",
        () => "idle",
    };
    let is_dazed = car.is(Condition::Spinning) || car.is(Condition::Stalled);
    let shows_health = side != viewer && (1..FULL_HEALTH).contains(&car.health);
    let (airborne, flight) = (car.conditions.left(Condition::Airborne), ObstacleKind::Bench.harm().ticks);
    let body = Sprite {
        pose: pose.into(),
        facing: car.facing,
        lift: HOP.arc(airborne.0 as i32, flight.0 as i32),
        flashing: car.conditions.left(Condition::Grace) + FLASH > tuning().crashes.grace_ticks,
        badge: (is_dazed && !car.is_wrecked()).then(|| "badge/dazed".into()),
        gauge: shows_health.then(|| Gauge::Health(car.health_left())),
        ..still(state, Source::Car(side), look_of(state, side), car.position)
    };
    let surges = [Condition::Turbo, Condition::Boost, Condition::Ramming, Condition::Spurred];
    let trims = [
        ("racers/car_shadow", !car.is(Condition::Stealth), Distance::ZERO),
        ("racers/beacon", side == Side::Cop && !car.is_wrecked(), Distance::ZERO),
        ("racers/blaze", car.is_wrecked(), Distance::ZERO),
        ("racers/flames", surges.into_iter().any(|surge| car.is(surge)), body.lift),
        ("racers/sparks", car.drift >= tuning().drift.charge_ticks, body.lift),
        ("racers/bubble", car.is(Condition::Immunity), body.lift),
        ("racers/caught_gate", car.is(Condition::Dragging), body.lift),
    ];
    let trims = (0..).zip(trims).filter(|(_, (_, shows, _))| *shows).map(|(number, (look, _, lift))| {
        Sprite { facing: car.facing, lift, ..still(state, Source::Trim(side, number), look, car.position) }
    });
    [body].into_iter().chain(trims).collect()
}

/// The traffic light by the line, and the next checkpoint, whose arrows point to the one after.
fn circuit(state: &Racers, view: &View) -> Vec<Sprite> {
    let (campus, passed) = (state.campus(), state.director.record.checkpoints);
    let kerb = campus.line() + Vector { x: PLOT.0 / 2, y: -PLOT.percent(110).0 };
    let phase = state.phase.signal(state.now) as u8;
    let mut sprites = vec![Sprite { phase, ..still(state, Source::Marker(0), "racers/traffic_light", kerb) }];
    if let Some(middle) = view.checkpoint() {
        let phase = u8::from((passed + 1).is_multiple_of(campus.lap_length()));
        let reach = tuning().score.checkpoint_reach.distance() - Distance::pixels(6);
        let facing = middle.angle_to(campus.checkpoint(passed + 1));
        sprites.push(Sprite { facing, ..still(state, Source::Marker(1), "racers/checkpoint", middle) });
        sprites.extend((0..FLAGS).map(|flag| {
            let place = middle + Vector::polar(Angle::degrees(45 + 90 * flag as i32), reach);
            Sprite { phase, ..still(state, Source::Marker(2 + flag), "racers/flag", place) }
        }));
    }
    sprites
}
