//! The letters and the marks of `font.toml`.

use std::collections::BTreeMap;

use glam::ivec2;
use serde::Deserialize;
use toml::Spanned;

use crate::art::Colour;
use crate::art::bitmap::Bitmap;
use crate::art::source::Source;

/// Rows above the capitals, for their accents.
pub(super) const HEADROOM: i32 = 4;
pub(super) const CAPITAL_HEIGHT: i32 = 7;
/// As tall as Unifont's.
pub(super) const CELL_HEIGHT: i32 = 16;

pub(super) struct Typeface {
    /// Each in a cell of the full height.
    pub(super) letters: BTreeMap<char, Bitmap>,
    pub(super) unknown: Bitmap,
    /// By combining character.
    pub(super) marks: BTreeMap<char, (Place, Bitmap)>,
}

/// Where a mark goes on its letter.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Place {
    #[default]
    Over,
    Under,
    /// At the top right corner.
    Shoulder,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    unknown: Spanned<String>,
    glyphs: Vec<Glyphs>,
    twins: Vec<Twins>,
    marks: Vec<Mark>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Glyphs {
    characters: String,
    grid: Spanned<String>,
}

/// Each of `characters` looks like the matching one of `like`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Twins {
    characters: String,
    like: Spanned<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Mark {
    characters: String,
    grid: Spanned<String>,
    #[serde(default)]
    place: Place,
}

impl Typeface {
    pub(super) fn read(source: &Source) -> Result<Self, String> {
        let file: File = source.parse()?;
        let parse = |grid: &Spanned<String>| {
            let drawn = Bitmap::parse(grid.get_ref(), |key| (key == '#').then_some(Colour::WHITE));
            drawn.map_err(|cause| source.at(grid).mistake(cause))
        };
        let (mut letters, mut marks) = (BTreeMap::new(), BTreeMap::new());
        for Glyphs { characters, grid } in &file.glyphs {
            let drawn = parse(grid)?;
            if drawn.len() != characters.chars().count() {
                return Err(source.at(grid).mistake(format!("`{characters}` has {} glyphs", drawn.len())));
            }
            letters.extend(characters.chars().zip(drawn.iter().map(in_cell)));
        }
        for Twins { characters, like } in &file.twins {
            let (place, like) = (source.at(like), like.get_ref());
            if like.chars().count() != characters.chars().count() {
                return Err(place.mistake(format!("`{characters}` and `{like}` differ in length")));
            }
            for (twin, model) in characters.chars().zip(like.chars()) {
                let unknown = || place.mistake(format!("`{twin}` has no model `{model}`"));
                letters.insert(twin, letters.get(&model).ok_or_else(unknown)?.clone());
            }
        }
        for Mark { characters, grid, place } in &file.marks {
            let drawn = parse(grid)?.remove(0);
            marks.extend(characters.chars().map(|character| (character, (*place, drawn.clone()))));
        }
        Ok(Self { letters, unknown: in_cell(&parse(&file.unknown)?[0]), marks })
    }
}

fn in_cell(glyph: &Bitmap) -> Bitmap {
    Bitmap::from_fn(glyph.size.with_y(CELL_HEIGHT), |point| glyph.get(point - ivec2(0, HEADROOM)))
}
