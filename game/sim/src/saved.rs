//! What the store tells the screens of the game that is under way.

use crate::Ticks;

/// What would be left of a match if it stopped now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveStatus {
    /// Nothing, as is meant for a tutorial or a bot's game.
    Off,
    /// It has gone on since its last save, or that is still being written.
    Pending,
    /// All of it.
    Saved {
        /// Where it is, such as `Floor 2`.
        place: String,
        /// How long it has been played for.
        played: Ticks,
    },
    /// Its last save could not be written, for this reason.
    Failed(String),
}
