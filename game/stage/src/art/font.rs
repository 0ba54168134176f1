//! The two fonts, made from the grids in `font.toml`.

use std::collections::BTreeMap;

use glam::{IVec2, ivec2};
use serde::Deserialize;

use super::{
    Atlas, Colour, Region,
    bitmap::Bitmap,
    source::{self, ArtError},
};

const FILE: &str = "font.toml";
/// Rows above the capitals, for their accents.
const HEADROOM: i32 = 3;
const CAPITAL_HEIGHT: i32 = 7;
const CELL_HEIGHT: i32 = HEADROOM + CAPITAL_HEIGHT + 2;

/// White letters, each as wide as it needs.
pub(crate) struct Font {
    glyphs: BTreeMap<char, Region>,
    unknown: Region,
    /// How far a glyph's region starts above the top of the capitals.
    pub(crate) headroom: i32,
    /// Between one letter and the next.
    pub(crate) spacing: i32,
}

impl Font {
    pub(crate) fn glyph(&self, character: char) -> Region {
        *self.glyphs.get(&character).unwrap_or(&self.unknown)
    }

    pub(crate) fn width(&self, text: &str) -> i32 {
        let advances = text.chars().map(|character| self.glyph(character).size.x + self.spacing);
        (advances.sum::<i32>() - self.spacing).max(0)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Typeface {
    unknown: String,
    glyphs: Vec<Glyphs>,
    marks: Vec<Mark>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Glyphs {
    characters: String,
    grid: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mark {
    letters: String,
    bases: String,
    grid: String,
    #[serde(default)]
    hangs: bool,
}

impl Typeface {
    fn bitmaps(&self) -> Result<BTreeMap<char, Bitmap>, String> {
        let mut bitmaps = BTreeMap::new();
        for Glyphs { characters, grid } in &self.glyphs {
            let drawn = parse(grid).map_err(|cause| format!("`{characters}`: {cause}"))?;
            if drawn.len() != characters.chars().count() {
                return Err(format!("`{characters}` has {} glyphs", drawn.len()));
            }
            bitmaps.extend(characters.chars().zip(drawn.iter().map(in_cell)));
        }
        for mark in &self.marks {
            let drawn = parse(&mark.grid)?;
            for (letter, base) in mark.letters.chars().zip(mark.bases.chars()) {
                let base = bitmaps.get(&base).ok_or_else(|| format!("`{letter}` has no base `{base}`"))?;
                bitmaps.insert(letter, accented(base, &drawn[0], mark.hangs));
            }
        }
        Ok(bitmaps)
    }
}

fn parse(grid: &str) -> Result<Vec<Bitmap>, String> {
    Bitmap::parse(grid, |key| (key == '#').then_some(Colour::WHITE))
}

fn in_cell(glyph: &Bitmap) -> Bitmap {
    Bitmap::from_fn(glyph.size.with_y(CELL_HEIGHT), |point| glyph.get(point - ivec2(0, HEADROOM)))
}

fn accented(base: &Bitmap, mark: &Bitmap, hangs: bool) -> Bitmap {
    let size = base.size.max(mark.size);
    let top = Bitmap::points(base.size).find(|&point| base.get(point).is_some()).map_or(0, |point| point.y);
    let mark_row = if hangs { HEADROOM + CAPITAL_HEIGHT } else { top - 1 - mark.size.y };
    let mark_corner = ivec2((size.x - mark.size.x + 1) / 2, mark_row);
    Bitmap::from_fn(size, |point| base.get(point - (size - base.size) / 2).or(mark.get(point - mark_corner)))
}

fn enlarged(glyph: &Bitmap) -> Bitmap {
    let doubled = glyph.doubled();
    Bitmap::from_fn(doubled.size + IVec2::X, |point| doubled.get(point).or(doubled.get(point - IVec2::X)))
}

/// The text font and the display font.
pub(super) fn load(atlas: &mut Atlas) -> Result<[Font; 2], ArtError> {
    let typeface: Typeface = source::read(FILE)?;
    let bitmaps = typeface.bitmaps().map_err(|cause| ArtError::new(FILE, cause))?;
    let unknown = in_cell(&parse(&typeface.unknown).map_err(|cause| ArtError::new(FILE, cause))?[0]);
    let mut pack = |scale: i32, style: fn(&Bitmap) -> Bitmap| Font {
        glyphs: bitmaps.iter().map(|(&character, bitmap)| (character, atlas.add(&style(bitmap)))).collect(),
        unknown: atlas.add(&style(&unknown)),
        headroom: HEADROOM * scale,
        spacing: scale,
    };
    Ok([pack(1, Bitmap::clone), pack(2, enlarged)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ascii_and_latin_letters_each_look_like_no_other() {
        let bitmaps = source::read::<Typeface>(FILE).unwrap().bitmaps().unwrap();
        let characters: Vec<char> = (' '..='~').chain('À'..='ÿ').filter(|&sign| sign != '÷').collect();
        for (index, first) in characters.iter().enumerate() {
            for second in &characters[..index] {
                assert_ne!(bitmaps[first], bitmaps[second], "{first} and {second}");
            }
        }
    }
}
