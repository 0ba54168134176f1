//! What every map has to satisfy, wherever it came from.

use std::ops::RangeInclusive;

use tandem_core::geometry::Tile;

use super::{Draft, MapData, WaveEntry};
use crate::hull::{Hull, Routes, Terrain, WeakSpot};

const COLUMNS: RangeInclusive<u32> = 5..=Draft::COLUMNS as u32;
const ROWS: RangeInclusive<u32> = 10..=Draft::ROWS as u32;
const LANDING_ROWS: i32 = 3;
const ROUTE_SPREAD_STEPS: u16 = 2;
const WAVES: RangeInclusive<u32> = 1..=Draft::MOST_WAVES as u32;
pub(super) const PERCENT: RangeInclusive<u32> = 1..=100;
pub(super) const COUNT: RangeInclusive<u32> = 1..=200;
pub(super) const HEALTH_PERCENT: RangeInclusive<u32> = 10..=10_000;
pub(super) const GAP_MS: RangeInclusive<u32> = 50..=10_000;
pub(super) const COUNTDOWN_SECONDS: RangeInclusive<u32> = 1..=600;

/// A key of a map's file that holds a number, and the limits of that.
pub type NumberKey = (&'static str, RangeInclusive<u32>);

/// Those of a wave.
pub const WAVE_KEYS: [NumberKey; 5] = [
    ("count", COUNT),
    ("health_percent", HEALTH_PERCENT),
    ("gap_ms", GAP_MS),
    ("countdown_seconds", COUNTDOWN_SECONDS),
    ("scrap", 0..=10_000),
];

/// Those of the whole map.
pub const PERCENT_KEYS: [NumberKey; 3] = [
    ("endless_growth_percent", PERCENT),
    ("easy_toughness_percent", PERCENT),
    ("normal_toughness_percent", PERCENT),
];

/// What is wrong with a map, and where.
pub struct Mistake {
    /// What it concerns.
    pub place: Place,
    /// In words, with no capital and no full stop.
    pub cause: String,
}

/// A part of a map, which its file can turn into a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A key of the whole map.
    Key(&'static str),
    /// A tile of its hull.
    Tile(Tile),
    /// A key of the wave at this index.
    WaveKey(usize, &'static str),
}

/// Everything that is wrong with it, in the order of its file.
pub(super) fn mistakes(map: &MapData) -> Vec<Mistake> {
    let mut found = Vec::new();
    found.extend(check_text("name", &map.name, Draft::NAME_CHARACTERS).err());
    found.extend(check_text("briefing", &map.briefing, Draft::BRIEFING_CHARACTERS).err());
    found.extend(hull_mistakes(&map.hull));
    found.extend(within(Place::Key("waves"), "the number of waves", map.waves.len() as u32, WAVES).err());
    for (index, wave) in map.waves.iter().enumerate().take(Draft::MOST_WAVES) {
        for ((key, limits), value) in WAVE_KEYS.into_iter().zip(wave.numbers()) {
            let what = format!("wave {}'s {key}", index + 1);
            found.extend(within(Place::WaveKey(index, key), &what, value, limits).err());
        }
    }
    for ((key, limits), given) in PERCENT_KEYS.into_iter().zip(map.percents()) {
        found.extend(given.and_then(|value| within(Place::Key(key), key, value, limits).err()));
    }
    found
}

impl MapData {
    /// In the order of [`PERCENT_KEYS`].
    pub(super) fn percents(&self) -> [Option<u32>; 3] {
        [self.endless_growth_percent, self.easy_toughness_percent, self.normal_toughness_percent]
    }
}

impl WaveEntry {
    /// In the order of [`WAVE_KEYS`].
    pub(super) fn numbers(&self) -> [u32; 5] {
        [self.count, self.health_percent, self.gap_ms, self.countdown_seconds, self.scrap]
    }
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

fn hull_mistakes(hull: &Hull) -> Vec<Mistake> {
    let bounds = hull.bounds();
    let mut found = Vec::from_iter(check_size(bounds.width as u32, bounds.height as u32).err());
    if bounds.width > Draft::COLUMNS || bounds.height > Draft::ROWS {
        return found;
    }
    let before = found.len();
    found.extend(check_just_one(hull, Terrain::Landing, "landing").err());
    for spot in WeakSpot::ALL {
        found.extend(check_just_one(hull, Terrain::Spot(spot), spot.name()).err());
    }
    if hull.tiles_of(Terrain::SecondLanding).next().is_some() {
        found.extend(check_just_one(hull, Terrain::SecondLanding, "second landing").err());
    }
    // There are no routes to judge until each has its two ends.
    if found.len() > before {
        return found;
    }
    let routes = Routes::across(hull);
    let sets = match routes.alternate() {
        Some(even) => vec![("on odd waves ", routes), ("on even waves ", even)],
        None => vec![("", routes)],
    };
    for (when, routes) in sets {
        let dated = |it: Mistake| Mistake { cause: format!("{when}{}", it.cause), ..it };
        found.extend(route_mistakes(&routes).into_iter().map(dated));
    }
    found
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
            place: Place::Tile(second),
            cause: format!("this is a second {letter}, and only one tile can be the {name}"),
        }),
    }
}

fn route_mistakes(routes: &Routes) -> Vec<Mistake> {
    let place_of = |spot: WeakSpot| Place::Tile(routes.spots[spot.index()]);
    let (mut found, mut reached) = (Vec::new(), Vec::new());
    if routes.landing.y >= LANDING_ROWS {
        let cause = format!("the landing has to be in the hull's top {LANDING_ROWS} rows");
        found.push(Mistake { place: Place::Tile(routes.landing), cause });
    }
    for spot in WeakSpot::ALL {
        match routes.length(spot) {
            Some(steps) => reached.push((steps, spot)),
            None => {
                let cause = format!("no way leads from the landing to the {}", spot.name());
                found.push(Mistake { place: place_of(spot), cause });
            }
        }
    }
    reached.sort_by_key(|&(steps, _)| steps);
    if let [(least, nearest), .., (most, farthest)] = reached[..]
        && most - least > ROUTE_SPREAD_STEPS
    {
        let cause = format!(
            "it is {least} steps to the {} and {most} to the {}, and they may differ by {ROUTE_SPREAD_STEPS}",
            nearest.name(),
            farthest.name(),
        );
        found.push(Mistake { place: place_of(nearest), cause });
    }
    found
}
