//! What a frame says and where, for whatever repeats its words or has to keep clear of them.

use super::{Canvas, Rect};
use crate::art::Colour;

/// The text and the boxes that can be seen, in the order of drawing.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    /// Without their shadows.
    pub lines: Vec<TextLine>,
    /// Panels, plates, buttons and icons, and the room round each player.
    pub boxes: Vec<Rect>,
}

/// What was written in one go, or a picture that stands for words.
#[derive(Clone, Debug)]
pub struct TextLine {
    /// The words.
    pub text: String,
    /// The room that they take.
    pub area: Rect,
    /// The row that they were written at, which is the same for all words of one line.
    pub row: i32,
    /// As it was asked for, but opaque.
    pub colour: Colour,
}

impl Canvas {
    /// Keeps [`Canvas::notes`] until it is next cleared.
    pub fn take_notes(&mut self) {
        self.notes = Some(Notes::default());
    }

    /// What has been drawn since [`Canvas::take_notes`].
    pub fn notes(&self) -> &Notes {
        static NONE: Notes = Notes { lines: Vec::new(), boxes: Vec::new() };
        self.notes.as_ref().unwrap_or(&NONE)
    }

    pub(super) fn note_line(&mut self, text: &str, area: Rect, row: i32, colour: Colour) {
        let (area, row) = (area.moved(self.origin).intersection(self.clip), row + self.origin.y);
        if let Some(notes) = self.notes.as_mut().filter(|_| area.size().min_element() > 0 && colour.0[3] > 0)
        {
            notes.lines.push(TextLine { text: text.to_owned(), area, row, colour: colour.opaque() });
        }
    }

    pub(crate) fn note_box(&mut self, area: Rect) {
        if let Some(notes) = &mut self.notes {
            notes.boxes.push(area.moved(self.origin).intersection(self.clip));
        }
    }
}
