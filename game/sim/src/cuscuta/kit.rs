//! What a player starts a run with, and carries from floor to floor.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// What a player starts a run with. All but the first are rewards for winning one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartingKit {
    /// A sword, a knife and decoys.
    #[default]
    Standard,
    /// For a run won by stealth.
    Shade,
    /// For a run won by slaughter.
    Reaver,
    /// For a run won by both.
    Graft,
}

impl StartingKit {
    const ALL: [Self; 4] = [Self::Standard, Self::Shade, Self::Reaver, Self::Graft];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Shade => "shade",
            Self::Reaver => "reaver",
            Self::Graft => "graft",
        }
    }
}

/// A name that is no kit's.
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no kit {0:?}: choose from {names}", names = StartingKit::ALL.map(StartingKit::name).join(", "))]
pub struct UnknownKit(String);

impl FromStr for StartingKit {
    type Err = UnknownKit;

    fn from_str(name: &str) -> Result<Self, UnknownKit> {
        let kit = Self::ALL.into_iter().find(|kit| kit.name().eq_ignore_ascii_case(name));
        kit.ok_or_else(|| UnknownKit(name.to_owned()))
    }
}
