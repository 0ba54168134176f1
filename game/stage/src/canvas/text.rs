//! Draws single lines of text.

use glam::{IVec2, ivec2};

use super::{Canvas, pictures::corners};
use crate::art::{Colour, Font, art};

impl Canvas {
    /// Writes a line whose capitals, 7 pixels high, have their top left corner at `position`.
    /// Accents reach 3 pixels above them and descenders 2 below.
    pub(crate) fn text(&mut self, text: &str, position: IVec2, colour: Colour) {
        self.write(&art().small_font, text, position, colour);
    }

    pub(crate) fn text_width(text: &str) -> i32 {
        art().small_font.width(text)
    }

    /// How many bytes of `text` fit in `width` pixels.
    pub(crate) fn text_fitting(text: &str, width: i32) -> usize {
        let (font, mut pen) = (&art().small_font, 0);
        let is_over = |character| {
            pen += font.glyph(character).size.x + font.spacing;
            pen - font.spacing > width
        };
        text.find(is_over).unwrap_or(text.len())
    }

    /// [`Canvas::text`] in the bold display font, which is twice as high.
    pub(crate) fn large_text(&mut self, text: &str, position: IVec2, colour: Colour) {
        self.write(&art().large_font, text, position, colour);
    }

    pub(crate) fn large_text_width(text: &str) -> i32 {
        art().large_font.width(text)
    }

    fn write(&mut self, font: &Font, text: &str, position: IVec2, colour: Colour) {
        let mut pen = position - ivec2(0, font.headroom);
        for character in text.chars() {
            let glyph = font.glyph(character);
            if character != ' ' {
                self.region(glyph, corners(pen.as_vec2(), (pen + glyph.size).as_vec2()), colour);
            }
            pen.x += glyph.size.x + font.spacing;
        }
    }
}
