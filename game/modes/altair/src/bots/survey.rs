//! How a bot judges a defence: by the fire that each route passes through, against the waves that it knows of.

use crate::{
    View,
    crews::Work,
    hull::WeakSpot,
    model::lasers_percent,
    routes::Routes,
    tile_set::{SLOTS, TileSet, slot},
    towers::{Grade, TowerKind},
    tuning::tuning,
};
use tandem_core::geometry::Tile;

/// How much it cares about each weak spot when no known wave goes there, once it has that many towers.
const STANDING_WORRY: i64 = 10;
/// How much more it cares about each previewed wave, soonest first.
const WAVE_WORRY: [i64; 3] = [30, 10, 4];
/// And about the aliens that are on the hull.
const ABOARD_WORRY: i64 = 24;
/// Keeps a route that has no fire on it from counting as infinitely bad.
const LEAST_FIRE: i64 = 300;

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

    /// A tower whose kind is still hidden counts as a third of each.
    pub(super) fn unknown(tile: Tile) -> [Self; 3] {
        let third = |gun: Self| Self { lasers_percent: gun.lasers_percent / 3, ..gun };
        TowerKind::ALL.map(|kind| third(Self::new(tile, kind, Grade::Base)))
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
    pub(super) trodden: TileSet,
    fire: [[i64; 3]; 3],
}

/// The standing towers' fire on every tile, and what it is needed against.
pub(super) struct Survey {
    fire: Vec<[i64; 3]>,
    worries: Vec<(WeakSpot, Option<TowerKind>, i64)>,
}

impl Survey {
    /// Surveys the hull as it will be when the crews are done.
    pub(super) fn of(view: &View) -> (Self, Layout) {
        let (mut guns, mut blocked) = (Vec::new(), view.routes().blocked);
        for tower in view.towers() {
            let (tile, grade) = match view.jobs().find(|job| job.tile == tower.tile).map(|job| job.work) {
                Some(Work::Move { to }) => (to, tower.grade),
                Some(Work::Upgrade { to, .. }) => (tower.tile, to),
                _ => (tower.tile, tower.grade),
            };
            blocked = blocked.without(tower.tile.into()).with(tile);
            guns.push(Gun::new(tile, tower.kind, grade));
        }
        guns.extend(view.jobs().filter(|job| job.work == Work::Build).flat_map(|job| Gun::unknown(job.tile)));
        let mut fire = vec![[0; 3]; SLOTS];
        for (tile, slot) in view.hull().0.bounds().tiles().filter_map(|tile| Some((tile, slot(tile)?))) {
            guns.iter().for_each(|gun| fire[slot][gun.kind as usize] += gun.fire_on(tile));
        }
        let survey = Self { fire, worries: worries(view) };
        let layout = survey.layout(view.routes().around(blocked));
        (survey, layout)
    }

    /// The layout with these tiles blocked instead, unless that seals a route.
    pub(super) fn reshaped(&self, layout: &Layout, blocked: TileSet) -> Option<Layout> {
        let routes = layout.routes.around(blocked);
        routes.sealed_spot().is_none().then(|| self.layout(routes))
    }

    fn layout(&self, routes: Routes) -> Layout {
        let paths = WeakSpot::ALL.map(|spot| routes.path(spot).collect::<Vec<_>>());
        let fire = paths.each_ref().map(|path| {
            [0, 1, 2].map(|kind| {
                path.iter().filter_map(|&tile| slot(tile)).map(|slot| self.fire[slot][kind]).sum()
            })
        });
        Layout { trodden: paths.iter().flatten().copied().collect(), routes, paths, fire }
    }

    /// How safe the ship would be with these guns added. It is a harmonic mean, so the weakest route counts most.
    pub(super) fn safety(&self, layout: &Layout, added: &[Gun]) -> i64 {
        let mut fire = layout.fire;
        for (path, fire) in layout.paths.iter().zip(&mut fire) {
            for gun in added {
                fire[gun.kind as usize] += path.iter().map(|&tile| gun.fire_on(tile)).sum::<i64>();
            }
        }
        let weakness_bonus = i64::from(tuning().hits.weakness_damage_percent) - 100;
        let risks = self.worries.iter().map(|&(spot, weakness, worry)| {
            let fire = fire[spot.index()];
            let extra = weakness.map_or(0, |kind| fire[kind as usize] * weakness_bonus / 100);
            (worry << 30) / (LEAST_FIRE + (fire.iter().sum::<i64>() + extra).max(0))
        });
        (1 << 40) / risks.sum::<i64>().max(1)
    }
}

fn worries(view: &View) -> Vec<(WeakSpot, Option<TowerKind>, i64)> {
    let standing = WeakSpot::ALL.map(|spot| (spot, None, (view.towers().len() as i64).min(STANDING_WORRY)));
    let aboard = view.aliens().last().map(|alien| (alien.kind, ABOARD_WORRY));
    let kinds = view.coming().map(|wave| wave.alien).zip(WAVE_WORRY).chain(aboard);
    kinds.map(|(kind, worry)| (kind.tuning().target, kind.tuning().weakness, worry)).chain(standing).collect()
}
