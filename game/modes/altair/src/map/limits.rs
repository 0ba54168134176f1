//! What every map has to satisfy, wherever it came from.

use std::ops::RangeInclusive;

use super::{MapData, WaveEntry};
use crate::hull::{Hull, Routes, Terrain, WeakSpot};

const NAME_CHARACTERS: RangeInclusive<u32> = 1..=24;
const BRIEFING_CHARACTERS: RangeInclusive<u32> = 0..=200;
const COLUMNS: RangeInclusive<u32> = 5..=15;
const ROWS: RangeInclusive<u32> = 10..=20;
const LANDING_ROWS: i32 = 3;
const ROUTE_SPREAD_STEPS: u16 = 2;
const WAVES: RangeInclusive<u32> = 1..=50;
pub(super) const PERCENT: RangeInclusive<u32> = 1..=100;
pub(super) const COUNT: RangeInclusive<u32> = 1..=200;
pub(super) const GAP_MS: RangeInclusive<u32> = 50..=10_000;
pub(super) const COUNTDOWN_SECONDS: RangeInclusive<u32> = 1..=600;

/// What is wrong with a map, and where.
pub(super) struct Mistake {
    pub(super) place: Place,
    pub(super) cause: String,
}

/// A part of a map, which its file can turn into a line.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Key(&'static str),
    HullRow(i32),
    /// A key of the wave at this index.
    WaveKey(usize, &'static str),
}

pub(super) fn check(map: &MapData) -> Result<(), Mistake> {
    check_text("name", &map.name, NAME_CHARACTERS)?;
    check_text("briefing", &map.briefing, BRIEFING_CHARACTERS)?;
    check_hull(&map.hull)?;
    within(Place::Key("waves"), "the number of waves", map.waves.len() as u32, WAVES)?;
    map.waves.iter().enumerate().try_for_each(|(index, wave)| check_wave(index, wave))?;
    let percents = [
        ("endless_growth_percent", map.endless_growth_percent),
        ("easy_toughness_percent", map.easy_toughness_percent),
        ("normal_toughness_percent", map.normal_toughness_percent),
    ];
    (percents.into_iter()).try_for_each(|(key, given)| {
        given.map_or(Ok(()), |value| within(Place::Key(key), key, value, PERCENT))
    })
}

pub(super) fn check_size(columns: u32, rows: u32) -> Result<(), Mistake> {
    within(Place::Key("hull"), "the hull's width", columns, COLUMNS)?;
    within(Place::Key("hull"), "the hull's height", rows, ROWS)
}

fn within(place: Place, what: &str, value: u32, limits: RangeInclusive<u32>) -> Result<(), Mistake> {
    if limits.contains(&value) {
        return Ok(());
    }
    let (least, most) = limits.into_inner();
    Err(Mistake { place, cause: format!("{what} is {value}, and has to be from {least} to {most}") })
}

fn check_text(key: &'static str, text: &str, length: RangeInclusive<u32>) -> Result<(), Mistake> {
    let place = Place::Key(key);
    within(place, &format!("the length of the {key}"), text.chars().count() as u32, length)?;
    let Some(control) = text.chars().find(|character| character.is_control()) else { return Ok(()) };
    Err(Mistake { place, cause: format!("the {key} holds the control character {control:?}") })
}

fn check_wave(index: usize, wave: &WaveEntry) -> Result<(), Mistake> {
    let numbers = [
        ("count", wave.count, COUNT),
        ("health_percent", wave.health_percent, 10..=10_000),
        ("gap_ms", wave.gap_ms, GAP_MS),
        ("countdown_seconds", wave.countdown_seconds, COUNTDOWN_SECONDS),
        ("scrap", wave.scrap, 0..=10_000),
    ];
    numbers.into_iter().try_for_each(|(key, value, limits)| {
        within(Place::WaveKey(index, key), &format!("wave {}'s {key}", index + 1), value, limits)
    })
}

fn check_hull(hull: &Hull) -> Result<(), Mistake> {
    let bounds = hull.bounds();
    check_size(bounds.width as u32, bounds.height as u32)?;
    check_just_one(hull, Terrain::Landing, "landing")?;
    for spot in WeakSpot::ALL {
        check_just_one(hull, Terrain::Spot(spot), spot.name())?;
    }
    if hull.tiles_of(Terrain::SecondLanding).next().is_some() {
        check_just_one(hull, Terrain::SecondLanding, "second landing")?;
    }
    let routes = Routes::across(hull);
    let Some(even) = routes.alternate() else { return check_routes(&routes) };
    [("odd", routes), ("even", even)].into_iter().try_for_each(|(waves, routes)| {
        check_routes(&routes).map_err(|it| Mistake { cause: format!("on {waves} waves {}", it.cause), ..it })
    })
}

fn check_just_one(hull: &Hull, terrain: Terrain, name: &str) -> Result<(), Mistake> {
    let letter = name[..1].to_uppercase();
    match hull.tiles_of(terrain).collect::<Vec<_>>()[..] {
        [_] => Ok(()),
        [] => Err(Mistake {
            place: Place::Key("hull"),
            cause: format!("the hull has no {name}: mark one tile {letter}"),
        }),
        [_, second, ..] => Err(Mistake {
            place: Place::HullRow(second.y),
            cause: format!("this is a second {letter}, and only one tile can be the {name}"),
        }),
    }
}

fn check_routes(routes: &Routes) -> Result<(), Mistake> {
    let row_of = |spot: WeakSpot| Place::HullRow(routes.spots[spot.index()].y);
    if routes.landing.y >= LANDING_ROWS {
        let cause = format!("the landing has to be in the hull's top {LANDING_ROWS} rows");
        return Err(Mistake { place: Place::HullRow(routes.landing.y), cause });
    }
    if let Some(spot) = WeakSpot::ALL.into_iter().find(|&spot| routes.length(spot).is_none()) {
        let cause = format!("no way leads from the landing to the {}", spot.name());
        return Err(Mistake { place: row_of(spot), cause });
    }
    let mut spots = WeakSpot::ALL.map(|spot| (routes.length(spot).unwrap_or(0), spot));
    spots.sort_by_key(|&(steps, _)| steps);
    let [(least, nearest), _, (most, farthest)] = spots;
    if most - least > ROUTE_SPREAD_STEPS {
        let cause = format!(
            "it is {least} steps to the {} and {most} to the {}, and they may differ by {ROUTE_SPREAD_STEPS}",
            nearest.name(),
            farthest.name(),
        );
        return Err(Mistake { place: row_of(nearest), cause });
    }
    Ok(())
}
