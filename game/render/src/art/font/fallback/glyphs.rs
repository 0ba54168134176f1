//! Where Unifont's glyphs come from. They would be a fifth of the page's download, so a page fetches those it needs.

/// A width of 8 or 16 pixels, and the rows from the top, each with its leftmost pixel in the highest bit.
type Glyph = (u16, [u16; 16]);

#[cfg(not(target_family = "wasm"))]
pub(super) fn of(character: char) -> Option<Glyph> {
    Some(match unifont::get_glyph(character)? {
        unifont::Glyph::Halfwidth(rows) => (8, rows.map(|row| u16::from(row) << 8)),
        unifont::Glyph::Fullwidth(rows) => (16, *rows),
    })
}

#[cfg(target_family = "wasm")]
static SOURCE: std::sync::OnceLock<fn(u16) -> Option<Glyph>> = std::sync::OnceLock::new();

#[cfg(target_family = "wasm")]
pub(super) fn of(character: char) -> Option<Glyph> {
    SOURCE.get()?(character.try_into().ok()?).filter(|(width, _)| matches!(width, 8 | 16))
}

#[cfg(target_family = "wasm")]
impl crate::art::Atlas {
    /// Names the function that gives the width and the rows of Unifont's glyph for a code point. It is asked on every
    /// frame, and a letter is drawn as an unknown one for as long as it has no answer.
    pub fn take_letters_from(source: fn(u16) -> Option<Glyph>) {
        SOURCE.get_or_init(|| source);
    }
}
