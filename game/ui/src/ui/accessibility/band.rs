//! Words at double size, wherever they cover least. If they need more lines than there is room for, those take turns.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Rect, wrap_large};

use super::passages::letters_of;
use super::placing::{clearest, cover};
use crate::devices::KeyLabel;
use crate::widgets;

pub(super) const LINE_PITCH: i32 = 19;
const MOST_LINES: i32 = 3;
const MARGIN: i32 = 6;
/// For the key that opens the reader.
const KEY_ROOM: i32 = 24;
/// The last fits between the panels of any HUD.
const WIDTHS_IN_PLAY: [i32; 3] = [560, 400, 250];
/// Where a fight is, round the player whom the view follows.
const THICK_OF_IT: Rect = Rect::new(220, 112, 200, 136);
/// So much worse than covering anything else, that it is done only if every place does.
const FOCUS_WEIGHT: i32 = 1000;
const LETTERS_READ_A_SECOND: f32 = 12.0;

pub(super) fn seconds_to_read(words: &str) -> f32 {
    2.0 + words.chars().count() as f32 / LETTERS_READ_A_SECOND
}

fn height_of(lines: i32) -> i32 {
    lines * LINE_PITCH + 4
}

#[derive(Default)]
pub(super) struct Band {
    /// Where it is, while it shows.
    pub(super) area: Option<Rect>,
    letters: String,
    seconds_shown: f32,
}

impl Band {
    pub(super) fn hide(&mut self) {
        *self = Self::default();
    }

    pub(super) fn covers(&self, point: IVec2) -> bool {
        self.area.is_some_and(|area| area.contains(point))
    }

    /// Along the bottom or the top of the screen, and off the `focused` control. If it has to cover anything else, it
    /// shrinks into its corner once it has been read.
    pub(super) fn draw_in_menu(
        &mut self,
        canvas: &mut Canvas,
        words: &str,
        key: KeyLabel,
        focused: Rect,
        taken: &[Rect],
        seconds: f32,
    ) {
        let words = if words.is_empty() { "Enlarge this screen" } else { words };
        let lines = wrap_large(words, Canvas::WIDTH - 2 * MARGIN - KEY_ROOM);
        let places = (1..=MOST_LINES.min(lines.len() as i32))
            .rev()
            .map(height_of)
            .flat_map(|height| [Canvas::HEIGHT - height, 0].map(|y| Rect { y, height, ..Canvas::BOUNDS }));
        self.follow(words, seconds);
        self.area =
            clearest(None, places, |it| cover(it, taken) + FOCUS_WEIGHT * cover(it, &[focused.grown(1)]));
        let Some(area) = &mut self.area else { return };
        let is_done = cover(*area, taken) > 0 && self.seconds_shown > seconds_to_read(words);
        if is_done {
            let (y, height) = (if area.y == 0 { 0 } else { Canvas::HEIGHT - height_of(1) }, height_of(1));
            *area = Rect::new(Canvas::WIDTH - KEY_ROOM - 2, y, KEY_ROOM + 2, height);
        }
        let area = *area;
        self.draw(canvas, if is_done { &[] } else { &lines }, area, KEY_ROOM);
        let key = if key == KeyLabel::NONE { KeyLabel::Text("Aa") } else { key };
        widgets::key_cap(canvas, key, area.end() - ivec2(4, 17), Align::Right);
    }

    /// No larger than its words, in the middle of the screen's width.
    pub(super) fn draw_in_play(&mut self, canvas: &mut Canvas, words: &str, taken: &[Rect], seconds: f32) {
        self.follow(words, seconds);
        let sizes = WIDTHS_IN_PLAY.map(|width| {
            let lines = wrap_large(words, width - 2 * MARGIN);
            let widest = lines.iter().map(|line| Canvas::large_text_width(line)).max().unwrap_or(0);
            ivec2(widest + 2 * MARGIN, height_of(MOST_LINES.min(lines.len() as i32)))
        });
        let places = sizes.into_iter().flat_map(|size| {
            let rows = (0..Canvas::HEIGHT - size.y).rev().step_by(4);
            rows.map(move |y| Rect::at(ivec2((Canvas::WIDTH - size.x) / 2, y), size))
        });
        let now = self.area.filter(|area| sizes.contains(&area.size()));
        self.area = clearest(now, places, |area| cover(area.grown(1), taken) + cover(area, &[THICK_OF_IT]));
        if let Some(area) = self.area {
            self.draw(canvas, &wrap_large(words, area.width - 2 * MARGIN), area, 0);
        }
    }

    fn follow(&mut self, words: &str, seconds: f32) {
        let is_same = std::mem::replace(&mut self.letters, letters_of(words)) == self.letters;
        self.seconds_shown = if is_same { self.seconds_shown + seconds } else { 0.0 };
    }

    fn draw(&self, canvas: &mut Canvas, lines: &[&str], area: Rect, room_at_right: i32) {
        let pages: Vec<_> = lines.chunks((area.height / LINE_PITCH) as usize).collect();
        let share = (self.seconds_shown / seconds_to_read(&lines.join(" "))).fract();
        let number = (share * pages.len() as f32) as usize;
        canvas.boxed(area, "ink", "silver");
        for (row, line) in (0..).zip(pages.get(number).copied().unwrap_or_default()) {
            let middle = ivec2(area.x + (area.width - room_at_right) / 2, area.y + 4 + row * LINE_PITCH);
            canvas.large_text(line, Align::Centre.start(middle, Canvas::large_text_width(line)), "white");
        }
        if pages.len() > 1 {
            let width = area.width / pages.len() as i32;
            canvas.fill(Rect::new(area.x + width * number as i32, area.y, width, 2), "cyan");
        }
    }
}
