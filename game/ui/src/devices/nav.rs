//! What the screens can be asked, on any device. These cannot be rebound, so nobody can lock themselves out.

use glam::IVec2;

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

    /// Which way `key` leads, if it is a direction.
    pub(crate) fn direction_of(key: Key) -> Option<IVec2> {
        let ways = [(Self::Up, 0, -1), (Self::Left, -1, 0), (Self::Down, 0, 1), (Self::Right, 1, 0)];
        ways.into_iter().find_map(|(nav, x, y)| nav.is_asked_by(key).then_some(IVec2::new(x, y)))
    }

    pub(crate) fn is_asked_by(self, key: Key) -> bool {
        self.keys().contains(&key)
    }
}
