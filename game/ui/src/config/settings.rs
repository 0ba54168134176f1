//! What a player can change and the game remembers. `assets/settings.toml` explains each field.

use serde::{Deserialize, Serialize};
use tandem_render::{Comfort, Palette, Sight};
use tandem_sim::{Button, Speed};
use tandem_sound::Volumes;

use super::Rebindings;
use crate::devices::Keyboard;

/// The player's settings, as they stand in their file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// What the partner sees. If it is empty, that is the profile's name.
    pub name: String,
    /// The signaling server. If it is empty, a host runs its own.
    pub server: String,
    /// STUN and TURN servers, in place of those that the server names.
    pub ice: Vec<String>,
    /// The user name for the TURN servers.
    pub ice_username: String,
    /// The password for the TURN servers.
    pub ice_password: String,
    /// Whether the window fills the screen.
    pub full_screen: bool,
    pub(crate) game_speed: Speed,
    /// Whether the partner's typed messages are shown.
    pub(crate) chat: bool,
    pub(crate) palette: Palette,
    pub(crate) high_contrast: bool,
    pub(crate) brightness: Percentage,
    pub(crate) large_text: bool,
    pub(crate) captions: bool,
    pub(crate) shake: Percentage,
    pub(crate) flashes: bool,
    pub(crate) volume: Percentage,
    pub(crate) music_volume: Percentage,
    pub(crate) effects_volume: Percentage,
    pub(crate) keyboard: Keyboard,
    pub(crate) crouch: HoldMode,
    pub(crate) sprint: HoldMode,
    pub(crate) controls: Rebindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: String::new(),
            server: String::new(),
            ice: Vec::new(),
            ice_username: String::new(),
            ice_password: String::new(),
            full_screen: false,
            game_speed: Speed::FULL,
            chat: true,
            palette: Palette::Standard,
            high_contrast: false,
            brightness: Percentage(50),
            large_text: false,
            captions: false,
            shake: Percentage::FULL,
            flashes: true,
            volume: Percentage::FULL,
            music_volume: Percentage::FULL,
            effects_volume: Percentage::FULL,
            keyboard: Keyboard::default(),
            crouch: HoldMode::Hold,
            sprint: HoldMode::Hold,
            controls: Rebindings::default(),
        }
    }
}

impl Settings {
    /// The server, if one is set.
    pub fn server(&self) -> Option<&str> {
        Some(self.server.trim()).filter(|server| !server.is_empty())
    }

    pub(crate) fn toggles(&self, button: Button) -> bool {
        let hold_modes = [(Button::Crouch, self.crouch), (Button::Sprint, self.sprint)];
        hold_modes.contains(&(button, HoldMode::Toggle))
    }

    pub(crate) fn comfort(&self) -> Comfort {
        Comfort { shake: self.shake.share(), flashes: self.flashes }
    }

    pub(crate) fn sight(&self) -> Sight {
        let Self { palette, high_contrast, large_text, .. } = *self;
        Sight { palette, brightness: self.brightness.share() * 2.0 - 1.0, high_contrast, large_text }
    }

    /// The mixer makes their steps sound even.
    pub(crate) fn volumes(&self) -> Volumes {
        let [master, music, effects] =
            [self.volume, self.music_volume, self.effects_volume].map(Percentage::share);
        Volumes { master, music, effects }
    }
}

/// From 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i64")]
pub(crate) struct Percentage(pub(crate) u8);

impl Percentage {
    pub(crate) const FULL: Self = Self(100);

    pub(crate) fn share(self) -> f32 {
        f32::from(self.0) / 100.0
    }
}

impl TryFrom<i64> for Percentage {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let level = u8::try_from(number).ok().filter(|&level| level <= Self::FULL.0);
        level.map(Self).ok_or(format!("{number} is not from 0 to 100"))
    }
}

/// Whether a key acts while it is down, or switches on and off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HoldMode {
    #[serde(alias = "HOLD", alias = "Hold")]
    Hold,
    #[serde(alias = "TOGGLE", alias = "Toggle")]
    Toggle,
}

#[cfg(test)]
mod tests {
    use tandem_sound::{Mixer, Soundscape};

    use super::*;
    use crate::soundtrack::{plain, sounds};

    #[test]
    fn half_the_volume_is_a_quarter_of_the_amplitude() {
        let peak = |settings: Settings| {
            let (mut mixer, volumes) = (Mixer::new(8000), settings.volumes());
            mixer.hear(&Soundscape {
                library: Some(sounds()),
                shots: vec![plain("ping")],
                stems: vec![],
                volumes,
            });
            (0..2000).map(|_| mixer.sample()[0].abs()).fold(0.0, f32::max)
        };
        let (full, half) = (Settings::default(), Percentage(50));
        for quieter in
            [Settings { volume: half, ..full.clone() }, Settings { effects_volume: half, ..full.clone() }]
        {
            let share = peak(quieter) / peak(full.clone());
            assert!((share - 0.25).abs() < 0.01, "{share}");
        }
    }
}
