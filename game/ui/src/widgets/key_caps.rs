//! Keys and a pad's buttons, as prompts show them.

use glam::{IVec2, ivec2};

use super::Align;
use crate::{
    art::Colour,
    blurb::Blurb,
    canvas::{Canvas, Rect, Style},
    controls::{KeyNames, STICKS},
};

const CONTROL_ROW_HEIGHT: i32 = 14;
const PICTURE_WIDTH: i32 = 13;

/// Makers disagree on what these buttons are called, so they are shown by where they are.
pub(crate) const PAD_PICTURES: [(&str, &str); 10] = [
    ("PadSouth", "ui/pad_south"),
    ("PadEast", "ui/pad_east"),
    ("PadWest", "ui/pad_west"),
    ("PadNorth", "ui/pad_north"),
    ("PadUp", "ui/dpad_up"),
    ("PadLeft", "ui/dpad_left"),
    ("PadDown", "ui/dpad_down"),
    ("PadRight", "ui/dpad_right"),
    (STICKS[0], "ui/stick_left"),
    (STICKS[1], "ui/stick_right"),
];

fn picture_of(label: &str) -> Option<&'static str> {
    PAD_PICTURES.into_iter().find_map(|(button, picture)| (button == label).then_some(picture))
}

impl Canvas {
    pub(crate) fn key_cap_width(key: &str) -> i32 {
        picture_of(key).map_or((Self::text_width(key) + 6).max(11), |_| PICTURE_WIDTH)
    }

    /// A key's label as it looks on the keyboard, 12 pixels high.
    pub(crate) fn key_cap(&mut self, key: &str, position: IVec2, align: Align) {
        let width = Self::key_cap_width(key);
        let cap = Rect::at(align.start(position, width), ivec2(width, 11));
        if let Some(picture) = picture_of(key) {
            return self.picture(picture, 0, cap.centre(), Style::default());
        }
        self.boxed(cap.moved(IVec2::Y), Colour::named("gunmetal"), Colour::named("gunmetal"));
        self.boxed(cap, Colour::named("slate"), Colour::named("slate"));
        self.text(key, cap.corner() + ivec2((width - Self::text_width(key)) / 2, 2), Colour::WHITE);
    }

    /// Several in a row that ends at `end`.
    pub(crate) fn key_caps(&mut self, keys: &[impl AsRef<str>], mut end: IVec2) {
        for key in keys.iter().rev().map(AsRef::as_ref) {
            self.key_cap(key, end, Align::Right);
            end.x -= Self::key_cap_width(key) + 1;
        }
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
            let pen = corner + ivec2(52, row * CONTROL_ROW_HEIGHT);
            self.label(deed, pen + ivec2(6, 2), Align::Left, Colour::named("mint"));
            self.key_caps(&keys.of_all(actions), pen);
        }
    }
}
