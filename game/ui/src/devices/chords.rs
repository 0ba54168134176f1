//! What a key means when it is struck with Ctrl or Alt down.
//!
//! In play it is the key that it always is, since Ctrl crouches. In a menu it is a shortcut or nothing.

use super::DeviceEvent;

/// A key of the keyboard that went down, or that the system repeated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keystroke {
    /// Its W3C key code.
    pub key: String,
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
        let is_modifier = ["Shift", "Control", "Alt", "Super"].iter().any(|name| self.key.starts_with(name));
        !is_modifier && !matches!(self.modifiers, Modifiers::None | Modifiers::Shift)
    }

    /// A shortcut is where the layout has its letter. A layout of another alphabet has it where a US keyboard does.
    fn letter(&self) -> Option<char> {
        let by_position = || self.key.strip_prefix("Key")?.parse().ok();
        self.character.filter(char::is_ascii).or_else(by_position).map(|letter| letter.to_ascii_uppercase())
    }

    fn shortcut(&self) -> Option<&'static str> {
        match (self.modifiers, self.letter(), self.key.as_str()) {
            (Modifiers::Alt | Modifiers::AltGraph, _, "Enter" | "NumpadEnter") => Some("F11"),
            (Modifiers::Command, Some('V'), _) | (Modifiers::Shift, _, "Insert") => Some("Paste"),
            (Modifiers::Command, Some('C'), _) | (Modifiers::Command, _, "Insert") => Some("Copy"),
            (Modifiers::Command, Some('X'), _) => Some("Cut"),
            (Modifiers::Command, Some('A'), _) => Some("SelectAll"),
            (Modifiers::Command, _, "Backspace") => Some("DeleteWord"),
            _ => None,
        }
    }
}

/// Turns keystrokes into presses and text.
#[derive(Debug, Default)]
pub(crate) struct Chords {
    /// The last key that a chord used up. It must not begin to act if the modifier comes up before it does.
    spent: Option<String>,
    /// A player who pauses and resumes with Ctrl down means to stay crouched, and makes no chord.
    is_command_from_play: bool,
}

impl Chords {
    pub(crate) fn resolve(&mut self, stroke: Keystroke, is_in_play: bool) -> Vec<DeviceEvent> {
        if stroke.is_repeat && self.spent.as_ref() == Some(&stroke.key) {
            return Vec::new();
        }
        let is_command_key = stroke.key.starts_with("Control") && !stroke.is_repeat;
        if is_in_play || is_command_key || stroke.modifiers != Modifiers::Command {
            self.is_command_from_play = is_in_play;
        }
        let is_in_play = is_in_play || self.is_command_from_play;
        let shortcut = stroke.shortcut().filter(|&shortcut| !is_in_play || shortcut == "F11");
        let is_chord = stroke.is_chord();
        let Keystroke { key, character, text, modifiers, .. } = stroke;
        self.spent = None;
        match shortcut {
            None if !is_chord => {
                let label = character.map(|character| DeviceEvent::Labelled(key.clone(), character));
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
