//! A line to type in, and keys on the screen for those who have no keyboard at hand.

use glam::ivec2;

use super::{Menu, focus::Control};
use crate::{
    art::Colour,
    canvas::{Canvas, Rect},
    devices::{Device, Nav},
};

/// More than any invitation or address needs.
const LIMIT_CHARS: usize = 300;
const KEYPAD_ROWS: [&str; 3] = ["1234567890.:/-", "abcdefghijklm_", "nopqrstuvwxyz@"];
const KEY_PITCH: glam::IVec2 = ivec2(23, 19);

/// What is being typed.
#[derive(Debug, Default)]
pub(crate) struct Field {
    pub(crate) text: String,
    has_keypad: bool,
    is_shifted: bool,
}

impl Field {
    pub(crate) const KEYPAD_HEIGHT: i32 = 3 * KEY_PITCH.y;

    pub(crate) fn with(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    pub(crate) fn has_keypad(&self) -> bool {
        self.has_keypad
    }

    fn add(&mut self, typed: impl Iterator<Item = char>) {
        let room = LIMIT_CHARS.saturating_sub(self.text.chars().count());
        self.text.extend(typed.filter(|character| !character.is_control()).take(room));
    }
}

impl Menu<'_> {
    /// The only one on its screen. Returns whether Enter or a pad's Start was pressed in it.
    pub(crate) fn field(&mut self, area: Rect, field: &mut Field, example: &str) -> bool {
        self.add(Control::Field, area);
        for _ in self.devices.strokes().filter(|&key| key == "Backspace" || key == "PadWest") {
            field.text.pop();
        }
        // What is pasted is a whole invitation or address, so it takes the place of an old one.
        if self.devices.pasted() {
            field.text.clear();
        }
        // Typing goes to the field even after the pointer has wandered onto a button, but Space there chooses it.
        if self.focused() || !self.devices.typed().trim().is_empty() {
            field.add(self.devices.typed().chars());
            self.focus.index = self.focus.controls.len() - 1;
        }
        field.has_keypad |= self.devices.in_use() == Device::Pad || self.click_in(area).is_some();

        let (inside, text) = (area.grown(-4), &field.text);
        let width = Canvas::text_width(text);
        let start = ivec2(inside.x + 2 + (inside.width - 6 - width).min(0), area.centre().y - 4);
        let caret_shows = self.seconds.fract() < 0.6;
        self.canvas.fill(area.grown(-2), Colour::named("ink"));
        self.canvas.clipped(inside, |canvas| {
            canvas.text(text, start, Colour::WHITE);
            if text.is_empty() {
                canvas.text(example, start + ivec2(4, 0), Colour::named("steel"));
            }
            if caret_shows {
                canvas.fill(Rect::new(start.x + width + 1, start.y - 2, 1, 11), Colour::named("cyan"));
            }
        });
        let is_entered = self.focused() && self.devices.asks(Nav::Choose) && !self.devices.pressed("Space");
        self.choose(is_entered || self.devices.pressed("PadStart"))
    }

    /// Keys that type into `field`, from the top left of `area`.
    pub(crate) fn keypad(&mut self, area: Rect, field: &mut Field) {
        for ((row, characters), deed) in (0..).zip(KEYPAD_ROWS).zip(["Delete", "Capitals", "Space"]) {
            let mut key = Rect::at(area.corner() + ivec2(0, row * KEY_PITCH.y), KEY_PITCH - 3);
            for character in characters.chars() {
                let character = if field.is_shifted { character.to_ascii_uppercase() } else { character };
                if self.button(key, &character.to_string()) {
                    field.add([character].into_iter());
                }
                key.x += KEY_PITCH.x;
            }
            match (self.button(Rect { width: area.end().x - key.x, ..key }, deed), row) {
                (false, _) => {}
                (true, 0) => drop(field.text.pop()),
                (true, 1) => field.is_shifted ^= true,
                (true, _) => field.add([' '].into_iter()),
            }
        }
    }
}
