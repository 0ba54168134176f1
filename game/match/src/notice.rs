//! What the player is told in passing.

use std::fmt::{self, Display};
use std::io;
use std::path::PathBuf;

use tandem_netcode::Tick;
use tandem_store::StoreError;

/// Something that has happened and does not end the match. It displays as one line for the player.
#[derive(Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line is its documentation")]
pub enum Notice {
    Netcode(tandem_netcode::Notice),
    Desync { tick: Tick, report: io::Result<PathBuf> },
    UnreadableTicket { file: PathBuf, cause: io::Error },
    UnwritableTicket(io::Error),
    NotStored(StoreError),
}

impl Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Netcode(notice) => notice.fmt(formatter),
            Self::NotStored(error) => error.fmt(formatter),
            Self::Desync { tick, report } => {
                write!(
                    formatter,
                    "The two games went out of sync at tick {tick}, and go on from the host's. "
                )?;
                match report {
                    Ok(file) => write!(formatter, "The report is {}", file.display()),
                    Err(cause) => write!(formatter, "The report cannot be written: {cause}"),
                }
            }
            Self::UnreadableTicket { file, cause } => {
                write!(
                    formatter,
                    "Cannot go back to the last match, because {} is unreadable: {cause}",
                    file.display()
                )
            }
            Self::UnwritableTicket(cause) => {
                write!(
                    formatter,
                    "There will be no way back after a crash, because nothing can be stored: {cause}"
                )
            }
        }
    }
}
