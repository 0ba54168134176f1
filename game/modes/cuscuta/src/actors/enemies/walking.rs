//! How enemies get about: along paths, turning as they go.

use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::{Random, Ticks};

use super::{Act, Enemy, Mind, Physique, TACTICS};
use crate::layout::Terrain;

/// How long a route is followed before it is planned again.
const ROUTE_LIFE: Ticks = Ticks(20);
/// Near enough to a goal to have arrived, even with others standing on it.
const ARRIVAL: Distance = Distance::pixels(7);

impl Enemy {
    #[inline(always)]
    pub(crate) fn turn_to(&mut self, physique: &Physique, direction: Angle) {
        let limit = if self.is_hunting() { physique.hunting_turn } else { physique.calm_turn };
        self.facing = self.facing.turned_towards(direction, limit);
    }

    #[inline(always)]
    pub(crate) fn shift(&mut self, step: Vector, terrain: &Terrain) {
        self.position = terrain.slide(self.position, step);
    }

    /// Takes a step along a path to `goal`. Says whether it has arrived, or has no way to.
    #[inline(always)]
    pub(crate) fn walk_to(
        &mut self,
        physique: &Physique,
        now: Ticks,
        terrain: &Terrain,
        goal: Vector,
        speed: Distance,
    ) -> bool {
        self.walk_to_and(physique, now, terrain, goal, speed, Act::Standing)
    }

    /// The same, for one that has something to do when it gets there.
    #[inline(always)]
    pub(super) fn walk_to_and(
        &mut self,
        physique: &Physique,
        now: Ticks,
        terrain: &Terrain,
        goal: Vector,
        speed: Distance,
        then: Act,
    ) -> bool {
        let waypoint = match self.route {
            _ if self.position.is_as_near_as(ARRIVAL, goal) => self.position,
            Some((waypoint, stale_at)) if now < stale_at => waypoint,
            _ => {
                let waypoint = terrain.waypoint(self.position, goal).unwrap_or(self.position);
                self.route = Some((waypoint, now + ROUTE_LIFE));
                waypoint
            }
        };
        if waypoint == self.position {
            self.begin(then);
            return true;
        }
        let bearing = self.position.bearing_to(waypoint);
        self.turn_to(physique, bearing.angle());
        // One that is not in a hurry turns before it walks, so that its cone gives warning.
        let is_turning = !self.is_hunting() && self.facing.gap_to(bearing.angle()) > Angle::degrees(45);
        self.step(terrain, if is_turning { Vector::ZERO } else { bearing.step(speed) });
        if self.position.is_as_near_as(speed, waypoint) {
            self.route = None;
        }
        false
    }

    #[inline(always)]
    pub(crate) fn step(&mut self, terrain: &Terrain, step: Vector) {
        self.begin(Act::Moving);
        self.shift(step, terrain);
    }

    #[inline(always)]
    pub(crate) fn patrol(&mut self, physique: &Physique, now: Ticks, terrain: &Terrain) {
        if !self.walk_to(physique, now, terrain, self.beat[0].centre(), physique.patrol_speed) {
            return;
        }
        physique.def.keep_watch(self);
        if self.age >= self.kind.stats().rest_ticks && self.beat[0] != self.beat[1] {
            self.beat.reverse();
            (self.route, self.age) = (None, Ticks::ZERO);
        }
    }

    #[inline(never)]
    pub(crate) fn search(&mut self, physique: &Physique, now: Ticks, terrain: &Terrain, random: &mut Random) {
        let Mind::Searching { trail, place } = self.mind else { return };
        let tactics = &*TACTICS;
        if !self.walk_to(physique, now, terrain, place, physique.search_speed) {
            return;
        }
        self.turn_to(physique, self.facing + Angle::degrees(90));
        if self.has_turn(now, tactics.search_move_every_ticks.0) {
            let mut offset = || random.within(-tactics.search_tiles..=tactics.search_tiles);
            let place = (trail.position.tile() + Tile::new(offset(), offset())).centre();
            self.resolve(Mind::Searching { trail, place });
        }
    }
}
