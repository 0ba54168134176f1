//! Joins what was written piece by piece, such as the lines of a paragraph or the words and keys of a lesson.

use tandem_render::{Colour, Notes, Rect, TextLine};

/// In pixels: between two words of a line, one of which may be on a key cap, and from one line to the next.
const WIDEST_GAP: i32 = 10;
const LONGEST_STEP: i32 = 18;

/// Words that are read in one go.
#[derive(Clone, Debug)]
pub(super) struct Passage {
    pub(super) text: String,
    pub(super) area: Rect,
    /// That of its last line.
    pub(super) row: i32,
    end: i32,
    colours: Vec<Colour>,
}

impl Passage {
    fn goes_on_with(&self, line: &TextLine) -> bool {
        match line.row - self.row {
            0 => (0..=WIDEST_GAP).contains(&(line.area.x - self.end)),
            1..=LONGEST_STEP => {
                let is_under =
                    line.area.x < self.area.end().x && line.area.end().x > self.area.x - WIDEST_GAP;
                is_under && self.colours.contains(&line.colour)
            }
            _ => false,
        }
    }

    fn add(&mut self, line: &TextLine) {
        if !self.text.is_empty() && !line.text.starts_with([',', '.', ':', ';', ')']) {
            self.text.push(' ');
        }
        self.text += &line.text;
        let corner = self.area.corner().min(line.area.corner());
        self.area = Rect::at(corner, self.area.end().max(line.area.end()) - corner);
        (self.row, self.end) = (line.row, line.area.end().x);
        self.colours.push(line.colour);
    }
}

/// In the order of drawing.
pub(super) fn of(notes: &Notes) -> Vec<Passage> {
    let mut passages: Vec<Passage> = Vec::new();
    for line in &notes.lines {
        if !passages.last().is_some_and(|last| last.goes_on_with(line)) {
            passages.push(Passage {
                text: String::new(),
                area: line.area,
                row: 0,
                end: 0,
                colours: Vec::new(),
            });
        }
        passages.last_mut().into_iter().for_each(|last| last.add(line));
    }
    passages
}

/// What a passage is known by, so that a number which counts up does not make it another.
pub(super) fn letters_of(text: &str) -> String {
    text.chars().filter(|letter| letter.is_alphabetic()).collect()
}
