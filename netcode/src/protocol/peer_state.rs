//! Whose game goes on after a resync.

use serde::{Deserialize, Serialize};

use crate::{MatchId, Role, Tick};

/// What a peer brings to a resync.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PeerState {
    pub(crate) match_state: MatchState,
    /// Of the game that it has.
    pub(crate) tick: Tick,
}

/// What has become of a peer's match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MatchState {
    Nothing,
    /// It was playing this match, and crashed.
    Lost(MatchId),
    /// It has the game as the two of them left it.
    Waited(MatchId),
    /// It has played on with a stand-in.
    PlayedOn(MatchId),
    Finished(MatchId),
    /// A host who lost this match in a crash, gave up waiting for the guest, and began another with a stand-in.
    BeganAnew(MatchId),
}

/// What comes of a resync.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Resolution {
    /// This one sends their game to the other.
    Leader(Role),
    /// Each keeps what they have, and they stay together for the next match.
    NextMatch,
    /// Neither game may replace the other, so they part.
    DifferentMatches,
}

/// Both peers compute it. A game gives way only to the same match, unless it was begun anew and has come less far.
pub(crate) fn resolve(host: PeerState, guest: PeerState) -> Resolution {
    use MatchState::{BeganAnew, Finished, Lost, Nothing, PlayedOn, Waited};
    use Resolution::{DifferentMatches, Leader, NextMatch};
    use Role::{Guest, Host};
    match (host.match_state, guest.match_state) {
        // Somebody who only waited gives up nothing, whichever seat is theirs.
        (Waited(ours), PlayedOn(theirs) | Finished(theirs)) if ours == theirs => Leader(Guest),
        // A match finished apart stays finished, and that must not end the game of a host who is still at it.
        (PlayedOn(ours), Finished(theirs)) if ours == theirs => NextMatch,
        (Waited(ours) | PlayedOn(ours) | Finished(ours), Waited(theirs) | PlayedOn(theirs))
        | (Finished(ours), Lost(theirs))
            if ours == theirs =>
        {
            Leader(Host)
        }
        (BeganAnew(lost), Waited(theirs) | PlayedOn(theirs)) if lost == theirs && guest.tick > host.tick => {
            Leader(Guest)
        }
        (Lost(ours), Finished(theirs)) if ours == theirs => Leader(Guest),
        (Nothing | Lost(_), Waited(_) | PlayedOn(_)) => Leader(Guest),
        (_, Waited(_) | PlayedOn(_) | BeganAnew(_)) => DifferentMatches,
        (Waited(_) | PlayedOn(_) | BeganAnew(_), Nothing | Lost(_) | Finished(_)) => Leader(Host),
        (Nothing | Lost(_) | Finished(_), Nothing | Lost(_) | Finished(_)) => NextMatch,
    }
}
