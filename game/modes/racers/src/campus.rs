//! The four maps, from `assets/maps/racers/`.
//!
//! A map is laid out in plots of two tiles by two. A plot is as wide as a lane, so a way through plots is a way
//! that a car can take.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    hud::{PowerUp, Side, Weather},
    tuning::{EachObstacle, Footing, tuning},
};
use tandem_core::{
    Ticks,
    geometry::{Distance, Grid, Tile, Vector},
};

pub(crate) const PLOT: Distance = Distance::tiles(2);

/// What covers a plot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Surface {
    Woods,
    Lawn,
    Flowers,
    Pond,
    Paving,
    Road,
    CrossingDown,
    CrossingAcross,
    StartLine,
    Hall,
    Laboratory,
    ParkedCars,
    Fountain,
}

impl Surface {
    /// Each with its sign in a map and its name in the art, in the order of the variants.
    pub(crate) const ALL: [(Self, char, &str); 13] = [
        (Self::Woods, '#', "woods"),
        (Self::Lawn, '.', "lawn"),
        (Self::Flowers, '*', "flowers"),
        (Self::Pond, '~', "pond"),
        (Self::Paving, '+', "paving"),
        (Self::Road, '=', "road"),
        (Self::CrossingDown, '|', "crossing_down"),
        (Self::CrossingAcross, '-', "crossing_across"),
        (Self::StartLine, 'S', "start_line"),
        (Self::Hall, 'H', "hall"),
        (Self::Laboratory, 'L', "laboratory"),
        (Self::ParkedCars, 'P', "parked_cars"),
        (Self::Fountain, 'F', "fountain"),
    ];

    pub(crate) fn is_solid(self) -> bool {
        matches!(self, Self::Woods | Self::Hall | Self::Laboratory | Self::ParkedCars | Self::Fountain)
    }

    /// Whether a driver would choose to go there.
    pub(crate) fn is_drivable(self) -> bool {
        !self.is_solid() && self != Self::Pond
    }

    pub(crate) fn is_road(self) -> bool {
        matches!(self, Self::Road | Self::CrossingDown | Self::CrossingAcross | Self::StartLine)
    }

    pub(crate) fn is_soft(self) -> bool {
        matches!(self, Self::Lawn | Self::Flowers)
    }

    pub(crate) fn footing(self) -> &'static Footing {
        let footing = &tuning().footing;
        match self {
            Self::Pond => &footing.water,
            _ if self.is_soft() => &footing.soft,
            _ => &footing.hard,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Campus {
    pub(crate) name: String,
    pub(crate) weather: Weather,
    /// The corners of plots, in the order of a lap. The last is the line, where the cars start facing right.
    checkpoints: Vec<[i32; 2]>,
    pub(crate) traffic: u8,
    pub(crate) obstacles: EachObstacle<u8>,
    pub(crate) power_up_every_ticks: Ticks,
    pub(crate) power_up_odds: BTreeMap<PowerUp, u32>,
    #[serde(deserialize_with = "read_plots")]
    pub(crate) plots: Grid<Surface>,
}

fn read_plots<'de, D: serde::Deserializer<'de>>(text: D) -> Result<Grid<Surface>, D::Error> {
    let text = String::deserialize(text)?;
    let width = text.lines().map(str::len).max().unwrap_or(0);
    let mut plots = Grid::filled(width as u16, text.lines().count() as u16, Surface::Woods);
    for (y, row) in (0..).zip(text.lines()) {
        for (x, sign) in (0..).zip(row.chars()) {
            let known = Surface::ALL.iter().find(|(_, known, _)| *known == sign);
            let unknown = || serde::de::Error::custom(format!("row {y} has the unknown sign {sign:?}"));
            plots.set(Tile::new(x, y), known.ok_or_else(unknown)?.0);
        }
    }
    Ok(plots)
}

macro_rules! maps {
    ($($file:literal),+) => {
        [$(toml::from_str(include_str!(concat!("../../../../assets/maps/racers/", $file)))
            .unwrap_or_else(|error| panic!("assets/maps/racers/{}: {error}", $file))),+]
    };
}

impl Campus {
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<[Campus; 4]> = LazyLock::new(|| {
            maps!("1-the-quad.toml", "2-dorm-row.toml", "3-lakeside.toml", "4-old-college.toml")
        });
        &*ALL
    }

    pub(crate) fn plot(&self, plot: Tile) -> Surface {
        self.plots.get(plot).unwrap_or(Surface::Woods)
    }

    pub(crate) fn under(&self, point: Vector) -> Surface {
        self.plot(plot_at(point))
    }

    pub(crate) fn is_solid(&self, tile: Tile) -> bool {
        self.under(tile.centre()).is_solid()
    }

    pub(crate) fn lap_length(&self) -> u32 {
        self.checkpoints.len() as u32
    }

    /// Where a driver who has passed so many checkpoints has to go.
    pub(crate) fn checkpoint(&self, passed: u32) -> Vector {
        let [x, y] = self.checkpoints[(passed % self.lap_length()) as usize];
        Vector { x, y } * PLOT.0
    }

    pub(crate) fn checkpoints(&self) -> impl Iterator<Item = Vector> {
        (0..self.lap_length()).map(|passed| self.checkpoint(passed))
    }

    pub(crate) fn line(&self) -> Vector {
        self.checkpoint(self.lap_length() - 1)
    }

    /// Where a car waits for the lights.
    pub(crate) fn grid_place(&self, side: Side) -> Vector {
        let behind = if side == Side::Buggy { PLOT / 2 } else { PLOT * 5 };
        self.line() - Vector { x: behind.0, y: 0 }
    }
}

pub(crate) fn plot_at(point: Vector) -> Tile {
    Tile::new(point.x.div_euclid(PLOT.0), point.y.div_euclid(PLOT.0))
}

pub(crate) fn middle_of(plot: Tile) -> Vector {
    plot.centre() * 2
}
