//! Cars that meet, and the damage that any crash does.

use super::{
    Racers,
    campus::Campus,
    car::{Car, RADIUS, along},
    conditions::Condition,
    events::{CueKind, Event},
    hud::Side,
    obstacles::Kind,
    record::Cause,
    rounds::Phase,
    tuning::tuning,
};
use tandem_core::geometry::{Angle, Distance, Vector};

/// Between the middles of two cars that touch. They are longer than the circles that walls stop.
pub(crate) const CONTACT: Distance = Distance(RADIUS.0 * 5 / 2);

/// Parts two cars that overlap. Returns the way from `other` to `car`, and how fast they were closing.
fn bump(car: &mut Car, other: &mut Car, campus: &Campus) -> Option<(Angle, Distance)> {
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
    Some((away, closing))
}

impl Racers {
    pub(crate) fn collide(&mut self) {
        let campus = self.campus();
        for side in [Side::Buggy, Side::Cop] {
            self.hit_obstacle(side);
            for index in 0..self.traffic.len() {
                let mut other = self.traffic[index].car;
                if let Some((away, speed)) = self.car_mut(side).and_then(|car| bump(car, &mut other, campus))
                {
                    self.traffic[index].car = other;
                    self.crash(side, Cause::Traffic, away, speed);
                }
            }
        }
        if let Some(away) = self.part_cars() {
            self.strike_buggy(away);
        }
    }

    /// Returns the way from the cop to the buggy, if the two touched.
    pub(crate) fn part_cars(&mut self) -> Option<Angle> {
        let campus = self.campus();
        bump(&mut self.buggy, self.cop.as_mut()?, campus).map(|(away, _)| away)
    }

    /// `side` has run at `speed` into something that throws it `away`.
    pub(crate) fn crash(&mut self, side: Side, cause: Cause, away: Angle, speed: Distance) {
        let crashes = &tuning().crashes;
        let Some(car) = self.car(side).filter(|_| speed >= crashes.least_speed.per_tick()) else { return };
        let (listed, cue) = match cause {
            Cause::Obstacle(Kind::Tree) => (Kind::Tree.harm().damage, Some(CueKind::Tree)),
            Cause::Obstacle(kind) => (kind.harm().damage, None),
            Cause::Traffic => (crashes.traffic_damage, Some(CueKind::Horn)),
            _ => (crashes.wall_damage, Some(CueKind::Wall)),
        };
        if let Some(cue) = cue {
            self.cue_at(cue, side.into(), car.position - Vector::polar(away, RADIUS), away);
        }
        let share = if side == Side::Cop { tuning().cop.obstacle_percent } else { 100 };
        let full = crashes.full_speed.per_tick().0.unsigned_abs();
        self.damage(side, cause, (listed * share * speed.0.unsigned_abs()).div_ceil(full * 100));
    }

    pub(crate) fn damage(&mut self, side: Side, cause: Cause, amount: u32) {
        if self.phase != Phase::Chase {
            return;
        }
        // A tutorial's buggy can be dented, and not wrecked.
        let floor = if side == Side::Buggy && self.terms.is_tutorial { 50 } else { 0 };
        let wear = if side == Side::Buggy { self.heat(tuning().crashes.damage_percent_a_minute) } else { 0 };
        let Some(car) = self.car_mut(side) else { return };
        let is_spared = car.is(Condition::Immunity) || (car.is(Condition::Grace) && cause != Cause::Computer);
        let amount = (amount * (100 + wear) / 100).min(car.health.saturating_sub(floor));
        if is_spared || amount == 0 {
            return;
        }
        car.health -= amount;
        car.conditions.set(Condition::Grace, tuning().crashes.grace_ticks);
        let car = *car;
        self.events.push(Event::Damaged { side, cause, amount, health: car.health });
        if side == Side::Buggy {
            self.record.suffer(cause, amount);
        }
        if car.is_wrecked() {
            self.cue(CueKind::Wreck, side, &car);
            match side {
                Side::Buggy => self.end_round(),
                Side::Cop => self.call_relief(),
            }
        }
    }
}
