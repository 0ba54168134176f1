//! What holding the map's key shows: the whole floor, what its signs mean, and the mutations taken.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, portrait, wrap};
use tandem_sim::scene::Card;

use super::{Viewer, map};
use crate::{hud::Corner, widgets};

const OVERVIEW: Rect = Rect::new(8, 46, Canvas::WIDTH - 16, Canvas::HEIGHT - 54);
const KEY_HEIGHT: i32 = 18;
/// Of one list of mutations, and of each of two.
const LIST_WIDTHS: [i32; 2] = [250, 170];
const INDENT: i32 = 20;

/// What holding the map's key shows: the whole floor, what its signs mean, and the mutations taken.
pub(super) fn draw_overview(canvas: &mut Canvas, viewers: &[Viewer], seconds: f32) {
    let Some(first) = viewers.first() else { return };
    canvas.fill(OVERVIEW, "night");
    widgets::panel(canvas, OVERVIEW);
    let mut rest = Rect { height: OVERVIEW.height - KEY_HEIGHT, ..OVERVIEW }.grown(-5);
    for viewer in viewers {
        let seat = viewer.scene.viewer;
        let player = viewer.hud.players.get(seat.index());
        let Some(player) = player.filter(|player| !player.mutations.is_empty()) else { continue };
        let width = LIST_WIDTHS[usize::from(viewer.shares_the_screen)];
        let is_left = viewer.corner == Corner::Left;
        let list = Rect { x: if is_left { rest.x } else { rest.end().x - width }, width, ..rest };
        mutations(canvas, &player.mutations, list, Colour::of_seat(seat));
        rest = Rect { x: rest.x + if is_left { width } else { 0 }, width: rest.width - width, ..rest };
    }
    canvas.fill(rest, "ink");
    map::draw_whole(canvas, first, rest, seconds);
    let pitch = OVERVIEW.width / map::SIGNS.len() as i32;
    for (column, sign) in (0..).zip(&map::SIGNS) {
        let place = ivec2(OVERVIEW.x + 16 + column * pitch, OVERVIEW.end().y - 12);
        canvas.icon(sign.picture, place);
        canvas.label(sign.meaning, place + ivec2(9, -3), Align::Left, "mint");
    }
}

/// Where there is no room to describe them all, the oldest are only named.
fn mutations(canvas: &mut Canvas, cards: &[Card], area: Rect, colour: Colour) {
    let (width, name_height) = (area.width - INDENT - 4, LINE_HEIGHT + 3);
    let text_height = |card: &Card| wrap(&card.text, width).len() as i32 * LINE_HEIGHT;
    let mut excess = cards.iter().map(|card| name_height + text_height(card)).sum::<i32>() - area.height;
    let mut y = area.y + 3;
    for card in cards {
        portrait(canvas, &card.look, "idle", ivec2(area.x + 8, y + 4), 0.0);
        canvas.label(&card.title, ivec2(area.x + INDENT, y), Align::Left, colour);
        if excess > 0 {
            excess -= text_height(card);
        } else {
            let words = Rect::new(area.x + INDENT, y + LINE_HEIGHT, width, text_height(card));
            canvas.paragraph(&card.text, words, Align::Left, "sage");
            y += words.height;
        }
        y += name_height;
    }
}
