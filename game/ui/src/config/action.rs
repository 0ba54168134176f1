//! What a key can be bound to.

use glam::IVec2;
use serde::{Deserialize, Serialize};
use tandem_sim::{Button, Input};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub(crate) enum Action {
    Up,
    Left,
    Down,
    Right,
    Button(Button),
    /// From 0.
    Slot(u8),
    /// Shows the whole map. The rules never hear of it.
    Overview,
}

const NAMES: [(Action, &str); 26] = [
    (Action::Up, "up"),
    (Action::Left, "left"),
    (Action::Down, "down"),
    (Action::Right, "right"),
    (Action::Button(Button::Primary), "primary"),
    (Action::Button(Button::Secondary), "secondary"),
    (Action::Button(Button::Dodge), "dodge"),
    (Action::Button(Button::Sprint), "sprint"),
    (Action::Button(Button::Crouch), "crouch"),
    (Action::Button(Button::Interact), "interact"),
    (Action::Button(Button::Next), "next"),
    (Action::Button(Button::Heal), "heal"),
    (Action::Button(Button::Boost), "boost"),
    (Action::Button(Button::Ping), "ping"),
    (Action::Button(Button::Ability), "ability"),
    (Action::Button(Button::Rush), "rush"),
    (Action::Button(Button::FastForward), "fast_forward"),
    (Action::Slot(0), "slot_1"),
    (Action::Slot(1), "slot_2"),
    (Action::Slot(2), "slot_3"),
    (Action::Slot(3), "slot_4"),
    (Action::Slot(4), "slot_5"),
    (Action::Slot(5), "slot_6"),
    (Action::Slot(6), "slot_7"),
    (Action::Slot(7), "slot_8"),
    (Action::Overview, "overview"),
];

impl Action {
    pub(crate) const DIRECTIONS: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];
    /// It opens the wheel of phrases too.
    pub(crate) const PING: Self = Self::Button(Button::Ping);
    pub(crate) const SLOTS: [Self; 8] = {
        use Action::Slot;
        [Slot(0), Slot(1), Slot(2), Slot(3), Slot(4), Slot(5), Slot(6), Slot(7)]
    };

    pub(crate) fn named(name: &str) -> Option<Self> {
        NAMES.into_iter().find_map(|(action, known)| known.eq_ignore_ascii_case(name).then_some(action))
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES.into_iter().find_map(|(action, name)| (action == self).then_some(name)).unwrap_or_default()
    }

    /// Which way it leads, or zero if it is not a direction.
    pub(crate) fn direction(self) -> IVec2 {
        match self {
            Self::Up => IVec2::NEG_Y,
            Self::Left => IVec2::NEG_X,
            Self::Down => IVec2::Y,
            Self::Right => IVec2::X,
            _ => IVec2::ZERO,
        }
    }

    /// `input` with this button or slot held too.
    pub(crate) fn added_to(self, input: Input) -> Input {
        match self {
            Self::Button(button) => input.with(button, true),
            Self::Slot(slot) => input.with_slot(Some(slot)),
            _ => input,
        }
    }
}

impl TryFrom<String> for Action {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let names = NAMES.map(|(_, name)| name).join(", ");
        Self::named(&name).ok_or(format!("there is no action {name:?}: choose from {names}"))
    }
}

impl From<Action> for &str {
    fn from(action: Action) -> Self {
        action.name()
    }
}
