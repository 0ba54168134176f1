//! The art that answers to each name in a scene.

use std::collections::BTreeMap;

use tandem_core::assets::Asset;

use super::{BeamLayer, Effect, LightArt, Look, Tileset, source::entries};

/// Each field is read from the folder of the same name.
pub(crate) struct Catalog {
    pub(crate) looks: BTreeMap<String, Look>,
    pub(crate) tilesets: BTreeMap<String, Tileset>,
    pub(crate) cues: BTreeMap<String, Vec<Effect>>,
    pub(crate) beams: BTreeMap<String, Vec<BeamLayer>>,
    pub(crate) lights: BTreeMap<String, LightArt>,
}

pub(crate) fn catalog() -> &'static Catalog {
    static CATALOG: Asset<Catalog> = Asset::of(&["art/"], || {
        Ok(Catalog {
            looks: entries("looks")?,
            tilesets: entries("tilesets")?,
            cues: entries("cues")?,
            beams: entries("beams")?,
            lights: entries("lights")?,
        })
    });
    &CATALOG
}

/// What `name` stands for on a tileset. An entry that is named for both comes before the name's own.
pub(crate) fn on_tileset<'a, T>(
    entries: &'a BTreeMap<String, T>,
    tileset: &str,
    name: &str,
) -> Option<&'a T> {
    entries.get(&format!("{tileset}/{name}")).or(entries.get(name))
}
