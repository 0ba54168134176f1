//! The two fonts: the letters of `font.toml`, and Unifont's for every other script.

mod accents;
mod fallback;
mod shaping;
#[cfg(test)]
mod tests;
mod typeface;

use std::collections::BTreeMap;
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
    /// 1 for the text font and 2 for the display font. It is also the gap between two letters.
    scale: i32,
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

    /// Hands out the parts of one line, each with its place from the top left corner of the capitals.
    pub(crate) fn set(&self, text: &str, mut draw: impl FnMut(IVec2, TextPiece)) {
        let letters: Vec<_> = shaping::from_the_left(text)
            .iter()
            .filter_map(|cluster| Some((cluster.base == ' ', self.letter(cluster)?)))
            .collect();
        let fallback_top = self.fallback_top(letters.iter().map(|(_, letter)| letter));
        let mut pen = ivec2(0, -HEADROOM * self.scale);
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
        let letter = accented.map(|bitmap| Letter::Accented(styled(&bitmap, self.scale)));
        let letter = letter.or_else(|| fallback::drawn(cluster.characters()).map(Letter::Fallback));
        Some(letter.unwrap_or(Letter::Plain(self.unknown)))
    }
}

/// The display font is the text font at twice the size, and bold.
fn styled(glyph: &Bitmap, scale: i32) -> Bitmap {
    if scale == 1 {
        return glyph.clone();
    }
    let doubled = glyph.doubled();
    Bitmap::from_fn(doubled.size + IVec2::X, |point| doubled.get(point).or(doubled.get(point - IVec2::X)))
}

/// The text font and the display font.
pub(super) fn load(atlas: &mut Atlas) -> Result<[Font; 2], String> {
    let file = Source::of("font.toml");
    let typeface = Arc::new(Typeface::read(&file)?);
    let [text, display] = [1, 2].map(|scale| {
        let mut pack = |bitmap| atlas.add(&styled(bitmap, scale)).map_err(|cause| file.mistake(cause));
        let glyphs = typeface.letters.iter().map(|(&character, bitmap)| Ok((character, pack(bitmap)?)));
        let glyphs = glyphs.collect::<Result<_, String>>()?;
        Ok::<_, String>(Font { glyphs, unknown: pack(&typeface.unknown)?, typeface: typeface.clone(), scale })
    });
    Ok([text?, display?])
}
