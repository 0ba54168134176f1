//! Where the parts of a screen go.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, shortened, shortened_heading};

use super::MainMenu;
use crate::widgets::{self, Menu};

pub(super) const MIDDLE: i32 = Canvas::WIDTH / 2;
pub(super) const BUTTON_HEIGHT: i32 = 20;
const BUTTON_PITCH: i32 = 25;

/// Draws a panel in the middle of the screen under a heading, and returns the space below that.
pub(super) fn dialog(canvas: &mut Canvas, heading: &str, colour: &str, width: i32, height: i32) -> Rect {
    let area = Rect::new(MIDDLE - width / 2, (Canvas::HEIGHT - height) / 2, width, height);
    dialog_at(canvas, heading, colour, area)
}

pub(super) fn dialog_at(canvas: &mut Canvas, heading: &str, colour: &str, area: Rect) -> Rect {
    widgets::panel(canvas, area);
    canvas.heading(&shortened_heading(heading, area.width - 16), ivec2(area.centre().x, area.y + 14), colour);
    Rect::new(area.x + 16, area.y + 40, area.width - 32, area.height - 54)
}

/// Room for buttons side by side along the bottom of `area`.
pub(super) fn bottom_row<const COUNT: usize>(area: Rect) -> [Rect; COUNT] {
    let pitch = (area.width + 8) / COUNT as i32;
    let y = area.end().y - BUTTON_HEIGHT;
    std::array::from_fn(|index| Rect::new(area.x + index as i32 * pitch, y, pitch - 8, BUTTON_HEIGHT))
}

/// Hands out room for `count` controls side by side.
pub(super) fn across(row: Rect, count: usize) -> impl FnMut() -> Rect {
    let pitch = (row.width + 4) / count.max(1) as i32;
    let mut x = row.x - pitch;
    move || {
        x += pitch;
        Rect { x, width: pitch - 4, ..row }
    }
}

/// Hands out room for buttons from the top of `area` down.
pub(super) fn column(area: Rect) -> impl FnMut() -> Rect {
    let mut y = area.y - BUTTON_PITCH;
    move || {
        y += BUTTON_PITCH;
        Rect { y, height: BUTTON_HEIGHT, ..area }
    }
}

/// Dims a game that has stopped behind a screen.
pub(crate) fn dim_game(canvas: &mut Canvas, seconds: f32) {
    canvas.fill(Canvas::BOUNDS, Colour::named("night").with_alpha((seconds * 3.0).min(0.6)));
}

/// Writes each text at its distance from the left of `row`, and shortens it to end before the next.
pub(super) fn row_of(canvas: &mut Canvas, row: Rect, cells: &[(i32, &str)], colour: impl Into<Colour>) {
    let colour = colour.into();
    let ends = cells.iter().skip(1).map(|&(x, _)| x).chain([row.width]);
    for (&(x, text), end) in cells.iter().zip(ends) {
        let position = ivec2(row.x + x, row.centre().y - 3);
        canvas.label(&shortened(text, end - x - 4), position, Align::Left, colour);
    }
}

/// Asks before something is deleted, and returns whether to go ahead.
pub(super) fn confirm(menu: &mut Menu, state: &mut MainMenu, question: &str, words: &str) -> bool {
    let area = dialog(menu.canvas, question, "pink", 380, 150);
    let (words, colour) = state.refusal.as_deref().map_or((words, "cream"), |refusal| (refusal, "pink"));
    menu.canvas.paragraph(words, Rect { height: 60, ..area }, Align::Centre, colour);
    let [keep, delete] = bottom_row(area);
    if menu.back_button(keep, "Keep it") {
        state.back();
    }
    menu.button(delete, "Delete it")
}

/// What a list says while it is empty.
pub(super) fn nothing_here(canvas: &mut Canvas, words: &str, area: Rect) {
    canvas.label(words, area.centre() - ivec2(0, 24), Align::Centre, "sage");
}

/// Writes what the control with the focus is for, or else `otherwise`. Why the last request was refused matters more.
pub(super) fn help(menu: &mut Menu, state: &MainMenu, otherwise: &str, area: Rect) {
    let words = menu.explanation.as_deref().unwrap_or(otherwise);
    let (words, colour) = state.refusal.as_deref().map_or((words, "sage"), |refusal| (refusal, "pink"));
    menu.canvas.paragraph(words, area.moved(ivec2(0, 4)), Align::Centre, colour);
}
