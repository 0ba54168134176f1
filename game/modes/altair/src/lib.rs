//! Altair, the tower defence on the hull of a freighter, where nobody knows what a tower is until it is done.
//!
//! Start with `tick.rs`, which lists the systems. The modules form a ladder, on which each uses only those before it:
//!
//! 1. What there is: `tuning`, `difficulty`, `hull`, `towers`, `cues`, `aliens`, `events`, `record`, `map`, `forecast`,
//!    `lessons`.
//! 2. The systems, each given the parts that it touches: `waves`, `crews`, `combat`, `players`.
//! 3. The whole game: `questions`, `state`, `orders`, `planning`, `tutorial`, `tick`, `assists`.
//! 4. What reads or builds one: `soundness`, `checkpoint`, `scene`, `debrief`, `survey`, `equipment`, `bots`,
//!    `balance`, `editing`, `rulebook`.

#![deny(clippy::float_arithmetic, clippy::iter_over_hash_type, clippy::print_stdout, clippy::print_stderr)]

mod aliens;
mod assists;
mod balance;
mod bots;
mod checkpoint;
mod combat;
mod crews;
mod cues;
mod debrief;
mod difficulty;
pub mod editing;
mod equipment;
mod events;
mod forecast;
mod hull;
mod lessons;
mod map;
mod orders;
mod planning;
mod players;
mod questions;
mod record;
mod rulebook;
mod scene;
mod soundness;
mod state;
mod survey;
#[cfg(test)]
mod tests;
mod tick;
mod towers;
mod tuning;
mod tutorial;
mod waves;

pub use self::balance::WaveTable;
pub use self::checkpoint::Progress;
pub use self::debrief::{Advice, Debrief, Leak, WaveReport};
pub use self::equipment::Figures;
pub use self::map::{Map, MapError};
pub use self::rulebook::Options;
pub use self::scene::hud;
pub use self::state::Altair;
pub use self::survey::Survey;
