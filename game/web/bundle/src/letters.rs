//! Unifont, in the blocks that `page/loader.js` fetches one by one.

use unifont::{Glyph, get_glyph};

/// Even a block of Chinese is then about 20 kB when it is packed.
const LETTERS_A_BLOCK: u32 = 1024;

/// Each letter is 17 little-endian `u16`s: its width, which is 0 if there is no such letter, and its rows from the top.
/// A row has its leftmost pixel in the highest bit.
pub(crate) fn blocks() -> Vec<Vec<u8>> {
    let letter = |code| {
        let (width, rows) = match char::from_u32(code).and_then(get_glyph) {
            Some(Glyph::Halfwidth(rows)) => (8, rows.map(|row| u16::from(row) << 8)),
            Some(Glyph::Fullwidth(rows)) => (16, *rows),
            None => (0, [0; 16]),
        };
        [width].into_iter().chain(rows).flat_map(u16::to_le_bytes)
    };
    let firsts = (0..=u16::MAX.into()).step_by(LETTERS_A_BLOCK as usize);
    firsts.map(|first| (first..first + LETTERS_A_BLOCK).flat_map(letter).collect()).collect()
}
