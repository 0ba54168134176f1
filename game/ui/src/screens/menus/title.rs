//! The title screen.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};

use crate::{
    model::Request,
    screens::{BUTTON_HEIGHT, Form, MIDDLE, MainMenu, Page, bottom_row, column},
    widgets::Menu,
};

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let corner = ivec2(Canvas::WIDTH - 6, Canvas::HEIGHT - 13);
    menu.canvas.label(env!("CARGO_PKG_VERSION"), corner, Align::Right, "steel");

    let has_saves = !state.records.saved_runs.is_empty();
    let mut next = column(Rect::new(MIDDLE - 86, if has_saves { 196 } else { 212 }, 172, 0));
    let pages = [
        Some(("Play", Page::Modes)),
        Some(("Join a friend", Page::Form(Form::Join))),
        has_saves.then_some(("Continue a run", Page::SavedRuns)),
    ];
    for (label, page) in pages.into_iter().flatten() {
        state.page_button(menu, next(), label, page);
    }
    let ([replays, statistics], [options, quit]) = (bottom_row(next()), bottom_row(next()));
    for (area, label, page) in [
        (replays, "Replays", Page::Replays),
        (statistics, "Statistics", Page::Statistics),
        (options, "Options", Page::Options),
    ] {
        state.page_button(menu, area, label, page);
    }
    let quits = menu.button(quit, "Quit");
    let profile = state.records.profile().map_or("No profile".into(), |name| format!("Profile: {name}"));
    state.page_button(menu, Rect { height: BUTTON_HEIGHT - 2, ..next() }, &profile, Page::Profiles);
    quits.then_some(Request::Quit)
}
