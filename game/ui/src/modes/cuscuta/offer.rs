//! What a player could do where they stand, and what they would get by it.

use glam::{IVec2, ivec2};
use tandem_render::{Canvas, Colour, Rect, pixels};

use super::{MIDDLE, Viewer, belt};
use crate::config::Action;
use crate::widgets;

const CARD_WIDTH: i32 = 232;
/// Above the boss's bar and the line about the connection.
const CARD_FOOT: i32 = Canvas::HEIGHT - 42;
/// The room that a prompt needs to itself.
const PROMPT_ROOM: IVec2 = ivec2(220, 19);

pub(super) fn draw_prompts<'a>(canvas: &mut Canvas, viewers: &[Viewer<'a>]) {
    let prompt = |viewer: &Viewer<'a>| {
        let (button, verb) = viewer.hud.prompt.as_ref()?;
        let place = viewer.viewport.on_canvas(pixels(viewer.scene.focus)) + ivec2(0, 30);
        Some((place, viewer.keys.label(Action::Button(*button))?, verb))
    };
    let mut prompts: Vec<_> = viewers.iter().filter_map(prompt).collect();
    prompts.sort_by_key(|(place, ..)| place.y);
    if let [(upper, ..), (lower, ..)] = &mut prompts[..] {
        *lower = clear_of(*upper, *lower);
    }
    for (place, key, verb) in prompts {
        widgets::prompt(canvas, key, verb, place);
    }
}

/// Where the `lower` of two prompts goes.
fn clear_of(upper: IVec2, lower: IVec2) -> IVec2 {
    if (lower - upper).abs().cmplt(PROMPT_ROOM).all() { lower.with_y(upper.y + PROMPT_ROOM.y) } else { lower }
}

pub(super) fn draw_card(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let hud = viewer.hud;
    if let Some(card) = &hud.card {
        let size = ivec2(CARD_WIDTH, widgets::card_height(card, CARD_WIDTH));
        // At the player's feet it would cover the other things on offer.
        let corner = if viewer.shares_the_screen {
            ivec2(viewer.left_of(size.x), belt::CEILING - size.y)
        } else {
            ivec2(MIDDLE - size.x / 2, CARD_FOOT - size.y)
        };
        widgets::card(canvas, card, Rect::at(corner, size), Colour::of_seat(viewer.scene.viewer), seconds);
    }
}
