//! What lights the campus at night.

use crate::{Racers, View, car::Car, obstacles::Kind, tuning::tuning, view::GLOW};
use tandem_core::{
    geometry::{Distance, Vector, cast_ray},
    scene::Light,
};

/// A headlight's beam is a row of pools that widen. These are their middles and radii, in hundredths of its reach.
const BEAM: [(i32, i32); 5] = [(20, 13), (31, 17), (43, 21), (56, 26), (69, 31)];
/// The cop's lights change from red to blue this often.
const FLASH_TICKS: u32 = 15;

fn light(look: &'static str, position: Vector, radius: Distance) -> Light {
    Light { look: look.into(), position, radius }
}

pub(super) fn all(state: &Racers, view: &View) -> Vec<Light> {
    let night = &tuning().night;
    let mut lights: Vec<Light> =
        state.lamps().map(|lamp| light("racers_lamp", lamp, night.lamp.distance())).collect();
    let beacons = state.obstacles.iter().filter(|it| it.kind == Kind::EmergencyLamp && it.broken.is_none());
    lights.extend(beacons.map(|beacon| light("racers_blue", beacon.position, GLOW / 2)));
    lights.extend(
        view.checkpoint()
            .map(|place| light("racers_glow", place, tuning().score.checkpoint_reach.distance())),
    );
    if !view.is_deceived() {
        lights.extend(headlights(state, &state.buggy, night.headlights.distance()));
    }
    for commuter in &state.traffic {
        lights.extend(headlights(state, &commuter.car, night.headlights.distance() / 2).skip(2));
    }
    if let Some(cop) = &state.cop {
        lights.extend(headlights(state, cop, night.headlights.distance()));
        let look = if (state.now.0 / FLASH_TICKS).is_multiple_of(2) { "racers_red" } else { "racers_blue" };
        lights.push(light(look, cop.position, GLOW));
    }
    lights
}

fn headlights(state: &Racers, car: &Car, reach: Distance) -> impl Iterator<Item = Light> {
    let (&Car { position, facing, .. }, campus) = (car, state.campus());
    let wall = cast_ray(position, position + Vector::polar(facing, reach), |tile| campus.is_solid(tile));
    let room = if car.is_wrecked() { Distance::ZERO } else { wall.unwrap_or(reach) };
    let pools = BEAM.into_iter().filter(move |&(along, _)| reach.percent(along) < room).map(
        move |(along, radius)| {
            light(
                "racers_lamp",
                position + Vector::polar(facing, reach.percent(along)),
                reach.percent(radius),
            )
        },
    );
    [light("racers_glow", position, GLOW)].into_iter().chain(pools)
}
