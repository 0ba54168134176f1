//! Computers thrown from the back of the buggy. One skids to a stop, and lies in wait for the cop.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Vector, slide};

use super::PowerUps;
use crate::cars::{Cars, Condition, damage};
use crate::events::{Cause, CueKind, Log, Source, Stunt};
use crate::settings::{Env, Side};
use crate::tuning::tuning;

pub(crate) const MOST_THROWN: usize = 16;
const RADIUS: Distance = Distance::pixels(5);
/// How much of its speed one keeps from each tick to the next.
const KEEPS_PERCENT: i32 = 95;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Computer {
    pub(crate) position: Vector,
    pub(crate) velocity: Vector,
    pub(crate) thrown: Ticks,
}

pub(crate) fn throw(power_ups: &mut PowerUps, is_asked: bool, cars: &Cars, now: Ticks, log: &mut Log) {
    if !is_asked || power_ups.computers == 0 {
        return;
    }
    let (tuning, buggy) = (&tuning().computer, &cars.buggy);
    let behind = buggy.facing + Angle::degrees(180);
    let at_the_cop = cars.cop.map(|cop| buggy.position.angle_to(cop.position));
    let aim = at_the_cop.filter(|aim| aim.gap_to(behind) <= Angle::degrees(tuning.aim_degrees));
    let velocity = Vector::polar(aim.unwrap_or(behind), tuning.speed.per_tick());
    power_ups.computers -= 1;
    power_ups.thrown.push(Computer { position: buggy.position, velocity, thrown: now });
    power_ups.thrown.drain(..power_ups.thrown.len().saturating_sub(MOST_THROWN));
    buggy.cue(CueKind::Throw, Side::Buggy, log);
}

/// Slides those that have been thrown, and lets one hit the cop.
pub(crate) fn advance(thrown: &mut Vec<Computer>, cars: &mut Cars, env: &Env, log: &mut Log) {
    let tuning = &tuning().computer;
    thrown.retain(|computer| env.now.since(computer.thrown) < tuning.lasts_ticks);
    for Computer { position, velocity, .. } in &mut *thrown {
        *position = slide(*position, *velocity, RADIUS, |tile| env.campus.is_solid(tile));
        *velocity = *velocity * KEEPS_PERCENT / 100;
    }
    let Some(cop) = cars.cop.as_mut().filter(|cop| !cop.is_wrecked()) else { return };
    let is_met = |computer: &Computer| computer.position.is_within(tuning.reach.distance(), cop.position);
    let Some(index) = thrown.iter().position(is_met) else { return };
    cop.conditions.set(Condition::Spinning, tuning.spin_ticks);
    cop.velocity = cop.velocity / 2;
    let computer = thrown.remove(index);
    log.stunts.push(Stunt::ComputerHit);
    log.cue(CueKind::ComputerHit, Source::Computer(computer.thrown), computer.position, cop.facing);
    damage::deal(cars, Side::Cop, Cause::Computer, tuning.damage, env, log);
}
