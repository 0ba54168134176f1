//! What a peer has to remember in order to come back after a crash.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::Invitation;

/// The secret that makes a seat somebody's. The server holds the seat for it, and so does the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatToken(Uuid);

impl Display for SeatToken {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(formatter)
    }
}

/// Tells a match from its rematches, through all of its epochs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchId(Uuid);

impl Display for MatchId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(formatter)
    }
}

impl MatchId {
    pub(crate) fn random() -> Self {
        Self(Uuid::new_v4())
    }
}

/// A peer's place in a room. Store it whenever it changes, and start from it after a crash.
///
/// It holds no game: that comes back from the partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub(crate) token: SeatToken,
    /// For a host: whose the other seat is.
    pub(crate) partner: Option<SeatToken>,
    /// The match that is being played.
    pub(crate) unfinished: Option<MatchId>,
}

impl Ticket {
    /// For somebody who has not been in the room before.
    pub fn random() -> Self {
        Self { token: SeatToken(Uuid::new_v4()), partner: None, unfinished: None }
    }

    /// Whether there is a match to come back to.
    pub fn is_mid_match(&self) -> bool {
        self.unfinished.is_some()
    }
}

/// Who we are in an online match, and where.
#[derive(Clone, Debug)]
pub struct Credentials {
    /// The room.
    pub invitation: Invitation,
    /// What the partner sees.
    pub name: String,
    /// A new one, or the last that [`Lifecycle::ticket`](crate::Lifecycle::ticket) gave before a crash.
    pub ticket: Ticket,
}
