//! Reads the cities from `assets/maps/outbreak.toml`, and refuses one that could not be played.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tandem_core::asset_file;
use tandem_core::assets::{Asset, File};
use tandem_core::geometry::{Grid, Tile, TileRect};

use super::{BOUNDS, City, Distances, NO_WAY, grid, steps_from};
use crate::tuning::tuning;

const FILE: File = asset_file!("maps/outbreak.toml");
/// All but the capitals, which are buildings.
const SIGNS: &str = ".-|=:,+z";

pub(crate) fn maps() -> &'static Maps {
    static MAPS: Asset<Maps> = Asset::new(Maps::read);
    &MAPS
}

/// The file as it is written, which is what the lobby compares.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Maps {
    pub(crate) buildings: BTreeMap<char, Building>,
    #[serde(rename = "cities")]
    layouts: Vec<Layout>,
    /// One for each layout.
    #[serde(skip)]
    pub(super) cities: Vec<City>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Building {
    pub(crate) look: String,
    size: [i32; 2],
    /// The ground that shows round it. A house has none, as it fills its plot.
    pub(crate) on: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Layout {
    name: String,
    quota: u16,
    lamps: Vec<[i32; 2]>,
    map: String,
}

fn require(holds: bool, mistake: impl Into<String>) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| mistake.into())
}

impl Maps {
    fn read() -> Result<Self, String> {
        let maps: Self = FILE.parse()?;
        require((1..=255).contains(&maps.layouts.len()), format!("{}: it needs 1 to 255 cities", FILE.path))?;
        let build = |layout: &Layout| {
            maps.build(layout).map_err(|mistake| format!("{}, {}: {mistake}", FILE.path, layout.name))
        };
        Ok(Self { cities: maps.layouts.iter().map(build).collect::<Result<_, _>>()?, ..maps })
    }

    fn build(&self, layout: &Layout) -> Result<City, String> {
        let widths = layout.map.lines().map(|row| row.chars().count() as i32);
        require(widths.eq([BOUNDS.width; BOUNDS.height as usize]), "its map is not 24 squares by 13")?;
        let mut signs = grid(' ');
        let text = layout.map.lines().flat_map(str::chars);
        BOUNDS.tiles().zip(text).for_each(|(square, sign)| signs.set(square, sign));

        let marked = |sign| Vec::from_iter(BOUNDS.tiles().filter(|&square| signs.get(square) == Some(sign)));
        let [zombie_spawn] = marked('z')[..] else { return Err("it needs exactly one z".into()) };
        let zone = marked('+');
        require(zone.len() > tuning().robots.survivors.into(), "its Safe Zone is too small for the robots")?;
        let safe_zone = TileRect::spanning(zone[0], zone[zone.len() - 1]);
        require(zone.iter().copied().eq(safe_zone.tiles()), "its Safe Zone is not a rectangle")?;

        let is_open = |square| signs.get(square).is_some_and(|sign| SIGNS.contains(sign));
        let is_street = |square| is_open(square) && !safe_zone.contains(square);
        let (buildings, chase) = (self.plots(&signs)?, Distances::across(is_street));
        let home = steps_from(zone, is_open);
        let is_reached = |square| {
            chase.between(zombie_spawn, square).max(home.get(square).map_or(0, u32::from)) < NO_WAY.into()
        };
        if let Some(Tile { x, y }) = BOUNDS.tiles().find(|&square| is_street(square) && !is_reached(square)) {
            return Err(format!("the street at [{x}, {y}] is cut off"));
        }
        let lamps: Vec<_> = layout.lamps.iter().map(|&[x, y]| Tile::new(x, y)).collect();
        let is_lit = !lamps.is_empty() && lamps.iter().all(|&lamp| is_street(lamp));
        require(is_lit, "it needs lamps, on streets")?;
        require(layout.quota > 0, "its quota is 0")?;
        let (name, quota, walk) = (layout.name.clone(), layout.quota, Distances::across(is_open));
        Ok(City { name, quota, signs, buildings, lamps, safe_zone, zombie_spawn, walk, chase, home })
    }

    fn plots(&self, signs: &Grid<char>) -> Result<Vec<(TileRect, Building)>, String> {
        let mut plots: Vec<(TileRect, Building)> = Vec::new();
        for corner @ Tile { x, y } in BOUNDS.tiles() {
            let Some(sign) = signs.get(corner).filter(|&sign| !SIGNS.contains(sign)) else { continue };
            if plots.iter().all(|(plot, _)| !plot.contains(corner)) {
                let building =
                    self.buildings.get(&sign).ok_or(format!("{sign:?} at [{x}, {y}] is unknown"))?;
                let plot = TileRect { corner, width: building.size[0], height: building.size[1] };
                let is_whole =
                    plot.contains(corner) && plot.tiles().all(|square| signs.get(square) == Some(sign));
                require(is_whole, format!("the {} at [{x}, {y}] is not of its size", building.look))?;
                plots.push((plot, building.clone()));
            }
        }
        Ok(plots)
    }
}
