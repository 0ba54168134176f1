//! Every way in which watching ends, in words for a spectator.

use super::wire::Farewell;
use crate::Failure;

/// Why there is no more to watch. Each one displays as one line: what happened, then what to try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message is its documentation")]
pub enum WatchEnd {
    #[error(
        "There is no game to watch there: the host allows no watchers, has a new link for them, or has gone. Ask \
         them for their link for watchers."
    )]
    NotShown,
    #[error("This game is full: eight are watching already. Try again when one of them has left.")]
    Full,
    #[error("The host has removed you from the watchers. To watch again, ask them for a new link.")]
    Removed,
    #[error("The host no longer allows watchers. Ask them to, and open the link again.")]
    Disallowed,
    #[error("The host has left the game. Ask them for a new link to watch another.")]
    HostLeft,
    #[error(
        "Lost the host: their game or a connection has stopped. Open the link again, or ask for a new one."
    )]
    HostLost,
    #[error("No link to the host could be made. Check that they are still playing, or try another network.")]
    NoLink,
    #[error("That server is too old to have watchers. Ask the host to use another.")]
    OldServer,
    #[error("You have stopped watching.")]
    Left,
    #[error(transparent)]
    Failed(#[from] Failure),
}

impl From<Farewell> for WatchEnd {
    fn from(farewell: Farewell) -> Self {
        match farewell {
            Farewell::Full => Self::Full,
            Farewell::Removed => Self::Removed,
            Farewell::Moved => Self::NotShown,
            Farewell::Disallowed => Self::Disallowed,
            Farewell::HostLeft => Self::HostLeft,
        }
    }
}
