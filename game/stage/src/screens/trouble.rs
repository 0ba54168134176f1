//! The screens that say why a match stands still, or cannot go on.

use super::{bottom_row, dialog, veil};
use crate::{
    Request, Situation,
    art::Colour,
    canvas::Rect,
    widgets::{Align, LINE_HEIGHT, Menu, wrap},
};

const WIDTH: i32 = 400;
const MOST_LINES: usize = 18;

/// It has a key and no button: a click or a roll meant for the game must not end the match.
pub(crate) fn stall(menu: &mut Menu, situation: &Situation) -> Option<Request> {
    let area = dialog(menu.canvas, "Hold on", "amber", 240, 88);
    menu.canvas.paragraph(&situation.message, area, Align::Centre, Colour::named("cream"));
    menu.canvas.hint("Esc", "Leave the match", bottom_row::<1>(area)[0].centre(), Align::Centre);
    menu.devices.pressed("Escape").then_some(Request::Leave)
}

pub(crate) fn trouble(menu: &mut Menu, situation: &Situation) -> Option<Request> {
    let height = wrap(&situation.message, WIDTH - 32).len().min(MOST_LINES) as i32 * LINE_HEIGHT;
    let met = situation.names.iter().all(Option::is_some) || situation.online.is_none();
    veil(menu.canvas, menu.seconds);
    let area =
        dialog(menu.canvas, if met { "The match is over" } else { "No luck" }, "pink", WIDTH, height + 86);
    menu.canvas.paragraph(&situation.message, Rect { height, ..area }, Align::Centre, Colour::named("cream"));
    menu.way_out(bottom_row::<3>(area)[1], "Back").then_some(Request::Leave)
}
