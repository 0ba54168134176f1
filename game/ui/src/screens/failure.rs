//! The screen that says why a match cannot go on.

use tandem_render::{Align, LINE_HEIGHT, Rect, paragraph_height};

use super::{bottom_row, dialog};
use crate::{
    model::{MatchView, Request},
    widgets::Menu,
};

const WIDTH: i32 = 400;
const MOST_LINES: i32 = 18;

pub(crate) fn failure(menu: &mut Menu, view: &MatchView) -> Option<Request> {
    let height = paragraph_height(&view.message, WIDTH - 32).min(MOST_LINES * LINE_HEIGHT);
    let met = view.names.iter().all(Option::is_some) || view.online.is_none();
    let area =
        dialog(menu.canvas, if met { "The match is over" } else { "No luck" }, "pink", WIDTH, height + 86);
    menu.canvas.paragraph(&view.message, Rect { height, ..area }, Align::Centre, "cream");
    menu.back_button(bottom_row::<3>(area)[1], "Back").then_some(Request::Leave)
}
