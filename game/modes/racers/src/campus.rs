//! The four maps, and what can be on them.
//!
//! A map is laid out in plots of two tiles by two. A plot is as wide as a lane, so a way through plots is a way
//! that a car can take.

mod ground;
mod maps;
mod props;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::assets::Asset;
use tandem_core::geometry::{Distance, Grid, Tile, Vector};

pub(crate) use self::{ground::Surface, props::ObstacleKind};
pub use self::{ground::Weather, props::PowerUp};
use crate::tuning::EachObstacle;

pub(crate) const PLOT: Distance = Distance::tiles(2);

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
    #[serde(deserialize_with = "maps::read_plots")]
    pub(crate) plots: Grid<Surface>,
}

impl Campus {
    pub(crate) fn all() -> &'static [Self] {
        static ALL: Asset<[Campus; 4]> = Asset::new(maps::read);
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

    /// Where the buggy waits for the lights, and where the cop does.
    pub(crate) fn starting_grid(&self) -> [Vector; 2] {
        [PLOT / 2, PLOT * 5].map(|behind| self.line() - Vector { x: behind.0, y: 0 })
    }
}

pub(crate) fn plot_at(point: Vector) -> Tile {
    Tile::new(point.x.div_euclid(PLOT.0), point.y.div_euclid(PLOT.0))
}

pub(crate) fn middle_of(plot: Tile) -> Vector {
    plot.centre() * 2
}
