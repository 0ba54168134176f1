//! What players keep: replays, profiles and saved runs. Whatever one release has written, every later one reads.
//!
//! A match writes through a [`Recorder`] and a [`Scorekeeper`], each on a thread of its own. The menus read through
//! [`ReplayLibrary`], [`Replay`] and [`Profiles`]. `docs/formats.md` describes the files.

mod bytes;
mod error;
mod profiles;
mod replay;
#[cfg(test)]
mod testing;
mod tree;
mod worker;

use std::time::SystemTime;

pub use error::StoreError;
pub use profiles::{
    LoadedRun, PastGame, Precision, Profile, ProfileChoice, ProfileId, Profiles, SaveStatus, SavedRun,
    SavedRunId, Scorekeeper,
};
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use replay::hostile::read_damaged_replay;
pub use replay::{Destination, Listing, Recorder, Replay, ReplayInfo, ReplayLibrary, Verified};
use tandem_sim::PlayerId;

/// Which match a game belongs to, and who plays it.
#[derive(Clone, Debug)]
pub struct MatchIdentity {
    /// Letters and digits that are the same for both peers and through every epoch, and for no other match.
    pub match_id: String,
    /// By seat.
    pub names: [String; 2],
    /// The seat of the player who is keeping it.
    pub viewer: PlayerId,
}

fn unix_seconds() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
