//! Draws single lines of text.

use glam::IVec2;

use super::{Canvas, Rect, pictures::corners};
use crate::art::{Colour, Font, TextPiece, art};

impl Canvas {
    /// Writes a line whose capitals, 7 pixels high, have their top left corner at `position`.
    /// Accents reach 3 pixels above them and descenders 2 below.
    pub fn text(&mut self, text: &str, position: IVec2, colour: impl Into<Colour>) {
        self.write(&art().small_font, text, position, colour.into());
    }

    /// In pixels.
    pub fn text_width(text: &str) -> i32 {
        art().small_font.width(text)
    }

    /// Whether it has letters, such as Chinese ones, that reach 4 pixels above the capitals and 5 below.
    pub fn is_text_tall(text: &str) -> bool {
        art().small_font.is_tall(text)
    }

    /// [`Canvas::text`] in the bold display font, which is twice as high.
    pub fn large_text(&mut self, text: &str, position: IVec2, colour: impl Into<Colour>) {
        self.write(&art().large_font, text, position, colour.into());
    }

    /// In pixels.
    pub fn large_text_width(text: &str) -> i32 {
        art().large_font.width(text)
    }

    fn write(&mut self, font: &Font, text: &str, position: IVec2, colour: Colour) {
        font.set(text, |offset, piece| match (position + offset, piece) {
            (corner, TextPiece::Glyph(glyph)) => {
                self.region(glyph, corners(corner.as_vec2(), (corner + glyph.size).as_vec2()), colour);
            }
            (corner, TextPiece::Solid(size)) => self.fill(Rect::at(corner, size), colour),
        });
        if let Some(log) = &mut self.text_log {
            let capitals = Rect::at(position + self.origin, glam::ivec2(font.width(text), 7));
            let tall = Rect { y: capitals.y - 4, height: 16, ..capitals };
            log.push((text.to_owned(), if font.is_tall(text) { tall } else { capitals }));
        }
    }
}
