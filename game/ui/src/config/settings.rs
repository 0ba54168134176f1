//! What a player can change and the game remembers. `assets/settings.toml` explains each field.

use serde::{Deserialize, Serialize};
use tandem_render::Comfort;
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

    /// Squared, since the ear hears half the amplitude as far more than half as loud.
    pub(crate) fn volumes(&self) -> Volumes {
        let [master, music, effects] =
            [self.volume, self.music_volume, self.effects_volume].map(|level| level.share().powi(2));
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
