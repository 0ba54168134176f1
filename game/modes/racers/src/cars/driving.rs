//! One tick of the buggy's or the cop's driving: what helps and hinders it, and what it leaves behind.

use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Vector};

use super::{Car, CarInput, Cars, Condition, FULL_HEALTH, Handling, Skids, cop, damage};
use crate::campus::{Surface, Weather};
use crate::events::{Cause, CueKind, Log, Stunt};
use crate::settings::{Env, Side};
use crate::tuning::tuning;

/// The engine is heard as a run of short notes, this far apart, and so are the tyres.
const BEAT: Ticks = Ticks(6);
/// The camera closes one part in this many of the way to where it should look, each tick.
const CAMERA_EASING: i32 = 20;

pub(crate) fn handling(side: Side, car: &Car, buggy: &Car, env: &Env) -> Handling {
    let (tuning, difficulty) = (tuning(), env.difficulty);
    let footing = env.campus.under(car.position).footing();
    let when = |condition, percent| if car.is(condition) { percent } else { 100 };
    let (model, footing_percent, own_percent) = match side {
        Side::Buggy => {
            let lost = (100 - tuning.driving.wrecked_speed_percent) * (FULL_HEALTH - car.health) as i32;
            (&difficulty.buggy, footing.buggy_speed_percent, 100 - lost / FULL_HEALTH as i32)
        }
        Side::Cop => (&difficulty.cop, footing.cop_speed_percent, cop::speed_percent(car, buggy, env)),
    };
    let surge = when(Condition::Turbo, tuning.power_ups.turbo_speed_percent)
        .max(when(Condition::Boost, tuning.drift.boost_speed_percent))
        .max(when(Condition::Ramming, tuning.cop.ram_speed_percent))
        .max(when(Condition::Spurred, tuning.mishaps.spurred_speed_percent));
    let drag = when(Condition::Dragging, tuning.mishaps.dragging_speed_percent);
    let fouling = when(Condition::Fouled, tuning.mishaps.fouled_grip_percent);
    let grips = [footing.grip_percent, env.campus.weather.grip_percent(), fouling];
    let new = Handling::of(model);
    let speeds = [footing_percent, own_percent, surge, drag];
    Handling {
        top_speed: speeds.into_iter().fold(new.top_speed, Distance::percent).max(Distance(1)),
        thrust: if surge > 100 { new.thrust * 3 } else { new.thrust },
        // A ram is a commitment, which is what lets the buggy dodge it.
        turn: if car.is(Condition::Ramming) { Angle(new.turn.0 / 3) } else { new.turn },
        grip_permille: grips.into_iter().fold(new.grip_permille, |grip, percent| grip * percent / 100),
    }
}

impl Cars {
    pub(crate) fn drive(&mut self, side: Side, input: CarInput, skids: &mut Skids, env: &Env, log: &mut Log) {
        let buggy = self.buggy;
        let Some(car) = self.get_mut(side) else { return };
        let before = *car;
        let input = if car.is_wrecked() || car.is(Condition::Stalled) { CarInput::default() } else { input };
        car.conditions.wear_off();
        car.respond(input, handling(side, car, &buggy, env));
        charge_drift(side, car, input, log);
        let wall = car.roll(env.campus);
        car.camera_lead +=
            (car.velocity * tuning().driving.camera_lead_ticks - car.camera_lead) / CAMERA_EASING;
        if before.is(Condition::Airborne) && !car.is(Condition::Airborne) {
            car.cue(CueKind::Landing, side, log);
        }
        leave_traces(side, &before, car, skids, env, log);
        if let Some(impact) = wall {
            damage::crash(self, side, Cause::Wall, impact, env, log);
        }
    }
}

fn charge_drift(side: Side, car: &mut Car, input: CarInput, log: &mut Log) {
    let drift = &tuning().drift;
    if !input.handbrake {
        if std::mem::take(&mut car.drift) >= drift.charge_ticks && input.heading.is_some() {
            car.conditions.set(Condition::Boost, drift.boost_ticks);
            log.stunts.extend((side == Side::Buggy).then_some(Stunt::Drift));
            car.cue(CueKind::Boost, side, log);
        }
    } else if car.is_sliding() && car.drift < drift.charge_ticks {
        car.drift += Ticks(1);
        if car.drift == drift.charge_ticks {
            car.cue(CueKind::DriftCharged, side, log);
        }
    }
}

fn leave_traces(side: Side, before: &Car, car: &Car, skids: &mut Skids, env: &Env, log: &mut Log) {
    let (surface, weather) = (env.campus.under(car.position), env.campus.weather);
    let is_rolling = car.speed() > Distance::PIXEL / 2 && !car.is(Condition::Airborne);
    let marks = car.is_sliding() || (is_rolling && weather == Weather::Snow && surface.is_soft());
    if marks && surface != Surface::Pond && !car.is(Condition::Stealth) {
        skids.lay(side, before, car, env.now);
    }
    if !env.now.0.is_multiple_of(BEAT.0) {
        return;
    }
    let spray = match surface {
        _ if !is_rolling => None,
        Surface::Pond => Some(CueKind::Splash),
        _ if !car.is_sliding() => (weather == Weather::Rain).then_some(CueKind::Spray),
        _ if weather == Weather::Snow => Some(CueKind::Powder),
        _ if surface.is_soft() => Some(CueKind::Turf),
        _ => Some(CueKind::Screech),
    };
    let sparks = car.is(Condition::Dragging) && is_rolling;
    let engine = (!car.is_wrecked()).then(|| CueKind::engine(side, car.speed()));
    let smoke = (car.health <= FULL_HEALTH / 3).then_some(CueKind::Smoke);
    let tail = Car { position: car.position - Vector::polar(car.facing, Distance::pixels(9)), ..*car };
    for kind in [spray, sparks.then_some(CueKind::Scrape), engine, smoke].into_iter().flatten() {
        (if kind == CueKind::Smoke { car } else { &tail }).cue(kind, side, log);
    }
}
