//! How much shaking and flashing a player wants.

/// What a player has chosen to be spared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Comfort {
    /// Multiplies all shaking of the view.
    pub shake: f32,
    /// Without them, bodies glow steadily and do not blink, and bursts of light are faint.
    pub flashes: bool,
}

impl Default for Comfort {
    fn default() -> Self {
        Self { shake: 1.0, flashes: true }
    }
}

impl Comfort {
    /// The share of its opacity that a sudden, bright thing keeps.
    pub(super) fn glare(self) -> f32 {
        if self.flashes { 1.0 } else { 0.3 }
    }
}
