//! A car that meets an obstacle or another car.

use tandem_core::geometry::{Distance, Vector};

use super::{Hazards, Obstacle};
use crate::campus::{Campus, ObstacleKind};
use crate::cars::{CONTACT, Car, Cars, Condition, Impact, along, cop, damage};
use crate::events::{Cause, CueKind, Log, Source, Stunt};
use crate::settings::{Env, Side};
use crate::tuning::tuning;

/// Parts two cars that overlap. Returns `car`'s impact with `other`.
fn bump(car: &mut Car, other: &mut Car, campus: &Campus) -> Option<Impact> {
    if !car.position.is_within(CONTACT, other.position) {
        return None;
    }
    let away = other.position.angle_to(car.position);
    let apart = Vector::polar(away, (CONTACT - other.position.distance_to(car.position)) / 2);
    car.shove(apart, campus);
    other.shove(-apart, campus);
    let closing = along(other.velocity - car.velocity, away).max(Distance::ZERO);
    let knock = Vector::polar(away, closing.percent(100 + tuning().crashes.bounce_percent) / 2);
    car.velocity += knock;
    other.velocity -= knock;
    Some(Impact { away, speed: closing })
}

pub(crate) fn resolve(cars: &mut Cars, hazards: &mut Hazards, env: &Env, log: &mut Log) {
    for side in Side::BOTH {
        hit_obstacle(cars, side, hazards, env, log);
        for other in &mut hazards.traffic {
            if let Some(impact) = cars.get_mut(side).and_then(|car| bump(car, &mut other.car, env.campus)) {
                damage::crash(cars, side, Cause::Traffic, impact, env, log);
            }
        }
    }
    if let Some(impact) = separate(cars, env.campus) {
        cop::strike_buggy(cars, impact.away, env, log);
    }
}

/// Returns the buggy's impact with the cop, if the two touched.
pub(crate) fn separate(cars: &mut Cars, campus: &Campus) -> Option<Impact> {
    bump(&mut cars.buggy, cars.cop.as_mut()?, campus)
}

fn hit_obstacle(cars: &mut Cars, side: Side, hazards: &mut Hazards, env: &Env, log: &mut Log) {
    let Some(car) = cars.get_mut(side) else { return };
    let touches = |it: &Obstacle| it.broken.is_none() && it.position.is_within(it.reach(), car.position);
    let Some(index) = hazards.obstacles.iter().position(touches) else { return };
    let obstacle @ Obstacle { kind, position, .. } = hazards.obstacles[index];
    let mut impact = Impact { away: position.angle_to(car.position), speed: car.speed() };
    let is_gentle = -along(car.velocity, impact.away) < tuning().crashes.least_speed.per_tick();
    if kind == ObstacleKind::Tree || (is_gentle && kind != ObstacleKind::Tent) {
        let overlap = obstacle.reach() - position.distance_to(car.position);
        car.shove(Vector::polar(impact.away, overlap), env.campus);
        impact = car.bounce(impact.away);
    } else {
        hazards.obstacles.edit(|obstacles| obstacles[index].broken = Some(env.now));
        log.cue(CueKind::breaking(kind), Source::Obstacle(index), position, car.velocity.angle());
        log.stunts.extend((kind == ObstacleKind::Tent && side == Side::Buggy).then_some(Stunt::Tent));
        apply_mishap(cars, side, kind);
    }
    damage::crash(cars, side, Cause::Obstacle(kind), impact, env, log);
}

/// What breaking an obstacle does beside damage.
fn apply_mishap(cars: &mut Cars, side: Side, kind: ObstacleKind) {
    let Some(car) = cars.get_mut(side).filter(|car| !car.is(Condition::Immunity)) else { return };
    let harm = kind.harm();
    car.velocity = car.velocity * harm.keep_percent / 100;
    match kind {
        ObstacleKind::LampPost => car.conditions.prolong(Condition::Spinning, harm.ticks),
        ObstacleKind::Bin => car.conditions.prolong(Condition::Fouled, harm.ticks),
        ObstacleKind::Bench => car.conditions.prolong(Condition::Airborne, harm.ticks),
        ObstacleKind::Gate => car.conditions.prolong(Condition::Dragging, harm.ticks),
        ObstacleKind::EmergencyLamp if side == Side::Buggy => {
            car.conditions.end(Condition::Stealth);
            cars.cop.iter_mut().for_each(|cop| cop.conditions.prolong(Condition::Spurred, harm.ticks));
        }
        ObstacleKind::EmergencyLamp | ObstacleKind::Tree | ObstacleKind::Tent => {}
    }
}
