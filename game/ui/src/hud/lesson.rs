//! What a tutorial asks for, with the keys or buttons of the device in use.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, Viewport};
use tandem_sim::scene::{Lesson, Scene};

use super::{AutoFade, Corner, KeepClear, Viewer};
use crate::config::{Action, ModeText};
use crate::controls::Controls;
use crate::devices::KeyLabel;
use crate::widgets;

const WIDEST: i32 = 330;
/// For each of two that stand side by side.
const WIDEST_SHARED: i32 = 290;
/// For one that stands between the panels in the top corners.
const WIDEST_BETWEEN_CORNERS: i32 = 272;
const LINE_HEIGHT: i32 = 15;
const SPACE: i32 = 4;
const SHORTEST_STAY_SECONDS: f32 = 2.0;

/// Words with no space between them are one of these, so that a line never starts with a comma.
type Word<'a> = Vec<Piece<'a>>;

#[derive(Debug, PartialEq)]
enum Piece<'a> {
    Text(&'a str),
    Key(KeyLabel),
}

impl Piece<'_> {
    fn width(&self) -> i32 {
        match self {
            Self::Text(text) => Canvas::text_width(text) + 1,
            Self::Key(key) => widgets::key_cap_width(*key) + 1,
        }
    }
}

fn read_word<'a>(word: &'a str, keys: &'a Controls) -> Word<'a> {
    let pieces = |(index, part): (usize, &'a str)| -> Vec<Piece<'a>> {
        let labels = match part {
            _ if index % 2 == 0 => return Vec::from_iter((!part.is_empty()).then_some(Piece::Text(part))),
            "move" => keys.labels(&Action::DIRECTIONS),
            "aim" => keys.aim_labels(),
            _ => keys.labels(Action::named(part).as_slice()),
        };
        let unbound = labels.is_empty().then_some(KeyLabel::Text("no key"));
        labels.into_iter().chain(unbound).map(Piece::Key).collect()
    };
    word.split(['{', '}']).enumerate().flat_map(pieces).collect()
}

fn width_of(line: &[Word]) -> i32 {
    line.iter().map(|word| word.iter().map(Piece::width).sum::<i32>() + SPACE).sum::<i32>() - SPACE
}

/// What is remembered of the lesson on the screen.
#[derive(Default)]
pub(crate) struct LessonBox {
    number: u8,
    seconds_shown: f32,
    /// Whether it has gone to the mode's spare row, and for how long it has been where it is.
    is_on_spare_row: bool,
    seconds_in_place: f32,
    fade: AutoFade,
}

impl LessonBox {
    /// Two at one screen have keys of their own and may be told different things, so each has a box.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        scenes: &[Scene],
        viewports: &[Viewport],
        controls: &[Controls],
        seconds: f32,
    ) {
        let Some(lesson) = &scenes[0].lesson else { return };
        self.advance(lesson.number, seconds);
        let clear = KeepClear::of(scenes.iter().zip(viewports.iter().copied()));
        self.fade.over(canvas, &clear, seconds, |canvas| {
            for viewer in Viewer::all(scenes, viewports, controls, |scene| scene.lesson.as_ref()) {
                draw_box(canvas, &viewer, self.seconds_shown, self.is_on_spare_row);
            }
        });
    }

    /// A guard can stand behind it for as long as the player waits to read it, so it does not stay where it is thin.
    fn advance(&mut self, number: u8, seconds: f32) {
        let is_new = std::mem::replace(&mut self.number, number) != number;
        self.seconds_shown = if is_new { 0.0 } else { self.seconds_shown + seconds };
        self.seconds_in_place += seconds;
        if self.fade.is_thin() && self.seconds_in_place > SHORTEST_STAY_SECONDS {
            (self.is_on_spare_row, self.seconds_in_place) = (!self.is_on_spare_row, 0.0);
        }
    }
}

/// A box at the row that the mode keeps clear for it. Its rim is bright for a moment when the lesson is new.
fn draw_box(canvas: &mut Canvas, viewer: &Viewer<Lesson>, seconds_shown: f32, is_on_spare_row: bool) {
    let &Viewer { scene, hud: lesson, keys, shares_the_screen, .. } = viewer;
    let text = ModeText::of(scene.hud.mode());
    let is_beside_another = shares_the_screen && text.second_lesson_top.is_none();
    let own_top = text.second_lesson_top.filter(|_| viewer.corner == Corner::Right);
    let (top, widest) = match own_top {
        Some(top) => (top, WIDEST_BETWEEN_CORNERS),
        None => (
            text.spare_lesson_top.filter(|_| is_on_spare_row).unwrap_or(text.lesson_top),
            if is_beside_another { WIDEST_SHARED } else { WIDEST },
        ),
    };
    let mut lines: Vec<Vec<Word>> = Vec::new();
    for word in lesson.text.split_whitespace().map(|word| read_word(word, keys)) {
        let room = widest - SPACE - width_of(std::slice::from_ref(&word));
        match lines.last_mut() {
            Some(line) if width_of(line) <= room => line.push(word),
            _ => lines.push(vec![word]),
        }
    }
    let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0).max(120) + 20;
    let height = lines.len() as i32 * LINE_HEIGHT + 14;
    let middle = match viewer.corner {
        _ if !is_beside_another => Canvas::WIDTH / 2,
        Corner::Left => (Canvas::WIDTH - width) / 2 - SPACE,
        Corner::Right => (Canvas::WIDTH + width) / 2 + SPACE,
    };
    let area = Rect::new(middle - width / 2, top.min(Canvas::HEIGHT - height - 3), width, height);
    let rim = Colour::named(if seconds_shown < 0.5 || own_top.is_some() { "white" } else { "cyan" });
    canvas.boxed(area, Colour::named("night").with_alpha(0.92), rim);
    for (row, line) in (0..).zip(&lines) {
        let mut pen = ivec2(middle - width_of(line) / 2, area.y + 5 + row * LINE_HEIGHT);
        for word in line {
            for piece in word {
                match piece {
                    Piece::Text(text) => canvas.label(text, pen + ivec2(0, 2), Align::Left, "cream"),
                    Piece::Key(key) => widgets::key_cap(canvas, *key, pen, Align::Left),
                }
                pen.x += piece.width();
            }
            pen.x += SPACE;
        }
    }
    let pitch = ((width - 20) / i32::from(lesson.count.max(1))).min(9);
    for step in 0..lesson.count {
        let x = middle - pitch * i32::from(lesson.count) / 2 + pitch * i32::from(step);
        let colour = if step < lesson.number { "cyan" } else { "slate" };
        canvas.fill(Rect::new(x, area.end().y - 6, pitch - 2, 2), colour);
    }
}

#[cfg(test)]
mod tests {
    use tandem_sim::Mode;

    use super::*;
    use crate::config::Settings;
    use crate::devices::{DeviceEvent, Devices, Key, PadEvent, PadId};

    #[test]
    fn a_lesson_names_the_keys_of_the_device_in_use() {
        let mut devices = Devices::default();
        let at_keys = Controls::new(Mode::Cuscuta, None, &Settings::default(), &devices);
        let space = Piece::Key(KeyLabel::Text("Space"));
        assert_eq!(read_word("({dodge}),", &at_keys), [Piece::Text("("), space, Piece::Text("),")]);
        assert_eq!(read_word("{move}", &at_keys), ['W', 'A', 'S', 'D'].map(KeyLabel::Letter).map(Piece::Key));
        devices.handle(DeviceEvent::Pad(PadId(0), PadEvent::Pressed(Key::PadSouth)));
        let at_pad = Controls::new(Mode::Cuscuta, None, &Settings::default(), &devices);
        let labels = [KeyLabel::LEFT_STICK, KeyLabel::RIGHT_STICK, KeyLabel::Text("LT")];
        assert_eq!(read_word("{move}{aim}{dodge}", &at_pad), labels.map(Piece::Key));
    }
}
