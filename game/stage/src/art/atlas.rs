//! The one texture, and the packing of bitmaps into it.

use glam::{IVec2, ivec2};

use super::bitmap::Bitmap;

/// The largest side that every graphics card takes.
const WIDTH: i32 = 2048;
/// Clear pixels between bitmaps, so that a turned picture never samples its neighbour.
const GAP: i32 = 1;

/// Every picture and letter in one image.
#[derive(Debug)]
pub struct Atlas {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Four bytes a pixel, row by row from the top: sRGB, and an alpha that it is not multiplied by.
    pub rgba: Vec<u8>,
    /// Where the next bitmap goes, on the lowest shelf.
    cursor: IVec2,
}

/// Where a bitmap is in the atlas, in pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) corner: IVec2,
    pub(crate) size: IVec2,
}

impl Atlas {
    pub(super) fn empty() -> Self {
        Self { width: WIDTH as u32, height: 0, rgba: Vec::new(), cursor: IVec2::splat(GAP) }
    }

    pub(super) fn add(&mut self, bitmap: &Bitmap) -> Region {
        if self.cursor.x + bitmap.size.x + GAP > WIDTH {
            self.cursor = ivec2(GAP, self.height as i32);
        }
        let corner = self.cursor;
        self.cursor.x += bitmap.size.x + GAP;
        self.height = self.height.max((corner.y + bitmap.size.y + GAP) as u32);
        self.rgba.resize((self.width * self.height * 4) as usize, 0);
        let (pixels, _) = self.rgba.as_chunks_mut();
        for point in Bitmap::points(bitmap.size) {
            if let Some(colour) = bitmap.get(point) {
                pixels[((corner.y + point.y) * WIDTH + corner.x + point.x) as usize] = colour.0;
            }
        }
        Region { corner, size: bitmap.size }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_atlas_is_no_higher_than_it_is_wide() {
        let atlas = crate::atlas();
        assert!(atlas.height <= atlas.width, "it has {} rows", atlas.height);
    }
}
