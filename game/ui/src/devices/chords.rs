//! What a key means when it is pressed with Ctrl or Alt down.
//!
//! In play it is the key that it always is, since Ctrl crouches. In a menu it is a shortcut or nothing.

use super::{DeviceEvent, Key};

/// A key of the keyboard that went down, or that the system repeated.
#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    /// Which it is.
    pub key: Key,
    /// What the system's layout has on it, if that is a character.
    pub character: Option<char>,
    /// What the system says that it types.
    pub text: String,
    /// What was down with it.
    pub modifiers: Modifiers,
    /// Whether it was down already.
    pub is_repeat: bool,
}

/// The modifier that counts, of those that are down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Modifiers {
    /// No modifier.
    #[default]
    None,
    /// Shift alone.
    Shift,
    /// Ctrl, or the Command or Windows key.
    Command,
    /// An Alt that types nothing.
    Alt,
    /// AltGr, or whatever else types a key's third character.
    AltGraph,
}

impl Keystroke {
    fn is_chord(&self) -> bool {
        let is_modifier =
            ["Shift", "Control", "Alt", "Super"].iter().any(|it| self.key.name().starts_with(it));
        !is_modifier && !matches!(self.modifiers, Modifiers::None | Modifiers::Shift)
    }

    /// A shortcut is where the layout has its letter. A layout of another alphabet has it where a US keyboard does.
    fn letter(&self) -> Option<char> {
        self.character.filter(char::is_ascii).or(self.key.letter()).map(|letter| letter.to_ascii_uppercase())
    }

    fn shortcut(&self) -> Option<Key> {
        match (self.modifiers, self.letter(), self.key) {
            (Modifiers::Alt | Modifiers::AltGraph, _, Key::Enter | Key::NumpadEnter) => Some(Key::F11),
            (Modifiers::Command, Some('V'), _) | (Modifiers::Shift, _, Key::Insert) => Some(Key::Paste),
            (Modifiers::Command, Some('C'), _) | (Modifiers::Command, _, Key::Insert) => Some(Key::Copy),
            (Modifiers::Command, Some('X'), _) => Some(Key::Cut),
            (Modifiers::Command, Some('Z'), _) => Some(Key::Undo),
            (Modifiers::Command, Some('Y'), _) => Some(Key::Again),
            (Modifiers::Command, Some('A'), _) => Some(Key::SelectAll),
            (Modifiers::Command, _, Key::Backspace) => Some(Key::DeleteWord),
            _ => None,
        }
    }
}

/// Turns keystrokes into presses and text.
#[derive(Debug, Default)]
pub(crate) struct Chords {
    /// The last key that a chord used up. It must not begin to act if the modifier comes up before it does.
    spent: Option<Key>,
    /// A player who pauses and resumes with Ctrl down means to stay crouched, and makes no chord.
    is_command_from_play: bool,
}

impl Chords {
    pub(crate) fn resolve(&mut self, stroke: Keystroke, is_in_play: bool) -> Vec<DeviceEvent> {
        if stroke.is_repeat && self.spent == Some(stroke.key) {
            return Vec::new();
        }
        let is_command_key = matches!(stroke.key, Key::ControlLeft | Key::ControlRight) && !stroke.is_repeat;
        if is_in_play || is_command_key || stroke.modifiers != Modifiers::Command {
            self.is_command_from_play = is_in_play;
        }
        let is_in_play = is_in_play || self.is_command_from_play;
        let shortcut = stroke.shortcut().filter(|&shortcut| !is_in_play || shortcut == Key::F11);
        let is_chord = stroke.is_chord();
        let Keystroke { key, character, text, modifiers, .. } = stroke;
        self.spent = None;
        match shortcut {
            None if !is_chord => {
                let label = character.map(|character| DeviceEvent::Labelled(key, character));
                label.into_iter().chain([DeviceEvent::Pressed(key), DeviceEvent::Typed(text)]).collect()
            }
            None if is_in_play => vec![DeviceEvent::Pressed(key)],
            None if modifiers == Modifiers::AltGraph => vec![DeviceEvent::Typed(text)],
            _ => {
                self.spent = Some(key);
                shortcut.into_iter().flat_map(DeviceEvent::tap).collect()
            }
        }
    }
}
