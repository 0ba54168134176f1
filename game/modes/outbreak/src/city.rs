//! The cities: what stands where, and how far each square is from every other.

mod maps;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Grid, Tile, TileRect, Vector};

use self::maps::Building;
pub(crate) use self::maps::maps;

/// The fence runs round these squares.
pub(crate) const BOUNDS: TileRect = TileRect { corner: Tile::new(0, 0), width: 24, height: 13 };
/// Half as large again as a tile of the ground, so that the city fills the screen.
pub(crate) const SQUARE: Distance = Distance::pixels(24);
/// The distance between squares with no way between them.
const NO_WAY: u8 = u8::MAX;

pub(crate) fn middle(square: Tile) -> Vector {
    Vector { x: square.x * SQUARE.0 + SQUARE.0 / 2, y: square.y * SQUARE.0 + SQUARE.0 / 2 }
}

pub(crate) fn square_at(point: Vector) -> Tile {
    Tile::new(point.x.div_euclid(SQUARE.0), point.y.div_euclid(SQUARE.0))
}

/// The same value for every square.
pub(crate) fn grid<T: Copy>(value: T) -> Grid<T> {
    Grid::filled(BOUNDS.width as u16, BOUNDS.height as u16, value)
}

pub(crate) struct City {
    pub(crate) name: String,
    pub(crate) quota: u16,
    pub(crate) signs: Grid<char>,
    pub(crate) buildings: Vec<(TileRect, Building)>,
    pub(crate) lamps: Vec<Tile>,
    pub(crate) safe_zone: TileRect,
    pub(crate) zombie_spawn: Tile,
    /// For survivors and the medic, who can cut through the Safe Zone.
    pub(crate) walk: Distances,
    /// For zombies, who go round it.
    pub(crate) chase: Distances,
    home: Grid<u8>,
}

impl City {
    pub(crate) fn all() -> &'static [Self] {
        &maps().cities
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
    let mut steps = grid(NO_WAY);
    let mut open: VecDeque<_> = starts.into_iter().map(|start| (start, 0)).collect();
    while let Some((square, count)) = open.pop_front() {
        if steps.get(square) == Some(NO_WAY) && is_open(square) {
            steps.set(square, count);
            open.extend(square.neighbours().map(|next| (next, count + 1)));
        }
    }
    steps
}

/// A way to step, in the order of [`Tile::neighbours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    pub(crate) fn of(self, square: Tile) -> Tile {
        square.neighbours()[self as usize]
    }

    /// Where `route` leads from `square`.
    pub(crate) fn end_of(route: &[Self], square: Tile) -> Tile {
        route.iter().fold(square, |square, direction| direction.of(square))
    }

    pub(crate) fn angle(self) -> Angle {
        Angle::degrees(90 * self as i32)
    }

    /// The directions in which a stick or two keys lean, the nearest first: two on a diagonal, and otherwise one.
    pub(crate) fn within(heading: Option<Angle>) -> Vec<Self> {
        let Some(heading) = heading else { return Vec::new() };
        let gap = |direction: &Self| direction.angle().gap_to(heading);
        let mut directions: Vec<_> =
            Self::ALL.into_iter().filter(|direction| gap(direction) < Angle::degrees(60)).collect();
        directions.sort_by_key(gap);
        directions
    }
}
