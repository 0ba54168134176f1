//! How either car gets somewhere: a way round the buildings, and a swerve round the rest.

use tandem_core::geometry::{Angle, Distance, Tile, Vector, find_path, is_unblocked};

use super::View;
use crate::campus::{Campus, middle_of, plot_at};
use crate::cars::{CONTACT, Car, CarInput, Handling, RADIUS};

/// How many plots along its way a driver looks for one to make straight for.
const PLOTS_AHEAD: usize = 9;
/// How many ticks of each swerve it imagines, and how many of them pass between looks for trouble.
const TICKS_AHEAD: i32 = 33;
const TICKS_A_LOOK: i32 = 3;
/// In degrees from the way that it wants to go, in the order that it would rather take them.
const SWERVES: [i32; 13] = [0, 14, -14, 30, -30, 50, -50, 75, -75, 110, -110, 155, -155];
/// The room that it likes to leave.
const MARGIN: Distance = Distance::pixels(3);
/// What a wall and a pond are worth avoiding, beside a [`Danger`]'s damage.
const WALL_COST: i32 = 7;
const POND_COST: i32 = 4;
/// A turn sharper than this is taken on the handbrake.
const DRIFTS_BEYOND: Angle = Angle::degrees(55);
/// Once sliding, it holds the handbrake until the car is moving this nearly the right way.
const DRIFTS_UNTIL: Angle = Angle::degrees(30);

/// What a driver does with the controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hands {
    /// Steers any way, and drifts round sharp corners.
    Practised,
    /// Steers in eight directions, and never uses the handbrake.
    Novice,
}

impl Hands {
    /// The nearest to `wanted` that they can ask for.
    fn heading(self, wanted: Angle) -> Angle {
        const EIGHTH: u16 = 1 << 13;
        if self == Self::Novice { Angle(wanted.0.wrapping_add(EIGHTH / 2) / EIGHTH * EIGHTH) } else { wanted }
    }
}

/// Something to keep away from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Danger {
    pub(crate) position: Vector,
    pub(crate) velocity: Vector,
    /// How near the middle of the car can come.
    pub(crate) reach: Distance,
    pub(crate) damage: u32,
}

impl Danger {
    pub(crate) fn car(car: &Car, damage: u32) -> Self {
        Self { position: car.position, velocity: car.velocity, reach: CONTACT, damage }
    }
}

/// Whether a car can drive straight from one to the other without meeting a wall or getting wet.
pub(crate) fn is_clear(campus: &Campus, from: Vector, to: Vector) -> bool {
    let beside = Vector::polar(from.angle_to(to) + Angle::degrees(90), RADIUS);
    let is_barred = |tile: Tile| !campus.under(tile.centre()).is_drivable();
    [beside, -beside].iter().all(|&side| is_unblocked(from + side, to + side, is_barred))
}

fn waypoint(campus: &Campus, from: Vector, goal: Vector) -> Vector {
    if is_clear(campus, from, goal) {
        return goal;
    }
    let cost = |plot| {
        let surface = campus.plot(plot);
        (!surface.is_solid()).then_some(if surface.is_drivable() { 1 } else { 4 })
    };
    let last = plot_at(goal);
    let path = find_path(campus.plots.bounds(), &[plot_at(from)], |plot| plot.steps_to(last), cost);
    let ahead: Vec<Vector> = path.into_iter().flatten().skip(1).take(PLOTS_AHEAD).map(middle_of).collect();
    *ahead.iter().rfind(|&&point| is_clear(campus, from, point)).or(ahead.first()).unwrap_or(&goal)
}

/// The input that brings `car` to `goal` in one piece.
pub(crate) fn steer(view: &View, car: &Car, goal: Vector, dangers: &[Danger]) -> CarInput {
    let (campus, handling) = (view.env.campus, view.handling(car));
    let desired = car.position.angle_to(waypoint(campus, car.position, goal));
    // There is no call to fear what lies beyond the goal, or a buggy parked by a wall could not be touched.
    let horizon = (car.position.distance_to(goal).0 / handling.top_speed.0 + TICKS_A_LOOK).min(TICKS_AHEAD);
    let is_fast = car.speed() > handling.top_speed * 2 / 3;
    let is_slow = car.speed() < handling.top_speed / 4;
    let sharp = if car.drift.0 > 0 { DRIFTS_UNTIL } else { DRIFTS_BEYOND };
    let mut best = (i32::MAX, CarInput::default());
    for degrees in SWERVES {
        if degrees.abs() >= best.0 {
            break;
        }
        let heading = view.hands.heading(desired + Angle::degrees(degrees));
        let handbrake =
            view.hands == Hands::Practised && is_fast && heading.gap_to(car.velocity.angle()) > sharp;
        let input = CarInput { heading: Some(heading), handbrake, acts: false };
        // A slow car is imagined as having turned already. Otherwise every turn on the spot looks safe until it
        // is nearly made, and the driver dithers between them for ever.
        let imagined = if is_slow { Car { facing: heading, velocity: Vector::ZERO, ..*car } } else { *car };
        let cost = degrees.abs() + risk(imagined, input, handling, horizon, campus, dangers);
        if cost < best.0 {
            best = (cost, input);
        }
    }
    best.1
}

/// How badly holding this input would end, in degrees of swerve worth making. Sooner is worse.
fn risk(
    mut car: Car,
    input: CarInput,
    handling: Handling,
    horizon: i32,
    campus: &Campus,
    dangers: &[Danger],
) -> i32 {
    for tick in 1..=horizon {
        car.respond(input, handling);
        car.position += car.velocity;
        if tick % TICKS_A_LOOK != 0 {
            continue;
        }
        let is_met = |danger: &&Danger| {
            let place = danger.position + danger.velocity * tick;
            place.is_within(danger.reach + MARGIN, car.position)
                && (car.velocity - danger.velocity).dot(place - car.position) > 0
        };
        let nose = campus.under(car.position + Vector::polar(car.velocity.angle(), RADIUS));
        let cost = match dangers.iter().find(is_met) {
            Some(danger) => danger.damage as i32,
            None if nose.is_solid() => WALL_COST,
            None if !nose.is_drivable() => POND_COST,
            None => continue,
        };
        return (cost + 6) * (TICKS_AHEAD + 15 - tick) / 3;
    }
    0
}
