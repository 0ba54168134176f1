//! Every word of a screen at double size, a page at a time.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect, wrap_large};

use super::band::LINE_PITCH;
use super::passages::Passage;
use crate::devices::{Devices, Key, KeyLabel, Nav};
use crate::widgets;

const TEXT: Rect = Rect::new(12, 10, Canvas::WIDTH - 24, Canvas::HEIGHT - 44);
const LINES_A_PAGE: usize = (TEXT.height / LINE_PITCH) as usize;

pub(super) struct Reader {
    /// Each with its colour, which changes from one passage to the next.
    lines: Vec<(String, &'static str)>,
    page: usize,
}

impl Reader {
    pub(super) const KEYS: &[Key] = &[Key::F2, Key::PadRightStick];

    pub(super) fn of<'a>(passages: impl Iterator<Item = &'a Passage>) -> Self {
        let (passages, mut lines) = (Vec::from_iter(passages), Vec::new());
        // The cells of a table's row stay together.
        let rows = passages.chunk_by(|left, right| left.row == right.row);
        for (row, colour) in rows.zip(["white", "amber"].into_iter().cycle()) {
            let words = Vec::from_iter(row.iter().map(|passage| passage.text.as_str())).join(" · ");
            lines.extend(wrap_large(&words, TEXT.width).into_iter().map(|line| (line.to_owned(), colour)));
        }
        Self { lines, page: 0 }
    }

    fn pages(&self) -> usize {
        self.lines.len().div_ceil(LINES_A_PAGE).max(1)
    }

    /// Turns the page as a frame's presses ask, and returns whether it is still open.
    pub(super) fn follow(&mut self, devices: &Devices) -> bool {
        let way = devices.strokes().find_map(Nav::direction_of).map(|way| way.element_sum());
        let goes_on = devices.click().is_some()
            || devices.asks(Nav::Choose)
            || Self::KEYS.iter().any(|&key| devices.pressed(key));
        self.page = self.page.saturating_add_signed(way.unwrap_or(goes_on.into()) as isize);
        self.page < self.pages() && !devices.asks(Nav::Back)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, devices: &Devices) {
        canvas.fill(Canvas::BOUNDS, "ink");
        let shown = self.lines.iter().skip(self.page * LINES_A_PAGE).take(LINES_A_PAGE);
        for (row, (line, colour)) in (0..).zip(shown) {
            canvas.large_text(line, TEXT.corner() + ivec2(0, row * LINE_PITCH), *colour);
        }
        let foot = ivec2(TEXT.x, Canvas::HEIGHT - 22);
        canvas.fill(Rect { y: foot.y - 6, height: 1, ..TEXT }, "steel");
        canvas.large_text(&format!("Page {} of {}", self.page + 1, self.pages()), foot, "mint");
        let verb = if self.page + 1 < self.pages() { "Next page" } else { "Close" };
        let start = Align::Right.start(foot.with_x(TEXT.end().x), Canvas::large_text_width(verb));
        canvas.large_text(verb, start, "mint");
        let key = devices.label_of(Self::KEYS);
        if key != KeyLabel::NONE {
            widgets::key_cap(canvas, key, start + ivec2(-6, 2), Align::Right);
        }
    }
}
