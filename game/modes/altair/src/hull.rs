//! The ship's stern: its tiles, its three weak spots, and the routes across it.

mod routes;
mod ship;
mod spatial_grid;
mod tile_set;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Grid, Tile, TileRect};

pub(crate) use self::routes::{DistanceField, Heading, Routes};
pub(crate) use self::ship::{SHIP, Ship, ShipTuning};
pub(crate) use self::spatial_grid::SpatialGrid;
pub(crate) use self::tile_set::{SLOTS, TileSet, slot};

/// Names an alien on the hull. It rises with each, so their list is always sorted by it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct AlienId(pub(crate) u32);

/// What the aliens go for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum WeakSpot {
    Engines,
    Airlock,
    Bridge,
}

impl WeakSpot {
    pub(crate) const ALL: [Self; 3] = [Self::Engines, Self::Airlock, Self::Bridge];

    pub(crate) fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn name(self) -> &'static str {
        ["engines", "airlock", "bridge"][self.index()]
    }
}

/// What one tile is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Terrain {
    Space,
    /// The only terrain that takes a tower.
    Deck,
    Machinery,
    Grating,
    Landing,
    Spot(WeakSpot),
}

/// The tiles of a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hull(pub(crate) Grid<Terrain>);

impl Hull {
    pub(crate) fn bounds(&self) -> TileRect {
        self.0.bounds()
    }

    /// Whether `tile` is within its bounds, if only in space.
    pub(crate) fn contains(&self, tile: Tile) -> bool {
        self.0.get(tile).is_some()
    }

    pub(crate) fn terrain(&self, tile: Tile) -> Terrain {
        self.0.get(tile).unwrap_or(Terrain::Space)
    }

    /// The tiles with this terrain, in reading order.
    pub(crate) fn tiles_of(&self, terrain: Terrain) -> impl Iterator<Item = Tile> {
        self.bounds().tiles().filter(move |&tile| self.terrain(tile) == terrain)
    }
}
