//! The games on this network, beside the line for an invitation, and the wait for one of them.

use glam::ivec2;
use tandem_render::{Align, Rect, shortened};

use crate::model::{NearbyEntry, Request};
use crate::screens::{BUTTON_HEIGHT, MainMenu, Page, bottom_row, dialog, dialog_at};
use crate::widgets::Menu;

pub(super) const WIDTH: i32 = 190;
const ROWS: usize = 4;
const ROW_PITCH: i32 = 35;

pub(super) fn list(menu: &mut Menu, state: &mut MainMenu, left: i32) -> Option<Request> {
    let games = state.nearby.clone().unwrap_or(Ok(Vec::new()));
    let area = dialog_at(menu.canvas, "Nearby", "cream", Rect::new(left, 56, WIDTH, 251));
    let (words, colour) = match &games {
        Ok(games) if !games.is_empty() => ("", "sage"),
        Ok(_) => ("No game on this network yet. One shows here as soon as your friend hosts it.", "sage"),
        Err(cause) => (cause.as_str(), "pink"),
    };
    menu.canvas.paragraph(words, Rect { height: ROWS as i32 * ROW_PITCH, ..area }, Align::Centre, colour);
    let (games, mut request) = (games.as_deref().unwrap_or_default(), None);
    for (row, NearbyEntry { name, address }) in (0..).zip(&games[state.pager.rows(games.len(), ROWS)]) {
        let card = Rect { y: area.y + row * ROW_PITCH, height: ROW_PITCH - 4, ..area };
        request = menu.card(card).then(|| Request::AskToJoin(address.clone())).or(request);
        let place = address.trim_start_matches("ws://").trim_end_matches(":3536");
        for (text, y, colour) in [(name.as_str(), 6, menu.text_colour()), (place, 19, "sage".into())] {
            menu.canvas.label(
                &shortened(text, card.width - 8),
                ivec2(card.centre().x, card.y + y),
                Align::Centre,
                colour,
            );
        }
    }
    let [test] = bottom_row(area);
    state.pager.show(menu, Rect { y: test.y - BUTTON_HEIGHT - 8, ..test });
    state.page_button(menu, test, "Test my connection", Page::ConnectionTest);
    request
}

pub(super) fn wait(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "One moment", "cream", 340, 120);
    menu.canvas.paragraph(&state.awaited, Rect { height: 40, ..area }, Align::Centre, "amber");
    menu.back_button(bottom_row::<3>(area)[1], "Cancel").then(|| state.back());
    None
}
