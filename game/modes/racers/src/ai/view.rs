//! What the driver of one car can know. Stealth and the night hide the same from a person, a bot and the computer.

use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Vector};

use super::steering::{Danger, Hands};
use crate::campus::{ObstacleKind, Weather};
use crate::cars::{Car, Cars, Condition, Handling, driving};
use crate::hazards::{Hazards, Obstacle};
use crate::power_ups::{Pickup, PowerUps};
use crate::settings::{Env, Side};
use crate::tuning::{Temper, tuning};

/// Anything further is of no concern to a driver yet.
const CONCERN: Distance = Distance::pixels(150);
/// Half of the screen's height, and the camera's lead.
const SCREEN: Distance = Distance::pixels(230);
/// Headlights reach this far to either side of the nose, and their glow this far all round.
const BEAM: Angle = Angle::degrees(24);
pub(crate) const GLOW: Distance = Distance::pixels(34);

/// The parts that may hide something are private, so that no driver can cheat.
pub struct View<'a> {
    pub(crate) side: Side,
    pub(crate) env: Env,
    pub(crate) hands: Hands,
    cars: &'a Cars,
    hazards: &'a Hazards,
    power_ups: &'a PowerUps,
    checkpoints_passed: u32,
}

/// A view that has been kept, for a driver who sees late.
#[derive(Debug)]
pub(crate) struct Glimpse {
    pub(crate) side: Side,
    pub(crate) at: Ticks,
    cars: Cars,
    hazards: Hazards,
    power_ups: PowerUps,
    checkpoints_passed: u32,
}

impl Glimpse {
    /// What its driver takes the campus to be `now`. They feel where their own car is, and allow for half of the
    /// way that the others have gone since, as Cuscuta's bots do.
    pub(crate) fn believed(&mut self, now: &View) -> View<'_> {
        let (ticks, campus) = (now.env.now.since(self.at).0 as i32, now.env.campus);
        let traffic = self.hazards.traffic.iter_mut().map(|other| &mut other.car);
        for car in traffic.chain(self.cars.get_mut(self.side.other())) {
            let guess = car.position + car.velocity * ticks / 2;
            car.position = if campus.under(guess).is_solid() { car.position } else { guess };
        }
        if let (Some(own), Some(felt)) = (self.cars.get_mut(self.side), now.car()) {
            *own = *felt;
        }
        View::new(self.side, now.env, &self.cars, &self.hazards, &self.power_ups, self.checkpoints_passed)
    }
}

impl<'a> View<'a> {
    pub(crate) fn new(
        side: Side,
        env: Env,
        cars: &'a Cars,
        hazards: &'a Hazards,
        power_ups: &'a PowerUps,
        checkpoints_passed: u32,
    ) -> Self {
        Self { side, env, hands: Hands::Practised, cars, hazards, power_ups, checkpoints_passed }
    }

    pub(crate) fn glimpse(&self) -> Glimpse {
        let (cars, hazards, power_ups) = (self.cars.clone(), self.hazards.clone(), self.power_ups.clone());
        let (side, at, checkpoints_passed) = (self.side, self.env.now, self.checkpoints_passed);
        Glimpse { side, at, cars, hazards, power_ups, checkpoints_passed }
    }

    pub(crate) fn temper(&self) -> &'static Temper {
        &self.env.difficulty.temper
    }

    pub(crate) fn car(&self) -> Option<&'a Car> {
        self.cars.get(self.side)
    }

    pub(crate) fn handling(&self, own: &Car) -> Handling {
        driving::handling(self.side, own, &self.cars.buggy, &self.env)
    }

    pub(crate) fn computers(&self) -> u8 {
        self.power_ups.computers
    }

    /// Whether the buggy, and all that would give it away, is kept from this driver.
    pub(crate) fn is_buggy_hidden(&self) -> bool {
        self.side == Side::Cop && self.cars.buggy.is(Condition::Stealth)
    }

    pub(crate) fn opponent(&self) -> Option<&'a Car> {
        let (own, other) = (self.car()?, self.cars.get(self.side.other())?);
        let shows = own.position.is_within(tuning().night.car_lights.distance(), other.position);
        (!self.is_buggy_hidden() && (shows || self.is_lit(other.position))).then_some(other)
    }

    /// Where the buggy has to go next.
    pub(crate) fn checkpoint(&self) -> Option<Vector> {
        (!self.is_buggy_hidden()).then(|| self.env.campus.checkpoint(self.checkpoints_passed))
    }

    /// They shine, so the night does not hide them.
    pub(crate) fn pickups(&self) -> impl Iterator<Item = &'a Pickup> {
        self.power_ups.pickups.iter().filter(|pickup| self.is_within(SCREEN, pickup.position))
    }

    /// What is near and can be seen, but for the opponent.
    pub(crate) fn dangers(&self) -> Vec<Danger> {
        let is_seen = |it: &&Obstacle| {
            it.broken.is_none() && self.is_within(CONCERN, it.position) && self.is_lit(it.position)
        };
        let standing = self.hazards.obstacles.iter().filter(is_seen).map(|it| Danger {
            position: it.position,
            velocity: Vector::ZERO,
            reach: it.reach(),
            damage: it.kind.harm().damage,
        });
        let traffic = self.hazards.traffic.iter().filter(|other| self.is_within(CONCERN, other.car.position));
        let traffic = traffic.map(|other| Danger::car(&other.car, tuning().crashes.traffic_damage));
        standing.chain(traffic).filter(|danger| danger.damage > 0).collect()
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
        let is_near = |lamp: Vector| lamp.is_within(night.lamp.distance(), point);
        self.env.campus.weather != Weather::Night
            || self.is_within(GLOW, point)
            || self.car().is_some_and(is_in_the_beam)
            || self.hazards.standing(ObstacleKind::LampPost).any(is_near)
    }
}
