//! What a crash costs, and what becomes of a car that has no health left.

use tandem_core::geometry::Vector;

use super::{Car, Cars, Condition, Impact, RADIUS};
use crate::campus::ObstacleKind;
use crate::events::{Cause, CueKind, Event, Log, Source};
use crate::settings::{Env, Side};
use crate::tuning::tuning;

pub(crate) fn crash(cars: &mut Cars, side: Side, cause: Cause, impact: Impact, env: &Env, log: &mut Log) {
    let (crashes, Impact { away, speed }) = (&tuning().crashes, impact);
    let Some(car) = cars.get(side).filter(|_| speed >= crashes.least_speed.per_tick()) else { return };
    let (listed, cue) = match cause {
        Cause::Obstacle(kind) => (kind.harm().damage, (kind == ObstacleKind::Tree).then_some(CueKind::Tree)),
        Cause::Traffic => (crashes.traffic_damage, Some(CueKind::Horn)),
        _ => (crashes.wall_damage, Some(CueKind::Wall)),
    };
    if let Some(cue) = cue {
        log.cue(cue, Source::Car(side), car.position - Vector::polar(away, RADIUS), away);
    }
    let share = if side == Side::Cop { tuning().cop.obstacle_percent } else { 100 };
    let full = crashes.full_speed.per_tick().0.unsigned_abs().max(1);
    deal(cars, side, cause, (listed * share * speed.0.unsigned_abs()).div_ceil(full * 100), env, log);
}

/// Nothing is harmed once the buggy is a wreck, since that ends the round.
pub(crate) fn deal(cars: &mut Cars, side: Side, cause: Cause, amount: u32, env: &Env, log: &mut Log) {
    let (is_over, crashes) = (cars.buggy.is_wrecked(), &tuning().crashes);
    let Some(car) = cars.get_mut(side).filter(|_| !is_over) else { return };
    // A tutorial's buggy can be dented, and not wrecked.
    let floor = if side == Side::Buggy && env.is_tutorial { 50 } else { 0 };
    let wear = if side == Side::Buggy { env.escalation(crashes.damage_percent_a_minute) } else { 0 };
    // Grace keeps one crash from counting on every tick of it. What the opponent does is never part of that crash.
    let is_deliberate = matches!(cause, Cause::Cop | Cause::Computer);
    let is_graced = car.is(Condition::Grace) && amount <= car.last_hit && !is_deliberate;
    let (hit, amount) = (amount, (amount * (100 + wear) / 100).min(car.health.saturating_sub(floor)));
    if car.is(Condition::Immunity) || is_graced || amount == 0 {
        return;
    }
    car.health -= amount;
    car.last_hit = hit;
    car.conditions.set(Condition::Grace, crashes.grace_ticks);
    log.events.push(Event::Damaged { side, cause, amount, health: car.health });
    if car.is_wrecked() {
        wreck(side, car, log);
    }
}

fn wreck(side: Side, car: &mut Car, log: &mut Log) {
    car.cue(CueKind::Wreck, side, log);
    car.conditions = Default::default();
    match side {
        // It stops within its own length or two, since nothing but walls is in its way any more.
        Side::Buggy => car.velocity = car.velocity / 2,
        Side::Cop => {
            car.conditions.set(Condition::Respawning, tuning().cop.replaced_after_ticks);
            log.events.push(Event::CopWrecked);
        }
    }
}
