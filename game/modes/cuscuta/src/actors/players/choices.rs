//! Who a player has chosen to be.

use serde::{Deserialize, Serialize};
use tandem_core::Assist;

/// What a seat has picked, apart from its kit.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Choices {
    pub(crate) role: PlayerRole,
    pub(crate) colour: Colour,
    pub(crate) assist: Assist,
}

/// Each has one ability, which does more for the partner than for its owner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlayerRole {
    /// Shroud: nothing sees them for a while.
    #[default]
    Scout,
    /// Mend: heals, and raises a fallen partner from afar.
    Medic,
    /// Shield: turns the next few hits.
    Bruiser,
    /// Feint: dazes the enemies round them.
    Trickster,
}

impl PlayerRole {
    /// In the order of its question's answers.
    pub(crate) const ALL: [Self; 4] = [Self::Scout, Self::Medic, Self::Bruiser, Self::Trickster];
}

/// What a player wears. The two of a pair never wear the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Colour {
    #[default]
    Cyan,
    Lime,
    White,
    Cobalt,
    Violet,
    Mint,
    Rose,
    Ink,
}

impl Colour {
    /// In the order of its question's answers.
    pub(crate) const ALL: [Self; 8] =
        [Self::Cyan, Self::Lime, Self::White, Self::Cobalt, Self::Violet, Self::Mint, Self::Rose, Self::Ink];

    /// This one, unless the partner has it already.
    pub(crate) fn apart_from(self, taken: Self) -> Self {
        match (self == taken, taken) {
            (false, _) => self,
            (true, Self::Lime) => Self::Cyan,
            (true, _) => Self::Lime,
        }
    }
}
