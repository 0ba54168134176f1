//! What a player could do where they stand, and what they would get by it.

use glam::{IVec2, ivec2};

use super::{MIDDLE, Viewer, belt};
use crate::{
    bindings::Action,
    canvas::{Canvas, Rect},
    widgets::seat_colour,
    world::pixels,
};

const CARD_WIDTH: i32 = 232;
/// Above the boss's bar and the line about the connection.
const CARD_FOOT: i32 = Canvas::HEIGHT - 42;
/// The room that a prompt needs to itself.
const PROMPT_ROOM: IVec2 = ivec2(220, 19);

pub(super) fn draw_prompts<'a>(canvas: &mut Canvas, viewers: &[Viewer<'a>]) {
    let prompt = |&Viewer { sight, hud, .. }: &Viewer<'a>| {
        let (button, deed) = hud.prompt.as_ref()?;
        let place = sight.pane.on_canvas(pixels(sight.scene.focus)) + ivec2(0, 30);
        Some((place, sight.keys.of(Action::Button(*button))?, deed))
    };
    let mut prompts: Vec<_> = viewers.iter().filter_map(prompt).collect();
    prompts.sort_by_key(|(place, ..)| place.y);
    if let [(upper, ..), (lower, ..)] = &mut prompts[..] {
        *lower = clear_of(*upper, *lower);
    }
    for (place, key, deed) in prompts {
        canvas.prompt(key, deed, place);
    }
}

/// Where the `lower` of two prompts goes.
fn clear_of(upper: IVec2, lower: IVec2) -> IVec2 {
    if (lower - upper).abs().cmplt(PROMPT_ROOM).all() { lower.with_y(upper.y + PROMPT_ROOM.y) } else { lower }
}

pub(super) fn draw_card(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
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
}
