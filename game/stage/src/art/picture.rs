//! Named pictures, made from the grids in `pictures/`.

use std::collections::HashMap;

use glam::IVec2;
use serde::Deserialize;

use super::{
    Atlas, Colour, Region,
    bitmap::Bitmap,
    source::{self, ArtError},
};

/// One or more frames of one size.
#[derive(Debug)]
pub(crate) struct Picture {
    frames: Vec<Frame>,
    /// The point that is put at the position it is drawn at, from its top left corner.
    pub(crate) anchor: IVec2,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) coloured: Region,
    pub(crate) silhouette: Region,
}

impl Picture {
    /// Frames count round, so any number is one.
    pub(crate) fn frame(&self, number: usize) -> Frame {
        self.frames[number % self.frames.len()]
    }

    pub(crate) fn size(&self) -> IVec2 {
        self.frames[0].coloured.size
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    grid: String,
    anchor: Option<[i32; 2]>,
    #[serde(default)]
    mirror: bool,
    #[serde(default)]
    outline: bool,
}

impl Drawing {
    fn pack(&self, atlas: &mut Atlas) -> Result<Picture, String> {
        let mut frames = Vec::new();
        for mut bitmap in Bitmap::parse(&self.grid, Colour::keyed)? {
            if self.mirror {
                bitmap = bitmap.mirrored();
            }
            if self.outline {
                bitmap = bitmap.outlined(Colour::named("ink"));
            }
            let silhouette = atlas.add(&bitmap.recoloured(|_| Colour::WHITE));
            frames.push(Frame { coloured: atlas.add(&bitmap), silhouette });
        }
        let middle = frames[0].coloured.size / 2;
        let anchor = self.anchor.map_or(middle, |anchor| IVec2::from(anchor) + i32::from(self.outline));
        Ok(Picture { frames, anchor })
    }
}

pub(super) fn load(atlas: &mut Atlas) -> Result<HashMap<String, Picture>, ArtError> {
    let pack = |(name, (file, drawing)): (String, (String, Drawing))| match drawing.pack(atlas) {
        Ok(picture) => Ok((name, picture)),
        Err(cause) => Err(ArtError::new(&file, format!("`{name}`: {cause}"))),
    };
    source::read_folder("pictures")?.into_iter().map(pack).collect()
}
