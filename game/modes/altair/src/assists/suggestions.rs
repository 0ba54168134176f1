//! The tiles most worth a tower: those that add most fire to the routes that are most in want of it.

use tandem_core::geometry::{Distance, Tile};

use crate::Altair;
use crate::crews::{self, Work};
use crate::hull::{Parity, Routes, SLOTS, Terrain, TileSet, WeakSpot, slot};
use crate::players::Order;
use crate::towers::TowerKind;
use crate::waves::model::lasers_percent;

const MARKED: usize = 3;
/// How much each of the coming waves counts, soonest first.
const WAVE_WEIGHTS: [i64; 3] = [30, 10, 4];
/// And aliens on the hull that will get through.
const LEAK_WEIGHT: i64 = 60;
/// And any route at all, since its turn will come.
const STANDING_WEIGHT: i64 = 3;
/// Keeps a route with no fire on it from counting as infinitely bad. It is three tiles under a laser.
const LEAST_FIRE: i64 = 300;

/// A walk that has to be under fire.
struct Threat {
    spot: WeakSpot,
    parity: Parity,
    /// Where it starts, if not on the landing.
    from: Option<Tile>,
    weight: i64,
}

/// The routes as the doors stand, and as they will for every second wave.
struct Ways(Routes, Option<Routes>);

impl Ways {
    fn of(routes: Routes) -> Self {
        let other = routes.alternate();
        Self(routes, other)
    }

    fn path(&self, threat: &Threat) -> impl Iterator<Item = Tile> {
        let routes = self.1.as_ref().filter(|other| other.parity == threat.parity).unwrap_or(&self.0);
        routes.to(threat.spot).path_from(threat.from.unwrap_or(routes.landing))
    }
}

/// Planned towers count as built. `leaks` is by weak spot.
pub(super) fn best_tiles(game: &Altair, leaks: [bool; 3]) -> TileSet {
    let (hull, threats) = (game.map.hull(), threats(game, leaks));
    let ways = Ways::of(game.ship.routes.around(game.ship.routes.blocked.union(game.planned_sites())));
    let kinds = TowerKind::ALL.map(|kind| {
        let weapon = &kind.tuning().base;
        (weapon.range_centitiles.distance(), lasers_percent(kind, weapon, None) / TowerKind::COUNT as u32)
    });
    let fire_from = |site: Tile, tile: Tile, &(range, worth): &(Distance, u32)| {
        if site.centre().is_within(range, tile.centre()) {
            i64::from(worth * hull.terrain(site).fire_rate_percent() / 100)
        } else {
            0
        }
    };
    // A tower whose kind is not yet known is an equal share of each.
    let new_fire = |site, tile| kinds.iter().map(|kind| fire_from(site, tile, kind)).sum::<i64>();

    let planned = game.players.seats.iter().flat_map(|player| &player.planned);
    let planned = planned.filter_map(|order| if let Order::Build(tile) = order { Some(*tile) } else { None });
    let building = game.crews.jobs().filter(|job| job.work == Work::Build).map(|job| job.tile);
    let mut fire = vec![0; SLOTS];
    let places = Vec::from_iter(hull.bounds().tiles().filter_map(|tile| Some((tile, slot(tile)?))));
    for site in planned.chain(building) {
        places.iter().for_each(|&(tile, slot)| fire[slot] += new_fire(site, tile));
    }
    for tower in &game.towers.standing {
        let gun = (tower.range(), lasers_percent(tower.kind, tower.weapon(), None));
        places.iter().for_each(|&(tile, slot)| fire[slot] += fire_from(tower.tile, tile, &gun));
    }

    let risk = |ways: &Ways, site: Tile| {
        let felt = |tile| match hull.terrain(tile) {
            Terrain::Steam => 0,
            ground => {
                (fire[slot(tile).unwrap_or(0)] + new_fire(site, tile)) * 100
                    / i64::from(ground.speed_percent())
            }
        };
        let risk_of = |it: &Threat| (it.weight << 30) / (LEAST_FIRE + ways.path(it).map(felt).sum::<i64>());
        threats.iter().map(risk_of).sum::<i64>()
    };
    let walked: TileSet = threats.iter().flat_map(|threat| ways.path(threat)).collect();
    let risk_with = |site| match walked.contains(site) {
        true => Some(risk(&Ways::of(crews::check_plan(site, TileSet::default(), hull, &ways.0).ok()?), site)),
        false => (!ways.0.blocked.contains(site)).then(|| risk(&ways, site)),
    };
    let mut sites = Vec::from_iter(hull.deck().filter_map(|site| Some((risk_with(site)?, site))));
    sites.sort();
    sites.into_iter().take(MARKED).map(|(_, site)| site).collect()
}

fn threats(game: &Altair, leaks: [bool; 3]) -> Vec<Threat> {
    let mut threats = Vec::new();
    for spot in WeakSpot::ALL {
        for parity in Parity::BOTH {
            let waves = game.coming().zip(WAVE_WEIGHTS);
            let waves = waves.filter(|(wave, _)| {
                (wave.alien.tuning().target, Parity::of_wave(wave.number)) == (spot, parity)
            });
            let weight = STANDING_WEIGHT + waves.map(|(_, weight)| weight).sum::<i64>();
            threats.push(Threat { spot, parity, from: None, weight });
        }
        let last = game.aliens.living.iter().rfind(|alien| alien.kind.tuning().target == spot);
        threats.extend(last.filter(|_| leaks[spot.index()]).map(|alien| Threat {
            spot,
            parity: game.ship.routes.parity,
            from: Some(alien.tile),
            weight: LEAK_WEIGHT,
        }));
    }
    threats
}
