//! Text that is aligned, wrapped, and readable over any picture.

use glam::{IVec2, ivec2};

use crate::{
    art::Colour,
    canvas::{Canvas, Rect},
};

pub(crate) const LINE_HEIGHT: i32 = 12;

/// Which part of a line lies at the position given for it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    pub(super) fn start(self, position: IVec2, width: i32) -> IVec2 {
        match self {
            Self::Left => position,
            Self::Centre => position - ivec2(width / 2, 0),
            Self::Right => position - ivec2(width, 0),
        }
    }
}

impl Canvas {
    /// One line, with a shadow.
    pub(crate) fn label(&mut self, text: &str, position: IVec2, align: Align, colour: Colour) {
        let start = align.start(position, Self::text_width(text));
        self.text(text, start + 1, shadow_of(colour));
        self.text(text, start, colour);
    }

    /// One large line, centred, with a shadow.
    pub(crate) fn heading(&mut self, text: &str, position: IVec2, colour: Colour) {
        let start = Align::Centre.start(position, Self::large_text_width(text));
        self.large_text(text, start + ivec2(1, 2), shadow_of(colour));
        self.large_text(text, start, colour);
    }

    /// As many lines of `text` as fit in `area`. Returns the row below the last.
    pub(crate) fn paragraph(&mut self, text: &str, area: Rect, align: Align, colour: Colour) -> i32 {
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.centre().x,
            Align::Right => area.end().x,
        };
        let mut y = area.y;
        for line in wrap(text, area.width).into_iter().take((area.height / LINE_HEIGHT) as usize) {
            self.label(line, ivec2(x, y), align, colour);
            y += LINE_HEIGHT;
        }
        y
    }
}

fn shadow_of(colour: Colour) -> Colour {
    Colour::named("ink").with_alpha(f32::from(colour.0[3]) / 255.0)
}

/// Breaks `text` into lines of at most `width` pixels: at spaces, or inside a word that is longer than that.
pub(crate) fn wrap(text: &str, width: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let mut end = Canvas::text_fitting(rest, width).max(rest.ceil_char_boundary(1));
        if end < rest.len() && !rest[end..].starts_with(' ') {
            end = rest[..end].rfind(' ').unwrap_or(end);
        }
        lines.push(&rest[..end]);
        rest = rest[end..].trim_start();
    }
    lines
}

/// `text`, or as much of it as fits in `width` pixels with dots after it.
pub(crate) fn shortened(text: &str, width: i32) -> String {
    if Canvas::text_width(text) <= width {
        return text.to_owned();
    }
    // The dots have a space between letters before them.
    let room = width - (Canvas::text_width("....") - Canvas::text_width("."));
    format!("{}...", text[..Canvas::text_fitting(text, room)].trim_end())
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
        assert_eq!(wrap(&word, 0).concat(), word);
    }
}
