//! How a bot judges a defence: by the fire that each route passes through, against the waves that it knows of.

use tandem_core::geometry::Tile;

use super::View;
use crate::crews::Work;
use crate::hull::{Hull, Parity, Routes, SLOTS, TileSet, WeakSpot, slot};
use crate::towers::{Grade, HITS, TowerKind};
use crate::waves::model::{exposure_percent, lasers_percent};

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
    pub(super) fn new(hull: &Hull, tile: Tile, kind: TowerKind, grade: Grade) -> Self {
        let weapon = grade.weapon(kind);
        let reach_squared = weapon.range_centitiles.0.pow(2) / 10_000;
        let worth = lasers_percent(kind, weapon, None) * hull.terrain(tile).fire_rate_percent() / 100;
        Self { tile, kind, reach_squared, lasers_percent: worth.into() }
    }

    /// A tower whose kind is still hidden counts as an equal share of each.
    pub(super) fn unknown(hull: &Hull, tile: Tile) -> [Self; TowerKind::COUNT] {
        let share = |gun: Self| Self { lasers_percent: gun.lasers_percent / TowerKind::COUNT as i64, ..gun };
        TowerKind::ALL.map(|kind| share(Self::new(hull, tile, kind, Grade::Base)))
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

/// One route, and the fire of each kind of standing tower along it.
struct Path {
    /// Each with its exposure, in percent.
    tiles: Vec<(Tile, i64)>,
    fire: Fire,
}

/// The routes round some towers.
pub(super) struct Layout {
    pub(super) routes: Routes,
    pub(super) on_routes: TileSet,
    /// By weak spot, and then again for every second wave on a hull where those go another way.
    paths: Vec<Path>,
}

impl Layout {
    /// The tiles of every route. One that several cross comes as many times.
    pub(super) fn crossed(&self) -> impl Iterator<Item = Tile> + Clone {
        self.paths.iter().flat_map(|path| path.tiles.iter().map(|&(tile, _)| tile))
    }
}

/// Aliens that will take one of a layout's paths.
struct Threat {
    path: usize,
    weakness: Option<TowerKind>,
    weight: i64,
}

/// The standing towers' fire on every tile, and what it is needed against.
pub(super) struct InfluenceMap {
    fire: Vec<Fire>,
    exposure_percent: Vec<i64>,
    threats: Vec<Threat>,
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
            guns.push(Gun::new(view.hull, tile, tower.kind, grade));
        }
        let builds = view.crews.jobs().filter(|job| job.work == Work::Build);
        guns.extend(builds.flat_map(|job| Gun::unknown(view.hull, job.tile)));
        let (mut fire, mut exposure) = (vec![Fire::default(); SLOTS], vec![0; SLOTS]);
        for (tile, slot) in view.hull.bounds().tiles().filter_map(|tile| Some((tile, slot(tile)?))) {
            guns.iter().for_each(|gun| fire[slot][gun.kind as usize] += gun.fire_on(tile));
            exposure[slot] = exposure_percent(view.hull.terrain(tile)).into();
        }
        let influence = Self { fire, exposure_percent: exposure, threats: threats(view) };
        let layout = influence.layout(view.routes.around(blocked));
        (influence, layout)
    }

    /// The layout with these tiles blocked instead, unless that seals a route.
    pub(super) fn reshaped(&self, layout: &Layout, blocked: TileSet) -> Option<Layout> {
        // `Routes::sealed_spot` would find the other waves' routes a second time, which is most of a bot's work.
        let layout = self.layout(layout.routes.around(blocked));
        layout.paths.iter().all(|path| path.tiles.len() > 1).then_some(layout)
    }

    fn layout(&self, routes: Routes) -> Layout {
        let mut paths = Vec::from(WeakSpot::ALL.map(|spot| self.path(&routes, spot)));
        if let Some(other) = routes.alternate() {
            paths.extend(WeakSpot::ALL.map(|spot| self.path(&other, spot)));
        }
        let layout = Layout { routes, on_routes: TileSet::default(), paths };
        Layout { on_routes: layout.crossed().collect(), ..layout }
    }

    fn path(&self, routes: &Routes, spot: WeakSpot) -> Path {
        let steps = usize::from(routes.length(spot).unwrap_or(0));
        let mut path = Path { tiles: Vec::with_capacity(steps + 1), fire: Fire::default() };
        for (tile, slot) in routes.path(spot).filter_map(|tile| Some((tile, slot(tile)?))) {
            let exposure = self.exposure_percent[slot];
            path.tiles.push((tile, exposure));
            path.fire.iter_mut().zip(self.fire[slot]).for_each(|(sum, fire)| *sum += fire * exposure / 100);
        }
        path
    }

    /// How safe the ship would be with these guns added. It is a harmonic mean, so the weakest route counts most.
    pub(super) fn safety(&self, layout: &Layout, added: &[Gun]) -> i64 {
        let mut fire = [Fire::default(); WeakSpot::ALL.len() * Parity::BOTH.len()];
        for (path, fire) in layout.paths.iter().zip(&mut fire) {
            *fire = path.fire;
            for gun in added {
                let along = path.tiles.iter().map(|&(tile, exposure)| gun.fire_on(tile) * exposure);
                fire[gun.kind as usize] += along.sum::<i64>() / 100;
            }
        }
        let weakness_bonus = i64::from(HITS.weakness_damage_percent) - 100;
        let risks = self.threats.iter().map(|threat| {
            let fire = fire[threat.path];
            let extra = threat.weakness.map_or(0, |kind| fire[kind as usize] * weakness_bonus / 100);
            (threat.weight << 30) / (LEAST_FIRE + (fire.iter().sum::<i64>() + extra).max(0))
        });
        (1 << 40) / risks.sum::<i64>().max(1)
    }
}

fn threats(view: &View) -> Vec<Threat> {
    let (spots, sets) = (WeakSpot::ALL.len(), 1 + usize::from(view.routes.alternates()));
    let weight = (view.towers.len() as i64).min(STANDING_THREAT) / sets as i64;
    let standing = (0..spots * sets).map(|path| Threat { path, weakness: None, weight });
    let aboard = view.aliens.last().map(|alien| ((alien.kind, view.routes.parity), ABOARD_THREAT));
    let coming = view.coming().map(|wave| (wave.alien, Parity::of_wave(wave.number))).zip(WAVE_THREAT);
    let known = coming.chain(aboard).map(|((kind, parity), weight)| {
        let set = usize::from(parity != view.routes.parity) % sets;
        Threat { path: set * spots + kind.tuning().target.index(), weakness: kind.tuning().weakness, weight }
    });
    known.chain(standing).collect()
}
