//! Boxes: panels, plates and meters.

use glam::{IVec2, ivec2};
use tandem_sim::{PlayerId, scene::Percent};

use super::Align;
use crate::{
    art::Colour,
    canvas::{Canvas, Rect, Style},
};

pub(crate) fn seat_colour(seat: PlayerId) -> Colour {
    Colour::named(match seat {
        PlayerId::One => "cyan",
        PlayerId::Two => "white",
    })
}

impl Canvas {
    /// A filled box with a rim whose corners are nicked off.
    pub(crate) fn boxed(&mut self, area: Rect, fill: Colour, rim: Colour) {
        let Rect { x, y, width, height } = area;
        self.fill(area.grown(-1), fill);
        self.fill(Rect::new(x + 1, y, width - 2, 1), rim);
        self.fill(Rect::new(x + 1, y + height - 1, width - 2, 1), rim);
        self.fill(Rect::new(x, y + 1, 1, height - 2), rim);
        self.fill(Rect::new(x + width - 1, y + 1, 1, height - 2), rim);
    }

    /// The ground for a screen's text, with a bracket at each corner.
    pub(crate) fn panel(&mut self, area: Rect) {
        self.boxed(area.grown(1), Colour::named("night").with_alpha(0.97), Colour::named("ink"));
        self.boxed(area, Colour::WHITE.with_alpha(0.0), Colour::named("teal"));
        let last = area.end() - 1;
        for (x, across) in [(area.x, 1), (last.x, -1)] {
            for (y, down) in [(area.y, 1), (last.y, -1)] {
                self.line(ivec2(x + across, y), ivec2(x + 6 * across, y), Colour::named("sage"));
                self.line(ivec2(x, y + down), ivec2(x, y + 6 * down), Colour::named("sage"));
            }
        }
    }

    /// The ground for a part of the HUD, which lets the game show through.
    pub(crate) fn plate(&mut self, area: Rect) {
        self.boxed(area, Colour::named("ink").with_alpha(0.78), Colour::named("deep"));
    }

    /// One line on a plate that fits it.
    pub(crate) fn caption(&mut self, text: &str, position: IVec2, align: Align, colour: Colour) {
        let width = Self::text_width(text) + 12;
        let corner = align.start(position, width);
        let margin = if Self::is_text_tall(text) { 6 } else { 4 };
        self.plate(Rect::at(corner, ivec2(width, 7 + 2 * margin)));
        self.text(text, corner + ivec2(6, margin), colour);
    }

    pub(crate) fn meter(&mut self, area: Rect, full: Percent, colour: Colour) {
        self.fill(area.grown(1), Colour::named("ink"));
        self.fill(area, Colour::named("gunmetal"));
        let filled = Rect { width: (area.width * i32::from(full.0) + 99) / 100, ..area };
        self.fill(filled, colour);
        if area.height > 3 {
            self.fill(Rect { height: 1, ..filled }, Colour::WHITE.with_alpha(0.35));
        }
    }

    /// Three stars from `position` to the right, of which `earned` are lit.
    pub(crate) fn stars(&mut self, earned: u8, position: IVec2) {
        for star in 0..3 {
            let picture = if star < earned { "ui/star" } else { "ui/star_empty" };
            self.picture(picture, 0, position + ivec2(6 + 12 * i32::from(star), 0), Style::default());
        }
    }
}
