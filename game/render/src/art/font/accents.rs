//! Puts marks on the game's own letters.

use glam::{IVec2, ivec2};
use unicode_normalization::UnicodeNormalization;

use super::typeface::{CAPITAL_HEIGHT, CELL_HEIGHT, HEADROOM, Place, Typeface};
use crate::art::bitmap::Bitmap;

/// A grapheme, composed or not, if the typeface has its letter and all its marks.
pub(super) fn accented(typeface: &Typeface, grapheme: impl Iterator<Item = char>) -> Option<Bitmap> {
    let mut parts = grapheme.nfd();
    let base = parts.next()?;
    let marks: Vec<_> = parts.map(|mark| typeface.marks.get(&mark)).collect::<Option<_>>()?;
    let count = |wanted| marks.iter().filter(|(place, _)| *place == wanted).count();
    let base = match base {
        'i' | 'і' if count(Place::Over) > 0 => 'ı',
        'j' | 'ј' if count(Place::Over) > 0 => 'ȷ',
        _ => base,
    };
    let base = typeface.letters.get(&base)?;
    let base = if count(Place::Over) > 1 { &lowered(base) } else { base };

    let width = marks.iter().map(|(_, mark)| mark.size.x).fold(base.size.x, i32::max);
    let mut cell =
        Bitmap::from_fn(ivec2(width + count(Place::Shoulder).min(1) as i32, CELL_HEIGHT), |_| None);
    stamp(&mut cell, base, ivec2((width - base.size.x) / 2, 0));
    let rows = base.drawn_rows();
    let (mut top, mut bottom) = (rows.start, rows.end.max(HEADROOM + CAPITAL_HEIGHT));
    for (place, mark) in marks {
        let centred = (width - mark.size.x + 1) / 2;
        let corner = match place {
            // A pile of marks ends where the cell does.
            Place::Over if top < mark.size.y => continue,
            Place::Over => {
                top = (top - 1 - mark.size.y).max(0);
                ivec2(centred, top)
            }
            Place::Under => {
                bottom += mark.size.y;
                ivec2(centred, bottom - mark.size.y)
            }
            Place::Shoulder => ivec2(width + 1, rows.start + 1) - mark.size,
        };
        stamp(&mut cell, mark, corner);
    }
    Some(cell)
}

/// A capital gives up its second row, to make room for two marks.
fn lowered(letter: &Bitmap) -> Bitmap {
    Bitmap::from_fn(letter.size, |point| letter.get(point - ivec2(0, i32::from(point.y <= HEADROOM + 1))))
}

fn stamp(cell: &mut Bitmap, part: &Bitmap, corner: IVec2) {
    for point in Bitmap::points(part.size) {
        part.get(point).into_iter().for_each(|colour| cell.set(corner + point, colour));
    }
}
