//! The screens. Each draws itself and returns what the player asked for on it.

mod connect;
mod front;
mod lobby;
mod modes;
mod notices;
mod overlay;
mod pause;
mod result;
mod title;
mod trouble;
mod waiting;

pub(crate) use connect::invite;
pub(crate) use front::{Front, Page};
use glam::ivec2;
pub(crate) use lobby::Lobby;
pub(crate) use notices::Notices;
pub(crate) use overlay::Overlay;
pub(crate) use pause::pause;
pub(crate) use result::result;
pub(crate) use trouble::trouble;
pub(crate) use waiting::Waiting;

use crate::{
    art::Colour,
    canvas::{Canvas, Rect},
};

const MIDDLE: i32 = Canvas::WIDTH / 2;
const BUTTON_HEIGHT: i32 = 20;
const BUTTON_PITCH: i32 = 25;

/// Draws a panel in the middle of the screen under a heading, and returns the space below that.
fn dialog(canvas: &mut Canvas, heading: &str, colour: &str, width: i32, height: i32) -> Rect {
    let area = Rect::new(MIDDLE - width / 2, (Canvas::HEIGHT - height) / 2, width, height);
    canvas.panel(area);
    canvas.heading(heading, ivec2(MIDDLE, area.y + 14), Colour::named(colour));
    Rect::new(area.x + 16, area.y + 40, width - 32, height - 54)
}

/// Room for buttons side by side along the bottom of `area`.
fn bottom_row<const COUNT: usize>(area: Rect) -> [Rect; COUNT] {
    let pitch = (area.width + 8) / COUNT as i32;
    let y = area.end().y - BUTTON_HEIGHT;
    std::array::from_fn(|index| Rect::new(area.x + index as i32 * pitch, y, pitch - 8, BUTTON_HEIGHT))
}

/// Hands out room for buttons from the top of `area` down.
fn column(area: Rect) -> impl FnMut() -> Rect {
    let mut y = area.y - BUTTON_PITCH;
    move || {
        y += BUTTON_PITCH;
        Rect { y, height: BUTTON_HEIGHT, ..area }
    }
}

/// Dims a game that has stopped behind a screen.
fn veil(canvas: &mut Canvas, seconds: f32) {
    canvas.fill(Canvas::BOUNDS, Colour::named("night").with_alpha((seconds * 3.0).min(0.6)));
}
