//! What lights the campus at night.

use tandem_core::geometry::{Distance, Vector, cast_ray};
use tandem_core::scene::Light;

use crate::ai::{GLOW, View};
use crate::campus::{Campus, ObstacleKind};
use crate::cars::Car;
use crate::state::Racers;
use crate::tuning::tuning;

/// A headlight's beam is a row of pools that widen. These are their middles and radii, in hundredths of its reach.
const BEAM: [(i32, i32); 5] = [(20, 13), (31, 17), (43, 21), (56, 26), (69, 31)];
/// The cop's lights change from red to blue this often.
const FLASH_TICKS: u32 = 15;

pub(super) fn all(state: &Racers, view: &View) -> Vec<Light> {
    let (night, env, Racers { cars, hazards, .. }) = (&tuning().night, view.env, state);
    let (reach, checkpoint_reach) = (night.headlights.distance(), tuning().score.checkpoint_reach.distance());
    let lamps = hazards.standing(ObstacleKind::LampPost);
    let mut lights = Vec::from_iter(lamps.map(|lamp| Light::new("racers_lamp", lamp, night.lamp.distance())));
    let beacons = hazards.standing(ObstacleKind::EmergencyLamp);
    lights.extend(beacons.map(|beacon| Light::new("racers_blue", beacon, GLOW / 2)));
    lights.extend(view.checkpoint().map(|place| Light::new("racers_glow", place, checkpoint_reach)));
    if !view.is_buggy_hidden() {
        lights.extend(headlights(&cars.buggy, reach, env.campus));
    }
    for commuter in &hazards.traffic {
        lights.extend(headlights(&commuter.car, reach / 2, env.campus).skip(2));
    }
    if let Some(cop) = &cars.cop {
        lights.extend(headlights(cop, reach, env.campus));
        let look = if (env.now.0 / FLASH_TICKS).is_multiple_of(2) { "racers_red" } else { "racers_blue" };
        lights.push(Light::new(look, cop.position, GLOW));
    }
    lights
}

fn headlights(car: &Car, reach: Distance, campus: &Campus) -> impl Iterator<Item = Light> {
    let ahead = move |percent| car.position + Vector::polar(car.facing, reach.percent(percent));
    let wall = cast_ray(car.position, ahead(100), |tile| campus.is_solid(tile));
    let room = if car.is_wrecked() { Distance::ZERO } else { wall.unwrap_or(reach) };
    let pools = BEAM.into_iter().filter(move |&(along, _)| reach.percent(along) < room);
    let pools =
        pools.map(move |(along, radius)| Light::new("racers_lamp", ahead(along), reach.percent(radius)));
    [Light::new("racers_glow", car.position, GLOW)].into_iter().chain(pools)
}
