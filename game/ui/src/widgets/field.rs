//! A line to type in, and keys on the screen for those who have no keyboard at hand.

use std::fmt;

use glam::ivec2;
use tandem_render::{Canvas, Colour, Rect, is_right_to_left};
use unicode_segmentation::UnicodeSegmentation;

use super::Menu;
use super::focus::Control;
use crate::devices::{Device, Devices, Key, Nav};

/// More than any name or address needs, and more than the field can show.
const LIMIT_CHARS: usize = 300;
/// More than an invitation is looked for in, so that a longer message is refused and not cut.
const MESSAGE_LIMIT_CHARS: usize = 100_000;
const KEYPAD_ROWS: [&str; 3] = ["1234567890.:/-", "abcdefghijklm_", "nopqrstuvwxyz@"];
/// A password can have any of these, and a pad has to be able to type it.
const SYMBOL_ROWS: [&str; 3] = ["1234567890.:/-", "!\"#$%&'()*+,;_", "<=>?[\\]^`{|}~@"];
const KEY_PITCH: glam::IVec2 = ivec2(23, 19);

/// What is being typed.
#[derive(Default)]
pub(crate) struct Field {
    pub(crate) text: String,
    /// Whether it holds all of a pasted message, with the line breaks that keep its words apart.
    pub(crate) takes_message: bool,
    /// How many of its bytes are after the caret.
    after_caret: usize,
    /// All of it is, or none.
    is_selected: bool,
    pub(crate) has_keypad: bool,
    layer: Layer,
    /// Whether it is a password, which is never copied.
    is_password: bool,
    /// Whether it shows a star for each character.
    pub(crate) is_hidden: bool,
}

/// What the keypad types.
#[derive(Clone, Copy, Default, PartialEq)]
enum Layer {
    #[default]
    Small,
    Capitals,
    Symbols,
}

/// The field on a screen, for a shell that lays the device's own over it.
#[derive(Clone, PartialEq)]
pub struct TextField {
    /// Where it is on the canvas.
    pub area: Rect,
    /// What it holds.
    pub text: String,
    /// Whether that is a password which is not to be shown.
    pub is_hidden: bool,
}

/// It leaves out the text, which can be a password.
impl fmt::Debug for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Field").finish_non_exhaustive()
    }
}

/// It leaves out the text, which can be a password.
impl fmt::Debug for TextField {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("TextField").field("area", &self.area).finish_non_exhaustive()
    }
}

impl Field {
    pub(crate) const KEYPAD_HEIGHT: i32 = 3 * KEY_PITCH.y;

    pub(crate) fn with(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// One whose text gives way to whatever is typed first.
    pub(crate) fn selected(text: &str) -> Self {
        Self { is_selected: !text.is_empty(), ..Self::with(text) }
    }

    pub(crate) fn for_password(self) -> Self {
        Self { is_password: true, is_hidden: true, ..self }
    }

    /// What this frame's keys put on the clipboard. Ask before the field is drawn, which is when they cut it.
    pub(crate) fn copied(&self, devices: &Devices) -> Option<String> {
        (self.is_selected && !self.is_password && (devices.pressed(Key::Copy) || devices.pressed(Key::Cut)))
            .then(|| self.text.clone())
    }

    fn caret(&self) -> usize {
        self.text.len() - self.after_caret
    }

    /// Where the caret is drawn is known only in one line that reads from the left, so in any other it stays at the end.
    fn move_caret(&mut self, key: Key) {
        if self.takes_message || self.is_selected || is_right_to_left(&self.text) {
            return;
        }
        let (before, after) = self.text.split_at(self.caret());
        let [last, next] = [before.graphemes(true).next_back(), after.graphemes(true).next()]
            .map(|it| it.map_or(0, str::len));
        match key {
            Key::ArrowLeft | Key::PadLeft => self.after_caret += last,
            Key::ArrowRight | Key::PadRight => self.after_caret -= next,
            Key::Home => self.after_caret = self.text.len(),
            Key::End => self.after_caret = 0,
            Key::Delete => {
                self.text.replace_range(self.caret()..self.caret() + next, "");
                self.after_caret -= next;
            }
            _ => {}
        }
    }

    fn edit(&mut self, key: Key) {
        if self.is_selected {
            self.after_caret = 0;
        }
        // What follows works on the text before the caret, as if that were all.
        let rest = self.text.split_off(self.caret());
        match key {
            Key::SelectAll => self.is_selected = !(self.text.is_empty() && rest.is_empty()),
            Key::ArrowLeft | Key::ArrowRight | Key::Home | Key::End => self.is_selected = false,
            Key::Backspace | Key::PadWest | Key::Delete | Key::DeleteWord | Key::Cut if self.is_selected => {
                self.delete_selection()
            }
            Key::Backspace | Key::PadWest => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
            }
            Key::DeleteWord => {
                let to_last_word = self.text.trim_end_matches(|it: char| !it.is_alphanumeric());
                self.text.truncate(to_last_word.trim_end_matches(char::is_alphanumeric).len());
            }
            _ => {}
        }
        self.text += &rest;
    }

    fn delete_selection(&mut self) {
        if std::mem::take(&mut self.is_selected) {
            (self.text, self.after_caret) = Default::default();
        }
    }

    fn add(&mut self, typed: &str) {
        if !typed.is_empty() {
            self.delete_selection();
        }
        let limit = if self.takes_message { MESSAGE_LIMIT_CHARS } else { LIMIT_CHARS };
        let is_kept = |it: &char| !it.is_control() || (self.takes_message && matches!(it, '\n' | '\t'));
        let characters = typed.trim_end_matches(char::is_control).chars().filter(is_kept);
        let added = String::from_iter(characters.take(limit.saturating_sub(self.text.chars().count())));
        self.text.insert_str(self.caret(), &added);
    }

    /// The end of the text, on one line.
    fn shown(&self) -> String {
        let start = self.text.char_indices().nth_back(LIMIT_CHARS).map_or(0, |(start, _)| start);
        self.masked(&self.text[start..]).replace(char::is_control, " ")
    }

    fn masked(&self, text: &str) -> String {
        if self.is_hidden { "*".repeat(text.graphemes(true).count()) } else { text.to_owned() }
    }
}

impl Menu<'_> {
    /// The only one on its screen. Returns whether Enter or a pad's Start was pressed in it.
    pub(crate) fn field(&mut self, area: Rect, field: &mut Field, example: &str) -> bool {
        self.add(Control::Field, area);
        for key in self.devices.strokes() {
            if self.focused() && !self.has_moved {
                field.move_caret(key);
            }
            field.edit(key);
        }
        field.is_selected &= self.click_in(area).is_none();
        // What is pasted is a whole invitation or address, so it takes the place of an old one.
        field.is_selected |= self.devices.pasted();
        if let Some(text) = self.devices.edited() {
            (field.text, field.is_selected, field.after_caret) = Default::default();
            field.add(text);
            self.focus.index = self.focus.controls.len() - 1;
        }
        // Typing goes to the field even after the pointer has wandered onto a button, but Space there chooses it.
        if self.focused() || !self.devices.typed().trim().is_empty() {
            field.add(self.devices.typed());
            self.focus.index = self.focus.controls.len() - 1;
        }
        field.has_keypad |= self.devices.in_use() == Device::Pad || self.click_in(area).is_some();
        self.focus.text_field =
            Some(TextField { area, text: field.text.clone(), is_hidden: field.is_hidden });

        let (inside, text) = (Rect { y: area.y, height: area.height, ..area.grown(-4) }, &field.shown());
        let width = Canvas::text_width(text);
        let to_caret = if field.after_caret == 0 {
            width
        } else {
            Canvas::text_width(&field.masked(&field.text[..field.caret()]))
        };
        // The caret is what has to be in view, and that is on the left if it reads from the right.
        let (scrolled, caret) = if is_right_to_left(text) {
            (0, -2)
        } else {
            ((inside.width - 6 - to_caret).min(0), to_caret + i32::from(field.after_caret == 0))
        };
        let start = ivec2(inside.x + 2 + scrolled, area.centre().y - 4);
        let caret_shows = self.seconds.fract() < 0.6;
        self.canvas.fill(area.grown(-2), "ink");
        self.canvas.clipped(inside, |canvas| {
            if field.is_selected {
                canvas.fill(Rect::new(start.x - 1, start.y - 2, width + 2, 11), "navy");
            }
            canvas.text(text, start, Colour::WHITE);
            if text.is_empty() {
                canvas.text(example, start + ivec2(4, 0), "steel");
            }
            if caret_shows && !field.is_selected {
                canvas.fill(Rect::new(start.x + caret, start.y - 2, 1, 11), "cyan");
            }
        });
        let is_entered =
            self.focused() && self.devices.asks(Nav::Choose) && !self.devices.pressed(Key::Space);
        self.choose(is_entered || self.devices.pressed(Key::PadStart))
    }

    /// Keys that type into `field`, from the top left of `area`.
    pub(crate) fn keypad(&mut self, area: Rect, field: &mut Field) {
        let (next_layer, shift) = match field.layer {
            Layer::Small => (Layer::Capitals, "Capitals"),
            Layer::Capitals if field.is_password => (Layer::Symbols, "Symbols"),
            Layer::Capitals => (Layer::Small, "Capitals"),
            Layer::Symbols => (Layer::Small, "Letters"),
        };
        let rows = if field.layer == Layer::Symbols { SYMBOL_ROWS } else { KEYPAD_ROWS };
        for ((row, characters), verb) in (0..).zip(rows).zip(["Delete", shift, "Space"]) {
            let mut key = Rect::at(area.corner() + ivec2(0, row * KEY_PITCH.y), KEY_PITCH - 3);
            for character in characters.chars() {
                let character =
                    if field.layer == Layer::Capitals { character.to_ascii_uppercase() } else { character };
                if self.button(key, &character.to_string()) {
                    field.add(&character.to_string());
                }
                key.x += KEY_PITCH.x;
            }
            match (self.button(Rect { width: area.end().x - key.x, ..key }, verb), row) {
                (false, _) => {}
                (true, 0) => field.edit(Key::Backspace),
                (true, 1) => field.layer = next_layer,
                (true, _) => field.add(" "),
            }
        }
    }
}
