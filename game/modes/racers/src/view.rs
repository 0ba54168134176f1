//! What the driver of one car can know. Stealth and the night hide the same from a person, a bot and the computer.

use super::{
    Racers,
    campus::Campus,
    car::{Car, Handling},
    conditions::Condition,
    crashes::CONTACT,
    driver::Hazard,
    hud::{Side, Weather},
    obstacles::{Kind, Obstacle},
    power_ups::Pickup,
    tuning::{Temper, tuning},
};
use tandem_core::geometry::{Angle, Distance, Vector};

/// Anything further is of no concern to a driver yet.
const CONCERN: Distance = Distance::pixels(150);
/// Half of the screen's height, and the camera's lead.
const SCREEN: Distance = Distance::pixels(230);
/// Headlights reach this far to either side of the nose, and their glow this far all round.
const BEAM: Angle = Angle::degrees(24);
pub(crate) const GLOW: Distance = Distance::pixels(34);

pub struct View<'a> {
    state: &'a Racers,
    pub(crate) side: Side,
}

impl<'a> View<'a> {
    pub(crate) fn new(state: &'a Racers, side: Side) -> Self {
        Self { state, side }
    }

    pub(crate) fn campus(&self) -> &'static Campus {
        self.state.campus()
    }

    pub(crate) fn temper(&self) -> &'static Temper {
        &self.state.terms.colour.difficulty().temper
    }

    pub(crate) fn car(&self) -> Option<&'a Car> {
        self.state.car(self.side)
    }

    pub(crate) fn handling(&self, own: &Car) -> Handling {
        self.state.handling(self.side, own)
    }

    pub(crate) fn computers(&self) -> u8 {
        self.state.supplies.computers
    }

    /// Whether the buggy, and all that would give it away, is kept from this driver.
    pub(crate) fn is_deceived(&self) -> bool {
        self.side == Side::Cop && self.state.buggy.is(Condition::Stealth)
    }

    pub(crate) fn opponent(&self) -> Option<&'a Car> {
        let (own, other) = (self.car()?, self.state.car(self.side.other())?);
        let shows = own.position.is_within(tuning().night.car_lights.distance(), other.position);
        (!self.is_deceived() && (shows || self.is_lit(other.position))).then_some(other)
    }

    /// Where the buggy has to go next.
    pub(crate) fn checkpoint(&self) -> Option<Vector> {
        (!self.is_deceived()).then(|| self.campus().checkpoint(self.state.record.checkpoints))
    }

    /// They shine, so the night does not hide them.
    pub(crate) fn pickups(&self) -> impl Iterator<Item = &'a Pickup> {
        self.state.supplies.pickups.iter().filter(|pickup| self.is_within(SCREEN, pickup.position))
    }

    /// What is near and can be seen, but for the opponent.
    pub(crate) fn hazards(&self) -> Vec<Hazard> {
        let is_seen = |it: &&Obstacle| {
            it.broken.is_none() && self.is_within(CONCERN, it.position) && self.is_lit(it.position)
        };
        let standing = self.state.obstacles.iter().filter(is_seen).map(|it| Hazard {
            position: it.position,
            velocity: Vector::ZERO,
            reach: it.reach(),
            damage: it.kind.harm().damage,
        });
        let traffic = self.state.traffic.iter().filter(|other| self.is_within(CONCERN, other.car.position));
        let traffic = traffic.map(|other| Hazard::car(&other.car, tuning().crashes.traffic_damage));
        standing.chain(traffic).filter(|hazard| hazard.damage > 0).collect()
    }

    fn is_within(&self, reach: Distance, point: Vector) -> bool {
        self.car().is_some_and(|car| car.position.is_within(reach, point))
    }

    fn is_lit(&self, point: Vector) -> bool {
        let night = &tuning().night;
        let is_in_the_beam = |car: &Car| {
            car.position.is_within(night.headlights.distance(), point)
                && car.position.angle_to(point).gap_to(car.facing) <= BEAM
        };
        self.campus().weather != Weather::Night
            || self.is_within(GLOW, point)
            || self.car().is_some_and(is_in_the_beam)
            || self.state.lamps().any(|lamp| lamp.is_within(night.lamp.distance(), point))
    }
}

impl Hazard {
    pub(crate) fn car(car: &Car, damage: u32) -> Self {
        Self { position: car.position, velocity: car.velocity, reach: CONTACT, damage }
    }
}

impl Racers {
    /// The lamp posts that still stand.
    pub(crate) fn lamps(&self) -> impl Iterator<Item = Vector> {
        let stands = |obstacle: &&Obstacle| obstacle.kind == Kind::LampPost && obstacle.broken.is_none();
        self.obstacles.iter().filter(stands).map(|lamp| lamp.position)
    }
}
