//! What the player is told in passing.

use std::io;
use std::path::PathBuf;

use tandem_netcode::Tick;
use tandem_store::StoreError;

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
    #[error(transparent)]
    NotStored(StoreError),
}

fn locate(report: &io::Result<PathBuf>) -> String {
    match report {
        Ok(file) => format!("The report is {}", file.display()),
        Err(cause) => format!("The report cannot be written: {cause}"),
    }
}
