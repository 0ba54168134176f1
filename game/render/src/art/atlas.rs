//! The one texture, and the packing of bitmaps into it.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};

use super::bitmap::Bitmap;

const WIDTH: i32 = 2048;
/// The most that WebGPU promises.
const MAX_HEIGHT: i32 = 8192;
/// Clear pixels between bitmaps, so that a turned picture never samples its neighbour.
const GAP: i32 = 1;

/// Every picture and letter in one image.
#[derive(Debug)]
pub struct Atlas {
    /// It differs between any two atlases. Reloaded pictures make a new one, which a shell has to upload.
    pub generation: u32,
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel, row by row from the top: sRGB, and an alpha that it is not multiplied by.
    pub rgba: Vec<u8>,
    /// For each height of shelf, where the next bitmap goes on it. Tall and short bitmaps would waste a shared one.
    shelves: BTreeMap<i32, IVec2>,
}

/// Where a bitmap is in the atlas, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) corner: IVec2,
    pub(crate) size: IVec2,
}

impl Atlas {
    pub(super) fn empty() -> Self {
        let (generation, width, height) = (tandem_core::assets::generation(), WIDTH as u32, GAP as u32);
        Self { generation, width, height, rgba: Vec::new(), shelves: BTreeMap::new() }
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_atlas_fits_a_texture_that_any_desktop_graphics_card_takes() {
        let atlas = &crate::art::art().atlas;
        assert!(atlas.height <= 4096, "it has {} rows", atlas.height);
    }
}
