//! Every key and button, named for where it is and not for what is printed on it, and what each means in a menu.

use std::str::FromStr;

use glam::IVec2;
use serde::Serialize;

/// Calls the macro `then` with the names of the keyboard's [`Key`]s, which are also those of winit's `KeyCode`s.
///
/// ```
/// macro_rules! list {
///     ($($name:ident)+) => { [$(tandem_ui::Key::$name),+] };
/// }
/// assert!(tandem_ui::keyboard_keys!(list).contains(&tandem_ui::Key::KeyW));
/// ```
#[macro_export]
macro_rules! keyboard_keys {
    ($then:ident $($more:ident)*) => { $then! {
        Backquote Backslash BracketLeft BracketRight Comma Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6
        Digit7 Digit8 Digit9 Equal IntlBackslash IntlRo IntlYen KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI
        KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ Minus Period
        Quote Semicolon Slash AltLeft AltRight Backspace CapsLock ContextMenu ControlLeft ControlRight Enter
        SuperLeft SuperRight ShiftLeft ShiftRight Space Tab Convert KanaMode Lang1 Lang2 Lang3 Lang4 Lang5
        NonConvert Delete End Help Home Insert PageDown PageUp ArrowDown ArrowLeft ArrowRight ArrowUp NumLock
        Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 NumpadAdd
        NumpadBackspace NumpadClear NumpadClearEntry NumpadComma NumpadDecimal NumpadDivide NumpadEnter
        NumpadEqual NumpadHash NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall NumpadMemoryStore
        NumpadMemorySubtract NumpadMultiply NumpadParenLeft NumpadParenRight NumpadStar NumpadSubtract Escape
        Fn FnLock PrintScreen ScrollLock Pause BrowserBack BrowserFavorites BrowserForward BrowserHome
        BrowserRefresh BrowserSearch BrowserStop Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause
        MediaSelect MediaStop MediaTrackNext MediaTrackPrevious Power Sleep AudioVolumeDown AudioVolumeMute
        AudioVolumeUp WakeUp Meta Hyper Turbo Abort Resume Suspend Again Copy Cut Find Open Paste Props Select
        Undo Hiragana Katakana F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15 F16 F17 F18 F19 F20 F21 F22
        F23 F24 F25 F26 F27 F28 F29 F30 F31 F32 F33 F34 F35 $($more)*
    } };
}

macro_rules! define_key {
    ($($name:ident)+) => {
        /// A key of the keyboard by its W3C code, a shortcut, a button or notch of the mouse, a pad's button, or a touch.
        ///
        /// `KeyW` is above `KeyS` on every keyboard. The shortcuts are `Copy`, `Cut`, `Paste`, `Undo`, `Again`,
        /// `SelectAll` and `DeleteWord`. Each stick is also four keys, such as `StickUp` and `RightStickUp`.
        /// `Tap` is a finger's click, and those after it are the buttons that a mode puts on a touch screen.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
        #[allow(missing_docs, reason = "the names say it")]
        pub enum Key { $($name),+ }

        const NAMES: &[(Key, &str)] = &[$((Key::$name, stringify!($name))),+];
    };
}

// `Key::device` goes by this order.
keyboard_keys! {
    define_key Unidentified SelectAll DeleteWord
    MouseLeft MouseRight MouseMiddle MouseBack MouseForward MouseOther WheelUp WheelDown
    PadSouth PadEast PadWest PadNorth PadUp PadLeft PadDown PadRight PadLeftBumper PadRightBumper PadLeftTrigger
    PadRightTrigger PadLeftStick PadRightStick PadSelect PadStart StickUp StickLeft StickDown StickRight
    RightStickUp RightStickLeft RightStickDown RightStickRight
    Tap Touch1 Touch2 Touch3 Touch4 Touch5 Touch6 Touch7 Touch8 Touch9 Touch10 Touch11 Touch12
}

/// A kind of thing to play with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Device {
    #[default]
    Keyboard,
    Mouse,
    Pad,
    Touch,
}

impl Key {
    /// As the settings file has it.
    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    pub(crate) fn device(self) -> Device {
        match self {
            _ if self >= Self::Tap => Device::Touch,
            _ if self >= Self::PadSouth => Device::Pad,
            _ if self >= Self::MouseLeft => Device::Mouse,
            _ => Device::Keyboard,
        }
    }

    /// Those of the buttons on a touch screen, in order.
    pub(crate) fn on_screen() -> impl Iterator<Item = Self> {
        NAMES[Self::Touch1 as usize..].iter().map(|&(key, _)| key)
    }

    /// The letter that it has on a US keyboard.
    pub(crate) fn letter(self) -> Option<char> {
        self.name().strip_prefix("Key")?.parse().ok()
    }
}

/// Takes a variant's name, and so a browser's `KeyboardEvent.code`.
impl FromStr for Key {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        match code {
            "MetaLeft" => Ok(Self::SuperLeft),
            "MetaRight" => Ok(Self::SuperRight),
            _ => Ok(NAMES.iter().find(|it| it.1 == code).ok_or_else(|| format!("there is no key {code}"))?.0),
        }
    }
}

/// What the screens can be asked, on any device. These cannot be rebound, so nobody can lock themselves out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    Up,
    Left,
    Down,
    Right,
    Next,
    Choose,
    Back,
    Pause,
    /// From a pause in which orders are planned, on to its menu.
    Menu,
}

impl Nav {
    /// The key and the pad's button that prompts show for it come first.
    pub(crate) fn keys(self) -> &'static [Key] {
        match self {
            Self::Up => &[Key::ArrowUp, Key::PadUp, Key::StickUp, Key::KeyW],
            Self::Left => &[Key::ArrowLeft, Key::PadLeft, Key::StickLeft, Key::KeyA],
            Self::Down => &[Key::ArrowDown, Key::PadDown, Key::StickDown, Key::KeyS],
            Self::Right => &[Key::ArrowRight, Key::PadRight, Key::StickRight, Key::KeyD],
            Self::Next => &[Key::Tab, Key::PadRightBumper],
            Self::Choose => &[Key::Enter, Key::PadSouth, Key::NumpadEnter, Key::Space],
            Self::Back => &[Key::Escape, Key::PadEast],
            Self::Pause => &[Key::Escape, Key::PadStart],
            Self::Menu => &[Key::Tab, Key::RightStickLeft],
        }
    }

    /// Which way `key` leads, if it is a direction.
    pub(crate) fn direction_of(key: Key) -> Option<IVec2> {
        let ways = [(Self::Up, 0, -1), (Self::Left, -1, 0), (Self::Down, 0, 1), (Self::Right, 1, 0)];
        ways.into_iter().find_map(|(nav, x, y)| nav.is_asked_by(key).then_some(IVec2::new(x, y)))
    }

    pub(crate) fn is_asked_by(self, key: Key) -> bool {
        self.keys().contains(&key)
    }
}
