//! Letters of GNU Unifont, for every script that `font.toml` lacks.
//!
//! Unifont draws a mark where it belongs in its letter's cell, but says nothing of what to do when the two collide.

mod glyphs;

use glam::ivec2;
use icu_properties::props::{EnumeratedProperty, GeneralCategory};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::typeface::CELL_HEIGHT;
use crate::art::Colour;
use crate::art::bitmap::Bitmap;

/// The rows above it.
pub(super) const BASELINE: i32 = 14;
/// No mark has to move further than a letter is wide.
const MOST_PUSH: i32 = 16;

/// A row of pixels in each number, the leftmost in the lowest bit. The cell is in the middle, with room either side.
#[derive(Clone, Copy, Default)]
struct Rows([u64; CELL_HEIGHT as usize]);

/// A letter and its marks.
struct Syllable {
    rows: Rows,
    /// The columns of the letter's own cell.
    cell: u64,
}

/// A grapheme, if Unifont has all of it.
pub(super) fn drawn(grapheme: impl Iterator<Item = char>) -> Option<Bitmap> {
    let mut characters = Vec::new();
    for character in grapheme.nfc() {
        // The two halves of a vowel that surrounds its letter are placed one by one.
        match is_combining_mark(character) {
            true => decompose_canonical(character, |half| characters.push(half)),
            false => characters.push(character),
        }
    }
    let mut syllables: Vec<Syllable> = Vec::new();
    for character in characters {
        let glyph = Syllable::of(character)?;
        match syllables.last_mut().filter(|_| is_combining_mark(character)) {
            Some(syllable) => {
                let is_spacing = GeneralCategory::for_char(character) == GeneralCategory::SpacingMark;
                syllable.add(glyph.rows, is_spacing);
            }
            None => syllables.push(glyph),
        }
    }
    let columns: Vec<_> = syllables.iter().flat_map(|it| it.columns().map(move |x| (&it.rows, x))).collect();
    Some(Bitmap::from_fn(ivec2(columns.len() as i32, CELL_HEIGHT), |point| {
        let (rows, x) = columns[point.x as usize];
        (rows.0[point.y as usize] >> x & 1 == 1).then_some(Colour::WHITE)
    }))
}

impl Syllable {
    fn of(character: char) -> Option<Self> {
        let (width, rows) = glyphs::of(character)?;
        let left = 32 - width / 2;
        let rows = Rows(rows.map(|row| u64::from(row.reverse_bits()) << left));
        Some(Self { rows, cell: ((1 << width) - 1) << left })
    }

    /// Lays a mark over it, and pushes it outwards until it is clear: sideways if it takes room of its own.
    fn add(&mut self, mark: Rows, is_spacing: bool) {
        // Marks are meant to run into the line that Devanagari and Bengali hang from.
        let body = Rows(self.rows.0.map(|row| if row & self.cell == self.cell { 0 } else { row }));
        let is_left = mark.ink().trailing_zeros() < mark.ink().leading_zeros();
        let is_high = mark.0[..8].iter().any(|&row| row != 0);
        let pushed = |by: i32| match is_spacing {
            true => mark.sideways(if is_left { -by } else { by }),
            false => mark.down(if is_high { -by } else { by }),
        };
        let beside = |it: &Rows| is_spacing && (body.meets(it.sideways(1)) || body.meets(it.sideways(-1)));
        let places = (0..=MOST_PUSH).map(pushed).take_while(|place| place.pixels() == mark.pixels());
        let placed = { places }.find(|place| !body.meets(*place) && !beside(place)).unwrap_or(mark);
        self.rows.0.iter_mut().zip(placed.0).for_each(|(row, added)| *row |= added);
    }

    /// Those with ink, and one of margin on each side where the cell has one. Letters that join have none.
    fn columns(&self) -> impl Iterator<Item = u32> + use<> {
        let ink = self.rows.ink();
        let reaching_the_edge = ink & self.cell & !(self.cell << 1 & self.cell >> 1);
        let with_margins = ink ^ reaching_the_edge;
        let kept = if ink == 0 { self.cell } else { ink | with_margins << 1 | with_margins >> 1 };
        kept.trailing_zeros()..u64::BITS - kept.leading_zeros()
    }
}

impl Rows {
    /// The columns that have any.
    fn ink(self) -> u64 {
        self.0.iter().fold(0, |ink, row| ink | row)
    }

    fn pixels(self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    fn meets(self, other: Self) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }

    fn sideways(self, by: i32) -> Self {
        Self(self.0.map(|row| if by < 0 { row >> -by } else { row << by }))
    }

    fn down(self, by: i32) -> Self {
        let row = |y: usize| self.0.get(y.checked_add_signed(-by as isize)?).copied();
        Self(std::array::from_fn(|y| row(y).unwrap_or(0)))
    }
}
