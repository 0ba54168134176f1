//! What the screens can be asked, on any device. These cannot be rebound, so nobody can lock themselves out.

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
    pub(crate) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Up => &["ArrowUp", "PadUp", "StickUp", "KeyW"],
            Self::Left => &["ArrowLeft", "PadLeft", "StickLeft", "KeyA"],
            Self::Down => &["ArrowDown", "PadDown", "StickDown", "KeyS"],
            Self::Right => &["ArrowRight", "PadRight", "StickRight", "KeyD"],
            Self::Next => &["Tab", "PadRightBumper"],
            Self::Choose => &["Enter", "PadSouth", "NumpadEnter", "Space"],
            Self::Back => &["Escape", "PadEast"],
            Self::Pause => &["Escape", "PadStart"],
        }
    }

    pub(crate) fn is_asked_by(self, key: &str) -> bool {
        self.keys().contains(&key)
    }

    pub(crate) fn shortcut(self) -> [&'static str; 2] {
        [self.keys()[0], self.keys()[1]]
    }
}
