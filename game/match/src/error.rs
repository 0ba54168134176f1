//! What goes wrong: why a match cannot be opened, and what the player is told in passing.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use tandem_netcode::{Failure, InvitationError, RoomCode, Tick};
use tandem_sim::UnknownBot;
use tandem_store::StoreError;

use crate::RouterTrouble;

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
    #[error("This page has no server of its own. Choose Server, and name one to host on.")]
    NoServer,
    /// A guest, or a player on one machine, has tried to allow watchers.
    #[error("Only the host of an online game can allow watchers.")]
    NotHosting,
    /// The embedded server cannot have its address.
    #[error("Cannot listen on {address} ({cause}). Choose another address or port, or use a server.")]
    Listen {
        /// Where it was to listen.
        address: SocketAddr,
        /// What the system said.
        cause: io::Error,
    },
}

impl MatchError {
    /// The code that was given with no server, whose host may be on this network.
    pub fn bare_code(&self) -> Option<RoomCode> {
        if let Self::Invitation(InvitationError::NoServer(code)) = self { Some(*code) } else { None }
    }
}

/// Something that has happened and does not end the match. It displays as one line for the player.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line is its documentation")]
pub enum Notice {
    #[error("{0}")]
    Netcode(tandem_netcode::Notice),
    #[error("The two games went out of sync at tick {tick}, and go on from the host's. {}", locate(.report))]
    Desync { tick: Tick, report: io::Result<PathBuf> },
    #[error("Cannot go back to the last match, because {} is unreadable: {cause}", file.display())]
    UnreadableTicket { file: PathBuf, cause: io::Error },
    #[error("There will be no way back after a crash, because nothing can be stored: {0}")]
    UnwritableTicket(io::Error),
    #[error("Your guest is removed. Their link no longer works, and you have a new one.")]
    GuestRemoved,
    #[error("Nobody can come to watch, because the server is busy or too old for that. {0}")]
    NoWatchers(Failure),
    #[error(transparent)]
    Router(RouterTrouble),
    #[error(transparent)]
    NotStored(StoreError),
}

fn locate(report: &io::Result<PathBuf>) -> String {
    match report {
        Ok(file) => format!("The report is {}", file.display()),
        Err(cause) => format!("The report cannot be written: {cause}"),
    }
}
