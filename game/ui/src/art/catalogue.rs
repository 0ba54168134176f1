//! The art that answers to each name in a scene.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::de::DeserializeOwned;

use super::{
    effect::{BeamLayer, Effect, LightArt},
    look::Look,
    source,
    tileset::Tileset,
};

/// Each field is read from the folder of the same name.
pub(crate) struct Catalogue {
    pub(crate) looks: BTreeMap<String, Look>,
    pub(crate) tilesets: BTreeMap<String, Tileset>,
    pub(crate) cues: BTreeMap<String, Vec<Effect>>,
    pub(crate) beams: BTreeMap<String, Vec<BeamLayer>>,
    pub(crate) lights: BTreeMap<String, LightArt>,
}

pub(crate) fn catalogue() -> &'static Catalogue {
    static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue {
        looks: entries("looks"),
        tilesets: entries("tilesets"),
        cues: entries("cues"),
        beams: entries("beams"),
        lights: entries("lights"),
    });
    &CATALOGUE
}

/// What `name` stands for on a tileset. An entry that is named for both comes before the name's own.
pub(crate) fn on_tileset<'a, T>(
    entries: &'a BTreeMap<String, T>,
    tileset: &str,
    name: &str,
) -> Option<&'a T> {
    entries.get(&format!("{tileset}/{name}")).or(entries.get(name))
}

pub(super) fn entries<T: DeserializeOwned>(folder: &str) -> BTreeMap<String, T> {
    let entries = source::required(source::read_folder(folder));
    entries.into_iter().map(|(name, (_file, entry))| (name, entry)).collect()
}
