//! Named pictures, made from the grids in `pictures/`.

use std::collections::HashMap;

use glam::IVec2;
use serde::Deserialize;

use super::{
    Atlas, Colour, Region, art,
    bitmap::Bitmap,
    creeper::Creeper,
    relief::Relief,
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
    /// White, but for its ink.
    pub(crate) silhouette: Region,
    /// The clear margin above and to the left, which the regions leave out to save filling it.
    pub(crate) inset: IVec2,
}

impl Picture {
    /// Frames count round, so any number is one.
    pub(crate) fn frame(&self, number: usize) -> Frame {
        self.frames[number % self.frames.len()]
    }

    pub(crate) fn frame_count(&self) -> usize {
        self.frames.len()
    }
}

/// A picture that another art file names. The name is checked as that file is read.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct NamedPicture(pub(crate) &'static Picture);

impl TryFrom<String> for NamedPicture {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        art().picture(&name).map(Self).ok_or_else(|| format!("there is no picture `{name}`"))
    }
}

/// A picture as its file has it. The steps after `grid` are taken in this order.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Drawing {
    /// Counted on the picture as it is before its outline.
    anchor: Option<[i32; 2]>,
    grid: String,
    /// The grid is the left half.
    mirror: bool,
    /// How many times it is doubled in size.
    doublings: u8,
    /// Leans it right by a pixel in this many rows.
    slant: Option<i32>,
    relief: Option<Relief>,
    /// Grows through the grid, or is the whole picture if there is no grid.
    creeper: Option<Creeper>,
    outline: bool,
}

impl Drawing {
    fn bitmaps(&self) -> Result<Vec<Bitmap>, String> {
        match &self.creeper {
            Some(creeper) if self.grid.is_empty() => Ok(creeper.frames()),
            _ => Bitmap::parse(&self.grid, Colour::keyed)?.into_iter().map(|raw| self.finish(raw)).collect(),
        }
    }

    fn finish(&self, mut bitmap: Bitmap) -> Result<Bitmap, String> {
        if self.mirror {
            bitmap = bitmap.mirrored();
        }
        for _ in 0..self.doublings {
            bitmap = bitmap.doubled();
        }
        if let Some(rows) = self.slant {
            bitmap = bitmap.slanted(rows);
        }
        if let Some(relief) = &self.relief {
            bitmap = relief.shade(&bitmap)?;
        }
        if let Some(creeper) = &self.creeper {
            bitmap = creeper.wound_through(&bitmap);
        }
        Ok(if self.outline { bitmap.outlined(Colour::named("ink")) } else { bitmap })
    }

    fn pack(&self, atlas: &mut Atlas) -> Result<Picture, String> {
        let ink = Colour::named("ink");
        let pack = |bitmap: &Bitmap| {
            let (bitmap, inset) = bitmap.trimmed();
            let white = bitmap.recoloured(|colour| if colour == ink { ink } else { Colour::WHITE });
            Frame { coloured: atlas.add(&bitmap), silhouette: atlas.add(&white), inset }
        };
        let bitmaps = self.bitmaps()?;
        let size = bitmaps.first().ok_or("it has no frames")?.size;
        let frames = bitmaps.iter().map(pack).collect();
        let anchor = self.anchor.map_or(size / 2, |anchor| IVec2::from(anchor) + i32::from(self.outline));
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
