//! Which keys do what, from `assets/controls.toml`.

use std::{collections::BTreeMap, sync::LazyLock};

use glam::IVec2;
use include_dir::include_dir;
use serde::Deserialize;
use tandem_sim::{Button, Input, Mode};

use crate::mode_files;

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Up,
    Left,
    Down,
    Right,
    #[serde(rename = "slot_1")]
    Slot1,
    #[serde(rename = "slot_2")]
    Slot2,
    #[serde(rename = "slot_3")]
    Slot3,
    #[serde(rename = "slot_4")]
    Slot4,
    #[serde(rename = "slot_5")]
    Slot5,
    /// Shows the whole map. The rules never hear of it.
    Overview,
    #[serde(untagged)]
    Button(Button),
}

impl Action {
    pub(crate) const SLOTS: [Self; 5] = [Self::Slot1, Self::Slot2, Self::Slot3, Self::Slot4, Self::Slot5];

    /// Which way it leads, or zero if it is not a direction.
    pub(super) fn direction(self) -> IVec2 {
        match self {
            Self::Up => IVec2::NEG_Y,
            Self::Left => IVec2::NEG_X,
            Self::Down => IVec2::Y,
            Self::Right => IVec2::X,
            _ => IVec2::ZERO,
        }
    }

    /// `input` with this button or slot held too.
    pub(super) fn added_to(self, input: Input) -> Input {
        if let Self::Button(button) = self {
            return input.with(button, true);
        }
        let slot = (0..).zip(Self::SLOTS).find_map(|(slot, action)| (action == self).then_some(slot));
        input.with_slot(slot.or(input.slot()))
    }
}

/// How much of the keyboard a player has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Layout {
    Whole,
    Left,
    Right,
    Pad,
}

impl Layout {
    /// The layouts of this many players at one keyboard.
    pub(crate) fn sharing(players: usize) -> &'static [Self] {
        if players > 1 { &[Self::Left, Self::Right] } else { &[Self::Whole] }
    }
}

/// One player's keys in one mode.
#[derive(Debug, Deserialize)]
pub(crate) struct Bindings(BTreeMap<Action, Vec<String>>);

static BINDINGS: LazyLock<BTreeMap<Mode, BTreeMap<Layout, Bindings>>> = LazyLock::new(|| {
    mode_files::read("controls", &include_dir!("$CARGO_MANIFEST_DIR/../../assets/controls"))
});

impl Bindings {
    pub(crate) fn of(mode: Mode, layout: Layout) -> &'static Self {
        &BINDINGS[&mode][&layout]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Action, &[String])> {
        self.0.iter().map(|(action, keys)| (*action, keys.as_slice()))
    }

    pub(super) fn action_of(&self, key: &str) -> Option<Action> {
        self.iter().find_map(|(action, keys)| keys.iter().any(|bound| bound == key).then_some(action))
    }

    pub(super) fn has_mouse(&self) -> bool {
        self.action_of("MouseLeft").is_some()
    }
}

/// What prompts call one player's keys.
#[derive(Clone, Copy)]
pub(crate) struct KeyNames {
    pub(super) bindings: &'static Bindings,
    pub(super) on_mouse: bool,
}

impl KeyNames {
    pub(crate) fn of(self, action: Action) -> Option<&'static str> {
        let key = self.bindings.0.get(&action)?.iter().find(|key| self.on_mouse || !is_mouse(key))?;
        Some(label(key))
    }
}

pub(super) fn is_mouse(key: &str) -> bool {
    key.starts_with("Mouse")
}

fn label(key: &str) -> &str {
    match key {
        "ArrowUp" => "↑",
        "ArrowLeft" => "←",
        "ArrowDown" => "↓",
        "ArrowRight" => "→",
        "MouseLeft" => "LMB",
        "MouseRight" => "RMB",
        "MouseMiddle" => "MMB",
        "Backspace" => "Bksp",
        "ShiftLeft" => "Shift",
        "ShiftRight" => "R Shift",
        _ => key.trim_start_matches("Key").trim_start_matches("Digit"),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_key_does_two_things_even_for_two_players() {
        for (&mode, players) in Mode::ALL.iter().flat_map(|mode| [(mode, 1), (mode, 2)]) {
            let bindings =
                Layout::sharing(players).iter().flat_map(|&layout| Bindings::of(mode, layout).iter());
            let mut taken = BTreeSet::new();
            for key in bindings.flat_map(|(_, keys)| keys) {
                assert!(taken.insert(key), "{key} is bound twice in {mode} for {players}");
            }
        }
    }
}
