//! The title screen.

use glam::ivec2;

use super::{Front, MIDDLE, Page, column};
use crate::{
    Request,
    art::Colour,
    canvas::{Canvas, Rect, Style},
    widgets::{Align, Menu},
};

pub(super) fn show(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    menu.canvas.picture("ui/logo", 0, ivec2(MIDDLE, 78), Style::default());
    menu.canvas.label("Games for two friends", ivec2(MIDDLE, 114), Align::Centre, Colour::named("mint"));
    let corner = ivec2(Canvas::WIDTH - 6, Canvas::HEIGHT - 13);
    menu.canvas.label(env!("CARGO_PKG_VERSION"), corner, Align::Right, Colour::named("steel"));

    let mut next = column(Rect::new(MIDDLE - 80, 236, 160, 0));
    if menu.button(next(), "Play") {
        front.open(Page::Modes);
    }
    if menu.button(next(), "Join a friend") {
        front.open(Page::Join);
    }
    menu.button(next(), "Quit").then_some(Request::Quit)
}
