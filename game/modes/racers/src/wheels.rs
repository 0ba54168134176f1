//! One tick of the buggy's or the cop's driving: what helps and hinders it, and what it leaves behind.

use super::{
    Racers,
    campus::Surface,
    car::{Car, FULL_HEALTH, Handling, Pedals},
    conditions::Condition,
    events::CueKind,
    hud::{Side, Weather},
    record::Cause,
    tuning::tuning,
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Distance, Vector},
};

/// The engine is heard as a run of short notes, this far apart, and so are the tyres.
const BEAT: Ticks = Ticks(6);
/// The camera closes one part in this many of the way to where it should look, each tick.
const GAZE_EASING: i32 = 20;

impl Racers {
    pub(crate) fn handling(&self, side: Side, car: &Car) -> Handling {
        let (tuning, difficulty) = (tuning(), self.terms.colour.difficulty());
        let footing = self.campus().under(car.position).footing();
        let when = |condition, percent| if car.is(condition) { percent } else { 100 };
        let (model, footing_percent, own_percent) = match side {
            Side::Buggy => {
                let lost = (100 - tuning.driving.wrecked_speed_percent) * (FULL_HEALTH - car.health) as i32;
                (&difficulty.buggy, footing.buggy_speed_percent, 100 - lost / FULL_HEALTH as i32)
            }
            Side::Cop => (&difficulty.cop, footing.cop_speed_percent, self.zeal_percent(car)),
        };
        let surge = when(Condition::Turbo, tuning.power_ups.turbo_speed_percent)
            .max(when(Condition::Boost, tuning.drift.boost_speed_percent))
            .max(when(Condition::Ramming, tuning.cop.ram_speed_percent))
            .max(when(Condition::Spurred, tuning.mishaps.spurred_speed_percent));
        let drag = when(Condition::Dragging, tuning.mishaps.dragging_speed_percent);
        let fouling = when(Condition::Fouled, tuning.mishaps.fouled_grip_percent);
        let grips = [footing.grip_percent, self.campus().weather.grip_percent(), fouling];
        let new = Handling::of(model);
        Handling {
            top_speed: [footing_percent, own_percent, surge, drag]
                .into_iter()
                .fold(new.top_speed, Distance::percent),
            thrust: if surge > 100 { new.thrust * 3 } else { new.thrust },
            // A ram is a commitment, which is what lets the buggy dodge it.
            turn: if car.is(Condition::Ramming) { Angle(new.turn.0 / 3) } else { new.turn },
            grip_permille: grips.into_iter().fold(new.grip_permille, |grip, percent| grip * percent / 100),
        }
    }

    pub(crate) fn drive(&mut self, side: Side, pedals: Pedals) {
        let Some(&(mut car)) = self.car(side) else { return };
        let before = car;
        let pedals = if car.is_wrecked() || car.is(Condition::Stalled) { Pedals::default() } else { pedals };
        car.conditions.wear_off();
        car.respond(pedals, self.handling(side, &car));
        self.wind_drift(side, &mut car, pedals);
        let wall = car.roll(self.campus());
        car.gaze += (car.velocity * tuning().driving.camera_lead_ticks - car.gaze) / GAZE_EASING;
        if before.is(Condition::Airborne) && !car.is(Condition::Airborne) {
            self.cue(CueKind::Landing, side, &car);
        }
        self.leave_traces(side, &before, &car);
        self.car_mut(side).into_iter().for_each(|own| *own = car);
        if let Some((away, speed)) = wall {
            self.crash(side, Cause::Wall, away, speed);
        }
    }

    fn wind_drift(&mut self, side: Side, car: &mut Car, pedals: Pedals) {
        let drift = &tuning().drift;
        if !pedals.handbrake {
            if std::mem::take(&mut car.drift) >= drift.charge_ticks && pedals.heading.is_some() {
                car.conditions.set(Condition::Boost, drift.boost_ticks);
                self.record.drifts += u32::from(side == Side::Buggy);
                self.cue(CueKind::Boost, side, car);
            }
        } else if car.is_sliding() && car.drift < drift.charge_ticks {
            car.drift += Ticks(1);
            if car.drift == drift.charge_ticks {
                self.cue(CueKind::DriftCharged, side, car);
            }
        }
    }

    fn leave_traces(&mut self, side: Side, before: &Car, car: &Car) {
        let (surface, weather) = (self.campus().under(car.position), self.campus().weather);
        let is_rolling = car.speed() > Distance::PIXEL / 2 && !car.is(Condition::Airborne);
        let marks = car.is_sliding() || (is_rolling && weather == Weather::Snow && surface.is_soft());
        if marks && surface != Surface::Pond && !car.is(Condition::Stealth) {
            self.skids.lay(side, before, car, self.now);
        }
        if !self.now.0.is_multiple_of(BEAT.0) {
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
            self.cue(kind, side, if kind == CueKind::Smoke { car } else { &tail });
        }
    }
}

impl Weather {
    pub(crate) fn grip_percent(self) -> i32 {
        let weather = &tuning().weather;
        match self {
            Self::Sunny => weather.sunny.grip_percent,
            Self::Night => weather.night.grip_percent,
            Self::Rain => weather.rain.grip_percent,
            Self::Snow => weather.snow.grip_percent,
        }
    }
}
