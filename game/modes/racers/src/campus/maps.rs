//! Reads the campuses from `assets/maps/racers/`, and refuses one that could not be played.

use std::ops::RangeInclusive;

use serde::{Deserialize, de::Error};
use tandem_core::asset_file;
use tandem_core::assets::File;
use tandem_core::geometry::{Grid, Tile, flood};

use super::{Campus, Surface, plot_at};

/// In plots: enough to fill the screen, and no more than a snapshot has room for.
const WIDTHS: RangeInclusive<usize> = 17..=250;
const HEIGHTS: RangeInclusive<usize> = 9..=250;

pub(super) fn read() -> Result<[Campus; 4], String> {
    let read = |file: File| check(file.parse()?).map_err(|mistake| format!("{}: {mistake}", file.path));
    Ok([
        read(asset_file!("maps/racers/1-the-quad.toml"))?,
        read(asset_file!("maps/racers/2-dorm-row.toml"))?,
        read(asset_file!("maps/racers/3-lakeside.toml"))?,
        read(asset_file!("maps/racers/4-old-college.toml"))?,
    ])
}

pub(super) fn read_plots<'de, D: serde::Deserializer<'de>>(text: D) -> Result<Grid<Surface>, D::Error> {
    let text = String::deserialize(text)?;
    let (width, height) = (text.lines().map(str::len).max().unwrap_or(0), text.lines().count());
    if !WIDTHS.contains(&width) || !HEIGHTS.contains(&height) {
        return Err(Error::custom(format!(
            "{width} plots by {height} is not within {WIDTHS:?} by {HEIGHTS:?}"
        )));
    }
    let mut plots = Grid::filled(width as u16, height as u16, Surface::Woods);
    for (y, row) in (0..).zip(text.lines()) {
        for (x, sign) in (0..).zip(row.chars()) {
            let known = Surface::ALL.iter().find(|(_, known, _)| *known == sign);
            let unknown = || Error::custom(format!("row {y} has the unknown sign {sign:?}"));
            plots.set(Tile::new(x, y), known.ok_or_else(unknown)?.0);
        }
    }
    Ok(plots)
}

fn check(campus: Campus) -> Result<Campus, String> {
    let plots = Vec::from_iter(campus.checkpoints.iter().map(|&[x, y]| Tile::new(x, y)));
    if plots.last().is_none_or(|&line| campus.plot(line) != Surface::StartLine) {
        return Err("its last checkpoint is not on the start line".into());
    }
    let grid = campus.starting_grid().map(plot_at);
    if !grid.iter().all(|&plot| campus.plot(plot).is_road()) {
        return Err("it has no road for the cars to the left of the start line".into());
    }
    let reached = flood(campus.plots.bounds(), grid[1], |plot| campus.plot(plot).is_drivable());
    if let Some(Tile { x, y }) = plots.iter().find(|plot| !reached.contains(plot)) {
        return Err(format!("the checkpoint at [{x}, {y}] cannot be driven to"));
    }
    if campus.power_up_odds.values().any(|&odds| odds > 1000) {
        return Err("its power_up_odds go past 1000".into());
    }
    Ok(campus)
}
