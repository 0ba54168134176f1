//! Whose game goes on when two peers meet.

use serde::{Deserialize, Serialize};

use crate::ticket::MatchId;
use crate::{Role, Tick};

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
    /// A host who lost this match in a crash, gave up waiting for the guest, and began another with a stand-in.
    BeganAnew(MatchId),
}

/// A standing, and the tick of the game that goes with it.
pub(crate) type Position = (Standing, Tick);

/// What comes of a meeting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    /// This one sends their game to the other.
    Leader(Role),
    /// Each keeps what they have, and they stay together for the next match.
    NextMatch,
    /// Neither game may replace the other, so they part.
    DifferentMatches,
}

/// Both peers compute it. A game gives way only to the same match, except for a stopgap that has come less far.
pub(crate) fn verdict((host, hosts_tick): Position, (guest, guests_tick): Position) -> Verdict {
    use Role::{Guest, Host};
    use Standing::{BeganAnew, Finished, Lost, Nothing, PlayedOn, Waited};
    use Verdict::{DifferentMatches, Leader, NextMatch};
    match (host, guest) {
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
        (BeganAnew(lost), Waited(theirs) | PlayedOn(theirs))
            if lost == theirs && guests_tick > hosts_tick =>
        {
            Leader(Guest)
        }
        (Lost(ours), Finished(theirs)) if ours == theirs => Leader(Guest),
        (Nothing | Lost(_), Waited(_) | PlayedOn(_)) => Leader(Guest),
        (_, Waited(_) | PlayedOn(_) | BeganAnew(_)) => DifferentMatches,
        (Waited(_) | PlayedOn(_) | BeganAnew(_), Nothing | Lost(_) | Finished(_)) => Leader(Host),
        (Nothing | Lost(_) | Finished(_), Nothing | Lost(_) | Finished(_)) => NextMatch,
    }
}
