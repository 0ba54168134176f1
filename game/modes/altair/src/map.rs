//! A map: a hull and the waves that land on it.

mod file;
mod limits;

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use file::MapError;

use super::{aliens::AlienKind, hull::Hull};
use tandem_core::snapshot::Shared;

macro_rules! compiled_in {
    ($($file:literal),+) => {
        [$(($file, include_str!(concat!("../../../../assets/maps/altair/", $file)))),+]
    };
}

const FILES: [(&str, &str); 6] = compiled_in![
    "1-mule.toml",
    "2-ore-barge.toml",
    "3-catamaran.toml",
    "4-tanker.toml",
    "5-trident.toml",
    "6-deep-swarm.toml"
];

/// A hull and its waves. Copies share their contents.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Map(pub(crate) Shared<Chart>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chart {
    pub(crate) name: String,
    pub(crate) briefing: String,
    pub(crate) hull: Hull,
    pub(crate) waves: Vec<Wave>,
    /// With this the list of waves repeats for ever, each wave this much tougher than the one before.
    pub(crate) endless_growth_percent: Option<u32>,
}

/// One line of a map's list of waves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Wave {
    pub(crate) alien: AlienKind,
    pub(crate) count: u32,
    pub(crate) health_percent: u32,
    pub(crate) gap_ms: u32,
    pub(crate) countdown_seconds: u32,
    /// Paid out over its aliens as they die.
    pub(crate) scrap: u32,
}

impl Map {
    /// The maps that come with the game: the campaign, then the endless one.
    ///
    /// # Panics
    ///
    /// If one is wrong. They are part of the binary, so the tests meet that before any player can.
    pub(crate) fn levels() -> &'static [Self] {
        static LEVELS: LazyLock<[Map; FILES.len()]> = LazyLock::new(|| FILES.map(Map::trusted));
        &*LEVELS
    }

    pub(crate) fn of_tutorial() -> &'static Self {
        static TUTORIAL: LazyLock<[Map; 1]> =
            LazyLock::new(|| compiled_in!["tutorial.toml"].map(Map::trusted));
        &TUTORIAL[0]
    }

    fn trusted((file, text): (&str, &str)) -> Self {
        Self::parse(file, text).unwrap_or_else(|error| panic!("{error}"))
    }

    /// What its author called it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Checks a map that did not come from [`Map::parse`], such as one that a host sent.
    pub fn check(&self) -> Result<(), String> {
        limits::check(&self.0).map_err(|fault| fault.cause)
    }
}

impl PartialEq for Map {
    fn eq(&self, other: &Self) -> bool {
        *self.0 == *other.0
    }
}

impl Eq for Map {}
