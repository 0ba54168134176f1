//! Floors and rooms as text, for people who tune them.

use std::fmt;

use serde::Serialize;
use tandem_core::geometry::{Tile, TileRect};
use tandem_core::{Difficulty, Party};

use super::{Blueprint, Measures};
use crate::actors::{Carnage, EnemyKind};
use crate::layout::{Cell, Floor, Level, Plot, Role, RoomId, Terrain};
use crate::run::Run;

/// A floor's plots and hallways. It displays as a map.
#[derive(Debug, Serialize)]
pub struct FloorReport {
    seed: u64,
    level: u8,
    width: i32,
    height: i32,
    plots: Vec<Plot>,
    hallways: Vec<[RoomId; 2]>,
    #[serde(skip)]
    floor: Floor,
}

/// The floor that `seed` lays out at a level, counted from 1, if there is such a level.
pub fn floor_report(seed: u64, level: u32) -> Option<FloorReport> {
    let level = Level::numbered(level)?;
    let floor = Floor::lay_out(seed, level);
    let TileRect { width, height, .. } = floor.plan.bounds();
    let (plots, hallways) = (floor.plots.clone(), floor.links.clone());
    Some(FloorReport { seed, level: level.number(), width, height, plots, hallways, floor })
}

impl fmt::Display for FloorReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plan = self.floor.plan.clone();
        let mut marks = Vec::new();
        for plot in &self.plots {
            plot.area.tiles().for_each(|tile| plan.set(tile, Cell::Floor));
            plot.area.tiles().for_each(|tile| plan.wall_in(tile));
            plan.fill(plot.area, Cell::Void);
            let role = plot.prize.map_or(format!("{:?}", plot.role), |prize| format!("{prize:?}"));
            let label = format!("{} {role}", plot.id.0).to_lowercase();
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

impl FloorReport {
    /// The room of the plot with this number, as it grows on `hard` for one player's bar or for two players'.
    /// A bar above 100 counts as 100.
    pub fn room(&self, plot: u8, bar: u8, second_bar: Option<u8>) -> Option<RoomReport> {
        let plot = *self.plots.get(usize::from(plot))?;
        let party = if second_bar.is_some() { Party::Pair } else { Party::Solo };
        let shared =
            Carnage::shared(Carnage::new(bar.into()), second_bar.map(|bar| Carnage::new(bar.into())));
        let room = Blueprint::grow(&Run::new(self.seed, party, Difficulty::Hard), &self.floor, plot, shared);
        Some(RoomReport { measures: room.measures(), room })
    }

    /// The number of the ordinary plot that is nearest to the start.
    pub fn first_plot(&self) -> u8 {
        let ordinary = self.plots.iter().filter(|plot| plot.role == Role::Main);
        ordinary.min_by_key(|plot| plot.depth).map_or(0, |plot| plot.id.0)
    }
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
        let pods = self.room.pods.iter().map(|&tile| (tile, '*'));
        let loot = self.room.loot.iter().map(|&(_, tile)| (tile, '$'));
        let fixtures = self.room.fixtures.iter().map(|&(kind, tile)| (tile, kind.sign()));
        let marks: Vec<_> = guards.chain(pods).chain(loot).chain(fixtures).collect();
        draw(formatter, &self.room.terrain, &marks)?;
        let is_posted = |&kind: &EnemyKind| self.room.guards.iter().any(|guard| guard.kind == kind);
        for kind in EnemyKind::ALL.into_iter().filter(is_posted) {
            write!(formatter, "{} {}   ", kind.sign(), kind.name().to_lowercase())?;
        }
        writeln!(formatter, "* pod   $ loot   + door")?;
        writeln!(
            formatter,
            "! lamp   [ locker   & bell   : puffball   @ vent   8 vat   ' glowcap   ? fountain"
        )?;
        write!(formatter, "\" growth   ~ pool   ^ acid   O pillar   0 tank   = desk   % crate")
    }
}

/// Writes the rows that have anything in them, with `marks` over the ground.
fn draw(formatter: &mut fmt::Formatter<'_>, terrain: &Terrain, marks: &[(Tile, char)]) -> fmt::Result {
    let sign = |tile| marks.iter().find(|mark| mark.0 == tile).map_or(terrain.at(tile).sign(), |mark| mark.1);
    let signs: Vec<char> = terrain.bounds().tiles().map(sign).collect();
    let rows = signs.chunks(terrain.bounds().width as usize).map(String::from_iter);
    rows.filter(|row| !row.trim().is_empty()).try_for_each(|row| writeln!(formatter, "{}", row.trim_end()))
}
