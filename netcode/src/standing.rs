//! Whose game goes on when two peers meet.

use serde::{Deserialize, Serialize};

use crate::Role;
use crate::ticket::MatchId;

/// What a peer brings to a meeting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Standing {
    Nothing,
    /// It was playing this match, and crashed.
    Lost(MatchId),
    /// It has the game as the two of them left it.
    Waited(MatchId),
    /// It has played on with a stand-in.
    PlayedOn(MatchId),
    Finished(MatchId),
}

/// Who sends their game to the other. With `None`, each keeps what they have. Both peers compute it.
pub(crate) fn leader(host: Standing, guest: Standing) -> Option<Role> {
    use Standing::{Finished, Lost, Nothing, PlayedOn, Waited};
    match (host, guest) {
        // Somebody who only waited gives up nothing, whichever seat is theirs.
        (Waited(ours), PlayedOn(theirs) | Finished(theirs)) if ours == theirs => Some(Role::Guest),
        // A match finished apart stays finished, and that must not end the game of a host who is still at it.
        (PlayedOn(ours), Finished(theirs)) if ours == theirs => None,
        (Waited(_) | PlayedOn(_), _) | (Finished(_), Waited(_) | PlayedOn(_)) => Some(Role::Host),
        (Finished(ours), Lost(theirs)) if ours == theirs => Some(Role::Host),
        (Lost(ours), Finished(theirs)) if ours == theirs => Some(Role::Guest),
        (Nothing | Lost(_), Waited(_) | PlayedOn(_)) => Some(Role::Guest),
        (Nothing | Lost(_) | Finished(_), Nothing | Lost(_) | Finished(_)) => None,
    }
}
