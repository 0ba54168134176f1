//! Floors and rooms as text, for people who tune them.

use std::fmt;

use serde::Serialize;

use super::{
    carnage::Carnage,
    floor::{Floor, Plot, Role, RoomId},
    room::{Blueprint, Measures},
    terrain::{Cell, Terrain},
};
use crate::{
    Party,
    geometry::{Tile, TileRect},
};

/// A floor's plots and hallways. It displays as a map.
#[derive(Debug, Serialize)]
pub struct FloorReport {
    seed: u64,
    width: i32,
    height: i32,
    plots: Vec<Plot>,
    hallways: Vec<[RoomId; 2]>,
    #[serde(skip)]
    plan: Terrain,
}

/// The floor that `seed` lays out.
pub fn floor_report(seed: u64) -> FloorReport {
    let Floor { plots, links, plan, .. } = Floor::lay_out(seed);
    let TileRect { width, height, .. } = plan.bounds();
    FloorReport { seed, width, height, plots, hallways: links, plan }
}

impl fmt::Display for FloorReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plan = self.plan.clone();
        let mut marks = Vec::new();
        for plot in &self.plots {
            plot.area.tiles().for_each(|tile| plan.set(tile, Cell::Floor));
            plot.area.tiles().for_each(|tile| plan.wall_in(tile));
            plan.fill(plot.area, Cell::Void);
            let label = format!("{} {:?}", plot.id.0, plot.role).to_lowercase();
            marks.extend(plot.area.centred(label.len() as i32, 1).tiles().zip(label.chars()));
        }
        let sides = self.plots.iter().filter(|plot| plot.role == Role::Side).count();
        let (seed, main, hallways) = (self.seed, self.plots.len() - sides, self.hallways.len());
        writeln!(formatter, "seed {seed}: {main} main plots, {sides} side plots, {hallways} hallways")?;
        draw(formatter, &plan, &marks)?;
        write!(formatter, "# edge of a plot   + door   , hallway")
    }
}

/// One room as it grows for some bars. It displays as a map.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct RoomReport {
    measures: Measures,
    #[serde(skip)]
    room: Blueprint,
}

/// The first ordinary room of the floor of `seed`, as it grows for one player's bar or for two players'.
/// A bar above 100 counts as 100.
pub fn room_report(seed: u64, bar: u8, second_bar: Option<u8>) -> RoomReport {
    let floor = Floor::lay_out(seed);
    let ordinary = floor.plots.iter().filter(|plot| plot.role == Role::Main);
    let plot = *ordinary.min_by_key(|plot| plot.depth).expect("a floor has more than three main plots");
    let party = if second_bar.is_some() { Party::Pair } else { Party::Solo };
    let shared = Carnage::shared(Carnage::new(bar.into()), second_bar.map(|bar| Carnage::new(bar.into())));
    let room = Blueprint::grow(seed, &floor, plot, party, shared);
    RoomReport { measures: room.measures(), room }
}

impl fmt::Display for RoomReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Measures { shared, width, height, watchers, brutes, cover } = self.measures;
        let shared = shared.percent().0;
        writeln!(
            formatter,
            "shared bar {shared}: {width}x{height} tiles, watchers {watchers}, brutes {brutes}, cover {cover} tiles"
        )?;
        let guards = self.room.guards.iter().map(|guard| (guard.beat[0], guard.kind.sign()));
        let pods = self.room.pods.iter().map(|&tile| (tile, 'p'));
        let loot = self.room.loot.iter().map(|&(_, tile)| (tile, '$'));
        draw(formatter, &self.room.terrain, &guards.chain(pods).chain(loot).collect::<Vec<_>>())?;
        writeln!(formatter, "S stalk   I iris   L lash   H hulk   p pod   $ loot   + door")?;
        write!(formatter, "\" growth   ~ pool   O pillar   0 tank   = desk   % crate")
    }
}

/// Writes the rows that have anything in them, with `marks` over the ground.
fn draw(formatter: &mut fmt::Formatter<'_>, terrain: &Terrain, marks: &[(Tile, char)]) -> fmt::Result {
    let sign = |tile| marks.iter().find(|mark| mark.0 == tile).map_or(terrain.at(tile).sign(), |mark| mark.1);
    let signs: Vec<char> = terrain.bounds().tiles().map(sign).collect();
    let rows = signs.chunks(terrain.bounds().width as usize).map(String::from_iter);
    rows.filter(|row| !row.trim().is_empty()).try_for_each(|row| writeln!(formatter, "{}", row.trim_end()))
}
