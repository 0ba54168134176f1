//! Replays: a match's inputs, which its own rules can check, and its scenes, which need no rules at all.

mod destination;
#[cfg(any(test, feature = "fuzzing"))]
pub(crate) mod hostile;
mod index;
mod info;
mod library;
mod reader;
mod record;
mod recorder;
mod run;
mod simulation;
#[cfg(test)]
mod tests;
mod track;
mod verify;
mod writer;

pub use destination::Destination;
pub use info::ReplayInfo;
pub use library::{Listing, ReplayLibrary};
pub use reader::Replay;
pub use recorder::Recorder;
pub use run::Run;
pub use verify::Verified;
