//! What a player could do where they stand, and what they would get by it.

use glam::ivec2;

use super::{MIDDLE, Viewer, belt};
use crate::{
    canvas::{Canvas, Rect},
    controls::Action,
    widgets::seat_colour,
    world::pixels,
};

const CARD_WIDTH: i32 = 232;
/// Above the boss's bar and the line about the connection.
const CARD_FOOT: i32 = Canvas::HEIGHT - 42;
const PROMPT_HEIGHT: i32 = 18;

pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let Viewer { sight, hud, .. } = viewer;
    if let Some(card) = &hud.card {
        let size = ivec2(CARD_WIDTH, Canvas::card_height(card, CARD_WIDTH));
        // At the player's feet it would cover the other things on offer.
        let corner = if viewer.shares_the_screen {
            ivec2(viewer.left_of(size.x), belt::CEILING - size.y)
        } else {
            ivec2(MIDDLE - size.x / 2, CARD_FOOT - size.y)
        };
        canvas.card(card, Rect::at(corner, size), seat_colour(sight.scene.viewer), seconds);
    }
    let Some((button, deed)) = &hud.prompt else { return };
    let Some(key) = sight.keys.of(Action::Button(*button)) else { return };
    let mut place = sight.pane.on_canvas(pixels(sight.scene.focus)) + ivec2(0, 30);
    if viewer.shares_the_screen && sight.pane.viewport == Canvas::BOUNDS {
        place.y += PROMPT_HEIGHT * sight.scene.viewer.index() as i32;
    }
    canvas.prompt(key, deed, place);
}
