//! What is shown for a sound to somebody who does not hear it.

use serde::Deserialize;

/// An entry of `captions/`, under the name of an effect, or of a song and its stem as in `menu/tune`.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Caption {
    /// Danger, which takes the place of any event.
    Warning(String),
    /// Anything else that is worth knowing.
    Event(String),
    /// Shown for as long as a stem plays.
    State(String),
    /// The same, with how loud it is.
    Level(String),
    /// None: a player has just done it.
    Own,
    /// None: it tells nothing, or goes on all the time.
    Ambience,
    /// None: it only comes with words on the screen.
    Shown,
}
