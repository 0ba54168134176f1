//! The cities of `assets/maps/outbreak.toml`: what stands where, and how far each square is from every other.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::LazyLock,
};

use serde::{Deserialize, Serialize};

use tandem_core::geometry::{Distance, Grid, Tile, TileRect, Vector};
use tandem_core::{asset_file, assets::Asset};

/// The fence runs round these squares.
pub(crate) const BOUNDS: TileRect = TileRect { corner: Tile::new(0, 0), width: 24, height: 13 };
/// Half as large again as a tile of the ground, so that the city fills the screen.
pub(crate) const SQUARE: Distance = Distance::pixels(24);
/// The distance between squares with no way between them.
const NO_WAY: u8 = u8::MAX;

pub(crate) fn middle(square: Tile) -> Vector {
    Vector { x: square.x * SQUARE.0 + SQUARE.0 / 2, y: square.y * SQUARE.0 + SQUARE.0 / 2 }
}

/// The file, as it is written.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Atlas {
    pub(crate) buildings: BTreeMap<char, Design>,
    cities: Vec<Chart>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Design {
    pub(crate) look: String,
    size: [i32; 2],
    /// The ground that shows round it. A house has none, as it fills its plot.
    pub(crate) on: Option<String>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chart {
    name: String,
    quota: u16,
    lamps: Vec<[i32; 2]>,
    map: String,
}

pub(crate) fn atlas() -> &'static Atlas {
    static ATLAS: Asset<Atlas> = Asset::new(|| asset_file!("maps/outbreak.toml").parse());
    &ATLAS
}

/// For each square, how many steps it is to every other.
pub(crate) struct Distances(Vec<Grid<u8>>);

impl Distances {
    fn across(is_open: impl Fn(Tile) -> bool) -> Self {
        Self(BOUNDS.tiles().map(|start| steps_from([start], &is_open)).collect())
    }

    pub(crate) fn between(&self, from: Tile, to: Tile) -> u32 {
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

pub(crate) struct City {
    pub(crate) name: &'static str,
    pub(crate) quota: u16,
    pub(crate) signs: Grid<char>,
    pub(crate) buildings: Vec<(TileRect, &'static Design)>,
    pub(crate) lamps: Vec<Tile>,
    pub(crate) safe_zone: TileRect,
    /// Where the first zombie lies.
    pub(crate) lair: Tile,
    /// For survivors and the medic, who can cut through the Safe Zone.
    pub(crate) walk: Distances,
    /// For zombies, who go round it.
    pub(crate) prowl: Distances,
    home: Grid<u8>,
}

impl City {
    pub(crate) fn all() -> &'static [Self] {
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
    pub(crate) fn is_open(&self, square: Tile) -> bool {
        self.steps_home(square) < NO_WAY.into()
    }

    /// Whether it is open, and outside the Safe Zone.
    pub(crate) fn is_street(&self, square: Tile) -> bool {
        (1..NO_WAY.into()).contains(&self.steps_home(square))
    }

    pub(crate) fn steps_home(&self, square: Tile) -> u32 {
        self.home.get(square).unwrap_or(NO_WAY).into()
    }

    pub(crate) fn streets(&self) -> impl Iterator<Item = Tile> {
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
