//! What players keep: replays, profiles, saved runs and maps. Whatever one release has written, every later one reads.
//!
//! Everything is in a [`DataFolder`], over a [`Storage`] that the program chooses. A match writes through a
//! [`Recorder`] and a [`Scorekeeper`], in the background. The menus read through [`ReplayLibrary`], [`Replay`] and
//! [`Profiles`]. `docs/formats.md` describes the files.

mod assets;
mod background;
mod bytes;
mod data_folder;
mod error;
mod identity;
mod maps;
mod profiles;
mod replay;
mod storage;
#[cfg(test)]
mod testing;
mod tree;

pub use assets::read_assets;
pub use background::Task;
pub use data_folder::DataFolder;
pub use error::StoreError;
pub use identity::MatchIdentity;
pub use maps::MapFolder;
pub use profiles::{
    Account, DailyBest, LoadedRun, Outbox, Partner, PastGame, Precision, Profile, ProfileChoice, ProfileId,
    Profiles, RunCopy, SavedRun, SavedRunId, Scorekeeper, UnsentRun, UnsentRuns, why_unranked,
};
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use replay::hostile::read_damaged_replay;
pub use replay::{Destination, Listing, Recorder, Replay, ReplayInfo, ReplayLibrary, Run, Verified};
#[cfg(not(target_family = "wasm"))]
pub use storage::Disk;
pub use storage::{Access, Database, File, Memory, Metadata, Storage, Subject};
