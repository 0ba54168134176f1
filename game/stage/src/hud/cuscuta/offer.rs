//! What a player could do where they stand, and what they would get by it.

use glam::ivec2;

use super::{Viewer, belt};
use crate::{
    canvas::{Canvas, Rect},
    controls::Action,
    widgets::seat_colour,
    world::pixels,
};

const CARD_WIDTH: i32 = 232;
const PROMPT_HEIGHT: i32 = 18;

pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let Viewer { sight, hud, .. } = viewer;
    let mut place = sight.pane.on_canvas(pixels(sight.scene.focus)) + ivec2(0, 24);
    if let Some(card) = &hud.card {
        let size = ivec2(CARD_WIDTH, Canvas::card_height(card, CARD_WIDTH));
        // Two players often choose side by side, where cards at their feet would cover each other.
        let corner = if viewer.shares_the_screen {
            ivec2(viewer.left_of(size.x), belt::CEILING - size.y)
        } else {
            place + ivec2(-size.x / 2, PROMPT_HEIGHT - 2)
        };
        canvas.card(card, Rect::at(corner, size), seat_colour(sight.scene.viewer), seconds);
    }
    let Some((button, deed)) = &hud.prompt else { return };
    let Some(key) = sight.keys.of(Action::Button(*button)) else { return };
    if viewer.shares_the_screen && sight.pane.viewport == Canvas::BOUNDS {
        place.y += PROMPT_HEIGHT * sight.scene.viewer.index() as i32;
    }
    canvas.prompt(key, deed, place);
}
