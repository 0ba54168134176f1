//! What the game and its server say to each other under `/api`, as plain values that serialise as JSON.
//!
//! Each type names the route that takes or gives it. A token travels as `Authorization: Bearer TOKEN`, and times are
//! seconds since 1970.

mod accounts;
mod boards;
mod games;

use serde::{Deserialize, Serialize};

pub use accounts::{
    AccountEntry, AccountList, Credentials, LEAST_PASSWORD_CHARS, MOST_NAME_CHARS, MOST_PASSWORD_CHARS,
    PasswordChange, Recovery, Session,
};
pub use boards::{Board, BoardEntry, Daily, RunEntry, RunList, RunReceipt};
pub use games::{Earned, GameRecord, MOST_GAMES_A_SYNC, Stats, SyncAnswer, SyncRequest, Totals};

/// The body of any answer from 400 up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Refusal {
    /// A sentence for the player.
    pub error: String,
}
