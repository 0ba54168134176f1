//! Which keys can be bound, and their labels, which go by the keyboard's layout.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;

/// Keys with their labels. A label that is not the key's name follows it.
macro_rules! labelled {
    ($($key:ident $($label:literal)?)+) => { &[$((Key::$key, [$($label,)? stringify!($key)][0])),+] };
}

/// The keys whose labels differ between layouts, row by row.
const LETTER_ROWS: &[(Key, &str)] = labelled! {
    KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight KeyA KeyS KeyD KeyF KeyG KeyH
    KeyJ KeyK KeyL Semicolon Quote KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash
};

/// The other keys that can be bound.
const OTHERS: &[(Key, &str)] = labelled! {
    Digit0 "0" Digit1 "1" Digit2 "2" Digit3 "3" Digit4 "4" Digit5 "5" Digit6 "6" Digit7 "7" Digit8 "8"
    Digit9 "9" ArrowUp "↑" ArrowLeft "←" ArrowDown "↓" ArrowRight "→" Space Enter Tab Backspace "Bksp"
    CapsLock "Caps" ShiftLeft "Shift" ShiftRight "RShift" ControlLeft "Ctrl" ControlRight "RCtrl"
    AltLeft "Alt" AltRight "RAlt" Minus "-" Equal "=" Backquote "`" Backslash "\\" IntlBackslash "<"
    Insert "Ins" Delete "Del" Home End PageUp "PgUp" PageDown "PgDn" Numpad0 "N0" Numpad1 "N1" Numpad2 "N2"
    Numpad3 "N3" Numpad4 "N4" Numpad5 "N5" Numpad6 "N6" Numpad7 "N7" Numpad8 "N8" Numpad9 "N9" NumpadAdd "N+"
    NumpadSubtract "N-" NumpadMultiply "N*" NumpadDivide "N/" NumpadDecimal "N." NumpadEnter "NEnter" F1 F2 F5
    F6 F7 F8 F9 F10 F12 MouseLeft "LMB" MouseRight "RMB" MouseMiddle "MMB" MouseBack "M4" MouseForward "M5"
    WheelUp "Wheel↑" WheelDown "Wheel↓" PadSouth PadEast PadWest PadNorth PadUp PadLeft PadDown PadRight
    PadLeftBumper "LB" PadRightBumper "RB" PadLeftTrigger "LT" PadRightTrigger "RT" PadLeftStick "L3"
    PadRightStick "R3" PadSelect "Select" RightStickUp "R↑" RightStickDown "R↓" RightStickRight "R→"
};

/// These have labels, and a meaning that cannot be changed.
const RESERVED: &[(Key, &str)] =
    labelled! { Escape "Esc" Paste "Ctrl+V" PadStart "Start" RightStickLeft "R←" };

/// Makers disagree on what these buttons are called, so they are shown by where they are.
const PICTURES: &[(Key, &str)] = labelled! {
    PadSouth "ui/pad_south" PadEast "ui/pad_east" PadWest "ui/pad_west" PadNorth "ui/pad_north"
    PadUp "ui/dpad_up" PadLeft "ui/dpad_left" PadDown "ui/dpad_down" PadRight "ui/dpad_right"
};

/// What a prompt shows for a key.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KeyLabel {
    Letter(char),
    Text(&'static str),
    Picture(&'static str),
}

impl KeyLabel {
    pub(crate) const NONE: Self = Self::Text("");
    pub(crate) const LEFT_STICK: Self = Self::Picture("ui/stick_left");
    pub(crate) const RIGHT_STICK: Self = Self::Picture("ui/stick_right");
}

impl Key {
    pub(crate) fn can_be_bound(self) -> bool {
        Self::bindable(self.name()).is_some()
    }

    /// Takes any letter case, and `w` or `1` for the key that has it on a US keyboard.
    fn bindable(name: &str) -> Option<Self> {
        let is_meant = |key: &Self| {
            let short = key.name().trim_start_matches("Key").trim_start_matches("Digit");
            [key.name(), short].iter().any(|known| known.eq_ignore_ascii_case(name.trim()))
        };
        LETTER_ROWS.iter().chain(OTHERS).map(|&(key, _)| key).find(is_meant)
    }
}

/// Only a key that can be bound is ever stored.
impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let cause = format!("{name:?} is not a key that can be bound, as KeyW, ShiftLeft and PadSouth are");
        Self::bindable(&name).ok_or_else(|| serde::de::Error::custom(cause))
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

    fn character_on(self, key: Key) -> Option<char> {
        let rows = match self {
            Self::Qwerty => "QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,./",
            Self::Azerty => "AZERTYUIOP^$QSDFGHJKLMÙWXCVBN,;:!",
            Self::Qwertz => "QWERTZUIOPÜ+ASDFGHJKLÖÄYXCVBNM,.-",
            Self::Dvorak => "',.PYFGCRL/=AOEUIDHTNS-;QJKXBMWVZ",
            Self::Colemak => "QWFPGJLUY;[]ARSTDHNEIO'ZXCVBKM,./",
        };
        rows.chars().nth(LETTER_ROWS.iter().position(|&(listed, _)| listed == key)?)
    }
}

/// What is printed on the keys.
///
/// A window is told what a key types only when it is pressed. So one telling press, such as of the W that is a Z,
/// stands for the whole layout, and each key that has been pressed has its own label whatever the layout.
#[derive(Debug, Default)]
pub(crate) struct KeyLabels {
    pub(crate) keyboard: Keyboard,
    seen: BTreeMap<Key, char>,
}

impl KeyLabels {
    pub(super) fn learn(&mut self, key: Key, character: char) {
        // Shift changes every other character, and the font has no other alphabet.
        let is_latin_letter = character.is_alphabetic() && character <= 'ɏ';
        if !is_latin_letter || self.keyboard.character_on(key).is_none() {
            return;
        }
        self.seen.insert(key, character.to_uppercase().next().unwrap_or(character));
        let fits = |keyboard: &Keyboard| {
            self.seen.iter().all(|(&key, &seen)| keyboard.character_on(key) == Some(seen))
        };
        self.keyboard = [self.keyboard].into_iter().chain(Keyboard::ALL).find(fits).unwrap_or(self.keyboard);
    }

    pub(crate) fn of(&self, key: Key) -> KeyLabel {
        let within = |list: &[(Key, &'static str)]| list.iter().find(|it| it.0 == key).map(|it| it.1);
        let letter = self.seen.get(&key).copied().or(self.keyboard.character_on(key));
        let text = || KeyLabel::Text(within(OTHERS).or(within(RESERVED)).unwrap_or(key.name()));
        letter.map(KeyLabel::Letter).or(within(PICTURES).map(KeyLabel::Picture)).unwrap_or_else(text)
    }
}

#[cfg(test)]
mod tests {
    use super::Key::*;
    use super::KeyLabel::*;
    use super::*;

    #[test]
    fn one_telling_press_relabels_the_whole_keyboard() {
        let mut labels = KeyLabels::default();
        labels.learn(KeyS, 's');
        assert_eq!(labels.of(KeyA), Letter('A'));
        labels.learn(KeyW, 'z');
        let shown = [KeyW, KeyA, Semicolon, Digit1].map(|key| labels.of(key));
        assert_eq!(shown, [Letter('Z'), Letter('Q'), Letter('M'), Text("1")]);
    }

    #[test]
    fn a_key_of_an_unknown_layout_has_its_own_letter() {
        let mut labels = KeyLabels::default();
        labels.learn(Semicolon, 'ñ');
        labels.learn(KeyW, 'ц');
        assert_eq!([Semicolon, KeyW].map(|key| labels.of(key)), ['Ñ', 'W'].map(Letter));
    }

    #[test]
    fn every_key_that_can_be_bound_is_stored_and_parsed_under_its_name() {
        for &(key, _) in LETTER_ROWS.iter().chain(OTHERS) {
            let stored = toml::Value::try_from(key).unwrap();
            assert_eq!(stored.as_str(), Some(&*format!("{key:?}")));
            assert_eq!((stored.try_into(), key.name().parse()), (Ok(key), Ok(key)));
        }
    }

    #[test]
    fn every_button_of_a_pad_has_its_picture() {
        let pictures: Vec<_> = tandem_render::ArtKind::Picture.names().into_iter().map(Picture).collect();
        let buttons = PICTURES.iter().map(|&(key, _)| KeyLabels::default().of(key));
        let sticks = [KeyLabel::LEFT_STICK, KeyLabel::RIGHT_STICK];
        assert!(buttons.chain(sticks).all(|it| pictures.contains(&it)));
    }

    #[test]
    fn a_key_is_named_as_people_write_it() {
        assert_eq!(["keyw", "W", " w "].map(Key::bindable), [Some(KeyW); 3]);
        assert_eq!(["1", "Escape", ""].map(Key::bindable), [Some(Digit1), None, None]);
    }
}
