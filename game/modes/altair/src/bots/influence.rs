//! How a bot judges a defence: by the fire that each route passes through, against the waves that it knows of.

use std::array;

use tandem_core::geometry::Tile;

use super::View;
use crate::crews::Work;
use crate::hull::{Routes, SLOTS, TileSet, WeakSpot, slot};
use crate::towers::{Grade, HITS, TowerKind};
use crate::waves::model::lasers_percent;

/// How much it cares about each weak spot when no known wave goes there, once it has that many towers.
const STANDING_THREAT: i64 = 10;
/// How much more it cares about each previewed wave, soonest first.
const WAVE_THREAT: [i64; 3] = [30, 10, 4];
/// And about the aliens that are on the hull.
const ABOARD_THREAT: i64 = 24;
/// Keeps a route that has no fire on it from counting as infinitely bad.
const LEAST_FIRE: i64 = 300;

/// By kind of tower, in percent of a base laser.
type Fire = [i64; TowerKind::COUNT];

/// A tower, built or thought of, as the tiles that it reaches and its worth on each.
#[derive(Clone, Copy)]
pub(super) struct Gun {
    tile: Tile,
    kind: TowerKind,
    reach_squared: i32,
    lasers_percent: i64,
}

impl Gun {
    pub(super) fn new(tile: Tile, kind: TowerKind, grade: Grade) -> Self {
        let weapon = grade.weapon(kind);
        let reach_squared = weapon.range_centitiles.0.pow(2) / 10_000;
        Self { tile, kind, reach_squared, lasers_percent: lasers_percent(kind, weapon, None).into() }
    }

    /// A tower whose kind is still hidden counts as an equal share of each.
    pub(super) fn unknown(tile: Tile) -> [Self; TowerKind::COUNT] {
        let share = |gun: Self| Self { lasers_percent: gun.lasers_percent / TowerKind::COUNT as i64, ..gun };
        TowerKind::ALL.map(|kind| share(Self::new(tile, kind, Grade::Base)))
    }

    /// Takes this gun back out of a sum.
    pub(super) fn removed(self) -> Self {
        Self { lasers_percent: -self.lasers_percent, ..self }
    }

    fn fire_on(&self, tile: Tile) -> i64 {
        let way = tile - self.tile;
        if way.x * way.x + way.y * way.y <= self.reach_squared { self.lasers_percent } else { 0 }
    }
}

/// The three routes round some towers, and the fire of each kind of standing tower along each.
pub(super) struct Layout {
    pub(super) routes: Routes,
    pub(super) paths: [Vec<Tile>; 3],
    pub(super) on_routes: TileSet,
    fire: [Fire; 3],
}

/// The standing towers' fire on every tile, and what it is needed against.
pub(super) struct InfluenceMap {
    fire: Vec<Fire>,
    threats: Vec<(WeakSpot, Option<TowerKind>, i64)>,
}

impl InfluenceMap {
    /// The hull as it will be when the crews are done.
    pub(super) fn of(view: &View) -> (Self, Layout) {
        let (mut guns, mut blocked) = (Vec::new(), view.routes.blocked);
        for tower in view.towers {
            let (tile, grade) = match view.crews.jobs().find(|job| job.tile == tower.tile).map(|job| job.work)
            {
                Some(Work::Move { to }) => (to, tower.grade),
                Some(Work::Upgrade { to, .. }) => (tower.tile, to),
                _ => (tower.tile, tower.grade),
            };
            blocked = blocked.without(tower.tile.into()).with(tile);
            guns.push(Gun::new(tile, tower.kind, grade));
        }
        let builds = view.crews.jobs().filter(|job| job.work == Work::Build);
        guns.extend(builds.flat_map(|job| Gun::unknown(job.tile)));
        let mut fire = vec![Fire::default(); SLOTS];
        for (tile, slot) in view.hull.bounds().tiles().filter_map(|tile| Some((tile, slot(tile)?))) {
            guns.iter().for_each(|gun| fire[slot][gun.kind as usize] += gun.fire_on(tile));
        }
        let influence = Self { fire, threats: threats(view) };
        let layout = influence.layout(view.routes.around(blocked));
        (influence, layout)
    }

    /// The layout with these tiles blocked instead, unless that seals a route.
    pub(super) fn reshaped(&self, layout: &Layout, blocked: TileSet) -> Option<Layout> {
        let routes = layout.routes.around(blocked);
        routes.sealed_spot().is_none().then(|| self.layout(routes))
    }

    fn layout(&self, routes: Routes) -> Layout {
        let paths = WeakSpot::ALL.map(|spot| routes.path(spot).collect::<Vec<_>>());
        let fire = paths.each_ref().map(|path| {
            array::from_fn(|kind| {
                path.iter().filter_map(|&tile| slot(tile)).map(|slot| self.fire[slot][kind]).sum()
            })
        });
        Layout { on_routes: paths.iter().flatten().copied().collect(), routes, paths, fire }
    }

    /// How safe the ship would be with these guns added. It is a harmonic mean, so the weakest route counts most.
    pub(super) fn safety(&self, layout: &Layout, added: &[Gun]) -> i64 {
        let mut fire = layout.fire;
        for (path, fire) in layout.paths.iter().zip(&mut fire) {
            for gun in added {
                fire[gun.kind as usize] += path.iter().map(|&tile| gun.fire_on(tile)).sum::<i64>();
            }
        }
        let weakness_bonus = i64::from(HITS.weakness_damage_percent) - 100;
        let risks = self.threats.iter().map(|&(spot, weakness, weight)| {
            let fire = fire[spot.index()];
            let extra = weakness.map_or(0, |kind| fire[kind as usize] * weakness_bonus / 100);
            (weight << 30) / (LEAST_FIRE + (fire.iter().sum::<i64>() + extra).max(0))
        });
        (1 << 40) / risks.sum::<i64>().max(1)
    }
}

fn threats(view: &View) -> Vec<(WeakSpot, Option<TowerKind>, i64)> {
    let standing = WeakSpot::ALL.map(|spot| (spot, None, (view.towers.len() as i64).min(STANDING_THREAT)));
    let aboard = view.aliens.last().map(|alien| (alien.kind, ABOARD_THREAT));
    let kinds = view.coming().map(|wave| wave.alien).zip(WAVE_THREAT).chain(aboard);
    let known = kinds.map(|(kind, weight)| (kind.tuning().target, kind.tuning().weakness, weight));
    known.chain(standing).collect()
}
