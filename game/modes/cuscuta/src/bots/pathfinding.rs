//! How a bot finds its way: along a path that keeps out of harm and, when it sneaks, out of the cones on its screen.

use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Tile, Vector, find_path};

use super::Decision;
use crate::actors::{BOSS, EnemyKind};
use crate::hazards::PatchKind;
use crate::layout::{Cell, FixtureKind};

/// How long a path is kept, with enemies about and without.
const PLAN_LIFE: Ticks = Ticks(30);
const QUIET_PLAN_LIFE: Ticks = Ticks(180);
/// What a tile counts for in steps, beyond its own one.
const ACID_COST: u32 = 30;
const WATCHED_COST: u32 = 14;
const RISKY_COST: u32 = 5;
const OVERLOOKED_COST: u32 = 2;
/// How far it keeps from a body, a vent or a vat, and from a pair of eyes in the dark.
const BERTH: Distance = Distance::pixels(30);
const GLINT_BERTH: Distance = Distance::tiles(4);
/// How much longer and wider a cone may be by the time that it gets there.
const CONE_LEEWAY: Distance = Distance::pixels(14);
const CONE_SWAY: Angle = Angle::degrees(20);
const ACID_LEEWAY: Distance = Distance::pixels(4);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Care {
    #[default]
    Heedless,
    Sneaking,
}

#[derive(Debug, Default)]
pub(super) struct Route {
    goal: Tile,
    care: Care,
    /// The tiles still to go, the next one last. It is empty if there is no way.
    path: Vec<Tile>,
    planned_at: Option<Ticks>,
}

impl Decision<'_> {
    /// Which way to go to come within `slack` steps of `goal`, if there is a way.
    pub(super) fn heading_for(&mut self, goal: Vector, slack: u32, care: Care) -> Option<Angle> {
        let from = self.me.position;
        let dash = Distance::tiles(if care == Care::Heedless { 6 } else { 2 });
        if from.is_within(dash, goal) && self.is_walkable(goal) {
            return Some(from.angle_to(goal));
        }
        let (route, is_quiet) = (&self.memory.route, self.seen.foes.is_empty() && self.seen.boss.is_none());
        let will_keep = is_quiet && !route.path.is_empty() && self.seen.patches.is_empty();
        let life = if will_keep { QUIET_PLAN_LIFE } else { PLAN_LIFE };
        if route.planned_at.is_none_or(|at| self.now.since(at) >= life)
            || route.care != care
            || goal.tile().steps_to(route.goal) > 1
            || route.path.last().is_some_and(|next| next.steps_to(from.tile()) > 3)
        {
            self.plan(goal.tile(), slack, care);
        }
        // Short cuts are kept short near enemies, or they would cut through what the path went round.
        let lookahead = if care == Care::Sneaking && !is_quiet { 2 } else { 6 };
        let path = &mut self.memory.route.path;
        let nearest = (path.len().saturating_sub(6)..path.len())
            .min_by_key(|&index| from.distance_to(path[index].centre()))?;
        path.truncate(nearest + 1);
        let path = &self.memory.route.path;
        let mut ahead = path[path.len().saturating_sub(lookahead)..].iter().map(|tile| tile.centre());
        let next = ahead.find(|&point| self.is_walkable(point)).unwrap_or(path[nearest].centre());
        Some(from.angle_to(if next.tile() == from.tile() && nearest == 0 { goal } else { next }))
    }

    /// Whether it can go straight to a point, and meet no wall and no acid.
    pub(super) fn is_walkable(&self, point: Vector) -> bool {
        let way = point - self.me.position;
        let steps = 1 + (way.x.abs() + way.y.abs()) / Distance::pixels(6).0;
        self.terrain.is_clear(self.me.position, point)
            && (1..=steps).all(|step| !self.is_acid(self.me.position + way * step / steps))
    }

    pub(super) fn is_acid(&self, point: Vector) -> bool {
        let burns = |&(kind, at): &(PatchKind, Vector)| {
            matches!(kind, PatchKind::Acid(_)) && at.is_within(kind.radius() + ACID_LEEWAY, point)
        };
        let is_channel =
            |(x, y)| self.terrain.at((point + Vector { x, y } * ACID_LEEWAY.0).tile()) == Cell::Acid;
        let has_channels = self.view.level().habitat().acid_percent > 0;
        (has_channels && [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(is_channel))
            || self.seen.patches.iter().any(burns)
    }

    fn plan(&mut self, goal: Tile, slack: u32, care: Care) {
        let vents: Vec<Vector> = self.view.fixtures(FixtureKind::Vent).collect();
        let steps_left = |tile: Tile| tile.steps_to(goal).saturating_sub(slack);
        let cost = |tile: Tile| {
            let vent = vents.iter().any(|vent| vent.is_within(BERTH, tile.centre()));
            Some(self.cost_of(tile, care)? + u32::from(vent) * RISKY_COST)
        };
        let is_open = slack > 0 || !self.terrain.is_solid(goal);
        let search = || find_path(self.terrain.bounds(), &[self.me.position.tile()], steps_left, cost);
        let mut path = is_open.then(search).flatten().unwrap_or_default();
        path.reverse();
        self.memory.route = Route { goal, care, path, planned_at: Some(self.now) };
    }

    fn cost_of(&self, tile: Tile, care: Care) -> Option<u32> {
        let (terrain, point) = (self.terrain, tile.centre());
        let cell = Some(terrain.at(tile)).filter(|cell| !cell.is_solid())?;
        let is_choking = |&(kind, at): &(PatchKind, Vector)| {
            kind == PatchKind::Spores && at.is_within(kind.radius(), point)
        };
        let is_crowded = self.seen.foes.iter().any(|foe| foe.position.is_within(BERTH, point));
        let bulk = BOSS.radius_pixels.distance() + Distance::TILE / 2;
        let is_under_boss = self.seen.boss.as_ref().is_some_and(|boss| boss.position.is_within(bulk, point));
        let mut cost = 1
            + u32::from(self.is_acid(point) || is_under_boss) * ACID_COST
            + u32::from(is_crowded || self.seen.patches.iter().any(is_choking)) * RISKY_COST;
        if care == Care::Sneaking && cell != Cell::Growth {
            let gazes = self.guards().map(|foe| (foe.gaze, foe.kind == EnemyKind::Iris));
            let bosses = self.seen.boss.as_ref().and_then(|boss| Some((boss.gaze?, false)));
            for (gaze, sweeps) in gazes.chain(bosses) {
                if gaze.position.is_within(gaze.reach + CONE_LEEWAY, point)
                    && terrain.is_in_sight(gaze.position, point)
                {
                    let is_ahead = gaze.position.angle_to(point).gap_to(gaze.facing).0
                        <= gaze.spread.0 / 2 + CONE_SWAY.0;
                    cost += if is_ahead { WATCHED_COST } else { OVERLOOKED_COST * (1 + u32::from(sweeps)) };
                }
            }
            let is_glinting = self.seen.glints.iter().any(|glint| glint.is_within(GLINT_BERTH, point));
            cost += u32::from(cell == Cell::Pool || is_glinting) * RISKY_COST;
        }
        Some(cost)
    }
}
