//! How a car moves: momentum, grip, and the handbrake.
//!
//! A driver names a direction, and the car turns towards it under power. Its velocity is its own, and follows
//! the nose only as fast as the tyres can scrub off what goes sideways. That lag is the slide.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Vector, slide};
use tandem_core::scene::Percent;
use tandem_core::{Button, Controls, Input, Ticks};

use super::{Condition, conditions::Conditions};
use crate::campus::Campus;
use crate::events::{CueKind, Log, Source};
use crate::settings::Side;
use crate::tuning::{Model, tuning};

pub(crate) const FULL_HEALTH: u32 = 100;
pub(crate) const RADIUS: Distance = Distance::pixels(7);
/// Between the middles of two cars that touch. They are longer than the circles that walls stop.
pub(crate) const CONTACT: Distance = Distance(RADIUS.0 * 5 / 2);
/// Nothing goes faster, whatever has hit it.
pub(crate) const FASTEST: Distance = Distance::pixels(7);
const RIGHT_ANGLE: Angle = Angle::degrees(90);
/// A car that is asked to go further than this from the way it is moving brakes.
const BRAKES_BEYOND: Angle = Angle::degrees(120);
/// A car over its top speed loses one part in this many of the excess each tick, so that a boost ebbs.
const EBB: i32 = 14;
/// What `slide` may lose to rounding without having met a wall.
const ROUNDING: Distance = Distance(4);

/// What a driver does during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CarInput {
    pub(crate) heading: Option<Angle>,
    pub(crate) handbrake: bool,
    /// The buggy throws a computer, and the cop rams.
    pub(crate) acts: bool,
}

impl CarInput {
    pub(crate) fn of(controls: Controls) -> Self {
        let (heading, handbrake) = (controls.now.heading(), controls.now.holds(Button::Dodge));
        Self { heading, handbrake, acts: controls.pressed(Button::Primary) }
    }

    /// The same on a later tick, when only the steering goes on.
    pub(crate) fn held(self) -> Self {
        Self { acts: false, ..self }
    }

    pub(crate) fn to_input(self) -> Input {
        let held = Input::default().with(Button::Dodge, self.handbrake).with(Button::Primary, self.acts);
        held.with_heading(self.heading)
    }
}

/// What a car can do in one tick, as it is and where it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handling {
    pub(crate) top_speed: Distance,
    pub(crate) thrust: Distance,
    pub(crate) turn: Angle,
    /// The share of its sideways speed that it loses.
    pub(crate) grip_permille: i32,
}

impl Handling {
    pub(crate) fn of(model: &Model) -> Self {
        Self {
            top_speed: model.speed.per_tick(),
            thrust: model.acceleration.per_tick(),
            turn: model.turn.per_tick(),
            grip_permille: model.grip_percent * 10,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Car {
    pub(crate) position: Vector,
    /// Each tick.
    pub(crate) velocity: Vector,
    pub(crate) facing: Angle,
    pub(crate) health: u32,
    /// The hit that began its [`Condition::Grace`], which spares it from none that is greater.
    pub(crate) last_hit: u32,
    /// How long it has slid since the handbrake was pulled.
    pub(crate) drift: Ticks,
    pub(crate) conditions: Conditions,
    /// Where its driver's camera looks, from the car.
    pub(crate) camera_lead: Vector,
}

/// A car's running into something.
#[derive(Clone, Copy)]
pub(crate) struct Impact {
    /// The way that the car is thrown.
    pub(crate) away: Angle,
    /// How fast it was closing.
    pub(crate) speed: Distance,
}

/// How much of `vector` goes towards `direction`.
pub(crate) fn along(vector: Vector, direction: Angle) -> Distance {
    Distance((vector.dot(Vector { x: direction.cos(), y: direction.sin() }) / i64::from(Angle::UNIT)) as i32)
}

impl Car {
    pub(crate) fn parked(position: Vector, facing: Angle) -> Self {
        let (velocity, camera_lead, conditions) = Default::default();
        Self {
            position,
            velocity,
            facing,
            health: FULL_HEALTH,
            last_hit: 0,
            drift: Ticks::ZERO,
            conditions,
            camera_lead,
        }
    }

    pub(crate) fn is(&self, condition: Condition) -> bool {
        self.conditions.left(condition) > Ticks::ZERO
    }

    pub(crate) fn is_wrecked(&self) -> bool {
        self.health == 0
    }

    pub(crate) fn health_left(&self) -> Percent {
        Percent::of(self.health, FULL_HEALTH)
    }

    pub(crate) fn speed(&self) -> Distance {
        self.velocity.length()
    }

    /// Whether it is going sideways fast enough to leave rubber.
    pub(crate) fn is_sliding(&self) -> bool {
        let drift = &tuning().drift;
        !self.is(Condition::Airborne)
            && self.speed() >= drift.least_speed.per_tick()
            && self.velocity.angle().gap_to(self.facing) >= Angle::degrees(drift.least_degrees)
    }

    /// A cue that comes from it, and goes backwards as dust and exhaust do.
    pub(crate) fn cue(&self, kind: CueKind, side: Side, log: &mut Log) {
        log.cue(kind, Source::Car(side), self.position, self.facing + Angle::degrees(180));
    }

    /// Turns the car and changes its velocity. It does not move it.
    pub(crate) fn respond(&mut self, input: CarInput, handling: Handling) {
        if self.is(Condition::Airborne) {
            return;
        }
        if self.is(Condition::Spinning) {
            self.facing = self.facing + tuning().mishaps.spin.per_tick();
            return self.slow_by(tuning().driving.coasting.per_tick());
        }
        let (drift, driving) = (&tuning().drift, &tuning().driving);
        let [turn_percent, grip_percent] =
            if input.handbrake { [drift.turn_percent, drift.grip_percent] } else { [100; 2] };
        if let Some(heading) = input.heading {
            let rolling =
                (driving.standing_turn_percent + self.speed().0 * 100 / handling.top_speed.0.max(1)).min(100);
            let turn = i32::from(handling.turn.0) * turn_percent / 100 * rolling / 100;
            self.facing = self.facing.turned_towards(heading, Angle(turn as u16));
        }
        self.grip(handling.grip_permille * grip_percent / 100);
        match input.heading {
            None if input.handbrake => self.slow_by(driving.braking.per_tick()),
            None => self.slow_by(driving.coasting.per_tick()),
            Some(heading) if !input.handbrake && heading.gap_to(self.facing) > BRAKES_BEYOND => {
                self.slow_by(driving.braking.per_tick());
            }
            Some(_) if self.speed() < handling.top_speed || along(self.velocity, self.facing).0 < 0 => {
                self.velocity += Vector::polar(self.facing, handling.thrust);
            }
            Some(_) => {}
        }
        self.slow_by((self.speed() - handling.top_speed).max(Distance::ZERO) / EBB);
    }

    fn grip(&mut self, permille: i32) {
        let (before, side) = (self.speed(), self.facing + RIGHT_ANGLE);
        self.velocity -= Vector::polar(side, along(self.velocity, side) * permille / 1000);
        if along(self.velocity, self.facing).0 > 0 {
            let carried = (before - self.speed()).percent(tuning().driving.carry_percent);
            self.velocity += Vector::polar(self.facing, carried);
        }
    }

    fn slow_by(&mut self, loss: Distance) {
        let speed = self.speed();
        self.velocity = if loss < speed { self.velocity * (speed - loss).0 / speed.0 } else { Vector::ZERO };
    }

    /// Moves it by its velocity, as far as the walls allow.
    pub(crate) fn roll(&mut self, campus: &Campus) -> Option<Impact> {
        self.slow_by((self.speed() - FASTEST).max(Distance::ZERO));
        let unhindered = self.position + self.velocity;
        self.shove(self.velocity, campus);
        if self.position.is_within(ROUNDING, unhindered) {
            return None;
        }
        Some(self.bounce(unhindered.angle_to(self.position)))
    }

    pub(crate) fn shove(&mut self, step: Vector, campus: &Campus) {
        self.position = slide(self.position, step, RADIUS, |tile| campus.is_solid(tile));
    }

    /// Rebounds from something immovable that faces `away`.
    pub(crate) fn bounce(&mut self, away: Angle) -> Impact {
        let closing = (-along(self.velocity, away)).max(Distance::ZERO);
        self.velocity += Vector::polar(away, closing.percent(100 + tuning().crashes.bounce_percent));
        Impact { away, speed: closing }
    }
}
