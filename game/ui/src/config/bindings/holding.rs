//! Whether each action lasts while its key is held, or from one press to the next.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tandem_sim::{Button, Mode};

use crate::config::{Action, HoldMode, ModeText, Settings};

/// Those of one mode that a player has changed. Crouching and sprinting have settings of their own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Action, HoldMode>")]
pub(super) struct HoldModes(BTreeMap<Action, HoldMode>);

impl HoldModes {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl TryFrom<BTreeMap<Action, HoldMode>> for HoldModes {
    type Error = String;

    fn try_from(modes: BTreeMap<Action, HoldMode>) -> Result<Self, String> {
        match modes.keys().find(|action| matches!(action, Action::Button(Button::Crouch | Button::Sprint))) {
            Some(gait) => Err(format!("{} is set at the top of the file, not here", gait.name())),
            None => Ok(Self(modes)),
        }
    }
}

/// A single press has none.
fn default_of(mode: Mode, action: Action) -> Option<HoldMode> {
    let text = ModeText::of(mode);
    let toggles = text.can_hold.contains(&action).then_some(HoldMode::Toggle);
    text.can_toggle.contains(&action).then_some(HoldMode::Hold).or(toggles)
}

impl Settings {
    /// An action that is a single press has none.
    pub(crate) fn hold_mode(&self, mode: Mode, action: Action) -> Option<HoldMode> {
        let default = default_of(mode, action)?;
        Some(match action {
            Action::Button(gait @ (Button::Crouch | Button::Sprint)) if self.toggles(gait) => {
                HoldMode::Toggle
            }
            _ => self
                .controls
                .0
                .get(&mode)
                .and_then(|it| it.holding.0.get(&action))
                .copied()
                .unwrap_or(default),
        })
    }

    /// With `None` it goes back to its default. The four directions change together.
    pub(crate) fn set_hold_mode(&mut self, mode: Mode, action: Action, wanted: Option<HoldMode>) {
        let Some(default) = default_of(mode, action) else { return };
        let wanted = wanted.unwrap_or(default);
        match action {
            Action::Button(Button::Crouch) => self.crouch = wanted,
            Action::Button(Button::Sprint) => self.sprint = wanted,
            _ => self.controls.change(mode, |changes| {
                let actions =
                    if Action::DIRECTIONS.contains(&action) { &Action::DIRECTIONS[..] } else { &[action] };
                for &action in actions {
                    changes.holding.0.remove(&action);
                    changes.holding.0.extend((wanted != default).then_some((action, wanted)));
                }
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Rebindings;

    #[test]
    fn every_action_that_lasts_can_be_switched_stored_and_put_back() {
        for &mode in Mode::ALL {
            for action in Rebindings::actions(mode) {
                let mut settings = Settings::default();
                let Some(default) = settings.hold_mode(mode, action) else { continue };
                let other = if default == HoldMode::Hold { HoldMode::Toggle } else { HoldMode::Hold };
                settings.set_hold_mode(mode, action, Some(other));
                let stored: Settings = toml::from_str(&toml::to_string(&settings).unwrap()).unwrap();
                assert_eq!((stored.hold_mode(mode, action), &stored), (Some(other), &settings));
                settings.set_hold_mode(mode, action, None);
                assert_eq!(settings, Settings::default(), "{mode}: {action:?}");
            }
        }
    }

    #[test]
    fn a_choice_is_for_one_mode_and_a_gait_has_only_its_own_setting() {
        let dodge = Action::Button(Button::Dodge);
        let settings: Settings = toml::from_str("controls.racers.holding.dodge = 'toggle'").unwrap();
        let modes = [Mode::Racers, Mode::Outbreak, Mode::Cuscuta].map(|mode| settings.hold_mode(mode, dodge));
        assert_eq!(modes, [Some(HoldMode::Toggle), Some(HoldMode::Hold), None]);
        let mistake = toml::from_str::<Settings>("controls.cuscuta.holding.crouch = 'toggle'").unwrap_err();
        assert_eq!(mistake.message(), "crouch is set at the top of the file, not here");
    }
}
