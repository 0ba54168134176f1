//! The title screen.

use glam::ivec2;

use super::{BUTTON_HEIGHT, Form, Front, MIDDLE, Page, bottom_row, column};
use crate::{
    Request,
    art::Colour,
    canvas::{Canvas, Rect},
    widgets::{Align, Menu},
};

pub(super) fn show(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let corner = ivec2(Canvas::WIDTH - 6, Canvas::HEIGHT - 13);
    menu.canvas.label(env!("CARGO_PKG_VERSION"), corner, Align::Right, Colour::named("steel"));

    let has_saves = !front.records.saved_runs.is_empty();
    let mut next = column(Rect::new(MIDDLE - 86, if has_saves { 196 } else { 212 }, 172, 0));
    let pages = [
        Some(("Play", Page::Modes)),
        Some(("Join a friend", Page::Form(Form::Join))),
        has_saves.then_some(("Continue a run", Page::SavedRuns)),
    ];
    for (label, page) in pages.into_iter().flatten() {
        if menu.button(next(), label) {
            front.open(page);
        }
    }
    let ([replays, statistics], [options, quit]) = (bottom_row(next()), bottom_row(next()));
    for (area, label, page) in [
        (replays, "Replays", Page::Replays),
        (statistics, "Statistics", Page::Statistics),
        (options, "Options", Page::Options),
    ] {
        if menu.button(area, label) {
            front.open(page);
        }
    }
    let quits = menu.button(quit, "Quit");
    let profile = front.records.profile().map_or("No profile".into(), |name| format!("Profile: {name}"));
    if menu.button(Rect { height: BUTTON_HEIGHT - 2, ..next() }, &profile) {
        front.open(Page::Profiles);
    }
    quits.then_some(Request::Quit)
}
