//! Why a match cannot be opened.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use tandem_netcode::{Failure, InvitationError, Tick};
use tandem_sim::UnknownBot;
use tandem_sim::altair::MapError;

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
    /// The map's file cannot be read as text.
    #[error("Cannot read the map {}: {cause}", file.display())]
    UnreadableMap {
        /// The file asked for.
        file: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The map's file has a mistake in it.
    #[error(transparent)]
    Map(#[from] MapError),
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
    /// The embedded server cannot have its address.
    #[error("Cannot listen on {address} ({cause}). Choose another address or port, or use a server.")]
    Listen {
        /// Where it was to listen.
        address: SocketAddr,
        /// What the system said.
        cause: io::Error,
    },
}
