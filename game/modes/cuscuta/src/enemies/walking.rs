//! How enemies get about: along paths, turning as they go.

use super::{Act, Enemy};
use crate::{Cuscuta, terrain::Terrain, tuning};
use tandem_core::{
    Ticks,
    geometry::{Angle, Distance, Vector, slide},
};

/// How long a route is followed before it is planned again.
const ROUTE_LIFE: Ticks = Ticks(20);
/// Near enough to a goal to have arrived, even with others standing on it.
const ARRIVAL: Distance = Distance::pixels(7);

impl Enemy {
    pub(super) fn turn_to(&mut self, direction: Angle) {
        let tactics = &tuning().tactics;
        let rate = if self.is_hunting() {
            tactics.hunting_turn_degrees_per_second
        } else {
            tactics.calm_turn_degrees_per_second
        };
        let rate = self.kind.turn_rate().unwrap_or(rate);
        self.facing = self.facing.turned_towards(direction, rate.per_tick());
    }

    pub(super) fn search_speed(&self) -> Distance {
        self.kind.stats().hunt_pixels_per_second.per_tick().percent(tuning().tactics.search_speed_percent)
    }

    pub(super) fn shift(&mut self, step: Vector, terrain: &Terrain) {
        self.position = slide(self.position, step, Terrain::CLEARANCE, |tile| terrain.is_solid(tile));
    }
}

impl Cuscuta {
    /// Takes a step along a path to `goal`. Says whether it has arrived, or has no way to.
    pub(super) fn walk_to(&self, enemy: &mut Enemy, goal: Vector, speed: Distance) -> bool {
        self.walk_to_and(enemy, goal, speed, Act::Standing)
    }

    /// The same, for one that has something to do when it gets there.
    pub(super) fn walk_to_and(&self, enemy: &mut Enemy, goal: Vector, speed: Distance, then: Act) -> bool {
        let waypoint = match enemy.route {
            _ if enemy.position.is_within(ARRIVAL, goal) => enemy.position,
            Some((waypoint, stale_at)) if self.tick < stale_at => waypoint,
            _ => {
                let waypoint = self.terrain.waypoint(enemy.position, goal).unwrap_or(enemy.position);
                enemy.route = Some((waypoint, self.tick + ROUTE_LIFE));
                waypoint
            }
        };
        if waypoint == enemy.position {
            enemy.begin(then);
            return true;
        }
        let direction = enemy.position.angle_to(waypoint);
        enemy.turn_to(direction);
        // One that is not in a hurry turns before it walks, so that its cone gives warning.
        let is_turning = !enemy.is_hunting() && enemy.facing.gap_to(direction) > Angle::degrees(45);
        self.step(enemy, direction, if is_turning { Distance::ZERO } else { speed });
        if enemy.position.is_within(speed, waypoint) {
            enemy.route = None;
        }
        false
    }

    pub(super) fn step(&self, enemy: &mut Enemy, direction: Angle, length: Distance) {
        enemy.begin(Act::Moving);
        enemy.shift(Vector::polar(direction, length), &self.terrain);
    }
}
