//! What the player is told in passing.

use std::fmt::{self, Display};
use std::io;
use std::path::PathBuf;

use tandem_netcode::{Failure, Role, Tick};
use tandem_store::StoreError;

/// Something that has happened and does not end the match. It displays as one line for the player.
#[derive(Debug)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line is its documentation")]
pub enum Notice {
    PartnerLeft,
    PartnerTookSeat,
    TimelineReplaced,
    LostMatchOverdue,
    LostMatchRestored,
    DifferentMatches(Role),
    PartnerFinishedApart,
    Trouble(Failure),
    Desync { tick: Tick, report: io::Result<PathBuf> },
    UnreadableTicket { file: PathBuf, cause: io::Error },
    UnwritableTicket(io::Error),
    NotStored(StoreError),
}

impl Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::PartnerLeft => write!(formatter, "Your partner has left."),
            Self::PartnerTookSeat => write!(formatter, "Your partner takes the bot's place."),
            Self::TimelineReplaced => {
                write!(formatter, "The host played on too. The game goes on from the host's, not from yours.")
            }
            Self::LostMatchOverdue => {
                write!(
                    formatter,
                    "Your partner has not brought your last match back yet. Their seat is free."
                )
            }
            Self::LostMatchRestored => {
                write!(
                    formatter,
                    "Your partner has brought your last match back, and you go on from their game."
                )
            }
            Self::DifferentMatches(Role::Host) => {
                write!(formatter, "Your partner is still in an earlier match, and keeps it.")
            }
            Self::DifferentMatches(Role::Guest) => {
                write!(
                    formatter,
                    "The host has moved on to another match, and you keep yours. To join them, leave and join again."
                )
            }
            Self::PartnerFinishedApart => {
                write!(formatter, "Your partner has finished this match without you, and waits for the next.")
            }
            Self::Trouble(failure) => failure.fmt(formatter),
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
