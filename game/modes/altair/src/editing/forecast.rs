//! The formula's capacity for each wave of a map that nobody has played yet.

use std::cmp::Reverse;

use tandem_core::geometry::Tile;
use tandem_core::{Party, PlayerId, Ticks};

use crate::hull::{Routes, SHIP, TileSet, WeakSpot};
use crate::map::{MOST_HEALTH_PERCENT, Map, Wave};
use crate::record::Capacity;
use crate::towers::{Tower, TowerKind};
use crate::tuning::Centitiles;
use crate::waves::model;

/// What a plain defence makes of one wave, for one player on `hard`. That defence is as many base lasers as all the
/// scrap paid before the wave buys, on the tiles beside the routes that cover most of them. It has no maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// How many lasers that is, as far as the deck has room.
    pub lasers: u32,
    /// How many of the wave's aliens they stop, unless it is any number.
    pub capacity: Option<u32>,
    /// How many times its health the wave could have and still all be stopped, in tenths, up to 99.9.
    pub margin_tenths: u32,
}

pub(super) fn all(map: &Map, listed: u16) -> Vec<Forecast> {
    let (hull, first) = (map.hull(), Routes::across(map.hull()));
    let routes = [first.for_wave(2), first.for_wave(1)];
    let routes_of = |wave: &Wave| &*routes[usize::from(wave.number % 2)];
    let waves: Vec<Wave> = (1..=listed).map_while(|number| map.wave(number, Party::Solo)).collect();

    // One wave for each route that any takes.
    let mut samples = waves.clone();
    let route =
        |wave: &Wave| (wave.alien.tuning().target.index(), first.alternates() && wave.number % 2 == 1);
    samples.sort_by_key(route);
    samples.dedup_by_key(|wave| route(wave));
    let trodden: TileSet = routes
        .iter()
        .flat_map(|routes| WeakSpot::ALL.into_iter().flat_map(|spot| routes.path(spot)))
        .collect();
    let laser = |tile: Tile| Tower::new(tile, TowerKind::Laser, PlayerId::One, Ticks::ZERO);
    let mut lasers: Vec<Tower> = hull.deck().filter(|&tile| !trodden.contains(tile)).map(laser).collect();
    lasers.sort_by_cached_key(|tower| {
        let covered =
            samples.iter().map(|wave| model::covered_by(tower, wave.alien, hull, routes_of(wave)).0);
        Reverse(covered.sum::<i32>() * hull.terrain(tower.tile).fire_rate_percent() as i32)
    });

    let mut scrap = SHIP.starting_scrap;
    let forecast = |wave: &Wave| {
        let bought = &lasers[..lasers.len().min((scrap / SHIP.tower_scrap.max(1)) as usize)];
        scrap += wave.scrap;
        let covered = model::coverage(wave, bought, hull, routes_of(wave));
        let capacity = model::stopped_by(covered, wave).aliens();
        Forecast { lasers: bought.len() as u32, capacity, margin_tenths: margin_tenths(covered, wave) }
    };
    waves.iter().map(forecast).collect()
}

/// A map that plays well has a capacity of any number in most waves, which tells its author little.
fn margin_tenths(covered: Centitiles, wave: &Wave) -> u32 {
    let is_stopped = |tenths: &u32| {
        let health_percent = (wave.health_percent * tenths / 10).min(MOST_HEALTH_PERCENT);
        model::stopped_by(covered, &Wave { health_percent, ..*wave }) >= Capacity::Aliens(wave.count)
    };
    Vec::from_iter(1..1000).partition_point(is_stopped) as u32
}
