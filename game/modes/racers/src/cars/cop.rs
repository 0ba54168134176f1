//! What any cop has, whoever drives: its extra speed, its ram, and its replacement.

use tandem_core::{Ticks, geometry::Angle};

use super::{Car, Cars, Condition, damage};
use crate::events::{Cause, CueKind, Log, Source};
use crate::settings::{Env, Side};
use crate::tuning::tuning;

/// The share of its own top speed that the cop is driving to.
pub(super) fn speed_percent(cop: &Car, buggy: &Car, env: &Env) -> i32 {
    let tuning = &tuning().cop;
    let is_behind = !cop.position.is_within(tuning.catches_up_beyond.distance(), buggy.position);
    let is_hurrying = is_behind && !buggy.is(Condition::Stealth);
    env.escalation(tuning.speed_percent_a_minute) as i32
        + if is_hurrying { tuning.catch_up_speed_percent } else { 100 }
}

pub(crate) fn ram(cop: Option<&mut Car>, is_asked: bool, env: &Env, log: &mut Log) {
    let Some(cop) = cop.filter(|cop| !cop.is_wrecked()) else { return };
    if cop.conditions.left(Condition::WindingUp) == Ticks(1) {
        cop.conditions.set(Condition::Ramming, tuning().cop.ram_ticks);
        cop.cue(CueKind::Ram, Side::Cop, log);
    } else if is_asked && !cop.is(Condition::Recovering) && !cop.is(Condition::Stalled) {
        cop.conditions.set(Condition::WindingUp, tuning().cop.wind_up_ticks);
        cop.conditions.set(Condition::Recovering, env.difficulty.temper.ram_every_ticks);
        cop.cue(CueKind::WindUp, Side::Cop, log);
    }
}

/// The cop's car has touched the buggy, which lies `away` from it.
pub(crate) fn strike_buggy(cars: &mut Cars, away: Angle, env: &Env, log: &mut Log) {
    let tuning = &tuning().cop;
    let Some(cop) = cars.cop.as_mut().filter(|cop| !cop.is_wrecked() && !cop.is(Condition::Stalled)) else {
        return;
    };
    let listed = if cop.is(Condition::Ramming) { tuning.ram_damage } else { tuning.damage };
    let listed = if env.is_cop_played { listed * tuning.played.damage_percent / 100 } else { listed };
    cop.conditions.set(Condition::Stalled, tuning.stall_ticks);
    cop.conditions.end(Condition::WindingUp);
    cop.conditions.end(Condition::Ramming);
    log.cue(CueKind::Rammed, Source::Car(Side::Cop), (cop.position + cars.buggy.position) / 2, away);
    damage::deal(cars, Side::Buggy, Cause::Cop, listed, env, log);
    damage::deal(cars, Side::Cop, Cause::Traffic, tuning.recoil_damage, env, log);
}

pub(crate) fn respawn(cars: &mut Cars, env: &Env, log: &mut Log) {
    if cars.cop.is_some_and(|cop| cop.is_wrecked() && !cop.is(Condition::Respawning)) {
        spawn(cars, env, log);
    }
}

/// At the nearest checkpoint that is out of the buggy's sight.
pub(crate) fn spawn(cars: &mut Cars, env: &Env, log: &mut Log) {
    let (buggy, beyond) = (cars.buggy.position, tuning().cop.arrives_beyond.distance());
    let far = env.campus.checkpoints().filter(|post| !post.is_within(beyond, buggy));
    let post = far.min_by_key(|post| post.distance_to(buggy)).unwrap_or(env.campus.line());
    cars.cop.insert(Car::parked(post, post.angle_to(buggy))).cue(CueKind::CopArrives, Side::Cop, log);
}
