//! The two sides of an online match.

use serde::{Deserialize, Serialize};

/// Which side of an online match a peer is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// Made the room, proposes the settings and starts each match.
    Host,
    /// Came by invitation.
    Guest,
}

impl Role {
    /// The place of this player's input in a step, which is also their GGRS handle.
    pub fn seat(self) -> usize {
        match self {
            Self::Host => 0,
            Self::Guest => 1,
        }
    }
}
