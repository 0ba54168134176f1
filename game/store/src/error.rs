//! Why something cannot be read or stored.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// Why something cannot be read or stored. It displays as one line for the player, which names any file at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", line(.file.as_deref(), .cause))]
pub struct StoreError {
    file: Option<PathBuf>,
    cause: Cause,
}

/// Most of these finish a sentence that begins with a file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("cannot be read: {0}")]
    Unreadable(String),
    #[error("cannot be written: {0}")]
    Unwritable(String),
    #[error("is not a Tandem {0}")]
    Foreign(&'static str),
    #[error("is from a newer version of Tandem: {0}")]
    Newer(String),
    #[error("is over the limit of {} MiB", .0 >> 20)]
    Oversized(u64),
    #[error("is damaged: {0}")]
    Damaged(String),
    #[error("is cut short at byte {0}")]
    CutShort(u64),
    #[error("is being written by another copy of the game")]
    InUse,
    #[error("cannot be verified: {0}")]
    Unverifiable(String),
    /// A whole sentence.
    #[error("{0}")]
    Refused(String),
}

impl StoreError {
    pub(crate) fn is_cut_short(&self) -> bool {
        matches!(self.cause, Cause::CutShort(_))
    }
}

impl Cause {
    pub(crate) fn damaged(how: impl ToString) -> Self {
        Self::Damaged(how.to_string())
    }

    pub(crate) fn unwritable(error: impl ToString) -> Self {
        Self::Unwritable(error.to_string())
    }

    pub(crate) fn newer<Version: Display>(what: &str, found: Version, ours: Version) -> Self {
        Self::Newer(format!("{what} is {found}, and this one reads up to {ours}"))
    }

    pub(crate) fn at(self, file: &Path) -> StoreError {
        StoreError { file: (!matches!(self, Self::Refused(_))).then(|| file.to_owned()), cause: self }
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error.to_string())
    }
}

/// For a caller that cannot tell where the files are.
impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self { file: None, cause: Cause::Refused(format!("Nothing can be stored: {error}")) }
    }
}

/// A cause can quote the file, which can hold anything.
fn line(file: Option<&Path>, cause: &Cause) -> String {
    let cause = printable(&cause.to_string(), 300);
    file.map_or(cause.clone(), |file| format!("{} {cause}", printable(&file.to_string_lossy(), usize::MAX)))
}

/// The start of `text`, without whatever would steer a terminal.
pub(crate) fn printable(text: &str, most_chars: usize) -> String {
    let turns_direction = |c: &char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|c| !c.is_control() && !turns_direction(c)).take(most_chars).collect()
}
