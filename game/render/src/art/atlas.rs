//! The one texture, and the packing of bitmaps into it.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::{IVec2, ivec2};

use super::Colour;
use super::bitmap::Bitmap;

const WIDTH: i32 = 2048;
/// The most that WebGPU promises.
const MAX_HEIGHT: i32 = 8192;
/// Clear pixels between bitmaps, so that a turned picture never samples its neighbour.
const GAP: i32 = 1;

/// Every picture and letter in one image.
#[derive(Debug)]
pub struct Atlas {
    /// It differs between any two atlases. Reloaded pictures make a new one, and so does another
    /// [`Sight`](crate::Sight). A shell then has to upload it.
    pub generation: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel, row by row from the top: sRGB, and an alpha that it is not multiplied by.
    pub rgba: Vec<u8>,
    /// For each height of shelf, where the next bitmap goes on it. Tall and short bitmaps would waste a shared one.
    shelves: BTreeMap<i32, IVec2>,
    pub(super) silhouettes: Vec<Region>,
}

/// Where a bitmap is in the atlas, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) corner: IVec2,
    pub(crate) size: IVec2,
}

impl Atlas {
    pub(super) fn empty() -> Self {
        let (generation, width, height) = (next_generation(), WIDTH as u32, GAP as u32);
        Self {
            generation,
            width,
            height,
            rgba: Vec::new(),
            shelves: BTreeMap::new(),
            silhouettes: Vec::new(),
        }
    }

    /// A copy in other colours. With `solid_silhouettes`, those lose their lines of ink.
    pub(crate) fn recoloured(
        &self,
        solid_silhouettes: bool,
        mut change: impl FnMut(Colour) -> Colour,
    ) -> Self {
        let mut rgba = self.rgba.clone();
        let (pixels, _) = rgba.as_chunks_mut::<4>();
        for region in self.silhouettes.iter().filter(|_| solid_silhouettes) {
            for y in region.corner.y..region.corner.y + region.size.y {
                for pixel in &mut pixels[(y * WIDTH + region.corner.x) as usize..][..region.size.x as usize] {
                    *pixel = [u8::MAX, u8::MAX, u8::MAX, pixel[3]];
                }
            }
        }
        for pixel in pixels {
            if pixel[3] > 0 {
                *pixel = change(Colour(*pixel)).0;
            }
        }
        Self {
            generation: next_generation(),
            rgba,
            shelves: BTreeMap::new(),
            silhouettes: Vec::new(),
            ..*self
        }
    }

    pub(super) fn add(&mut self, bitmap: &Bitmap) -> Result<Region, String> {
        let room = bitmap.size + GAP;
        let fitting = self.shelves.range(room.y..=room.y * 3 / 2).find(|(_, next)| next.x + room.x <= WIDTH);
        let (shelf, corner) =
            fitting.map_or((room.y, ivec2(GAP, self.height as i32)), |(&shelf, &next)| (shelf, next));
        if corner.x + room.x > WIDTH || corner.y + shelf > MAX_HEIGHT {
            return Err(format!("the atlas has no room for {} by {} pixels", bitmap.size.x, bitmap.size.y));
        }
        self.shelves.insert(shelf, corner + ivec2(room.x, 0));
        self.height = self.height.max((corner.y + shelf) as u32);
        self.rgba.resize((self.width * self.height * 4) as usize, 0);
        let (pixels, _) = self.rgba.as_chunks_mut();
        for point in Bitmap::points(bitmap.size) {
            if let Some(colour) = bitmap.get(point) {
                pixels[((corner.y + point.y) * WIDTH + corner.x + point.x) as usize] = colour.0;
            }
        }
        Ok(Region { corner, size: bitmap.size })
    }
}

fn next_generation() -> u32 {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    COUNT.fetch_add(1, Ordering::Relaxed)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_atlas_fits_a_texture_that_any_desktop_graphics_card_takes() {
        let atlas = &crate::art::art().atlas;
        assert!(atlas.height <= 4096, "it has {} rows", atlas.height);
    }
}
