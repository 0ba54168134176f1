//! The cities of `assets/maps/outbreak.toml`: what stands where, and how far each square is from every other.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::LazyLock,
};

use serde::{Deserialize, Serialize};

use crate::geometry::{Distance, Grid, Tile, TileRect, Vector};

/// The fence runs round these squares.
pub(super) const BOUNDS: TileRect = TileRect { corner: Tile::new(0, 0), width: 24, height: 13 };
/// Half as large again as a tile of the ground, so that the city fills the screen.
pub(super) const SQUARE: Distance = Distance::pixels(24);
/// The distance between squares with no way between them.
const NO_WAY: u8 = u8::MAX;

pub(super) fn middle(square: Tile) -> Vector {
    Vector { x: square.x * SQUARE.0 + SQUARE.0 / 2, y: square.y * SQUARE.0 + SQUARE.0 / 2 }
}

/// The file, as it is written.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Atlas {
    pub(super) buildings: BTreeMap<char, Design>,
    cities: Vec<Chart>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Design {
    pub(super) look: String,
    size: [i32; 2],
    /// The ground that shows round it. A house has none, as it fills its plot.
    pub(super) on: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chart {
    name: String,
    quota: u16,
    lamps: Vec<[i32; 2]>,
    map: String,
}

pub(super) fn atlas() -> &'static Atlas {
    static ATLAS: LazyLock<Atlas> = LazyLock::new(|| {
        crate::tuning::parse("../maps/outbreak.toml", include_str!("../../../../assets/maps/outbreak.toml"))
    });
    &ATLAS
}

/// For each square, how many steps it is to every other.
pub(super) struct Distances(Vec<Grid<u8>>);

impl Distances {
    fn across(is_open: impl Fn(Tile) -> bool) -> Self {
        Self(BOUNDS.tiles().map(|start| steps_from([start], &is_open)).collect())
    }

    pub(super) fn between(&self, from: Tile, to: Tile) -> u32 {
        self.0[(from.y * BOUNDS.width + from.x) as usize].get(to).unwrap_or(NO_WAY).into()
    }
}

fn steps_from(starts: impl IntoIterator<Item = Tile>, is_open: impl Fn(Tile) -> bool) -> Grid<u8> {
    let mut steps = Grid::filled(BOUNDS.width as u16, BOUNDS.height as u16, NO_WAY);
    let mut open: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    while let Some((square, count)) = open.pop_front() {
        if steps.get(square) == Some(NO_WAY) && is_open(square) {
            steps.set(square, count);
            open.extend(square.neighbours().map(|next| (next, count + 1)));
        }
    }
    steps
}

pub(super) struct City {
    pub(super) name: &'static str,
    pub(super) quota: u16,
    pub(super) signs: Grid<char>,
    pub(super) buildings: Vec<(TileRect, &'static Design)>,
    pub(super) lamps: Vec<Tile>,
    pub(super) safe_zone: TileRect,
    /// Where the first zombie lies.
    pub(super) lair: Tile,
    /// For survivors and the medic, who can cut through the Safe Zone.
    pub(super) walk: Distances,
    /// For zombies, who go round it.
    pub(super) prowl: Distances,
    home: Grid<u8>,
}

impl City {
    pub(super) fn all() -> &'static [Self] {
        static CITIES: LazyLock<Vec<City>> = LazyLock::new(|| atlas().cities.iter().map(City::new).collect());
        &CITIES
    }

    /// The charts are part of the program, so the tests meet a mistake in one before any player can.
    fn new(chart: &'static Chart) -> Self {
        let mut signs = Grid::filled(BOUNDS.width as u16, BOUNDS.height as u16, ' ');
        let rows: Vec<_> = chart.map.lines().collect();
        let fits =
            rows.len() as i32 == BOUNDS.height && rows.iter().all(|row| row.len() as i32 == BOUNDS.width);
        assert!(fits, "{} is not the size of a city", chart.name);
        BOUNDS.tiles().zip(rows.concat().chars()).for_each(|(square, sign)| signs.set(square, sign));

        let marked =
            |sign| BOUNDS.tiles().filter(|&square| signs.get(square) == Some(sign)).collect::<Vec<_>>();
        let (zone, lair) = (marked('+'), marked('z')[0]);
        let safe_zone = TileRect::spanning(zone[0], zone[zone.len() - 1]);
        let is_open = |square| signs.get(square).is_some_and(|sign| !sign.is_ascii_uppercase());
        Self {
            name: &chart.name,
            quota: chart.quota,
            buildings: buildings(&signs),
            lamps: chart.lamps.iter().map(|&[x, y]| Tile::new(x, y)).collect(),
            safe_zone,
            lair,
            walk: Distances::across(is_open),
            prowl: Distances::across(|square| is_open(square) && !safe_zone.contains(square)),
            home: steps_from(zone, is_open),
            signs,
        }
    }

    /// Whether it is inside the fence, and nothing is built on it.
    pub(super) fn is_open(&self, square: Tile) -> bool {
        self.steps_home(square) < NO_WAY.into()
    }

    /// Whether it is open, and outside the Safe Zone.
    pub(super) fn is_street(&self, square: Tile) -> bool {
        (1..NO_WAY.into()).contains(&self.steps_home(square))
    }

    pub(super) fn steps_home(&self, square: Tile) -> u32 {
        self.home.get(square).unwrap_or(NO_WAY).into()
    }

    pub(super) fn streets(&self) -> impl Iterator<Item = Tile> {
        BOUNDS.tiles().filter(|&square| self.is_street(square))
    }
}

fn buildings(signs: &Grid<char>) -> Vec<(TileRect, &'static Design)> {
    let mut buildings: Vec<(TileRect, &Design)> = Vec::new();
    for corner in BOUNDS.tiles() {
        let Some(sign) = signs.get(corner).filter(char::is_ascii_uppercase) else { continue };
        if buildings.iter().all(|(plot, _)| !plot.contains(corner)) {
            let design = &atlas().buildings[&sign];
            let plot = TileRect { corner, width: design.size[0], height: design.size[1] };
            let is_whole = plot.tiles().all(|square| signs.get(square) == Some(sign));
            assert!(is_whole, "the {} at {corner:?} is not of its size", design.look);
            buildings.push((plot, design));
        }
    }
    buildings
}
