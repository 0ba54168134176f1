//! Why a match cannot be opened.

use std::io;
use std::net::SocketAddr;

use tandem_netcode::{Failure, InvitationError, Tick};
use tandem_sim::UnknownBot;

/// Why a match cannot be opened, as one line for the player. What goes wrong later is a failed phase.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The text is no invitation.
    #[error(transparent)]
    Invitation(#[from] InvitationError),
    /// The mode has no bot of that name.
    #[error(transparent)]
    Bot(#[from] UnknownBot),
    /// The saved run has gone beyond the tick at which the match was to end.
    #[error(
        "The run was saved at tick {saved}, so it cannot end at tick {limit}. --ticks counts from its beginning."
    )]
    PastLimit {
        /// Where it would go on from.
        saved: Tick,
        /// Where it was to end.
        limit: Tick,
    },
    /// The setup or the network is of no use.
    #[error(transparent)]
    Netcode(#[from] Failure),
    /// No server was named, and the program cannot run one.
    #[error("This copy of the game cannot run a server. Name one to host on.")]
    NoServer,
    /// The embedded server cannot have its address.
    #[error("Cannot listen on {address} ({cause}). Choose another address or port, or use a server.")]
    Listen {
        /// Where it was to listen.
        address: SocketAddr,
        /// What the system said.
        cause: io::Error,
    },
}
