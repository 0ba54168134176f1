//! The art that answers to each name in a scene, and the names that have none.

use std::collections::BTreeMap;

use tandem_core::assets::Asset;
use tandem_core::geometry::{Tile, TileRect};
use tandem_core::scene::Scene;

use super::source::entries;
use super::{BeamLayer, Dye, Effect, LightArt, Look, Tileset, art};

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

/// One of the folders under `assets/art/`.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is named for its folder")]
pub enum ArtKind {
    Picture,
    Look,
    Tileset,
    Cue,
    Beam,
    Light,
}

impl ArtKind {
    /// The names of all the entries of its files.
    pub fn names(self) -> Vec<&'static str> {
        let names: Vec<_> = match self {
            Self::Picture => art().pictures.keys().collect(),
            Self::Look => catalog().looks.keys().collect(),
            Self::Tileset => catalog().tilesets.keys().collect(),
            Self::Cue => catalog().cues.keys().collect(),
            Self::Beam => catalog().beams.keys().collect(),
            Self::Light => catalog().lights.keys().collect(),
        };
        names.into_iter().map(String::as_str).collect()
    }
}

/// Whatever `scene` names that has no art, such as `cue blast`.
pub fn missing_art<Hud>(scene: &Scene<Hud>) -> Vec<String> {
    let (art, mut missing) = (catalog(), Vec::new());
    let mut check =
        |kind: &str, name: &str, has_art: bool| missing.extend((!has_art).then(|| format!("{kind} {name}")));
    let tileset = art.tilesets.get(&*scene.ground.tileset);
    check("tileset", &scene.ground.tileset, tileset.is_some());
    // Several tilesets can share a legend, and each needs art only for the tiles that are laid with it.
    let near = TileRect { corner: scene.focus.tile() - Tile::new(20, 20), width: 41, height: 41 };
    let mut is_laid = [false; 256];
    near.tiles()
        .filter_map(|tile| scene.ground.cells.get(tile))
        .for_each(|kind| is_laid[usize::from(kind)] = true);
    for (tile, _) in scene.ground.legend.iter().zip(is_laid).filter(|&(_, is_laid)| is_laid) {
        check("tile", tile, tileset.is_some_and(|tileset| tileset.tiles.contains_key(&**tile)));
    }
    for sprite in &scene.sprites {
        let look = art.looks.get(&*sprite.look);
        check(&sprite.look, &sprite.pose, look.is_some_and(|look| look.motions.get(&sprite.pose).is_some()));
        if let Some(item) = &sprite.holding {
            check("held", item, art.looks.get(&**item).is_some_and(|look| look.held.is_some()));
        }
        for sign in sprite.badge.iter().chain(&sprite.auras) {
            check("badge or aura", sign, art.looks.contains_key(&**sign));
        }
        sprite.dye.iter().for_each(|dye| check("dye", dye, Dye::named(dye).is_some()));
    }
    scene.beams.iter().for_each(|beam| check("beam", &beam.look, art.beams.contains_key(&*beam.look)));
    scene.lights.iter().for_each(|light| check("light", &light.look, art.lights.contains_key(&*light.look)));
    scene.cues.iter().for_each(|cue| check("cue", &cue.kind, art.cues.contains_key(&*cue.kind)));
    missing
}
