//! The screen that says why a match cannot go on.

use super::{bottom_row, dialog};
use crate::{
    Request, Situation,
    art::Colour,
    canvas::Rect,
    widgets::{Align, LINE_HEIGHT, Menu, paragraph_height},
};

const WIDTH: i32 = 400;
const MOST_LINES: i32 = 18;

pub(crate) fn trouble(menu: &mut Menu, situation: &Situation) -> Option<Request> {
    let height = paragraph_height(&situation.message, WIDTH - 32).min(MOST_LINES * LINE_HEIGHT);
    let met = situation.names.iter().all(Option::is_some) || situation.online.is_none();
    let area =
        dialog(menu.canvas, if met { "The match is over" } else { "No luck" }, "pink", WIDTH, height + 86);
    menu.canvas.paragraph(&situation.message, Rect { height, ..area }, Align::Centre, Colour::named("cream"));
    menu.way_out(bottom_row::<3>(area)[1], "Back").then_some(Request::Leave)
}
