//! The art under `assets/art`: compiled in, parsed once and packed into one atlas.

mod atlas;
mod bitmap;
mod catalogue;
pub(crate) mod creeper;
pub(crate) mod effect;
mod font;
pub(crate) mod look;
pub(crate) mod motion;
mod palette;
mod picture;
mod relief;
mod source;
pub(crate) mod tileset;

use std::{collections::HashMap, sync::LazyLock};

pub use atlas::Atlas;
pub(crate) use atlas::Region;
pub(crate) use catalogue::{catalogue, on_tileset};
pub(crate) use font::{Font, Ink, is_right_to_left};
pub(crate) use palette::Colour;
pub(crate) use picture::{NamedPicture, Picture};

/// Everything that has a place in the atlas.
pub(crate) struct Art {
    atlas: Atlas,
    /// A white patch, which shapes without a picture are textured with.
    pub(crate) blank: Region,
    pub(crate) small_font: Font,
    pub(crate) large_font: Font,
    pictures: HashMap<String, Picture>,
}

impl Art {
    fn load() -> Result<Self, source::ArtError> {
        let mut atlas = Atlas::empty();
        let blank = atlas.add(&bitmap::Bitmap::from_fn(glam::IVec2::splat(2), |_| Some(Colour::WHITE)));
        let [small_font, large_font] = font::load(&mut atlas)?;
        let pictures = picture::load(&mut atlas)?;
        Ok(Self { atlas, blank, small_font, large_font, pictures })
    }

    pub(crate) fn picture(&self, name: &str) -> Option<&Picture> {
        self.pictures.get(name)
    }
}

pub(crate) fn art() -> &'static Art {
    static ART: LazyLock<Art> = LazyLock::new(|| source::required(Art::load()));
    &ART
}

/// The one texture that every [`Canvas`](crate::Canvas) is drawn with.
pub fn atlas() -> &'static Atlas {
    &art().atlas
}
