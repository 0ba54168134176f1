//! The ground: what each tile is, and what can be seen and walked across it.

mod routes;
mod solids;

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{
    Angle, Distance, Grid, Tile, TileRect, Vector, cast_ray, find_path, is_unblocked, slide,
};
use tandem_core::snapshot::Shared;

use routes::Routes;
use solids::Solids;

/// What a tile is. It is stored as one byte, because a floor has some twenty thousand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub(crate) enum Cell {
    /// Outside, or not yet seen.
    Void,
    Wall,
    Floor,
    Hallway,
    Pool,
    Growth,
    Pillar,
    Tank,
    Desk,
    Crate,
    /// It can be crossed, but only a roll does so unhurt.
    Acid,
    /// A doorway whose door or gate is not open.
    Shut,
}

impl Cell {
    /// Every cell in the order of its number, with its name in a scene and its sign in a report.
    pub(crate) const ALL: [(Self, &str, char); 12] = [
        (Self::Void, "void", ' '),
        (Self::Wall, "wall", '#'),
        (Self::Floor, "floor", '.'),
        (Self::Hallway, "hallway", ','),
        (Self::Pool, "pool", '~'),
        (Self::Growth, "growth", '"'),
        (Self::Pillar, "pillar", 'O'),
        (Self::Tank, "tank", '0'),
        (Self::Desk, "desk", '='),
        (Self::Crate, "crate", '%'),
        (Self::Acid, "acid", '^'),
        (Self::Shut, "hallway", '+'),
    ];

    pub(crate) fn sign(self) -> char {
        Self::ALL[self as usize].2
    }

    /// Whether it stops bodies, shots and sight.
    pub(crate) fn is_solid(self) -> bool {
        !matches!(self, Self::Floor | Self::Hallway | Self::Pool | Self::Growth | Self::Acid)
    }

    /// Whether someone who means to stay unhurt has to go round it.
    pub(crate) fn is_obstacle(self) -> bool {
        self.is_solid() || self == Self::Acid
    }

    /// Whether one can hide behind it or in it.
    pub(crate) fn is_cover(self) -> bool {
        matches!(self, Self::Growth | Self::Pillar | Self::Tank | Self::Desk | Self::Crate)
    }
}

impl From<Cell> for u8 {
    fn from(cell: Cell) -> Self {
        cell as Self
    }
}

impl TryFrom<u8> for Cell {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.get(usize::from(number)).map(|entry| entry.0).ok_or("a tile is of no known kind")
    }
}

/// A rectangle of ground: a whole floor, or one plot of it. All beyond is void.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Terrain {
    corner: Tile,
    cells: Grid<Cell>,
    #[serde(skip)]
    survey: Survey,
}

/// What is worked out from the cells when it is first needed, and dropped when one changes.
#[derive(Debug, Default)]
struct Survey {
    solids: OnceLock<Solids>,
    routes: Routes,
}

impl Clone for Survey {
    /// Snapshots share their terrain, so a copy is made only to be changed.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Terrain {
    /// The radius with which every body meets walls, so that all fit wherever a path of tiles leads.
    pub(crate) const CLEARANCE: Distance = Distance::pixels(5);

    /// How far to each side a straight way has to be free. It is less, so that a body can go along a wall.
    const BERTH: Distance = Distance(Self::CLEARANCE.0 - Distance::PIXEL.0);
    /// How far a path may stray outside the rectangle between its ends, in tiles.
    const DETOUR: i32 = 20;
    /// How many tiles of a path are tried for a short cut.
    const LOOKAHEAD: usize = 8;

    pub(crate) fn void(bounds: TileRect) -> Self {
        let cells = Grid::filled(bounds.width as u16, bounds.height as u16, Cell::Void);
        Self { corner: bounds.corner, cells, survey: Survey::default() }
    }

    pub(crate) fn bounds(&self) -> TileRect {
        TileRect { corner: self.corner, ..self.cells.bounds() }
    }

    pub(crate) fn cells(&self) -> &Grid<Cell> {
        &self.cells
    }

    pub(crate) fn at(&self, tile: Tile) -> Cell {
        self.cells
            .get(tile.shifted(self.corner.x.wrapping_neg(), self.corner.y.wrapping_neg()))
            .unwrap_or(Cell::Void)
    }

    pub(crate) fn set(&mut self, tile: Tile, cell: Cell) {
        self.cells.set(tile - self.corner, cell);
        self.survey = Survey::default();
    }

    pub(crate) fn fill(&mut self, area: TileRect, cell: Cell) {
        area.tiles().for_each(|tile| self.set(tile, cell));
    }

    /// Puts `cell` on `tile` unless something is there already.
    pub(crate) fn fill_void(&mut self, tile: Tile, cell: Cell) {
        if self.at(tile) == Cell::Void {
            self.set(tile, cell);
        }
    }

    /// Turns the void round `tile` into wall.
    pub(crate) fn wall_in(&mut self, tile: Tile) {
        TileRect::around(tile, 1).tiles().for_each(|near| self.fill_void(near, Cell::Wall));
    }

    pub(crate) fn is_solid(&self, tile: Tile) -> bool {
        self.at(tile).is_solid()
    }

    #[inline(always)]
    fn solids(&self) -> &Solids {
        self.survey.solids.get_or_init(|| Solids::of(self))
    }

    /// Where a body ends up after `step`.
    #[inline(always)]
    pub(crate) fn slide(&self, from: Vector, step: Vector) -> Vector {
        // A longer step is taken in parts, each of which is rounded.
        let is_short = |along: i32| (1 - Self::CLEARANCE.0 / 2..Self::CLEARANCE.0 / 2).contains(&along);
        let to = from + step;
        if is_short(step.x)
            && is_short(step.y)
            && self.solids().are_none_near(to, Self::CLEARANCE + Distance(1))
        {
            return to;
        }
        self.slide_among_solids(from, step)
    }

    #[inline(never)]
    fn slide_among_solids(&self, from: Vector, step: Vector) -> Vector {
        let solids = self.solids();
        slide(from, step, Self::CLEARANCE, |tile| solids.has(tile).unwrap_or_else(|| self.is_solid(tile)))
    }

    pub(crate) fn is_in_sight(&self, from: Vector, to: Vector) -> bool {
        self.is_open_between(from, to) || self.is_unblocked(from, to)
    }

    /// Half of all sight lines are over open ground, and need no closer look.
    #[inline(always)]
    pub(crate) fn is_open_between(&self, from: Vector, to: Vector) -> bool {
        self.solids().are_none_between(from, to, Distance::ZERO)
    }

    /// That closer look, which gives the answer of [`Terrain::is_in_sight`] by itself.
    #[inline(never)]
    pub(crate) fn is_unblocked(&self, from: Vector, to: Vector) -> bool {
        self.solids()
            .are_none_along(from, to)
            .unwrap_or_else(|| self.is_unblocked_beyond_the_tables(from, to))
    }

    #[cold]
    #[inline(never)]
    fn is_unblocked_beyond_the_tables(&self, from: Vector, to: Vector) -> bool {
        is_unblocked(from, to, |tile| self.is_solid(tile))
    }

    /// How far a line goes towards `direction` before it meets something solid, up to `limit`.
    pub(crate) fn reach(&self, from: Vector, direction: Angle, limit: Distance) -> Distance {
        cast_ray(from, from + Vector::polar(direction, limit), |tile| self.is_solid(tile)).unwrap_or(limit)
    }

    /// Whether a body can go straight from one point to the other.
    pub(crate) fn is_clear(&self, from: Vector, to: Vector) -> bool {
        self.solids().are_none_between(from, to, Self::BERTH) || {
            let side = from.bearing_to(to).step(Self::BERTH).perpendicular();
            self.is_unblocked(from + side, to + side) && self.is_unblocked(from - side, to - side)
        }
    }

    /// The next point to go straight for on the way to `goal`, if there is a way.
    #[inline(never)]
    pub(crate) fn waypoint(&self, from: Vector, goal: Vector) -> Option<Vector> {
        let (start, end) = (from.tile(), goal.tile());
        if self.is_solid(end) {
            return None;
        }
        if start == end || self.is_clear(from, goal) {
            return Some(goal);
        }
        let path = self.survey.routes.get_or_find([start, end], || {
            let bounds = TileRect::spanning(start, end).grown(Self::DETOUR);
            let cost = |tile| (!self.is_solid(tile)).then_some(1);
            find_path(bounds, &[start], |tile| tile.steps_to(end), cost).map(Into::into)
        })?;
        let mut ahead = path.iter().skip(1).take(Self::LOOKAHEAD).map(|tile| tile.centre());
        let next = ahead.next()?;
        Some(ahead.rfind(|&point| self.is_clear(from, point)).unwrap_or(next))
    }
}

/// Turns the tiles of one kind whose middles are within `radius` of `place` into bare floor.
pub(crate) fn raze(terrain: &mut Shared<Terrain>, cell: Cell, place: Vector, radius: Distance) {
    let near = TileRect::around(place.tile(), radius.0 / Distance::TILE.0 + 1);
    let is_razed = |&tile: &Tile| terrain.at(tile) == cell && tile.centre().is_within(radius, place);
    let razed: Vec<Tile> = near.tiles().filter(is_razed).collect();
    if !razed.is_empty() {
        terrain.edit(|terrain| razed.into_iter().for_each(|tile| terrain.set(tile, Cell::Floor)));
    }
}
