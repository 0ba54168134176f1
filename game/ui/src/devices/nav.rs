//! What the screens can be asked, on any device. These cannot be rebound, so nobody can lock themselves out.

use super::Key;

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
        }
    }

    pub(crate) fn is_asked_by(self, key: Key) -> bool {
        self.keys().contains(&key)
    }
}
