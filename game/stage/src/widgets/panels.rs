//! Boxes: panels, meters, key caps and the table of controls.

use glam::{IVec2, ivec2};
use tandem_sim::{PlayerId, scene::Percent};

use super::Align;
use crate::{
    art::Colour,
    blurb::Blurb,
    canvas::{Canvas, Rect},
    controls::KeyNames,
};

const CONTROL_ROW_HEIGHT: i32 = 14;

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
        self.boxed(area.grown(1), Colour::named("night").with_alpha(0.94), Colour::named("ink"));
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
        self.plate(Rect::at(corner, ivec2(width, 15)));
        self.text(text, corner + ivec2(6, 4), colour);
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

    fn key_cap_width(key: &str) -> i32 {
        (Self::text_width(key) + 6).max(11)
    }

    /// A key's name as it looks on the keyboard, 12 pixels high.
    pub(crate) fn key_cap(&mut self, key: &str, position: IVec2, align: Align) {
        let width = Self::key_cap_width(key);
        let cap = Rect::at(align.start(position, width), ivec2(width, 11));
        self.boxed(cap.moved(IVec2::Y), Colour::named("gunmetal"), Colour::named("gunmetal"));
        self.boxed(cap, Colour::named("slate"), Colour::named("slate"));
        self.text(key, cap.corner() + ivec2((width - Self::text_width(key)) / 2, 2), Colour::WHITE);
    }

    /// A key and what it does.
    pub(crate) fn hint(&mut self, key: &str, deed: &str, position: IVec2, align: Align) {
        let cap_width = Self::key_cap_width(key) + 4;
        let width = cap_width + Self::text_width(deed);
        let start = align.start(position, width);
        self.key_cap(key, start, Align::Left);
        self.label(deed, start + ivec2(cap_width, 2), Align::Left, Colour::named("mint"));
    }

    /// A key and what it does, centred on a plate.
    pub(crate) fn prompt(&mut self, key: &str, deed: &str, position: IVec2) {
        let width = Self::key_cap_width(key) + Self::text_width(deed) + 12;
        self.plate(Rect::new(position.x - width / 2, position.y - 3, width, 18));
        self.hint(key, deed, position, Align::Centre);
    }

    pub(crate) fn control_table_size(blurb: &Blurb) -> IVec2 {
        ivec2(150, blurb.controls.len() as i32 * CONTROL_ROW_HEIGHT)
    }

    /// What each key does.
    pub(crate) fn control_table(&mut self, blurb: &Blurb, keys: KeyNames, corner: IVec2) {
        for (row, (actions, deed)) in (0..).zip(&blurb.controls) {
            let mut pen = corner + ivec2(52, row * CONTROL_ROW_HEIGHT);
            self.label(deed, pen + ivec2(6, 2), Align::Left, Colour::named("mint"));
            for key in actions.iter().rev().filter_map(|&action| keys.of(action)) {
                self.key_cap(key, pen, Align::Right);
                pen.x -= Self::key_cap_width(key) + 1;
            }
        }
    }
}
