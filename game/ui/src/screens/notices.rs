//! Notices, over whatever screen is showing.

use std::collections::VecDeque;

use tandem_render::{Align, Canvas, Rect, paragraph_height, wrap};

use super::MIDDLE;

const WIDTH: i32 = 380;
/// Under the bars and the boss's life.
const TOP: i32 = 52;
const SECONDS_TO_NOTICE: f32 = 2.5;
const CHARACTERS_READ_A_SECOND: f32 = 20.0;

/// They show one at a time, each for as long as it takes to read.
#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    seconds_shown: f32,
}

impl Notices {
    pub(crate) fn add(&mut self, notice: String) {
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    pub(crate) fn showing(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    /// Returns whether a notice has just come up.
    pub(crate) fn draw(&mut self, canvas: &mut Canvas, seconds: f32) -> bool {
        let Some(notice) = self.waiting.front() else { return false };
        let lines = wrap(notice, WIDTH);
        let width = lines.iter().map(|line| Canvas::text_width(line)).max().unwrap_or(0);
        let area = Rect::new(MIDDLE - WIDTH / 2, TOP, WIDTH, paragraph_height(notice, WIDTH));
        let frame = Rect { x: MIDDLE - width / 2, width, height: area.height - 3, ..area }.grown(6);
        canvas.boxed(frame, "ink", "amber");
        canvas.paragraph(notice, area, Align::Centre, "cream");

        let is_new = self.seconds_shown == 0.0;
        // Large text is read slowly, and may have to take turns in its band.
        self.seconds_shown += if canvas.sight().large_text { seconds * 0.6 } else { seconds };
        if self.seconds_shown > SECONDS_TO_NOTICE + notice.len() as f32 / CHARACTERS_READ_A_SECOND {
            self.waiting.pop_front();
            self.seconds_shown = 0.0;
        }
        is_new
    }
}
