//! The art under `assets/art`: parsed, and packed into one atlas.

mod atlas;
mod bitmap;
mod catalog;
mod colour_blind;
mod creeper;
mod dye;
mod effect;
mod font;
mod look;
mod motion;
mod palette;
mod picture;
mod relief;
mod source;
mod tileset;

use std::collections::HashMap;
use std::sync::Arc;

use tandem_core::assets::Asset;

pub use atlas::Atlas;
pub(crate) use atlas::Region;
pub use catalog::{ArtKind, missing_art};
pub(crate) use catalog::{catalog, on_tileset};
pub use colour_blind::Palette;
pub(crate) use creeper::STAGES;
pub use dye::Dye;
pub(crate) use dye::NamedDye;
pub(crate) use effect::{
    BeamLayer, Bolt, Burst, Cord, Effect, Flash, LightArt, Line, Marks, Ring, Slash, Spray, Stain, Surround,
};
pub use font::is_right_to_left;
pub(crate) use font::{Font, TextPiece};
pub use look::Look;
pub(crate) use look::{Arm, Axis, Legs, Part, Swarm, Tendrils};
pub(crate) use motion::{Motion, Track};
pub use palette::Colour;
pub(crate) use picture::{NamedPicture, Picture};
pub(crate) use tileset::{Decal, Form, Frames, Neighbours, TileArt, Tileset};

/// Everything that has a place in the atlas.
pub(crate) struct Art {
    pub(crate) atlas: Arc<Atlas>,
    /// A white patch, which shapes without a picture are textured with.
    pub(crate) blank: Region,
    pub(crate) small_font: Font,
    /// The text font for weak sight, which is no wider.
    pub(crate) tall_font: Font,
    pub(crate) large_font: Font,
    pictures: HashMap<String, Picture>,
}

impl Art {
    fn load() -> Result<Self, String> {
        let mut atlas = Atlas::empty();
        let blank = atlas.add(&bitmap::Bitmap::from_fn(glam::IVec2::splat(2), |_| Some(Colour::WHITE)))?;
        let [small_font, tall_font, large_font] = font::load(&mut atlas)?;
        let pictures = picture::load(&mut atlas)?;
        Ok(Self { atlas: Arc::new(atlas), blank, small_font, tall_font, large_font, pictures })
    }

    pub(crate) fn picture(&self, name: &str) -> Option<&Picture> {
        self.pictures.get(name)
    }
}

pub(crate) fn art() -> &'static Art {
    static ART: Asset<Art> =
        Asset::of(&["art/palette.toml", "art/dyes.toml", "art/font.toml", "art/pictures/"], Art::load);
    &ART
}

/// Reads every art file now, and not when something first needs it, so that a mistake in any comes to light.
pub fn load_art() {
    Colour::named("ink");
    dye::dyes();
    Palette::default().swaps();
    art();
    motion::sets();
    catalog();
}
