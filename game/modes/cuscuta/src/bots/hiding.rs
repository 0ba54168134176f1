//! Getting away from what has seen it: out of sight, into growth or a locker, and lying low until it gives up.

use tandem_core::geometry::{Distance, Tile, TileRect, Vector, flood};
use tandem_core::scene::Alertness;
use tandem_core::{Button, Input, Ticks};

use super::{Decision, Foe, GLANCE, Style, crouching, moving};
use crate::actors::{EnemyKind, Gait};
use crate::control::Interaction;
use crate::items::Gadget;
use crate::layout::{Cell, FixtureKind};
use crate::scene::hud::RoomMark;

/// How many tiles away it looks for a refuge, and how long it runs for one before it looks again.
const RANGE_TILES: i32 = 18;
const REFUGE_LIFE: Ticks = Ticks(60);
/// It lies low this long after it was last seen, or only this long if everything on the screen is calm.
const LYING_LOW: Ticks = Ticks(600);
const ALL_CLEAR: Ticks = Ticks(150);
/// Having been chased in full view for this long, it turns and fights.
const STAMINA: Ticks = Ticks(480);
/// A hunter this near has caught it.
const CAUGHT: Distance = Distance::pixels(30);
/// It crouches once it is out of sight and no hunter is this near.
const BREATHING_ROOM: Distance = Distance::tiles(3);
/// `skilled` runs from this many brutes.
const OUTMATCHED: usize = 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    refuge: Vector,
    chosen_at: Ticks,
    seen_at: Ticks,
    chased: Ticks,
}

impl Decision<'_> {
    pub(super) fn flee(&mut self) -> Option<Input> {
        let is_exposed = self.hunters().any(|foe| self.is_seen_by(foe));
        let is_quiet = self.seen.foes.iter().all(|foe| foe.alertness == Alertness::Calm);
        let is_on =
            |flight: &Flight| self.now.since(flight.seen_at) < if is_quiet { ALL_CLEAR } else { LYING_LOW };
        let flight = self.memory.flight.take().filter(is_on);
        if !self.may_flee() || (flight.is_none() && !(is_exposed && self.would_rather_flee())) {
            return None;
        }
        let (refuge, seen_at) = (self.me.position, self.now);
        let fresh = Flight { refuge, chosen_at: Ticks::ZERO, seen_at, chased: Ticks::ZERO };
        let mut flight = flight.unwrap_or(fresh);
        if is_exposed {
            (flight.seen_at, flight.chased) = (self.now, flight.chased + GLANCE);
        }
        let is_caught = self.hunters().any(|foe| self.is_seen_by(foe) && self.is_near(CAUGHT, foe.position));
        self.memory.flight = Some(flight);
        if is_caught || (flight.chased > STAMINA && self.hunters().next().is_some()) {
            return None;
        }
        if is_exposed && self.now.since(flight.chosen_at) >= REFUGE_LIFE {
            flight = Flight { refuge: self.best_refuge(), chosen_at: self.now, ..flight };
            self.memory.flight = Some(flight);
        }
        Some(self.run_for(flight.refuge, is_exposed))
    }

    /// There is no hiding from a boss, a trial or a scent, and it leaves no partner to fight alone.
    fn may_flee(&self) -> bool {
        matches!(self.style, Style::Sneak | Style::Skilled)
            && !self.view.is_hunter_about()
            && !self.is_dawdling()
            && self.view.room().is_none_or(|room| !matches!(room.mark, RoomMark::Boss | RoomMark::Teamwork))
            && (self.style == Style::Sneak || self.companion().is_none())
    }

    fn would_rather_flee(&self) -> bool {
        self.style == Style::Sneak
            || self.hunters().filter(|foe| !foe.is_watcher() && !foe.is_dazed).count() >= OUTMATCHED
    }

    fn is_seen_by(&self, hunter: &Foe) -> bool {
        let reach = match hunter.kind {
            _ if self.view.is_hidden() => CAUGHT,
            EnemyKind::Ear if !self.me.is_crouched() => Distance::tiles(5),
            _ => hunter.gaze.reach,
        };
        !hunter.is_dazed
            && self.is_near(reach, hunter.position)
            && self.terrain.is_in_sight(hunter.position, self.me.position)
    }

    fn run_for(&mut self, refuge: Vector, is_exposed: bool) -> Input {
        if self.me.is_in_locker() {
            return crouching();
        }
        if !is_exposed && matches!(self.view.interaction(), Some(Interaction::Hide(_))) {
            return self.press(crouching(), Button::Interact);
        }
        if self.is_near(Distance::pixels(5), refuge) {
            return crouching();
        }
        let Some(run) = self.hurry(refuge, 0) else { return crouching() };
        let pursuer =
            self.hunters().filter(|foe| !foe.is_dazed).min_by_key(|foe| self.distance_to(foe.position));
        let is_close = pursuer.is_some_and(|foe| self.is_near(BREATHING_ROOM, foe.position));
        let throw = pursuer.filter(|_| is_exposed).and_then(|foe| match self.me.belt.gadget {
            Gadget::SmokeBomb => self.throw(run.heading()?),
            Gadget::Flare | Gadget::Pheromone | Gadget::Mine
                if self.is_near(BREATHING_ROOM * 2, foe.position) =>
            {
                self.throw(self.towards(foe.position))
            }
            _ => None,
        });
        match throw {
            Some(throw) => throw.with_heading(run.heading()),
            None if is_exposed || is_close => run,
            None if self.is_near(BREATHING_ROOM, refuge) => moving(run.heading(), Gait::Crouch),
            None => moving(run.heading(), self.gait_when_sought()),
        }
    }

    /// Searchers come to a sprint, so it sprints only out of their earshot.
    fn gait_when_sought(&self) -> Gait {
        let hears = |foe: &Foe| foe.quarry.is_none() && self.is_near(Distance::tiles(6), foe.position);
        if self.seen.foes.iter().any(hears) { self.gait() } else { Gait::Sprint }
    }

    /// The best place that it can get to without passing a hunter.
    fn best_refuge(&self) -> Vector {
        let (terrain, here) = (self.terrain, self.me.position);
        let is_open = |tile: Tile| {
            let point = tile.centre();
            let is_cut_off = |foe: &Foe| {
                foe.position.distance_to(point)
                    < (self.distance_to(foe.position) * 2 / 3).min(Distance::tiles(3))
            };
            !terrain.at(tile).is_obstacle() && !self.hunters().any(is_cut_off)
        };
        let lockers: Vec<Vector> = self.view.fixtures(FixtureKind::Locker).collect();
        let doors: Vec<Vector> = self.view.closed_doors().map(|(door, _)| door.position()).collect();
        let tiles = |distance: Distance| distance.0 / Distance::TILE.0;
        let merit = |&point: &Vector| {
            let lead = self.hunters().map(|foe| tiles(foe.position.distance_to(point))).min().unwrap_or(0);
            let is_open_to_view = terrain.is_in_sight(here, point)
                || self.hunters().any(|foe| terrain.is_in_sight(foe.position, point));
            let is_cover = lockers.contains(&point) || terrain.at(point.tile()) == Cell::Growth;
            let is_guarded =
                self.guards().any(|foe| foe.position.is_within(foe.gaze.reach + Distance::tiles(2), point));
            let opens_door = doors.iter().any(|door| door.is_within(Distance::tiles(3), point));
            lead.min(14) * 2 - tiles(self.distance_to(point)) / 2
                + 12 * i32::from(!is_open_to_view)
                + 10 * i32::from(is_cover)
                - 12 * i32::from(is_guarded && !is_cover)
                - 30 * i32::from(opens_door)
        };
        let reachable = flood(TileRect::around(here.tile(), RANGE_TILES), here.tile(), is_open);
        reachable.into_iter().map(Tile::centre).max_by_key(merit).unwrap_or(here)
    }
}
