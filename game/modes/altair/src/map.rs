//! A map: a hull and the waves that land on it.

mod draft;
mod easing;
mod file;
mod limits;
mod wave;

use serde::{Deserialize, Serialize};
use tandem_core::asset_file;
use tandem_core::assets::{Asset, File};
use tandem_core::snapshot::Shared;

pub use self::draft::{Draft, DraftWave};
pub use self::file::MapError;
pub use self::limits::{Mistake, NumberKey, PERCENT_KEYS, Place, WAVE_KEYS};
use self::wave::WaveEntry;
pub(crate) use self::wave::{MOST_HEALTH_PERCENT, WAVES, Wave, WaveTuning};
use crate::hull::Hull;

/// The first five hulls, the endless map, and five hulls with something new on the deck. Saves go by these places.
const LEVELS: &[File] = &[
    asset_file!("maps/altair/1-mule.toml"),
    asset_file!("maps/altair/2-ore-barge.toml"),
    asset_file!("maps/altair/3-catamaran.toml"),
    asset_file!("maps/altair/4-tanker.toml"),
    asset_file!("maps/altair/5-trident.toml"),
    asset_file!("maps/altair/6-deep-swarm.toml"),
    asset_file!("maps/altair/7-ferry.toml"),
    asset_file!("maps/altair/8-hammerhead.toml"),
    asset_file!("maps/altair/9-dynamo.toml"),
    asset_file!("maps/altair/10-reefer.toml"),
    asset_file!("maps/altair/11-smelter.toml"),
];

/// What the editor begins a new map with.
const STARTER: File = asset_file!("maps/altair/starter.toml");

/// A hull and its waves. Copies share their contents.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Map(Shared<MapData>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct MapData {
    name: String,
    briefing: String,
    hull: Hull,
    waves: Vec<WaveEntry>,
    /// With this the list of waves repeats for ever, each wave this much tougher than the one before.
    endless_growth_percent: Option<u32>,
    /// What `easy` keeps of each wave's health above 100%, if not what it keeps on every map.
    #[serde(default)]
    easy_toughness_percent: Option<u32>,
    #[serde(default)]
    normal_toughness_percent: Option<u32>,
}

impl Map {
    /// The maps that come with the game.
    pub(crate) fn levels() -> &'static [Self] {
        static MAPS: Asset<Vec<Map>> = Asset::new(|| LEVELS.iter().copied().map(Map::read).collect());
        &MAPS
    }

    pub(crate) fn tutorial() -> &'static Self {
        static MAP: Asset<Map> = Asset::new(|| Map::read(asset_file!("maps/altair/tutorial.toml")));
        &MAP
    }

    /// The file of a level, from 1, or else that of a small map to start from.
    pub fn template(level: Option<u32>) -> String {
        let level = level.and_then(|level| LEVELS.get(level.checked_sub(1)? as usize));
        level.unwrap_or(&STARTER).text().to_string()
    }

    pub(crate) fn starter() -> &'static Self {
        static MAP: Asset<Map> = Asset::new(|| Map::read(STARTER));
        &MAP
    }

    fn read(file: File) -> Result<Self, String> {
        Self::parse(file.path, &file.text()).map_err(|error| error.to_string())
    }

    pub(crate) fn briefing(&self) -> &str {
        &self.0.briefing
    }

    pub(crate) fn hull(&self) -> &Hull {
        &self.0.hull
    }

    /// How many waves it has, unless they never end.
    pub(crate) fn wave_count(&self) -> Option<u16> {
        self.0.endless_growth_percent.is_none().then_some(self.0.waves.len() as u16)
    }

    /// What its author called it.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Checks a map that did not come from [`Map::parse`], such as one that a host sent.
    pub fn check(&self) -> Result<(), String> {
        limits::mistakes(&self.0).into_iter().next().map_or(Ok(()), |mistake| Err(mistake.cause))
    }
}
