//! Spectators: a [`Broadcaster`] beside a host's lifecycle, and a [`Spectator`] at the other end of each connection.
//!
//! The broadcaster has a link of its own and only reads the lifecycle, so nothing that a spectator does reaches a
//! player. A spectator is sent a snapshot and then confirmed inputs, and so never rolls back.
//!
//! | Host | Spectator | Job |
//! |---|---|---|
//! | `broadcaster` | `spectator` | who is watching, and how that ends |
//! | `feed` | `playback` | the game, as a log and as it is played back |
//! | `outlet` | | one spectator's place in the log, and what they have yet to acknowledge |
//! | `listener` | `dialer` | the server, and the way from there to a connection |
//!
//! `wire` has the bytes.

mod broadcaster;
mod dialer;
mod ending;
mod feed;
mod listener;
#[cfg(any(test, feature = "testing"))]
pub(crate) mod mischief;
mod outlet;
mod playback;
mod spectator;
#[cfg(test)]
mod tests;
mod wire;

pub use self::broadcaster::{Broadcaster, MAX_WATCHERS, WatcherId, WatcherInfo};
pub use self::ending::WatchEnd;
pub use self::playback::Shown;
pub use self::spectator::{Spectator, SpectatorPhase};
