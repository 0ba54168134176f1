//! How a bot gets somewhere: along a path that keeps out of the cones on its screen.

use crate::{
    Ticks,
    cuscuta::{
        View,
        terrain::{Cell, Terrain},
        view::Glimpse,
    },
    geometry::{Angle, Distance, Tile, Vector, find_path},
};

const PLAN_LIFE: Ticks = Ticks(24);
/// What a tile counts for, in steps, when it is in a cone and when it is beside an enemy or in a pool.
const WATCHED_COST: u32 = 10;
const RISKY_COST: u32 = 4;
const BERTH: Distance = Distance::pixels(26);

#[derive(Debug, Default)]
pub(super) struct Legs {
    goal: Tile,
    /// The tiles still to go, the next one last. It is empty if there is no way.
    path: Vec<Tile>,
    stale_at: Ticks,
}

impl Legs {
    /// Which way to go to come within `slack` steps of `goal`, if there is a way.
    pub(super) fn heading(&mut self, view: &View, seen: &Glimpse, goal: Vector, slack: u32) -> Option<Angle> {
        let (terrain, from) = (view.terrain(), view.me().position);
        if from.is_within(Distance::tiles(2), goal) && terrain.is_clear(from, goal) {
            return Some(from.angle_to(goal));
        }
        let is_off_path = self.path.last().is_some_and(|next| next.steps_to(from.tile()) > 3);
        if view.tick() >= self.stale_at || goal.tile().steps_to(self.goal) > 1 || is_off_path {
            self.plan(view, seen, goal.tile(), slack);
        }
        // Short cuts are kept short near enemies, or they would cut through what the path went round.
        let lookahead = if seen.foes.is_empty() { 7 } else { 3 };
        let ahead = self.path.len().saturating_sub(lookahead)..self.path.len();
        if let Some(nearest) = ahead.clone().min_by_key(|&index| from.distance_to(self.path[index].centre()))
        {
            self.path.truncate(nearest + 1);
        }
        let mut ahead = self.path[ahead.start..].iter().map(|tile| tile.centre());
        let next = ahead
            .find(|&point| terrain.is_clear(from, point))
            .or(self.path.last().map(|tile| tile.centre()))?;
        Some(from.angle_to(if next.tile() == from.tile() && self.path.len() == 1 { goal } else { next }))
    }

    fn plan(&mut self, view: &View, seen: &Glimpse, goal: Tile, slack: u32) {
        let terrain = view.terrain();
        let steps_left = |tile: Tile| tile.steps_to(goal).saturating_sub(slack);
        let path = find_path(terrain.bounds(), &[view.me().position.tile()], steps_left, |tile| {
            cost(terrain, seen, tile)
        });
        self.path = path.unwrap_or_default();
        self.path.reverse();
        (self.goal, self.stale_at) = (goal, view.tick() + PLAN_LIFE);
    }
}

fn cost(terrain: &Terrain, seen: &Glimpse, tile: Tile) -> Option<u32> {
    let (cell, point) = (terrain.at(tile), tile.centre());
    let is_under_boss = seen.boss.as_ref().is_some_and(|boss| boss.position.is_within(BERTH, point));
    if cell.is_solid() || is_under_boss {
        return None;
    }
    let mut gazes = seen.foes.iter().map(|foe| foe.gaze).chain(seen.boss.as_ref().and_then(|boss| boss.gaze));
    let is_watched = cell != Cell::Growth && gazes.any(|gaze| gaze.falls_on(point, terrain));
    let is_risky = cell == Cell::Pool || seen.foes.iter().any(|foe| foe.position.is_within(BERTH, point));
    Some(1 + u32::from(is_watched) * WATCHED_COST + u32::from(is_risky) * RISKY_COST)
}
