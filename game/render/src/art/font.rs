//! The fonts: the letters of `font.toml`, and Unifont's for every other script.

mod accents;
mod fallback;
mod shaping;
#[cfg(test)]
mod tests;
mod typeface;

use std::collections::BTreeMap;
use std::iter::repeat_n;
use std::ops::Range;
use std::sync::Arc;

use glam::{IVec2, ivec2};
use unicode_segmentation::UnicodeSegmentation;

use self::shaping::{Cluster, clusters};
use self::typeface::{CAPITAL_HEIGHT, CELL_HEIGHT, HEADROOM, Typeface};
use super::bitmap::Bitmap;
use super::source::Source;
use super::{Atlas, Region};
pub use shaping::is_right_to_left;

/// The rows, from the top of the capitals, that one accent and a descender reach.
const USUAL_ROWS: Range<i32> = -3..CAPITAL_HEIGHT + 2;

/// White letters, each as wide as it needs.
pub(crate) struct Font {
    typeface: Arc<Typeface>,
    glyphs: BTreeMap<char, Region>,
    unknown: Region,
    style: FontStyle,
    /// 1 for the text fonts and 2 for the display font. It is also the gap between two letters.
    scale: i32,
}

/// How a font is derived from the typeface.
#[derive(Clone, Copy, PartialEq)]
enum FontStyle {
    Text,
    /// A row higher and a row lower than the text font, and as wide.
    Tall,
    /// Twice the size, and bold.
    Display,
}

/// A part of a line of text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum TextPiece {
    Glyph(Region),
    /// A rectangle of this size.
    Solid(IVec2),
}

/// What one grapheme looks like.
///
/// Only plain letters are in the atlas. The rest are too many, and are drawn as a few rectangles each, so that the
/// atlas never changes.
enum Letter {
    Plain(Region),
    Accented(Bitmap),
    /// From Unifont, with its own margins.
    Fallback(Bitmap),
}

impl Font {
    pub(crate) fn width(&self, text: &str) -> i32 {
        self.widths(text).last().map_or(0, |(_, width)| width)
    }

    /// How many bytes of `text` fit in `width` pixels. It never ends inside a grapheme.
    pub(crate) fn fitting(&self, text: &str, width: i32) -> usize {
        let mut end = self.widths(text).find(|&(_, so_far)| so_far > width).map_or(text.len(), |it| it.0);
        // An Arabic letter that comes to be the last takes a wider form.
        while end > 0 && !text[..end].is_ascii() && self.width(&text[..end]) > width {
            end = text[..end].grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        }
        end
    }

    /// Whether the text font may take up to 4 rows above the capitals and 5 below, in place of 3 and 2.
    pub(crate) fn is_tall(&self, text: &str) -> bool {
        self.letters(text).any(|(_, letter)| match letter {
            Letter::Plain(_) => false,
            Letter::Accented(bitmap) => {
                let rows = bitmap.drawn_rows();
                rows.start - HEADROOM < USUAL_ROWS.start || rows.end - HEADROOM > USUAL_ROWS.end
            }
            Letter::Fallback(_) => true,
        })
    }

    /// The rows that a line takes, from the top of the text font's capitals.
    pub(crate) fn rows(&self, text: &str) -> Range<i32> {
        let descends = !text.is_ascii() || text.contains(['g', 'j', 'p', 'q', 'y', ',', ';', '_']);
        let has_accents = self.letters(text).any(|(_, letter)| matches!(letter, Letter::Accented(_)));
        let top = if has_accents { USUAL_ROWS.start * self.scale } else { 0 } - self.rise();
        let bottom =
            if descends { USUAL_ROWS.end * self.scale } else { CAPITAL_HEIGHT * self.scale + self.rise() };
        if self.is_tall(text) { top.min(-HEADROOM)..bottom.max(CELL_HEIGHT - HEADROOM) } else { top..bottom }
    }

    /// How far its capitals stand above the position that they are written at.
    fn rise(&self) -> i32 {
        i32::from(self.style == FontStyle::Tall)
    }

    /// Hands out the parts of one line, each with its place from the top left corner of the capitals.
    pub(crate) fn set(&self, text: &str, mut draw: impl FnMut(IVec2, TextPiece)) {
        let letters: Vec<_> = shaping::from_the_left(text)
            .iter()
            .filter_map(|cluster| Some((cluster.base == ' ', self.letter(cluster)?)))
            .collect();
        let fallback_top = self.fallback_top(letters.iter().map(|(_, letter)| letter));
        let mut pen = ivec2(0, -HEADROOM * self.scale - self.rise());
        for (is_space, letter) in &letters {
            let mut draw_runs = |bitmap: &Bitmap, corner: IVec2| {
                for (at, size) in bitmap.rectangles() {
                    draw(corner + at, TextPiece::Solid(size));
                }
            };
            match letter {
                Letter::Plain(_) if *is_space => {}
                Letter::Plain(region) => draw(pen, TextPiece::Glyph(*region)),
                Letter::Accented(bitmap) => draw_runs(bitmap, pen),
                Letter::Fallback(bitmap) => draw_runs(bitmap, pen.with_y(fallback_top)),
            }
            pen.x += self.width_and_gap(letter).element_sum();
        }
    }

    /// Unifont's letters are taller than the text font's, so a line's are centred on the capitals, all together.
    fn fallback_top<'a>(&self, letters: impl Iterator<Item = &'a Letter>) -> i32 {
        let rows = letters.filter_map(|letter| match letter {
            Letter::Fallback(bitmap) => Some(bitmap.drawn_rows()).filter(|rows| !rows.is_empty()),
            _ => None,
        });
        let rows = rows.reduce(|all, one| all.start.min(one.start)..all.end.max(one.end)).unwrap_or(0..0);
        let height = CAPITAL_HEIGHT * self.scale;
        let (on_the_baseline, lowest) = (height - fallback::BASELINE, (height - CELL_HEIGHT) / 2);
        (height + 1 - rows.start - rows.end).div_euclid(2).clamp(on_the_baseline, lowest.max(on_the_baseline))
    }

    /// Where each letter starts in `text`, and the width of the line up to its end.
    fn widths(&self, text: &str) -> impl Iterator<Item = (usize, i32)> {
        self.letters(text).scan(0, |pen, (start, letter)| {
            let room = self.width_and_gap(&letter);
            *pen += room.element_sum();
            Some((start, *pen - room.y))
        })
    }

    fn width_and_gap(&self, letter: &Letter) -> IVec2 {
        match letter {
            Letter::Plain(region) => ivec2(region.size.x, self.scale),
            Letter::Accented(bitmap) => ivec2(bitmap.size.x, self.scale),
            Letter::Fallback(bitmap) => ivec2(bitmap.size.x, 0),
        }
    }

    fn letters(&self, text: &str) -> impl Iterator<Item = (usize, Letter)> {
        clusters(text).filter_map(|cluster| Some((cluster.start, self.letter(&cluster)?)))
    }

    /// An invisible character has none.
    fn letter(&self, cluster: &Cluster) -> Option<Letter> {
        if let Some(&region) = self.glyphs.get(&cluster.base).filter(|_| cluster.rest.is_empty()) {
            return Some(Letter::Plain(region));
        }
        if cluster.is_invisible() {
            return None;
        }
        let accented = accents::accented(&self.typeface, cluster.characters());
        let letter = accented.map(|bitmap| Letter::Accented(self.style.applied_to(&bitmap, cluster.base)));
        let letter = letter.or_else(|| fallback::drawn(cluster.characters()).map(Letter::Fallback));
        Some(letter.unwrap_or(Letter::Plain(self.unknown)))
    }
}

impl FontStyle {
    fn applied_to(self, glyph: &Bitmap, letter: char) -> Bitmap {
        match self {
            Self::Text => glyph.clone(),
            Self::Tall => stretched(glyph, letter),
            Self::Display => {
                let doubled = glyph.doubled();
                let bold = |point| doubled.get(point).or(doubled.get(point - IVec2::X));
                Bitmap::from_fn(doubled.size + IVec2::X, bold)
            }
        }
    }
}

/// Repeats two rows that in most letters are only upright strokes. A small letter with a descender repeats one, so
/// that lines which are 10 pixels apart do not run into each other.
fn stretched(glyph: &Bitmap, letter: char) -> Bitmap {
    let repeated: &[i32] = match letter.is_lowercase() {
        true if glyph.drawn_rows().end > HEADROOM + CAPITAL_HEIGHT + 1 && letter.is_ascii() => &[3],
        true => &[3, 5],
        false => &[1, 5],
    };
    let copies = |row: i32| if repeated.contains(&(row - HEADROOM)) { 2 } else { 1 };
    let rows: Vec<i32> = (0..glyph.size.y).flat_map(|row| repeat_n(row, copies(row))).collect();
    Bitmap::from_fn(glyph.size.with_y(rows.len() as i32), |point| {
        glyph.get(point.with_y(rows[point.y as usize]))
    })
}

/// The text font, the tall one and the display font.
pub(super) fn load(atlas: &mut Atlas) -> Result<[Font; 3], String> {
    let file = Source::of("font.toml");
    let typeface = Arc::new(Typeface::read(&file)?);
    let [text, tall, display] = [FontStyle::Text, FontStyle::Tall, FontStyle::Display].map(|style| {
        let mut pack = |bitmap, letter| {
            atlas.add(&style.applied_to(bitmap, letter)).map_err(|cause| file.mistake(cause))
        };
        let glyphs = typeface.letters.iter().map(|(&letter, bitmap)| Ok((letter, pack(bitmap, letter)?)));
        let glyphs = glyphs.collect::<Result<_, String>>()?;
        let (unknown, scale) =
            (pack(&typeface.unknown, '?')?, if style == FontStyle::Display { 2 } else { 1 });
        Ok::<_, String>(Font { glyphs, unknown, typeface: typeface.clone(), style, scale })
    });
    Ok([text?, tall?, display?])
}
