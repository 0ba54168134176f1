//! Draws text: single lines, and paragraphs that are aligned, wrapped, and readable over any picture.

use glam::{IVec2, ivec2};
use unicode_segmentation::UnicodeSegmentation;

use super::pictures::corners;
use super::{Canvas, Rect};
use crate::art::{Colour, Font, TextPiece, art};

/// From one line of ordinary letters to the next, in pixels.
pub const LINE_HEIGHT: i32 = 12;
const TALL_LINE_HEIGHT: i32 = 18;

/// Which part of a line lies at the position given for it.
#[derive(Clone, Copy, Debug)]
pub enum Align {
    /// Its start.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

impl Align {
    /// The left end of something that is `width` wide.
    pub fn start(self, position: IVec2, width: i32) -> IVec2 {
        match self {
            Self::Left => position,
            Self::Centre => position - ivec2(width / 2, 0),
            Self::Right => position - ivec2(width, 0),
        }
    }
}

impl Canvas {
    /// Writes a line whose capitals, 7 pixels high, have their top left corner at `position`.
    /// Accents reach 3 pixels above them and descenders 2 below. In large text the capitals gain a row at each end.
    pub fn text(&mut self, text: &str, position: IVec2, colour: impl Into<Colour>) {
        self.write(self.text_font(), text, position, colour.into());
    }

    fn text_font(&self) -> &'static Font {
        if self.sight.large_text { &art().tall_font } else { &art().small_font }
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

    fn write(&mut self, font: &Font, text: &str, position: IVec2, mut colour: Colour) {
        if !text.is_empty() && (self.notes.is_some() || self.sight.high_contrast) {
            let rows = font.rows(text);
            let area =
                Rect::new(position.x, position.y + rows.start, font.width(text), rows.end - rows.start);
            self.note_line(text, area, position.y, colour);
            if self.sight.high_contrast {
                // Any higher, it would cover the descenders of the line above.
                let (ground, top) = (area.grown(1), area.y.min(position.y - 1));
                self.fill(Rect { y: top, height: ground.end().y - top, ..ground }, shadow_of(colour));
                colour = self.legible(colour);
            }
        }
        self.set(font, text, position, colour);
    }

    /// In high contrast text has a ground, and needs none.
    fn shadow(&mut self, font: &Font, text: &str, position: IVec2, colour: Colour) {
        if !self.sight.high_contrast {
            self.set(font, text, position, shadow_of(colour));
        }
    }

    fn set(&mut self, font: &Font, text: &str, position: IVec2, colour: Colour) {
        font.set(text, |offset, piece| match (position + offset, piece) {
            (corner, TextPiece::Glyph(glyph)) => {
                self.region(glyph, corners(corner.as_vec2(), (corner + glyph.size).as_vec2()), colour);
            }
            (corner, TextPiece::Solid(size)) => self.fill(Rect::at(corner, size), colour),
        });
        if let Some(log) = &mut self.text_log {
            let capitals = Rect::at(position + self.origin, ivec2(font.width(text), 7));
            let tall = Rect { y: capitals.y - 4, height: 16, ..capitals };
            log.push((text.to_owned(), if font.is_tall(text) { tall } else { capitals }));
        }
    }

    /// One line, with a shadow.
    pub fn label(&mut self, text: &str, position: IVec2, align: Align, colour: impl Into<Colour>) {
        let (start, colour) = (align.start(position, Self::text_width(text)), colour.into());
        self.shadow(self.text_font(), text, start + 1, colour);
        self.text(text, start, colour);
    }

    /// One large line, centred, with a shadow.
    pub fn heading(&mut self, text: &str, position: IVec2, colour: impl Into<Colour>) {
        let (start, colour) = (Align::Centre.start(position, Self::large_text_width(text)), colour.into());
        self.shadow(&art().large_font, text, start + ivec2(1, 2), colour);
        self.large_text(text, start, colour);
    }

    /// As many lines of `text` as fit in `area`, with dots if that is not all.
    pub fn paragraph(&mut self, text: &str, area: Rect, align: Align, colour: impl Into<Colour>) {
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.centre().x,
            Align::Right => area.end().x,
        };
        let (mut y, lines, colour) = (area.y, wrap(text, area.width), colour.into());
        for (index, &line) in lines.iter().enumerate() {
            let below = y + line_height(line);
            let is_cut = lines.get(index + 1).is_some_and(|next| below + line_height(next) > area.end().y);
            let shown = if is_cut { &shortened(&format!("{line}..."), area.width) } else { line };
            // A tall line reaches further up too.
            self.label(shown, ivec2(x, y + (below - y - LINE_HEIGHT) / 3), align, colour);
            y = below;
            if is_cut {
                break;
            }
        }
    }
}

fn shadow_of(colour: Colour) -> Colour {
    Colour::named("ink").with_alpha(f32::from(colour.0[3]) / 255.0)
}

/// Breaks `text` into lines of at most `width` pixels: at spaces, or inside a word that is longer than that.
pub fn wrap(text: &str, width: i32) -> Vec<&str> {
    wrap_in(&art().small_font, text, width)
}

/// [`wrap`], for [`Canvas::large_text`].
pub fn wrap_large(text: &str, width: i32) -> Vec<&str> {
    wrap_in(&art().large_font, text, width)
}

fn wrap_in<'a>(font: &Font, text: &'a str, width: i32) -> Vec<&'a str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let first = rest.graphemes(true).next().map_or(0, str::len);
        let mut end = font.fitting(rest, width).max(first);
        if end < rest.len() && !rest[end..].starts_with(' ') {
            end = rest[..end].rfind(' ').unwrap_or(end);
        }
        lines.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines
}

/// How far the next line is below this one.
pub fn line_height(line: &str) -> i32 {
    if Canvas::is_text_tall(line) { TALL_LINE_HEIGHT } else { LINE_HEIGHT }
}

/// The height that [`Canvas::paragraph`] needs for all of `text`.
pub fn paragraph_height(text: &str, width: i32) -> i32 {
    wrap(text, width).into_iter().map(line_height).sum()
}

/// `text`, or as much of it as fits in `width` pixels with dots after it.
pub fn shortened(text: &str, width: i32) -> String {
    shortened_in(&art().small_font, text, width)
}

/// [`shortened`], for [`Canvas::heading`].
pub fn shortened_heading(text: &str, width: i32) -> String {
    shortened_in(&art().large_font, text, width)
}

fn shortened_in(font: &Font, text: &str, width: i32) -> String {
    if font.fitting(text, width) == text.len() {
        return text.to_owned();
    }
    // The dots have a space between letters before them.
    let room = width - (font.width("....") - font.width("."));
    format!("{}...", text[..font.fitting(text, room)].trim_end())
}

/// As many words of a name as fit in `width` pixels, or the first one [`shortened`].
pub fn first_words(name: &str, width: i32) -> String {
    let words = wrap(name, width).first().copied().unwrap_or_default();
    if name.trim()[words.len()..].starts_with(' ') { words.to_owned() } else { shortened(name, width) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces() {
        assert_eq!(wrap(" one two one two ", Canvas::text_width("one two")), ["one two", "one two"]);
    }

    #[test]
    fn a_word_longer_than_the_line_is_cut_and_loses_nothing() {
        let word = "é".repeat(10);
        assert_eq!(wrap(&word, Canvas::text_width("éééé")), ["éééé", "éééé", "éé"]);
        assert_eq!(wrap("e\u{301}นี้", 0), ["e\u{301}", "นี้"]);
    }
}
