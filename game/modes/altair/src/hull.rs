//! The ship's stern: what each tile is, and the three weak spots.

use serde::{Deserialize, Serialize};

use tandem_core::geometry::{Grid, Tile};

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
pub(crate) enum Plating {
    Space,
    /// The only plating that takes a tower.
    Deck,
    Machinery,
    Grating,
    Landing,
    Spot(WeakSpot),
}

/// The tiles of a map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hull(pub(crate) Grid<Plating>);

impl Hull {
    pub(crate) fn plating(&self, tile: Tile) -> Plating {
        self.0.get(tile).unwrap_or(Plating::Space)
    }

    /// The tiles with this plating, in reading order.
    pub(crate) fn tiles_of(&self, plating: Plating) -> impl Iterator<Item = Tile> {
        self.0.bounds().tiles().filter(move |&tile| self.plating(tile) == plating)
    }
}
