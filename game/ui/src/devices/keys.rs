//! The names of keys, which go by position, and their labels, which go by the keyboard's layout.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The keys whose labels differ between layouts, row by row.
const LETTER_ROWS: &str = "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight \
    KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash";

/// The other keys that can be bound. A label that is not the name follows it after a colon.
const OTHERS: &str = "Digit0:0 Digit1:1 Digit2:2 Digit3:3 Digit4:4 Digit5:5 Digit6:6 Digit7:7 Digit8:8 Digit9:9 \
    ArrowUp:↑ ArrowLeft:← ArrowDown:↓ ArrowRight:→ Space Enter Tab Backspace:Bksp CapsLock:Caps \
    ShiftLeft:Shift ShiftRight:RShift ControlLeft:Ctrl ControlRight:RCtrl AltLeft:Alt AltRight:RAlt \
    Minus:- Equal:= Backquote:` Backslash:\\ IntlBackslash:< Insert:Ins Delete:Del Home End PageUp:PgUp PageDown:PgDn \
    Numpad0:N0 Numpad1:N1 Numpad2:N2 Numpad3:N3 Numpad4:N4 Numpad5:N5 Numpad6:N6 Numpad7:N7 Numpad8:N8 Numpad9:N9 \
    NumpadAdd:N+ NumpadSubtract:N- NumpadMultiply:N* NumpadDivide:N/ NumpadDecimal:N. NumpadEnter:NEnter \
    F1 F2 F5 F6 F7 F8 F9 F10 F12 \
    MouseLeft:LMB MouseRight:RMB MouseMiddle:MMB MouseBack:M4 MouseForward:M5 WheelUp:Wheel↑ WheelDown:Wheel↓ \
    PadSouth PadEast PadWest PadNorth PadUp PadLeft PadDown PadRight PadLeftBumper:LB PadRightBumper:RB \
    PadLeftTrigger:LT PadRightTrigger:RT PadLeftStick:L3 PadRightStick:R3 PadSelect:Select";

/// These have labels, and a meaning that cannot be changed.
const RESERVED: &str = "Escape:Esc Paste:Ctrl+V PadStart:Start";

fn labelled(list: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    list.split(' ').map(|entry| entry.split_once(':').unwrap_or((entry, entry)))
}

/// A kind of thing to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
}

impl Device {
    pub(crate) fn of(key: &str) -> Self {
        match key {
            _ if key.starts_with("Mouse") || key.starts_with("Wheel") => Self::Mouse,
            _ if key.starts_with("Pad") || key.starts_with("Stick") => Self::Pad,
            _ => Self::Keyboard,
        }
    }
}

/// A key or button that can be bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Key(pub(crate) &'static str);

impl Key {
    /// Takes any letter case, and `w` or `1` for the key that has it on a US keyboard.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let is_meant = |key: &&str| {
            let short = key.trim_start_matches("Key").trim_start_matches("Digit");
            [key, short].iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
        };
        labelled(LETTER_ROWS).chain(labelled(OTHERS)).map(|(key, _)| key).find(is_meant).map(Self)
    }

    pub(crate) fn device(self) -> Device {
        Device::of(self.0)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let cause = format!("{name:?} is not a key that can be bound, as KeyW, ShiftLeft and PadSouth are");
        Self::named(&name).ok_or_else(|| serde::de::Error::custom(cause))
    }
}

/// Where a keyboard has its letters. The options show the names in capitals, and people copy that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Keyboard {
    #[default]
    #[serde(alias = "QWERTY", alias = "Qwerty")]
    Qwerty,
    #[serde(alias = "AZERTY", alias = "Azerty")]
    Azerty,
    #[serde(alias = "QWERTZ", alias = "Qwertz")]
    Qwertz,
    #[serde(alias = "DVORAK", alias = "Dvorak")]
    Dvorak,
    #[serde(alias = "COLEMAK", alias = "Colemak")]
    Colemak,
}

impl Keyboard {
    pub(crate) const ALL: [Self; 5] = [Self::Qwerty, Self::Azerty, Self::Qwertz, Self::Dvorak, Self::Colemak];

    fn character_on(self, key: &str) -> Option<char> {
        let rows = match self {
            Self::Qwerty => "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./",
            Self::Azerty => "AZERTYUIOP^$QSDFGHJKLMÙWXCVBN,;:!",
            Self::Qwertz => "QWERTZUIOPÜ+ASDFGHJKLÖÄYXCVBNM,.-",
            Self::Dvorak => "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ",
            Self::Colemak => "QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./",
        };
        LETTER_ROWS
            .split(' ')
            .zip(rows.chars())
            .find_map(|(name, character)| (name == key).then_some(character))
    }
}

/// What is printed on the keys.
///
/// A window is told what a key types only when it is pressed. So one telling press, such as of the W that is a Z,
/// stands for the whole layout, and each key that has been pressed has its own label whatever the layout.
#[derive(Debug, Default)]
pub(crate) struct KeyLabels {
    pub(crate) keyboard: Keyboard,
    seen: BTreeMap<String, char>,
}

impl KeyLabels {
    pub(super) fn learn(&mut self, key: &str, character: char) {
        // Shift changes every other character, and the font has no other alphabet.
        let is_latin_letter = character.is_alphabetic() && character <= 'ɏ';
        if !is_latin_letter || self.keyboard.character_on(key).is_none() {
            return;
        }
        self.seen.insert(key.to_owned(), character.to_uppercase().next().unwrap_or(character));
        let fits = |keyboard: &Keyboard| {
            self.seen.iter().all(|(key, &seen)| keyboard.character_on(key) == Some(seen))
        };
        self.keyboard = [self.keyboard].into_iter().chain(Keyboard::ALL).find(fits).unwrap_or(self.keyboard);
    }

    /// The name of a pad's button that has a picture is its own label.
    pub(crate) fn of(&self, key: &str) -> String {
        match self.seen.get(key).copied().or(self.keyboard.character_on(key)) {
            Some(character) => character.into(),
            None => {
                let mut named = labelled(OTHERS).chain(labelled(RESERVED));
                named.find(|&(name, _)| name == key).map_or(key, |(_, label)| label).into()
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_telling_press_relabels_the_whole_keyboard() {
        let mut labels = KeyLabels::default();
        labels.learn("KeyS", 's');
        assert_eq!(labels.of("KeyA"), "A");
        labels.learn("KeyW", 'z');
        assert_eq!(["KeyW", "KeyA", "Semicolon", "Digit1"].map(|key| labels.of(key)), ["Z", "Q", "M", "1"]);
    }

    #[test]
    fn a_key_of_an_unknown_layout_has_its_own_letter() {
        let mut labels = KeyLabels::default();
        labels.learn("Semicolon", 'ñ');
        labels.learn("KeyW", 'ц');
        assert_eq!(["Semicolon", "KeyW"].map(|key| labels.of(key)), ["Ñ", "W"]);
    }

    #[test]
    fn a_key_is_named_as_people_write_it() {
        assert_eq!(["keyw", "W", " w "].map(Key::named), [Some(Key("KeyW")); 3]);
        assert_eq!(["1", "Escape", ""].map(Key::named), [Some(Key("Digit1")), None, None]);
    }
}
