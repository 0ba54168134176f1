//! A thing's picture beside its name and what it does.

use glam::{IVec2, ivec2};
use tandem_sim::scene::Card;

use super::{Align, LINE_HEIGHT, wrap};
use crate::{
    art::Colour,
    canvas::{Canvas, Rect},
    world::portrait,
};

/// From the card's left edge to its words.
const INDENT: i32 = 32;
const PADDING: i32 = 5;

impl Canvas {
    pub(crate) fn card_height(card: &Card, width: i32) -> i32 {
        (wrap(&card.text, width - INDENT - PADDING).len().max(1) as i32 + 1) * LINE_HEIGHT + PADDING + 2
    }

    pub(crate) fn card(&mut self, card: &Card, area: Rect, colour: Colour, seconds: f32) {
        self.boxed(area, Colour::named("night").with_alpha(0.94), colour);
        let frame = Rect::at(area.corner() + 4, IVec2::splat(23));
        self.boxed(frame, Colour::named("deep"), Colour::named("teal"));
        portrait(self, &card.look, "idle", frame.centre() + IVec2::Y, seconds);
        let pen = area.corner() + ivec2(INDENT, PADDING);
        self.label(&card.title, pen, Align::Left, colour);
        let words =
            Rect::new(pen.x, pen.y + LINE_HEIGHT, area.width - INDENT - PADDING, area.height - LINE_HEIGHT);
        self.paragraph(&card.text, words, Align::Left, Colour::named("cream"));
    }
}
