//! Named pictures, made from the grids in `pictures/`.

use std::collections::HashMap;
use std::f32::consts::TAU;
use std::num::NonZeroU8;

use glam::{IVec2, Vec2};
use serde::Deserialize;

use super::bitmap::Bitmap;
use super::creeper::Creeper;
use super::dye::dyes;
use super::relief::Relief;
use super::source::{Source, placed_entries};
use super::{Atlas, Colour, Dye, Region, art};

/// One or more frames of one size.
#[derive(Debug)]
pub(crate) struct Picture {
    /// Each frame of the grid in each of its headings.
    frames: Vec<Frame>,
    /// For each frame, its copy in each dye, if it takes them.
    dyed: Vec<Vec<Region>>,
    headings: usize,
    pub(crate) size: IVec2,
    /// The point that is put at the position it is drawn at, from its top left corner.
    pub(crate) anchor: IVec2,
    pub(crate) says: Option<String>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) coloured: Region,
    /// White, but for its ink.
    pub(crate) silhouette: Region,
    /// Only the pixels that shine in the dark, if it has any.
    pub(crate) glowing: Option<Region>,
    /// The clear margin above and to the left, which the regions leave out to save filling it.
    pub(crate) inset: IVec2,
}

impl Picture {
    /// Frames count round, so any number is one.
    pub(crate) fn frame(&self, number: usize) -> Frame {
        self.frames[number % self.frames.len()]
    }

    /// That frame in `dye`, if it takes dyes.
    pub(crate) fn dyed(&self, number: usize, dye: &Dye) -> Option<Region> {
        self.dyed[number % self.frames.len()].get(dye.number).copied()
    }

    /// The number of the grid's `frame` in the heading that is nearest to `facing`.
    pub(crate) fn frame_towards(&self, frame: usize, facing: Vec2) -> usize {
        let heading = (Vec2::Y.angle_to(facing) / TAU * self.headings as f32).round() as i32;
        frame * self.headings + heading.rem_euclid(self.headings as i32) as usize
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
struct PictureSource {
    /// Counted on the picture as it is before its outline.
    anchor: Option<[i32; 2]>,
    grid: String,
    /// The grid is the left half.
    mirror: bool,
    /// How many times it is doubled in size, up to 4.
    doublings: u8,
    /// Leans it right by a pixel in this many rows.
    slant: Option<i32>,
    /// The grid points down, and is turned about its anchor to this many headings.
    /// Each is shaded and outlined afterwards, so the light stays where it is.
    headings: Option<NonZeroU8>,
    relief: Option<Relief>,
    /// Grows through the grid, or is the whole picture if there is no grid.
    creeper: Option<Creeper>,
    outline: bool,
    /// The keys of the colours that shine in the dark.
    glowing: String,
    /// It has a copy in every dye.
    dyed: bool,
    /// The words that it stands for in a title or a line of text, for when those are shown enlarged.
    says: Option<String>,
    /// In place of all the above: another picture, with some colours changed.
    like: Option<Recolouring>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recolouring {
    picture: String,
    /// The colour of each key here becomes that of the key at the same place in `to`.
    from: String,
    to: String,
}

impl PictureSource {
    /// Its frames, and their anchor unless that is the middle.
    fn bitmaps(&self) -> Result<(Vec<Bitmap>, Option<IVec2>), String> {
        if self.doublings > 4 {
            return Err("it can have 4 doublings at the most".to_owned());
        }
        self.creeper.iter().try_for_each(Creeper::check)?;
        let mut anchor = self.anchor.map(IVec2::from);
        if let Some(creeper) = self.creeper.as_ref().filter(|_| self.grid.is_empty()) {
            return Ok((creeper.frames(), anchor));
        }
        let grids = Bitmap::parse(&self.grid, Colour::keyed)?;
        let mut shapes: Vec<_> = grids.into_iter().map(|grid| self.shape(grid)).collect();
        if let Some(count) = self.headings.map(NonZeroU8::get) {
            let angles = || (0..count).map(|heading| TAU * f32::from(heading) / f32::from(count));
            let turn = |shape: &Bitmap, angle| shape.turned(anchor.unwrap_or(shape.size / 2), angle);
            shapes = shapes.iter().flat_map(|shape| angles().map(|angle| turn(shape, angle))).collect();
            anchor = shapes.first().map(|first| first.size / 2);
        }
        Ok((shapes.into_iter().map(|shape| self.finish(shape)).collect::<Result<_, _>>()?, anchor))
    }

    fn shape(&self, mut bitmap: Bitmap) -> Bitmap {
        if self.mirror {
            bitmap = bitmap.mirrored();
        }
        for _ in 0..self.doublings {
            bitmap = bitmap.doubled();
        }
        if let Some(rows) = self.slant {
            bitmap = bitmap.slanted(rows);
        }
        bitmap
    }

    fn finish(&self, mut bitmap: Bitmap) -> Result<Bitmap, String> {
        if let Some(relief) = &self.relief {
            bitmap = relief.shade(&bitmap)?;
        }
        if let Some(creeper) = &self.creeper {
            bitmap = creeper.wound_through(&bitmap);
        }
        Ok(if self.outline { bitmap.outlined(Colour::named("ink")) } else { bitmap })
    }

    /// `original` is the picture that this is `like`, or else this.
    fn pack(&self, original: &Self, atlas: &mut Atlas) -> Result<Picture, String> {
        let (ink, glowing) = (Colour::named("ink"), Colour::all_keyed(&self.glowing)?);
        let (from, to) = self.like.as_ref().map_or(("", ""), |like| (&like.from, &like.to));
        let swaps: Vec<_> = Colour::all_keyed(from)?.into_iter().zip(Colour::all_keyed(to)?).collect();
        let swap = |colour| swaps.iter().find(|swap| swap.0 == colour).map_or(colour, |swap| swap.1);
        let pack = |bitmap: &Bitmap| {
            let (bitmap, inset) = bitmap.recoloured(swap).trimmed();
            let shining = |point| bitmap.get(point).filter(|colour| glowing.contains(colour));
            let glow = (!glowing.is_empty()).then(|| Bitmap::from_fn(bitmap.size, shining));
            let glowing = glow.map(|glow| atlas.add(&glow)).transpose()?;
            let white = bitmap.recoloured(|colour| if colour == ink { ink } else { Colour::WHITE });
            let copy = |dye: &Dye| atlas.add(&bitmap.recoloured(|colour| dye.applied_to(colour)));
            let dyed = dyes().values().filter(|_| self.dyed).map(copy).collect::<Result<Vec<_>, _>>()?;
            let (coloured, silhouette) = (atlas.add(&bitmap)?, atlas.add(&white)?);
            atlas.silhouettes.push(silhouette);
            Ok((Frame { coloured, silhouette, glowing, inset }, dyed))
        };
        let (bitmaps, anchor) = original.bitmaps()?;
        let size = bitmaps.first().ok_or("it has no frames")?.size;
        let (frames, dyed) = bitmaps.iter().map(pack).collect::<Result<_, String>>()?;
        let anchor = anchor.map_or(size / 2, |anchor| anchor + i32::from(original.outline));
        Ok(Picture {
            frames,
            dyed,
            headings: original.headings.map_or(1, NonZeroU8::get).into(),
            size,
            anchor,
            says: self.says.clone(),
        })
    }
}

pub(super) fn load(atlas: &mut Atlas) -> Result<HashMap<String, Picture>, String> {
    let sources = placed_entries::<PictureSource>("pictures")?;
    let pack = |(name, (place, source)): (&String, &(Source, PictureSource))| {
        let model = source.like.as_ref().map_or(name, |like| &like.picture);
        let original = sources.get(model).ok_or_else(|| format!("there is no picture `{model}`"));
        let picture = original.and_then(|(_, original)| source.pack(original, atlas));
        Ok((name.clone(), picture.map_err(|cause| place.mistake(format!("`{name}`: {cause}")))?))
    };
    sources.iter().map(pack).collect()
}
