//! The ship's stern: its tiles, its three weak spots, and the routes across it.

mod routes;
mod spatial_grid;
mod terrain;
mod tile_set;

use serde::{Deserialize, Serialize};
use tandem_core::assets::Asset;
use tandem_core::geometry::{Grid, Tile, TileRect};
use tandem_core::snapshot::Shared;
use tandem_core::tuning::positive;
use tandem_core::{Difficulty, tables};

pub(crate) use self::routes::{DistanceField, Heading, Routes};
pub(crate) use self::spatial_grid::SpatialGrid;
pub(crate) use self::terrain::{DECK, DeckTuning, Parity, Terrain};
pub(crate) use self::tile_set::{SLOTS, TileSet, slot};
use crate::difficulty::{Challenge, Easing};
use crate::tuning::{TUNING_FILE, share};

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

    #[inline]
    pub(crate) fn terrain(&self, tile: Tile) -> Terrain {
        self.0.get(tile).unwrap_or(Terrain::Space)
    }

    /// The tiles with this terrain, in reading order.
    pub(crate) fn tiles_of(&self, terrain: Terrain) -> impl Iterator<Item = Tile> {
        self.bounds().tiles().filter(move |&tile| self.terrain(tile) == terrain)
    }

    /// The tiles that take a tower, in reading order.
    pub(crate) fn deck(&self) -> impl Iterator<Item = Tile> {
        self.bounds().tiles().filter(|&tile| self.terrain(tile).takes_a_tower())
    }
}

pub(crate) static SHIP: Asset<ShipTuning> = Asset::new(|| TUNING_FILE.table("ship"));

tables! {
    ShipTuning {
        spot_life: u32,
        star_life_percent: [u32; 3],
        starting_scrap: u32,
        tower_scrap: u32,
        upgrade_scrap: [u32; 2],
        refund_percent: u32,
        #[serde(deserialize_with = "positive")]
        bag_towers_of_each_kind: u32,
    }
}

/// What the players defend and spend.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Ship {
    pub(crate) routes: Shared<Routes>,
    /// By weak spot.
    pub(crate) life: [u32; 3],
    pub(crate) scrap: u32,
    pub(crate) difficulty: Difficulty,
}

impl Ship {
    pub(crate) fn new(hull: &Hull, difficulty: Difficulty) -> Self {
        let routes = Shared::new(Routes::across(hull));
        let scrap =
            share(SHIP.starting_scrap, Easing::of(difficulty).map_or(100, |it| it.starting_scrap_percent));
        Self { routes, life: [SHIP.spot_life; 3], scrap, difficulty }
    }

    /// What scrapping gives back of `price`.
    pub(crate) fn refund(&self, price: u32) -> u32 {
        if Challenge::SunkCost.holds(self.difficulty) { 0 } else { share(price, SHIP.refund_percent) }
    }

    pub(crate) fn is_lost(&self) -> bool {
        self.life.contains(&0)
    }

    pub(crate) fn stars(&self) -> u8 {
        let kept = (self.life.iter().sum::<u32>() * 100).checked_div(SHIP.spot_life * 3).unwrap_or(0);
        let earned = SHIP.star_life_percent.iter().filter(|&&needed| kept >= needed).count();
        if self.is_lost() { 0 } else { earned as u8 }
    }
}
